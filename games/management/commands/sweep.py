from typing import Any

from games.management.base import SiteCommand
from games.worker import sweep


class Command(SiteCommand):
    help = "Does all that is due, once: mail, reminders, time-outs, bots."

    def handle(self, *args: Any, **options: Any) -> None:
        sweep.sweep()
