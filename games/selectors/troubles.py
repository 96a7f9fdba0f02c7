"""Why the site is not doing its work: one line for each cause, wherever the operator looks."""

import re
from collections.abc import Iterator
from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple

from django.conf import settings
from django.db import Error
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Game, Heartbeat, Outbox, Player, Site, Tenure
from games.selectors import health, permissions
from tortuga_site import disk
from tortuga_site.logs import without_tokens

_SHORTEST_STALL = timedelta(minutes=2)
_RECENT = timedelta(days=2)
_MOST_REFUSALS = 5
# Mail addresses, and the network address of a host who may be at home.
_ADDRESS = re.compile(
    r"[^\s<>\"'(),;:]+@[^\s<>\"'(),;:]+"
    r"|(?<![\d.])(?!127\.)(?:\d{1,3}\.){3}\d{1,3}(?!\d)"
    r"|\b[0-9a-f]{4}(?::[0-9a-f]{0,4}){2,7}",
    re.IGNORECASE,
)


class Cause(Enum):
    DISK = auto()
    DATABASE = auto()
    SWEEP = auto()
    SERVER = auto()
    BUDGET = auto()
    MAILBOX = auto()
    STALL = auto()


class Trouble(NamedTuple):
    cause: Cause
    line: str

    @property
    def in_public(self) -> str:
        return _ADDRESS.sub("[address]", without_tokens(self.line))


def current() -> list[Trouble]:
    if disk.is_full(settings.TORTUGA_DATA_DIR):
        return [Trouble(Cause.DISK, disk.FULL)]  # All else would only follow from it.
    try:
        return list(_stored())
    except Error as error:
        if disk.is_to_blame(error):
            return [Trouble(Cause.DISK, disk.FULL)]
        return [Trouble(Cause.DATABASE, _("The database does not answer."))]


def sweep_is_down() -> str:
    return _("The sweep is not running, so no mail goes out and all clocks stand still.")


def mail_is_held(words: str) -> str:
    return _("All mail is held, and its clocks stand still.") + " " + words


def budget_is_spent() -> str:
    return _("A question waits for TORTUGA_MAIL_PER_DAY, and its clock stands still.")


def mailbox_is_unread(words: str) -> str:
    return _("Replies cannot be fetched, so all clocks stand still.") + " " + words


def _stored() -> Iterator[Trouble]:
    site = Site.load()
    if not health.sweep_is_alive():
        yield Trouble(Cause.SWEEP, sweep_is_down())
    if site.mail_error:
        yield Trouble(Cause.SERVER, mail_is_held(without_subject(site.mail_error)))
    if Outbox.objects.filter(held_by=Outbox.Hold.BUDGET).exclude(decision=None).exists():
        yield Trouble(Cause.BUDGET, budget_is_spent())
    if not settings.TORTUGA_IMAP:
        return
    if site.mailbox_error:
        yield Trouble(Cause.MAILBOX, mailbox_is_unread(site.mailbox_error))
    elif stall := _stall():
        yield Trouble(Cause.STALL, mailbox_is_unread(stall))


def _stall() -> str:
    """A poll that hangs, or that nothing starts, leaves no error."""
    heartbeat = Heartbeat.objects.filter(part=Heartbeat.Part.IMAP).first()
    if not heartbeat:
        return _("The mailbox has not been read yet.")
    if timezone.now() - heartbeat.at <= max(_SHORTEST_STALL, 4 * settings.TORTUGA_IMAP_EVERY):
        return ""
    since = f"{heartbeat.at:%Y-%m-%d %H:%M} UTC"
    return fill(_("The mailbox has not been read since {time}."), time=since)


def latest_refusals(moderator: Player | None = None) -> list[str]:
    """What servers have lately said of single mails, newest first.

    A moderator gets none from their own tables: who was mailed, and when, can follow from orders.
    """
    recent = Player.objects.filter(mail_error_at__gt=timezone.now() - _RECENT)
    if moderator:
        at_own_tables = Tenure.objects.filter(game__in=permissions.own_games(moderator))
        recent = recent.exclude(tenures__in=at_own_tables)
    words = recent.exclude(mail_error="").values("mail_error").annotate(last=Max("mail_error_at"))
    latest = words.order_by("-last")[:_MOST_REFUSALS]
    return list(dict.fromkeys(without_subject(each["mail_error"]) for each in latest))


def without_subject(words: str) -> str:
    """A server may quote the subject, which begins with the game's name in brackets or is encoded.

    Whatever shows a server's words goes through here.
    """
    beginnings = ["=?"]
    if "[" in words:
        names = Game.objects.filter(status__in=Game.LIVE).values_list("name", flat=True)
        beginnings += [f"[{name}]" for name in names]
    for beginning in beginnings:
        before, subject, _rest = words.partition(beginning)
        if subject:
            words = f"{before}…"
    return words
