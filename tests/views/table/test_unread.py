"""The count on the Talk tab, and the cookie that it is kept in."""

import re

import pytest

from games.models import Tenure
from games.services.moderation import games
from games.services.play import notebooks, talk
from tests.support.pages import markup, part, seated
from tests.support.tables import Table


@pytest.fixture
def table(db, clock):
    return Table(has_whispers=True).lay()


@pytest.fixture
def bo(table):
    client = seated(table, 2)
    client.get(client.here)
    return client


def tab(client):
    """Its count, and the conversation that it opens."""
    tabs = part(client.get(client.here), "tabs")
    query, count = re.search(r'talk/([^"]*)">Talk(?: <span class="count">([^<]+))?', tabs).groups()
    return count, query


def test_each_conversation_is_read_by_opening_it(table, bo):
    assert tab(bo) == (None, "")
    talk.say(table.tenure(1), "Psst", to=2)
    talk.say(table.tenure(3), "Ahoy")
    talk.say(table.tenure(4), "Avast")
    assert tab(bo) == tab(bo) == ("3", "")
    assert re.search(r'Ann <span class="count">1<', markup(bo.get(bo.here + "talk/")))
    assert tab(bo) == ("1", "?with=1")
    bo.get(bo.here + "talk/?with=1")
    assert tab(bo) == (None, "")
    talk.say(table.tenure(3), "Ahoy again")
    assert tab(bo) == ("1", "")


def test_only_what_there_is_to_read_counts(table, bo, moderator):
    talk.say(table.tenure(2), "My own")
    talk.say(table.tenure(1), "Between others", to=3)
    games.hide(talk.say(table.tenure(3), "Vile"), moderator, "abuse")
    notebooks.mute(table.tenure(2), table.tenure(4).pk, muted=True)
    talk.say(table.tenure(4), "Muted")
    assert tab(bo) == (None, "")
    for number in range(10):
        talk.say(table.tenure(1), f"Line {number}")
    assert tab(bo) == ("9+", "")


def test_a_tab_in_the_background_reads_nothing_and_older_talk_unreads_nothing(table, bo):
    talk.say(table.tenure(1), "Ahoy")
    last = talk.say(table.tenure(1), "Avast")
    bo.get(bo.here + "talk/", headers={"X-Refresh": "hidden"})
    assert tab(bo) == ("2", "")
    bo.get(bo.here + "talk/")
    bo.get(bo.here + "talk/", {"before": last.pk})
    assert tab(bo) == (None, "")


def test_a_new_browser_starts_from_what_was_mailed_and_keeps_to_its_seat(table):
    mailed = talk.say(table.tenure(1), "Ahoy")
    Tenure.objects.update(told_message=mailed.pk)
    last = talk.say(table.tenure(1), "Avast")
    bo = seated(table, 2)
    assert tab(bo) == ("1", "") and bo.cookies["read"]["path"] == bo.here
    Tenure.objects.update(told_message=last.pk)  # As when they watch the table.
    assert tab(bo) == ("1", "")


def test_junk_in_the_cookie_counts_as_none_and_is_not_kept(table, bo):
    talk.say(table.tenure(1), "Ahoy")
    for junk in ("", "x", "...", "-1.-1--1", "²", "9" * 5000, "x.0-x.<b>", "x." + "7-0." * 900):
        bo.cookies["read"] = junk
        assert tab(bo) == ("1", ""), junk
        bo.get(bo.here + "talk/")
        assert tab(bo) == (None, "") and re.fullmatch(r"[0-9.-]{1,40}", bo.cookies["read"].value)
