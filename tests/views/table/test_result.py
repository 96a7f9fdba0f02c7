"""The page of a finished game."""

from games.models import Message
from games.views.table.context import MOST_UNMASKED
from tests.support.pages import markup, seated


def test_a_long_unmasking_is_cut_until_its_reader_asks_for_all(table):
    tenure, count = table.tenure(1), MOST_UNMASKED + 5
    Message.objects.bulk_create(
        Message(game=tenure.game, tenure=tenure, seat=1, claim="i-am british", version=0)
        for _ in range(count)
    )
    bo = seated(table.play_until(), 2)
    short, whole = markup(bo.get(bo.here)), markup(bo.get(bo.here + "?all"))
    assert short.count("badge verdict-") == MOST_UNMASKED and "?all#unmasking" in short
    assert whole.count("badge verdict-") == count and "?all#unmasking" not in whole
