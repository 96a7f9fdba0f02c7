"""Rows as earlier releases wrote them, carried to today's shapes."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from games.models import Outbox, Player
from games.notices import topics


def migrate(name=None):
    executor = MigrationExecutor(connection)
    nodes = [("games", name)] if name else executor.loader.graph.leaf_nodes()
    return executor.migrate(nodes).apps


@pytest.mark.django_db(transaction=True)
def test_old_mail_habits_become_levels_and_queued_notices_keep_their_meaning():
    morning, old = timezone.now(), migrate("0026_returned_mail_and_folders")
    try:
        players = old.get_model("games", "Player").objects
        habits = {"mail_level": "needed", "keeps_old_mail": True}
        ann = players.create(email="a@example.org", **habits)
        players.create(email="b@example.org", digest_at=morning, **habits)
        for topic, data in [
            ("notice", {"text": "Hello, {who}.", "values": {"who": "{Cy}"}}),
            ("notice", {"text": "{successor} has taken your seat", "values": {"successor": "Bo"}}),
            ("paused", {"act": 7}),
        ]:
            old.get_model("games", "Outbox").objects.create(topic=topic, data=data, player=ann)
    finally:
        migrate()
    levels = Player.objects.order_by("email").values_list("mail_level", "gazette_at")
    assert list(levels) == [("needed", None), ("daily", morning)]
    assert [topics.load(row.topic, row.data) for row in Outbox.objects.order_by("pk")] == [
        topics.Plain("Hello, {Cy}."),
        topics.SeatLost("Bo"),
        topics.Paused(entry=7),
    ]
