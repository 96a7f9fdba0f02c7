"""Real threads on real connections. CI runs these on both databases."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from games.channels.email import delivery, intake
from games.common.errors import NotOpen, Refusal
from games.models import Decision, Game, Move, Player, Received
from games.replies.read_backs import press
from games.selectors.offers import read_backs
from games.services.play.submit import submit
from games.services.seating import lobby
from games.worker import sweep
from tests.support.post import raw_reply
from tests.support.servers import wait_for
from tests.support.tables import Table

pytestmark = pytest.mark.django_db(transaction=True)


def together(*jobs):
    """Each job's result, or its refusal."""
    start = Barrier(len(jobs))

    def run(job):
        try:
            start.wait()
            return job()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def mover(table, seat, move):
    tenure = table.tenure(seat)
    asked = next(each.number for each in table.decisions if each.seat == seat)
    return lambda: submit(tenure, move, asked, Move.Via.PAGE)


def test_many_tabs_make_exactly_one_move():
    table = Table().lay()
    results = together(*(mover(table, 1, f"look 1 {slot}") for slot in (2, 2, 3, 4, 5)))
    assert sorted(type(each).__name__ for each in results) == ["Move", *[NotOpen.__name__] * 4]
    assert len(table.log) == 1


def test_a_yes_by_mail_and_by_button_at_once_is_done_once(post):
    table = Table().lay()
    post.reply(post.one("ann", "turn"), "I do not trust Bo at all")
    asked, read_back = post.one("ann", "confirm"), read_backs().get()
    results = together(lambda: post.reply(asked, "yes"), *[lambda: press(read_back, 1)] * 2)
    by_mail = Received.objects.latest("pk").outcome == "done"
    assert by_mail + sum(each.is_confirmed for each in results[1:]) == 1
    assert table.game.messages.count() == 1


def test_voters_who_answer_at_once_are_all_counted():
    table = Table().lay(roger=[1, 2, 3, 4, 5], dutchman=[])
    table.play(1, "attack")
    results = together(*(mover(table, seat, table.moves(seat)[0]) for seat in range(1, 6)))
    assert sorted(move.number for move in results) == [2, 3, 4, 5, 6]
    assert "vote" not in [kind for _, kind in table.awaited]


@pytest.mark.parametrize("attempt", range(4))
def test_a_move_that_races_its_deadline_applies_once(attempt):
    table = Table().lay()
    sweep.sweep()
    past = timezone.now() - timedelta(days=2)
    Decision.objects.update(opened_at=past, deadline=past)
    together(mover(table, 1, "look 1 2"), sweep.tick, sweep.tick)
    assert [seat for seat, _, _ in table.log] == [1]


def test_sweeps_side_by_side_send_each_mail_once(mailoutbox):
    Table()
    together(*[sweep.sweep] * 4)
    sweep.sweep()
    assert len(mailoutbox) == len({mail.to[0] for mail in mailoutbox}) == 5


def test_a_second_sender_leaves_a_slow_mail_to_the_first(smtp):
    Table(people=1, bots=2)
    smtp.delay = 1.5

    def start_up():
        wait_for(lambda: smtp.in_hand, "a mail to reach the server")
        return delivery.send_due()

    assert together(delivery.send_due, start_up) == [1, 0] and len(smtp.mails) == 1


def test_senders_side_by_side_keep_to_the_budget(mailoutbox, settings):
    settings.TORTUGA_MAIL_PER_DAY = 4
    for seed in range(3):
        Table(seed=seed)
    together(*[delivery.send_due] * 4)
    delivery.send_due()
    assert len(mailoutbox) == 4


def test_one_reply_delivered_twice_at_once_acts_once(post):
    table = Table().lay()
    raw = raw_reply(post.one("ann"), "look 1 2\nsay ahoy")
    together(*[lambda: intake.receive_raw(raw, Received.Via.WEBHOOK)] * 3)
    assert (len(table.log), table.game.messages.count(), Received.objects.count()) == (1, 1, 1)


def test_the_last_seat_goes_to_one_person_and_a_game_starts_once():
    host, *others = (
        Player.objects.create(email=f"p{n}@example.org", confirmed_at=timezone.now())
        for n in range(11)
    )
    game = lobby.create(host, Game(name="Full", is_listed=True))
    for each in others[:7]:
        lobby.join(game, each)
    together(*(lambda each=each: lobby.join(game, each) for each in others[7:]))
    together(*[lambda: lobby.start(game, game.host)] * 2)
    assert game.tenures.count() == 9
