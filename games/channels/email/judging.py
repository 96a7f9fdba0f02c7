"""Whose fault a failed mail is. SMTP replies, provider errors, webhooks and reports all end here."""

import re
from enum import StrEnum

from games.channels.email.mime.automatic import is_permanent


class Blame(StrEnum):
    ADDRESS = "address"  # The answer says that this address takes no mail, now or later.
    US = "us"  # Our quota, account, login, sender or reputation.
    PASSING = "passing"  # The recipient's side, for now: a full mailbox, greylisting.
    UNKNOWN = "unknown"


_ABOUT_US = re.compile(r"authenticat|sender|client host|limit exceeded|blocked", re.I)


def judge(words: str) -> Blame:
    """`words` are a server's own, with its reply code first if it gave one."""
    if is_permanent(words):
        return Blame.ADDRESS
    return Blame.US if _ABOUT_US.search(re.sub(r"\S*@\S*", "", words)) else Blame.UNKNOWN
