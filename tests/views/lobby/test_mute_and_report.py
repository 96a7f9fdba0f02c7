"""A lobby's talk can be muted and reported, as the table's can."""

import pytest

from games.models import Player, Report
from games.selectors.talk import notebook
from games.services.seating import lobby, lobby_talk
from tests.support.lobbies import gathering, person
from tests.support.pages import signed_in, words


@pytest.fixture
def game(post, clock):
    game = gathering()
    lobby_talk.say(game, person("bo"), "rude words")
    return game


def press(game, name, route, **data):
    address = f"{game.get_absolute_url()}lobby/{route}/"
    return signed_in(person(name)).post(address, data, follow=True)


def test_a_mute_hides_and_holds_back_their_talk_until_it_is_lifted(game, post, clock):
    bo = game.invitations.get(name="Bo").pk
    assert "rude words" not in words(press(game, "ann", "mute", mute=bo))
    lobby.join(game, person("cy"))
    clock.advance(hours=1)
    assert [each.to for each in post.new(kind="chat")] == [["cy@example.org"]]
    assert "rude words" in words(press(game, "ann", "mute", unmute=bo))


def test_a_mute_goes_along_to_the_table(game):
    press(game, "ann", "mute", mute=game.invitations.get(name="Bo").pk)
    lobby.start(game, game.host)
    assert notebook(game.tenures.get(name="Ann")).muted == [game.tenures.get(name="Bo").pk]


def test_an_invitee_reports_and_a_moderator_reads_the_talk(game, post, moderator):
    page = press(game, "cy", "report", accused=game.invitations.get(name="Bo").pk, text="Rude")
    assert "The moderators have your report" in words(page)
    assert Report.objects.get().accused == person("bo") and post.one("mo")
    talk = signed_in(moderator).get(f"/admin/games/lobbymessage/?game={game.pk}")
    assert "rude words" in words(talk)


@pytest.mark.parametrize("route", ["mute", "report"])
def test_someone_with_no_place_can_do_neither(game, route):
    Player.objects.create(email="zed@example.org")
    assert press(game, "zed", route, text="Rude", mute=1).status_code == 403
