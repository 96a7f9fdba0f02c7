from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.common.addresses import clean_address
from games.common.errors import Refusal
from games.management import checkup


class Command(BaseCommand):
    help = "Checks the database, the broker, the sweep and mail, and says what to mend."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--send-to", metavar="ADDRESS", help="send a test mail there")
        parser.add_argument(
            "--wait", type=float, default=60, help="seconds for a reply's round trip; 0 skips it"
        )

    def handle(self, *args: Any, send_to: str | None, wait: float, **options: Any) -> None:
        try:
            to = clean_address(send_to) if send_to else None
        except Refusal as refusal:
            raise CommandError(f"--send-to: {refusal}") from None
        if self._failures("Database", checkup.database):
            raise CommandError("The other checks need the database.")
        failures = sum(
            [
                self._failures("Broker", checkup.broker),
                self._failures("Sweep", checkup.sweep),
                self._failures("Address", checkup.address),
                self._failures("Mail", lambda: checkup.sending(to)),
                self._failures("Provider", checkup.provider),
                self._failures("Replies", lambda: checkup.replies(wait if wait > 0 else 0)),
                self._failures("Trouble", checkup.standstills),
                self._failures("A server lately said", checkup.refusals),
                self._failures("Backups", checkup.backups),
                self._failures("Games", checkup.games),
            ]
        )
        if failures:
            raise CommandError(f"Checks that failed: {failures}.")

    def _failures(self, name: str, check: checkup.Check) -> int:
        findings = checkup.run(check)
        for level, text in findings:
            self.stdout.write(f"{level:4}  {name}: {text}")
        self.stdout.flush()
        return sum(each.level == "FAIL" for each in findings)
