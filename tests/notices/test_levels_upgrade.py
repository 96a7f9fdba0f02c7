import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from games.models import Player


@pytest.mark.django_db(transaction=True)
def test_those_who_already_play_keep_the_mail_that_they_have():
    before, morning = [("games", "0009_choice_links")], timezone.now()
    old = MigrationExecutor(connection).migrate(before).apps.get_model("games", "Player")
    try:
        old.objects.create(email="a@example.org", time_zone="UTC")
        old.objects.create(email="b@example.org", time_zone="UTC", digest_at=morning)
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
    assert [
        (each.mail_level, each.digest_at, each.has_night, each.is_owed_offer)
        for each in Player.objects.order_by("email")
    ] == [("needed", None, False, True), ("needed", morning, False, True)]
