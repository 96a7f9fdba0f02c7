"""Hints that give their grounds, bots' claims in a practice game, and buttons that ask a bot."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

import engine
from games.models import Game, Message, Outbox, Player, Tenure
from games.presenters.text.lessons import TALK_AFTER, TOPICS
from tests.support.forms import form_at
from tests.support.pages import markup, part, plain, seated, words
from tests.support.tables import Table

LESSON = "The bots talk and lie"


@pytest.fixture
def practice(db):
    """It is Ann's turn, and no bot has moved or spoken."""
    return Table(people=1, bots=4, turn_time=None, is_practice=True).lay(row="pistol scurvy")


def claim(table, seat, code):
    game, tenure = table.game, table.tenure(seat)
    game.messages.create(tenure=tenure, seat=seat, claim=code, heard=[code], version=game.version)
    return tenure.name


def questions(browser):
    page = markup(browser.get(browser.here + "talk/"))
    return list(map(unescape, re.findall(r'<button[^>]*name="text" value="([^"]*)"', page)))


def test_a_hint_hears_the_talk_and_keeps_what_it_believes_secret(practice, monkeypatch):
    name = claim(practice, 2, "i-am british")
    claim(practice, 2, "i-am french")
    advise, heard = engine.bots.advise, []
    monkeypatch.setattr(engine.bots, "advise", lambda *a: heard.extend(a[2]) or advise(*a, "easy"))
    ann = seated(practice, 1)
    shown = re.search(
        '<ul class="secret beliefs">.*?</ul>', markup(ann.get(ann.here + "hint/")), re.S
    )[0]
    assert f"{name} was caught lying" in shown
    assert engine.bots.Claim(2, "i-am french") in heard
    assert "caught lying" not in words(ann.get(ann.here))


def test_a_hint_knows_of_a_lie_only_once_the_seat_has_seen_the_card(practice):
    crews = {"roger": [1, 2, 3], "dutchman": [4, 5], "row": "pistol scurvy"}
    ann = seated(practice.lay(turn=5, **crews), 1)
    practice.play(5, "look 1 2")
    name = claim(practice, 5, "slot 1 albatross")
    hint = words(ann.get(ann.here + "hint/"))
    assert "Hint:" in hint and "caught lying" not in hint
    practice.play(1, "look 1 2")
    practice.lay(**crews)
    assert f"{name} was caught lying" in words(ann.get(ann.here + "hint/"))


def test_a_bots_claim_stands_in_its_place_in_the_story(practice):
    claim(practice, 3, "i-am dutch")
    practice.play(1, "look 1 2")
    practice.play(2, "look 3 4")
    name = claim(practice, 2, "slot 3 pistol")
    practice.play(3, "look 4 5")
    ann = seated(practice, 1)
    story = plain(part(ann.get(ann.here), "story"))
    told = ("I am Dutch", "1 and 2", "3 and 4", f"{name} Slot 3 is Pistol.", "4 and 5")
    assert sorted(told, key=story.index) == list(told)


def test_a_hidden_claim_is_no_news(practice):
    claim(practice, 2, "i-am dutch")
    ann = seated(practice, 1)
    assert "I am Dutch" in part(ann.get(ann.here), "story")
    Message.objects.update(hidden_at=timezone.now())
    assert "I am Dutch" not in words(ann.get(ann.here))


def test_claims_cost_the_page_no_query(practice, django_assert_num_queries):
    ann = seated(practice, 1)
    with CaptureQueriesContext(connection) as queries:
        ann.get(ann.here)
    count = len(queries)
    claim(practice, 2, "i-am dutch")
    with django_assert_num_queries(count):
        assert "I am Dutch" in words(ann.get(ann.here))


def test_talk_is_taught_once_when_a_bot_has_spoken(practice):
    ann = seated(practice, 1)
    ann.cookies["learned"] = ".".join(TOPICS - {"talk"})
    assert LESSON not in words(ann.get(ann.here))
    claim(practice, 2, "trust 3")
    assert LESSON in words(ann.get(ann.here))
    assert 'name="lessons" value="talk "' in markup(ann.get(ann.here + "hint/"))
    ann.post(ann.here + "lessons/", {"lessons": "talk"})
    assert LESSON not in words(ann.get(ann.here))


def test_among_silent_bots_talk_is_taught_after_a_while_but_not_on_a_first_page(practice):
    Game.objects.update(version=TALK_AFTER)
    ann = seated(practice, 1)
    assert LESSON not in words(ann.get(ann.here))
    ann.cookies["learned"] = ".".join(TOPICS - {"talk"})
    assert LESSON in words(ann.get(ann.here))


def test_only_a_real_bot_can_be_asked(db):
    table = Table(people=3, bots=1)
    bot = table.game.tenures.get(is_bot=True)
    Tenure.objects.filter(name="Bo").update(stand_in_since=timezone.now())
    Tenure.objects.filter(pk=bot.pk).update(name='"><b>K')
    ann = seated(table, Tenure.objects.get(name="Ann").number)
    assert questions(ann) == [
        f'@"><b>K {each}'
        for each in ("What did you see?", "Which side are you on?", "Who do you trust?")
    ]
    assert all("<b>K" not in markup(ann.get(ann.here + tab)) for tab in ("", "talk/"))


@pytest.mark.parametrize(("language", "word"), [("en", "side"), ("ko", "어느 편")])
def test_a_button_asks_in_the_players_language(practice, language, word):
    Player.objects.update(language=language)
    ann, name = seated(practice, 1), practice.tenure(2).name
    side = questions(ann)[1]
    assert side.startswith(f"@{name} ") and word in side
    form_at(ann, ann.here + "talk/", "say/", "claim").fill(text=side).post()
    assert Message.objects.values_list("seat", "text", "mentions")[0] == (1, side, [2])


def test_a_guest_gets_an_answer_and_no_mail(db, client, clock, mailoutbox):
    client.here = client.post("/practice/").url
    client.post(client.here + "say/", {"text": questions(client)[1]})
    assert Message.objects.last().claim.startswith("i-am ")
    clock.advance(days=2)
    assert mailoutbox == [] and not Outbox.objects.exists()
