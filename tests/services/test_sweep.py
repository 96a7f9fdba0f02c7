import re
import threading

import pytest
from django.db import connection

from games.services import loops, sweep
from tests.support.tables import Table

pytestmark = pytest.mark.django_db


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL reads small tables whole")
def test_an_idle_sweep_reads_no_table_that_grows_with_the_games():
    for _ in range(3):
        Table()
    sweep.sweep()
    queries = []

    def note(execute, sql, values, *rest):
        queries.append((sql, values))
        return execute(sql, values, *rest)

    with connection.execute_wrapper(note):
        sweep.tick()

    cursor = connection.cursor()
    plans = [
        cursor.execute(f"EXPLAIN QUERY PLAN {sql}", values).fetchall()
        for sql, values in queries
        if sql.startswith("SELECT")
    ]
    steps = [step[-1] for plan in plans for step in plan]
    whole = {step for step in steps if re.match(r"SCAN|SEARCH .*\(status=", step)}
    assert whole == {
        "SCAN games_pulse",
        "SCAN games_chore",
        "SCAN games_received USING INDEX unhandled_mail",
    }


def test_in_one_process_mail_waits_for_a_sweep_under_way(monkeypatch):
    done, sender = [], threading.Thread(target=loops.send_mail)

    def tick():
        sender.start()
        sender.join(0.2)
        done.append("sweep")

    def send_due(most):
        done.append("mail")
        return most if len(done) < 3 else 0

    monkeypatch.setattr(loops.sweep, "tick", tick)
    monkeypatch.setattr(loops.delivery, "send_due", send_due)
    loops.run_sweep()
    sender.join()
    assert done == ["sweep", "mail", "mail"]
