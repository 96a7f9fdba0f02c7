"""A practice game teaches one sentence at a time."""

import re

import pytest

from games.presenters.text.lessons import LESSONS
from tests.support.forms import form_at
from tests.support.pages import part, seated
from tests.support.tables import Table


@pytest.fixture
def ann(db):
    return seated(Table(people=1, bots=4, turn_time=None, is_practice=True).lay(), 1)


def taught(client):
    lessons = part(client.get(client.here), "lessons")
    return [topic for topic, (sentence, _) in LESSONS.items() if sentence in lessons]


def test_each_lesson_gives_way_to_the_next(ann):
    for topic in ("you", "goal", "action", "captain"):
        assert taught(ann) == [topic]
        form = form_at(ann, ann.here, "lessons/")
        form.fill(lessons=form.buttons[0]["value"]).post()
    assert taught(ann) == []


def test_it_points_at_the_readers_own_pawn_and_all_can_be_turned_off(ann):
    page = ann.get(ann.here)
    (pick,) = re.findall(r'data-points-at="\[data-pick=&#x27;(.*?)&#x27;', part(page, "lessons"))
    assert pick == "seat:1" and f'data-pick="{pick}"' in part(page, "board")
    form_at(ann, ann.here, "lessons/").fill(lessons="all").post()
    assert taught(ann) == []


def test_a_real_game_teaches_nothing(table):
    assert taught(seated(table, 1)) == []
