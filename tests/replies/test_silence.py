"""A person always gets an answer. A machine does not for ever."""

import pytest

from games.replies import loops
from games.services.accounts import preferences
from games.services.play import talk
from games.services.seating import seats
from tests.support.post import html_of


@pytest.fixture
def turn(table, post):
    table.lay()
    return post.one("ann", "turn")


def exchange(post, clock, mail, texts, seconds):
    """Each text answers our latest mail. Gives our answers."""
    answers = []
    for text in texts:
        clock.advance(seconds=seconds)
        post.reply((answers or [mail])[-1], text)
        answers += post.new("ann")
    return answers


def test_the_same_words_again_and_again_are_a_machine(table, post, clock, turn):
    answers = exchange(post, clock, turn, ["I am out of the office"] * 12, 20)
    assert len(answers) == loops.SAME_TEXT and "same words" in answers[-1].body
    assert exchange(post, clock, turn, ["look 1 9"], 20)


@pytest.mark.slow
def test_instant_answers_are_a_machine_but_moves_are_never_limited(table, post, clock, turn):
    answers = exchange(post, clock, turn, [f"look 1 {n}" for n in range(10, 42)], 0)
    assert len(answers) == loops.INSTANT >= 24 and "within seconds" in answers[-1].body
    assert len(exchange(post, clock, answers[-1], ["look 1 2", "look 1 9"], 0)) == 2


def test_there_is_a_ceiling(table, post, clock, turn, monkeypatch):
    monkeypatch.setattr(loops, "CEILING", 3)
    answers = exchange(post, clock, turn, [f"look 1 {n}" for n in range(10, 15)], 20)
    assert len(answers) == 3 and "3 replies in a day" in answers[-1].body


@pytest.mark.parametrize("text", ["look 1 2", "mutiny", "atack", "pause game", "say Ahoy"])
def test_someone_who_has_stopped_their_mail_is_still_answered(table, post, turn, text):
    preferences.stop_mail(table.player(1))
    post.reply(turn, text)
    assert "Your mail is stopped" in post.one("ann").body


def test_the_answer_to_stop_says_so_in_its_subject(table, post, turn):
    post.reply(turn, "stop")
    assert post.one("ann").subject.endswith("Your mail is stopped")


def test_someone_who_has_left_is_answered_and_can_stop_their_mail(table, post, turn):
    seats.leave(table.tenure(1))
    post.reply(turn, "attack")
    answer = post.one("ann")
    assert answer.body.startswith("This seat is no longer yours")
    post.reply(turn, "stop")
    assert post.one("ann").subject.endswith("Your mail is stopped")


def test_talk_keeps_its_length_and_its_paragraphs(table, post, turn):
    first, second = "가" * 998, "나" * 1000
    assert talk.say(table.tenure(2), f"{first}\n\n\n{second}").text == f"{first}\n\n{second}"
    post.reply(turn, "status")
    mail = post.one("ann")
    assert f"{first}\n    \n    {second}" in mail.body
    assert f"{first}<br><br>{second}" in html_of(mail)
