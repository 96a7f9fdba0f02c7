"""A person always gets an answer. A machine does not for ever."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Received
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


def respond(post, clock, mail, text, times):
    """As a responder does: once to each mail, with a new ticket number. Gives our mails."""
    answers = []
    for number in range(times):
        clock.advance(minutes=1)
        post.reply((answers or [mail])[-1], text.format(7000 + number))
        if not (new := post.new("ann")):
            break
        answers += new
    return answers


TICKET = "We have opened ticket #{} for you."


@pytest.fixture
def limit(monkeypatch):
    monkeypatch.setattr(loops, "LIMIT", 3)
    return 3


@pytest.mark.parametrize("text", [TICKET, f"{TICKET}\nUnsubscribe", "hours 7-22"])
def test_a_responder_is_not_answered_for_ever(post, clock, turn, limit, text):
    answers = respond(post, clock, turn, text, 10)
    assert len(answers) == 1 + limit and "3 replies in a row" in answers[-1].body


def test_the_count_does_not_lapse_however_slowly_our_mail_goes(table, post, clock, turn, limit):
    last = respond(post, clock, turn, TICKET, 10)[-1]
    long_ago = timezone.now() - timedelta(days=30)
    assert Received.objects.update(received_at=long_ago, handled_at=long_ago)
    assert respond(post, clock, last, "Ticket #{} is still open.", 10) == []


def test_someone_whose_responder_has_used_up_the_count_still_plays(table, post, clock, turn, limit):
    last = respond(post, clock, turn, TICKET, 10)[-1]
    assert exchange(post, clock, turn, ["look 1 9"], 20)
    assert len(exchange(post, clock, last, ["reveal 1 i guess", "yes", "look 1 9"], 20)) == 3
    assert table.log[0] == (1, "reveal 1", "reply")


def test_a_responder_whose_words_look_like_a_move_is_stopped_too(table, post, clock, turn, limit):
    answers = respond(post, clock, turn, f"attack\n{TICKET}", 10)
    assert len(answers) == 1 + 2 * limit and table.log == []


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
