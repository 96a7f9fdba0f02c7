import threading

import pytest
from django.db import connection

from games.worker import sweep, threads
from tests.support.tables import Table

pytestmark = pytest.mark.django_db


def steps_of_an_idle_sweep():
    sweep.sweep()
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        sweep.tick()
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(steps)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite counts its steps")
def test_an_idle_sweep_costs_the_same_however_many_games_are_live(clock):
    Table()
    steps_of_an_idle_sweep()  # The first also prepares its statements.
    with_one = steps_of_an_idle_sweep()
    for _ in range(3):
        Table()
    assert steps_of_an_idle_sweep() == with_one > 0


def test_in_one_process_mail_waits_for_a_sweep_under_way(monkeypatch):
    done, sender = [], threading.Thread(target=threads.send_mail)

    def tick():
        sender.start()
        sender.join(0.2)
        done.append("sweep")

    def send_due(most):
        done.append("mail")
        return most if len(done) < 3 else 0

    monkeypatch.setattr(threads.sweep, "tick", tick)
    monkeypatch.setattr(threads.delivery, "send_due", send_due)
    threads.run_sweep()
    sender.join()
    assert done == ["sweep", "mail", "mail"]
