"""Tries a mailbox's settings before they are written. It runs on a scratch database."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto

from games.channels.email import probe
from games.channels.email.failures import Refused, Undelivered
from games.channels.email.imap import LoginRefused, MailboxError
from games.management.base import prepare_database
from games.management.setup import in_force


class Step(StrEnum):
    PLUS_ADDRESS = auto()
    IN_SUBJECT = auto()  # After a plus address has failed.


class Cause(StrEnum):
    LOGIN = auto()
    UNREAD = auto()
    UNSENT = auto()
    LOST = auto()


class Failed(Exception):
    def __init__(self, cause: Cause, words: str) -> None:
        super().__init__(words)
        self.cause = cause


def round_trip(wanted: dict[str, str], wait: float, tell: Callable[[Step], None]) -> dict[str, str]:
    """The settings with which a mail to the mailbox came back. Raises `Failed`."""
    prepare_database()
    in_subject = wanted | {"TORTUGA_TOKEN_IN_SUBJECT": "true"}
    tell(Step.PLUS_ADDRESS)
    try:
        if wanted != in_subject:
            try:
                if _comes_back(wanted, wait):
                    return wanted
            except Refused:
                pass
            tell(Step.IN_SUBJECT)
        if _comes_back(in_subject, wait):
            return in_subject
    except Undelivered as error:
        raise Failed(Cause.UNSENT, f"The test mail was not sent. {error}") from None
    except MailboxError as error:
        cause = Cause.LOGIN if isinstance(error, LoginRefused) else Cause.UNREAD
        raise Failed(cause, str(error)) from None
    raise Failed(Cause.LOST, f"The test mail was sent, but did not arrive in {wait:g} s.")


def _comes_back(wanted: Mapping[str, str], wait: float) -> bool:
    in_force.adopt(wanted)
    return probe.comes_back(wait)
