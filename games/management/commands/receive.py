import sys
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.channels.email import intake
from games.channels.email.mime.message import MAX_BYTES
from games.management.base import prepare_database
from games.models import Received

TRY_AGAIN = 75  # EX_TEMPFAIL: a mail server keeps the mail, where any other code would bounce it.


class Command(BaseCommand):
    help = "Takes one raw mail from standard input, as from a mail server's pipe."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--recipient", default="", help="the address on the envelope")

    def handle(self, *args: Any, recipient: str, **options: Any) -> None:
        raw = sys.stdin.buffer.read(MAX_BYTES + 1)
        while sys.stdin.buffer.read(2**20):  # Or the sender would meet a broken pipe.
            pass
        try:
            prepare_database()
            intake.receive_raw(raw, Received.Via.PIPE, recipient)
        except Exception as error:
            cause = error if isinstance(error, CommandError) else type(error).__name__
            raise CommandError(f"The mail is not stored: {cause}", returncode=TRY_AGAIN) from None
