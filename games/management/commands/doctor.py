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
        if not self._show("Database", checkup.database()):
            raise CommandError("The other checks need the database.")
        passed = [
            self._show("Broker", checkup.broker()),
            self._show("Sweep", checkup.sweep()),
            self._show("Address", checkup.address()),
            self._show("Mail", checkup.sending(to)),
            self._show("Replies", checkup.replies(max(wait, 0))),
            self._show("Games", checkup.games()),
        ]
        if not all(passed):
            raise CommandError(f"Checks that failed: {passed.count(False)}.")

    def _show(self, name: str, finding: checkup.Finding) -> bool:
        self.stdout.write(f"{finding.level:4}  {name}: {finding.text}")
        self.stdout.flush()
        return finding.level != "FAIL"
