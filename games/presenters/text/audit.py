"""What was done to a game, as its log tells it."""

from datetime import datetime, timedelta

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.text import fill
from games.models import AuditEntry, SeatOffer
from games.presenters.text.times import moment_text, span_text

# Translators: {by} is who did it, and {name} and {successor} are players.
SENTENCES = {
    "left": gettext_noop("{name} left, and {successor} took the seat."),
    "renamed": gettext_noop("{name} is now called {successor}."),
    "replaced": gettext_noop("{by} gave the seat of {name} to {successor}."),
    "offered": gettext_noop("{by} offered the seat of {name} to a substitute."),
    "suspended": gettext_noop("{by} had a bot stand in for {name}."),
    "new-host": gettext_noop("{name} is the host now."),
    "host-back": gettext_noop("{name} is the host again."),
    "unmade-host": gettext_noop("{by} took the hosting from {name}."),
    "made-host": gettext_noop("{by} made {name} the host."),
    "stand-in": gettext_noop("{name} missed twice, so a bot stands in."),
    "unreached": gettext_noop("Our mail does not reach {name}, so a bot stands in."),
    "away": gettext_noop("{name} is away until {until}, with a stopped clock."),
    "away-bot": gettext_noop("{name} is away until {until}, and a bot stands in."),
    "away-asleep": gettext_noop("{name} is away until {until}."),
    "back": gettext_noop("{name} is back."),
    "fell-asleep": gettext_noop("Nobody was answering, so the game went to sleep."),
    "woke": gettext_noop("{name} woke the game."),
    "paused": gettext_noop("{by} paused the game."),
    "resumed": gettext_noop("{by} resumed the game."),
    "extended": gettext_noop("{by} gave {name} {time} more."),
    "timed-out": gettext_noop("{by} had the clock play for {name}."),
    "resent": gettext_noop("{by} sent {name} their mail again."),
    "revoked": gettext_noop("{by} replaced the links of {name}."),
    "readdressed": gettext_noop("{by} changed the address of {name}."),
    "moved": gettext_noop("{name} has a new email address."),
    "unsealed": gettext_noop("{by} looked at all the secrets of this game."),
    "hid": gettext_noop("{by} hid a message from {name}."),
    "note-removed": gettext_noop("{by} removed the host’s note from the invitation."),
    "unhid": gettext_noop("{by} put back a message from {name}."),
    "ended": gettext_noop("{by} ended the game without a result."),
    "set-aside": gettext_noop("The game met a fault of ours. Its clocks stand still."),
    "brought-back": gettext_noop("{by} set the game going again."),
    "mail-mended": gettext_noop("A moderator sent this to see that our mail reaches you again."),
}


def audit_text(entry: AuditEntry) -> str:
    """Empty for those that concern only the moderators."""
    if entry.kind not in SENTENCES:
        return ""
    values = {"by": ""} | entry.data
    if values.get("as_moderator"):
        named = fill(_("Moderator {name}"), name=values["by"])
        values["by"] = named if values["by"] else _("A moderator")
    if "until" in values:
        values["until"] = moment_text(datetime.fromisoformat(values["until"]), zone=True)
    if "seconds" in values:
        values["time"] = span_text(timedelta(seconds=float(values["seconds"])))
    text = fill(_(SENTENCES[entry.kind]), **values)
    return f"{text} {why(entry)}" if entry.reason else text


def why(entry: AuditEntry) -> str:
    return fill(_("Why: {reason}"), reason=entry.reason) if entry.reason else ""


def offer_text(offer: SeatOffer) -> str:
    """For the person who is asked."""
    sentence = _("A moderator asks you to take over the seat of {name} in a game of Tortuga 1667.")
    if offer.is_by_holder:
        sentence = _("{name} asks you to take over their seat in a game of Tortuga 1667.")
    return fill(sentence, name=offer.tenure.name)
