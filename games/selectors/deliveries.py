"""Whether one person's mail is getting through.

What a live game mails, when and how often can follow from a player's orders and whispers. So this
gives no kind, subject, count, time or game: only how the last delivery went.
"""

from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple

from games.models import Outbox, Player
from games.selectors import health, permissions, troubles

_STOP_ALL_MAIL = (troubles.Cause.DISK, troubles.Cause.SWEEP, troubles.Cause.SERVER)


class Outcome(Enum):
    BANNED = auto()
    STOPPED = auto()
    BOUNCED = auto()
    HELD = auto()  # All the site's mail.
    SEALED = auto()  # From a moderator at the same table.
    FAILED = auto()
    OVER_BUDGET = auto()
    OUR_FAULT = auto()
    LOCAL = auto()
    ACCEPTED = auto()
    NOTHING = auto()


class Delivery(NamedTuple):
    outcome: Outcome
    words: str = ""  # A server's, or the site's own of its trouble.


def last_delivery(player: Player, moderator: Player) -> Delivery:
    is_sealed = player != moderator and permissions.share_a_game(player, moderator)
    words = "" if is_sealed else troubles.without_subject(player.mail_error)
    if player.banned_at:
        return Delivery(Outcome.BANNED)
    if player.mail_stopped_at:
        return Delivery(Outcome.STOPPED)
    if player.bounced_at:
        return Delivery(Outcome.BOUNCED, words)
    if held := [each.line for each in troubles.current() if each.cause in _STOP_ALL_MAIL]:
        return Delivery(Outcome.HELD, " ".join(held))
    if is_sealed:
        return Delivery(Outcome.SEALED)
    if player.mail_error:
        return Delivery(Outcome.FAILED, words)
    tried = (
        health.unsent(timedelta()).filter(player=player, refused_since=None).exclude(tried_at=None)
    )
    if row := tried.order_by("tried_at").last():
        is_budget = row.held_by == Outbox.Hold.BUDGET
        return Delivery(Outcome.OVER_BUDGET if is_budget else Outcome.OUR_FAULT)
    sent = player.mails.filter(to=player.email).exclude(sent_at=None).order_by("sent_at", "pk")
    if (is_local := sent.values_list("is_local", flat=True).last()) is None:
        return Delivery(Outcome.NOTHING)
    return Delivery(Outcome.LOCAL if is_local else Outcome.ACCEPTED)
