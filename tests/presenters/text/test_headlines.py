from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import translation

from engine import events as e
from engine.board import Holds, Place
from engine.cards import EventCard, Nation, VoteCard, VoteKind
from engine.frames import Cause
from engine.options import Options
from games.presenters.text import questions, times
from games.presenters.text.cards import rule_line
from games.presenters.text.headlines import subject_news
from games.presenters.text.moments import big_moments
from games.presenters.text.table import standing_line, table_lines
from games.selectors import knowledge
from tests.support.decisions import SETUPS, reach

NAMES = {1: "Ann", 2: "Bo", 3: "Cy", 4: "Di", 5: "Ed"}
CARDS = (VoteCard.CANNON_BRITISH_SKULL, *[VoteCard.TORCH_FRENCH_WHEEL] * 2)
FAILED = e.VoteCounted(VoteKind.MUTINY, 2, Place.ROGER, (2, 3), CARDS, (), (), False, None)


def view_of(table, seat):
    return knowledge.view(table.game, seat)


@pytest.fixture
def view(table):
    table.lay(roger=[1, 2, 3], dutchman=[4, 5])
    return view_of(table, 1)


def test_what_touched_the_reader_comes_first():
    events = [FAILED, e.ArmadaSighted(), e.Looked(4, (1, 2))]
    assert "Armada" in subject_news(events, NAMES, 4)
    shot = e.Marooned(1, Place.ROGER, Cause.PISTOL, 2)
    assert subject_news([shot, *events], NAMES, 1) == "Bo marooned you"
    assert subject_news([shot, FAILED], NAMES, 4) == "Bo’s mutiny failed"


def test_later_beats_earlier_and_secrets_count_for_nothing():
    events = [e.Looked(2, (1, 2)), e.Looked(3, (1, 2)), e.LoyaltyDealt(1, Nation.DUTCH)]
    assert subject_news(events, NAMES, 1) == "Cy looked at two cards"
    assert subject_news(events[2:], NAMES, 1) == ""


def test_loyalty_at_the_start_and_after_cabin_fever(view):
    dealt = e.Dealt(1, Nation.FRENCH, CARDS)
    assert [each.title for each in big_moments([dealt], view, NAMES)] == ["You are French"]
    assert big_moments([dealt], replace(view, seat=2), NAMES) == []
    fever = [e.LoyaltiesShuffled(2, 1), e.LoyaltyDealt(1, Nation.FRENCH)]
    assert big_moments(fever, view, NAMES, Nation.FRENCH)[0].title == "You are still French"
    (changed,) = big_moments(fever, view, NAMES, Nation.BRITISH)
    assert changed.title == "You changed sides: you are now French"
    assert changed.lines[-1] == "Bo has your old loyalty, so is now British."


@pytest.mark.parametrize(
    ("loyalty", "french", "word"),
    [("french", 2, "win"), ("british", 2, "lose"), ("dutch", 1, "win"), ("french", 1, "lose")],
)
def test_finding_the_armada_says_what_it_would_mean(view, loyalty, french, word):
    saw = [e.Saw(1, (1, 2), (EventCard.SPANISH_ARMADA, EventCard.PISTOL))]
    assert big_moments(saw, view, NAMES) == []  # The view no longer knows where it is.
    row = (replace(view.row[0], card=EventCard.SPANISH_ARMADA), *view.row[1:])
    chests = dict.fromkeys(view.chests, Holds(0, 0)) | {Place.ROGER: Holds(1, french)}
    found = replace(view, row=row, chests=chests, loyalty=Nation(loyalty))
    (moment,) = big_moments(saw, found, NAMES)
    assert "slot 1" in moment.lines[0] and f"you would {word}" in moment.lines[1]


@pytest.mark.parametrize("kind", SETUPS)
def test_every_decision_has_a_short_question(table, kind):
    seat = reach(table, kind)
    asked = view_of(table, seat)
    for language in ("en", "ko"):
        with translation.override(language):
            assert 5 < len(questions.short_question(asked, NAMES)) < 70
            assert NAMES[seat] not in questions.waiting_for(asked, NAMES)
    assert questions.short_question(view_of(table, None), NAMES) == ""


def test_the_table_in_brief(view):
    assert questions.short_question(view, NAMES) == "Your turn, captain."
    assert "Ann (you, captain)" in table_lines(view, NAMES)[1]
    assert standing_line(replace(view, deck_size=9)).endswith(". 9 cards to the Armada.")


def test_rule_lines_are_short_and_follow_house_rules():
    house = Options(letter_moves_anyone=True, pirate_code_binding=True)
    assert all(0 < len(rule_line(card, house)) < 66 for card in EventCard)
    changed = {card for card in EventCard if rule_line(card) != rule_line(card, house)}
    assert changed == {EventCard.LETTER_OF_MARQUE, EventCard.PIRATE_CODE}


@pytest.mark.parametrize(
    ("language", "days", "moment", "zone"),
    [
        ("en", 1, "Sat 17:00", "Seoul time"),
        ("en", 7, "Fri 1 Jan, 17:00", "Seoul time"),
        ("ko", 1, "토요일 17:00", "서울 시간"),
    ],
)
def test_short_moments(language, days, moment, zone):
    now, seoul = datetime(2026, 12, 25, 8, tzinfo=UTC), ZoneInfo("Asia/Seoul")
    with translation.override(language):
        assert times.short_moment(now + timedelta(days=days), seoul, now) == moment
        assert times.zone_name(seoul) == zone
        assert times.zone_name(ZoneInfo("UTC")) == "UTC"
