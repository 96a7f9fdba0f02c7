"""The page of a finished game."""

from django.test import Client

from games.models import Message
from games.presenters.svg.art import icon
from games.views.table.context import MOST_CLAIMS
from tests.support.pages import markup, part, plain, seated


def test_a_long_unmasking_is_cut_until_its_reader_asks_for_all(table):
    tenure, count = table.tenure(1), MOST_CLAIMS + 5
    Message.objects.bulk_create(
        Message(game=tenure.game, tenure=tenure, seat=1, claim="saw nothing", version=0)
        for _ in range(count)
    )
    bo = seated(table.play_until(), 2)
    short, whole = markup(bo.get(bo.here)), markup(bo.get(bo.here + "?all"))
    assert short.count("badge verdict-") == MOST_CLAIMS and "?all#unmasking" in short
    assert whole.count("badge verdict-") == count and "?all#unmasking" not in whole


def test_it_opens_with_the_card_that_ended_the_game_and_then_the_sides(table):
    table.lay(row="pistol spanish-armada").play(1, "reveal 2")
    bo = seated(table, 2)
    for page in (bo.get(bo.here), Client().get(table.game.get_absolute_url())):
        result = part(page, "result")
        ending, _, rest = result.partition("<h2")
        assert "Ann" in plain(ending) and "Spanish Armada" in plain(ending)
        assert icon("spanish-armada") in ending
        for player in table.view().players:
            assert f"{table.tenure(player.seat).name} {player.loyalty.title()}" in plain(rest)
        assert markup(page).index(result) < markup(page).index('id="board"')
