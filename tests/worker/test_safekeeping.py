from datetime import timedelta

import pytest
from django.template.loader import render_to_string
from django.utils import timezone

from games.management.owner import views
from games.models import Game, Pause, Player
from games.selectors import uptime
from games.worker import backups, safekeeping
from tests.support.tables import Table


@pytest.mark.django_db(transaction=True)
def test_a_week_of_daily_backups_is_kept_and_an_empty_site_makes_none(clock, settings, tmp_path):
    settings.TORTUGA_DATA_DIR = tmp_path
    safekeeping.back_up_daily()
    assert safekeeping.latest() is None
    Player.objects.create(email="ann@example.org")
    safekeeping.back_up_daily()
    assert safekeeping.latest() is None
    Table()
    safekeeping.folder().mkdir()
    (safekeeping.folder() / "daily-mine.gz").write_text("the owner's own")
    for _ in range(10):
        clock.jump(days=1)
        safekeeping.back_up_daily()
        safekeeping.back_up_daily()
    names = [f"daily-2027-01-{day:02}.gz" for day in range(8, 15)]
    assert sorted(e.name for e in safekeeping.folder().iterdir()) == [*names, "daily-mine.gz"]
    assert backups.check(safekeeping.latest().path)["at"].startswith("2027-01-14")


def test_only_long_gaps_that_kept_a_game_waiting_are_shown(db, clock):
    now, hour = timezone.now(), timedelta(hours=1)
    Table()
    Game.objects.update(started_at=now - 30 * hour)
    for start, end in ((40, 35), (20, 12), (19, 11), (5, 4.99)):
        Pause.objects.create(cause="outage", starts_at=now - start * hour, ends_at=now - end * hour)
    assert uptime.gaps_in_play() == [(now - 20 * hour, now - 11 * hour)]
    page = render_to_string("owner/page.html", {"gaps": views.gaps()})
    assert "this computer was asleep" in page and "9\xa0hours" in page
    Game.objects.update(is_practice=True)
    assert uptime.gaps_in_play() == []
