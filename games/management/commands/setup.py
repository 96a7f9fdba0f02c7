import os
import shutil
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.management.setup import in_force, questions, trial
from games.management.setup.env_file import EnvFile
from games.management.setup.mailboxes import PROVIDERS
from tortuga_site.environment import SettingError, env_file_path

_IF_LOST = " Check that the IMAP account is that of the address, or give a longer --wait."


class Command(BaseCommand):
    help = "Sets the site up with a plain mailbox: asks what no flag gives, tests it, writes .env."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--address", help="the mailbox's address; with it, optional questions are skipped")
        add("--password", help="its app password; safer left out, and typed or piped in")
        add("--provider", type=str.lower, choices=PROVIDERS, help="for a domain of your own")
        add("--smtp", metavar="HOST[:PORT]", help="for any other provider")
        add("--imap", metavar="HOST[:PORT]", help="for any other provider")
        add("--user", help="the name to sign in with, if it is not the address")
        add("--per-day", metavar="N", help="the most mails to send in 24 hours")
        add("--base-url", metavar="URL", help="where players reach the site, if they can")
        add("--private", action="store_true", help="only admins and TORTUGA_MAY_HOST may host")
        add("--wait", type=float, default=60, help="seconds for the round trip; 0 skips it")
        add("--force", action="store_true", help="replace mail settings without asking")

    def handle(self, *args: Any, wait: float, force: bool, **flags: Any) -> None:
        path = env_file_path()
        try:
            file = EnvFile(path)
            base_url = os.environ.get("TORTUGA_BASE_URL") or file.get("TORTUGA_BASE_URL")
            wanted = questions.settings_from(flags, base_url)
            agreed = _agree(file, wanted, set(wanted) if force else set())
            if wait > 0:
                wanted = trial.round_trip(wanted, wait, partial(_tell, wait))
                print("The test mail came back.")
            _agree(file, wanted, agreed)  # The test may have changed one more.
            file.change(wanted)
        except trial.Failed as failure:
            advice = _IF_LOST if failure.cause == trial.Cause.LOST else ""
            raise CommandError(f"{failure}{advice} Nothing was written.") from None
        except SettingError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
        except KeyboardInterrupt:
            raise CommandError("Stopped. Nothing was written.") from None
        print(f"Wrote {path.absolute()}, which only its owner can read.")
        if per_day := wanted.get("TORTUGA_MAIL_PER_DAY"):
            print(f"The site will send at most {per_day} mails a day (TORTUGA_MAIL_PER_DAY).")
        print("\nNext:")
        for number, step in enumerate(_next_steps(path, wanted), 1):
            print(f"{number}. {step}")


def _tell(wait: float, step: trial.Step) -> None:
    if step == trial.Step.PLUS_ADDRESS:
        print(f"Mailing the mailbox, and waiting up to {wait:g} s for it.", flush=True)
    else:
        print("A plus address did not work. Trying with the token in the subject.", flush=True)


def _agree(file: EnvFile, wanted: dict[str, str], agreed: set[str]) -> set[str]:
    if names := [name for name in file.overwritten_by(wanted) if name not in agreed]:
        clash = f"{file.path} already sets {', '.join(names)}."
        if not questions.agrees(f"{clash} Replace?"):
            raise CommandError(f"{clash} Nothing was written: --force replaces them.")
    return agreed | set(names)


def _next_steps(path: Path, wanted: dict[str, str]) -> list[str]:
    steps = []
    if names := in_force.overruled(wanted):
        steps.append(f"Unset {', '.join(names)} in the environment, which wins over {path}.")
    if fault := in_force.remaining_fault(path):
        steps.append(f"Mend this, or the site will not start: {fault}")
    is_checkout = Path("manage.py").exists() and not shutil.which("tortuga")
    start = "make run" if is_checkout else "tortuga serve"
    return [
        *steps,
        f"Start the site from this folder with `{start}`, or restart it. Leave it running.",
        f"Run `tortuga makeadmin` with your own address, not {wanted['TORTUGA_REPLY_ADDRESS']}.",
        "Open the link that it prints. Then, on the site's front page, press “Host a game”.",
        "Invite your friends. They reply “join”.",
    ]
