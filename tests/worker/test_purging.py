import math
from datetime import timedelta

from django.utils import timezone

from games.models import Mail, Player
from games.worker import purging, sweep


def old_mails(count):
    player = Player.objects.create(email="ann@example.org")
    old = timezone.now() - purging.KEPT - timedelta(days=1)
    Mail.objects.bulk_create(
        Mail(player=player, reply_token=str(number), written_at=old) for number in range(count)
    )


def test_one_run_has_no_limit_in_mails(db, clock, monkeypatch):
    monkeypatch.setattr(purging, "LONGEST_RUN", math.inf)
    old_mails(2500)
    sweep.tick()
    assert not Mail.objects.exists()


def test_a_run_that_is_out_of_time_goes_on_at_the_next_sweep(db, clock, monkeypatch):
    monkeypatch.setattr(purging, "LONGEST_RUN", 0)
    old_mails(250)
    for left in (150, 50, 0):
        sweep.tick()
        assert Mail.objects.count() == left
