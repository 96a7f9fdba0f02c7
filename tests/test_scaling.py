"""What one player does costs the database the same, however many other people are playing."""

from collections import Counter
from contextlib import contextmanager

import pytest
from django.db import connection, transaction

from games.common.addresses import Addressee
from games.models import Game
from games.services.seating import starting
from games.worker import sweep
from tests.support.pages import seated, signed_in
from tests.support.tables import DAY

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite counts steps")
OTHER_GAMES = 30


@contextmanager
def counting_steps():
    """SQLite's own steps, by query. Nothing that is done meanwhile is kept."""
    steps, running = Counter(), [""]

    def note(execute, sql, *rest):
        running[0] = sql
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(note):
        connection.connection.set_progress_handler(lambda: steps.update(running), 1)
        try:
            yield steps
        finally:
            connection.connection.set_progress_handler(None, 1)
            transaction.set_rollback(True)


def test_no_query_of_a_page_a_reply_a_move_or_a_mail_reads_other_games(table, post):
    table.lay(row="pistol black-spot")
    mail, browser, account = post.last("ann"), seated(table, 1), signed_in(table.player(1))

    def play():
        with counting_steps() as steps:
            for page in ("", "talk/", "orders/", "log/", "more/"):
                assert browser.get(browser.here + page).status_code == 200
            assert account.get("/games/").status_code == 200
            post.reply(mail, "say Ahoy")
            post.reply(mail, "look 1 2")
            post.new()
            assert table.decision.seat == 2 and table.decision.is_told
        return steps

    play()  # The first also prepares its statements.
    alone = play()
    for number in range(OTHER_GAMES):
        crew = [Addressee(name, f"{name}{number}@example.net") for name in ("Jo", "Kit", "Lu")]
        starting.start_at_once(Game(name="Others", turn_time=DAY), crew, number)
    sweep.sweep()
    post.new()
    crowded = play()
    assert sum(alone.values()) > 1000
    grown = [sql for sql in alone if crowded[sql] - alone[sql] >= OTHER_GAMES]
    assert not grown, "\n".join(sql.partition(" FROM ")[2] or sql for sql in grown)
