"""Presenters put into words what a view or a mail has loaded. They read nothing themselves."""

import traceback

from django.db import connection

from games.models import Game
from games.services.play import talk
from tests.support.pages import markup, seated

TABS = ("", "memory/", "orders/", "talk/", "log/", "gazette/", "more/")


def test_no_query_of_a_page_comes_from_a_presenter(table):
    Game.objects.update(has_whispers=True)
    talk.say(table.tenure(1), "Slot 1 is safe", to=2)
    ann, callers = seated(table, 1), set()

    def note_callers(execute, *query):
        callers.update(frame.f_code.co_filename for frame, _line in traceback.walk_stack(None))
        return execute(*query)

    for play in (table.play, table.play_until):
        play()
        with connection.execute_wrapper(note_callers):
            for tab in TABS:
                markup(ann.get(ann.here + tab, follow=True))
    assert any("games/selectors/unmasking" in each for each in callers)
    assert not [each for each in callers if "presenters/" in each and "tests/" not in each]
