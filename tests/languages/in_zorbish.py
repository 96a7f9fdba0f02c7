"""What a speaker of qx-zz/ sees. test_adding.py runs this in a copy of the site."""

import re

import pytest

from games.reader import ranker
from games.reader.claims import claims_in
from tests.support.post import html_of
from tests.support.situations import readings, situation
from tools import ranker_examples, ranker_learner


@pytest.fixture
def turn(table, post):
    """Ann's turn, in the language that she has just asked for by reply."""
    table.lay()
    post.reply(post.one("ann", "turn"), "language zorbish")
    return post.one("ann")


def switch(page):
    return re.findall(r'name="language" value="([\w-]+)" lang="[\w-]+">(.*?)<', page)


def test_mail_is_in_it_with_its_dates(table, post, turn):
    assert table.player(1).language == "qx-zz"
    assert "Zorb zorb Zorbish." in turn.body and "Zorb zorb Zorbish." in html_of(turn)
    assert "Answer by ter. 12:00" in turn.body
    post.reply(turn, "away until 12 Jan")
    assert "12 de janeiro de 2027" in post.one("ann").body


def test_the_footer_leads_to_it_and_back(db, client):
    assert ("qx-zz", "Zorbish") in switch(client.get("/guide/").text)
    client.post("/language/", {"language": "qx-zz"})
    page = client.get("/guide/").text
    assert '<html lang="qx-zz">' in page and "<h1>Zorbguide</h1>" in page
    assert {("en", "English"), ("ko", "한국어")} <= set(switch(page))
    assert ("qx-zz", "Zorbish") not in switch(page)


def test_a_move_and_commands_are_read_beside_other_languages(table, post, turn):
    post.reply(turn, "ꀰꀱ\n1ꀌ3ꀌꀊꀋ\n\n시간대 서울\n\nwegzo ꀘꀙ\n\nblörp ahoy there")
    assert table.log[0] == (1, "look 1 3", "reply")
    assert table.player(1).zone.key == "Asia/Seoul"
    receipt = post.last("ann", "receipt").body
    assert "You told the table: ahoy there" in receipt
    assert "terça-feira, 5 de janeiro" in receipt


def test_help_names_it(post, turn):
    post.reply(turn, "ꀒꀓ")
    assert "qx-zz (Zorbish)" in post.one("ann").body


def test_its_doubts_and_auto_replies_play_nothing(table, post, turn):
    post.reply(turn, "look 1 3\n\nnözo")
    post.reply(turn, "look 1 3", Subject="Zorbaway: your turn")
    assert table.log == []
    post.reply(turn, "look 1 3")
    assert len(table.log) == 1


def test_its_word_list_is_enough_for_a_read_back_and_a_claim(table, post, turn):
    post.reply(turn, "ꀠꀡ!")
    post.reply(post.one("ann", "confirm"), "ꀔ")
    assert table.log == [(1, "attack", "reply")]
    assert claims_in("ꀕ ꀐꀑ", {}) == (("i-am british", "qx-zz"),)


def test_its_examples_teach_the_ranker(monkeypatch):
    examples = [each for each in ranker_examples.read() if each.language == "qx-zz"] * 5
    lessons = ranker_examples.lessons(examples, _Tables(), seed=1)
    fitted = ranker_learner.fit(lessons, seed=1)
    monkeypatch.setattr(ranker, "weights", lambda: fitted)
    assert readings("captain", "ꁂꁃ ꁅ")[0] == "attack"
    assert readings("captain", "ꂂꂃ ꂅ")[0] == "say ꂂꂃ ꂅ"


class _Tables(dict):
    def __missing__(self, key):
        return situation(key[0])
