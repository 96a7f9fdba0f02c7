from typing import Any

from django.core.management import CommandError

from games.management.base import SiteCommand
from games.selectors.verification import faults


class Command(SiteCommand):
    help = "Replays every stored game, and names those that come out differently."

    def handle(self, *args: Any, **options: Any) -> None:
        games = bad = 0
        for slug, fault in faults():
            games += 1
            if fault:
                bad += 1
                self.stdout.write(f"Game {slug}: {fault}")
        if bad:
            raise CommandError(f"{bad} of {games} games do not replay as stored.")
        self.stdout.write(f"Games replayed: {games}. All are as stored.")
