"""The one table of who hears of each kind of act. `audit.record` takes no other kind.

A kind gives its notices, whose rows in `topics.TOPICS` say who gets them, or says why nobody is
told. One that goes to `To.NAMED` is for whomever the act is recorded `about`, or else its target.
"""

from collections.abc import Callable
from typing import NamedTuple

from django.utils import translation

from games.models import AuditEntry
from games.notices import topics
from games.notices.topics import Notice
from games.presenters.text.audit import audit_text
from games.selectors.readers import language_of


class Nobody(NamedTuple):
    why: str


Telling = Callable[[AuditEntry], list[Notice]]


def _just(kind: type[topics.Audited]) -> Telling:
    return lambda entry: [kind(entry=entry.pk)]


def _its_sentence(entry: AuditEntry) -> list[Notice]:
    if not entry.target:
        return []
    with translation.override(language_of(entry.target, entry.game)):
        return [topics.Plain(audit_text(entry))]


def _replaced(entry: AuditEntry) -> list[Notice]:
    name, successor = entry.data["name"], entry.data["successor"]
    notices: list[Notice] = [topics.SeatLost(successor, entry=entry.pk)]
    if entry.data.get("to_a_person"):  # Someone new knows this seat's secrets.
        notices.append(topics.SeatGiven(name, successor, entry=entry.pk))
    return notices


def _readdressed(entry: AuditEntry) -> list[Notice]:
    if not entry.game:
        return []  # The old address is told by the service, since no act holds an address.
    name = entry.data["name"]
    if not entry.game.started_at:
        return [topics.MovedInLobby(name)]
    return [topics.Moved(name) if entry.kind == "moved" else topics.Readdressed(name, entry.reason)]


def _ended(entry: AuditEntry) -> list[Notice]:
    kind = topics.Ended if entry.game and entry.game.started_at else topics.LobbyEnded
    return [kind(entry=entry.pk)]


_OWN = Nobody("It is the player's own doing, and the table reads of it in the game's news.")
_DOORS = Nobody("It touches no account, and whoever is turned away is told so then.")

TOLD: dict[str, Telling | Nobody] = {
    # Clocks
    "paused": _just(topics.Paused),
    "still-paused": _just(topics.StillPaused),
    "resumed": _just(topics.Resumed),
    "extended": _just(topics.Extended),
    "timed-out": _just(topics.TimedOut),
    # Seats
    "replaced": _replaced,
    "offered": Nobody("The service tells the holder, since no act holds an address."),
    "suspended": Nobody("They are told of their ban, and the table reads of it in the news."),
    "new-host": _just(topics.NewHost),
    "host-back": _just(topics.HostBack),
    "unmade-host": _its_sentence,
    "made-host": _its_sentence,
    "stand-in": lambda entry: [topics.StoodIn()],
    "unreached": lambda entry: [topics.StoodInUnreached()],
    "resent": _just(topics.Resent),
    "revoked": _just(topics.NewLinks),
    "left": _OWN,
    "renamed": _OWN,
    "away": _OWN,
    "away-bot": _OWN,
    "away-asleep": _OWN,
    "back": _OWN,
    "woke": Nobody("Each player is asked, with a full clock, when the game needs them."),
    "fell-asleep": Nobody("Each player is away, or has been told that a bot stands in."),
    # Lobbies and whole games
    "removed": _just(topics.Removed),
    "cancelled": lambda entry: [topics.Cancelled()],
    "ended": _ended,
    "reopened": _just(topics.LobbyReopened),
    "unsealed": lambda entry: [topics.Unsealed(entry.reason)],
    "brought-back": _just(topics.BroughtBack),
    "set-aside": Nobody("A seat's mail may be what fails. No clock runs, and `stuck` follows."),
    "bot-failed": Nobody("The game plays on, and `stuck` follows."),
    "stuck": Nobody("The moderators get one mail for all such games together."),
    # Words
    "hid": _just(topics.Hidden),
    "unhid": _just(topics.Unhidden),
    "note-removed": _just(topics.NoteRemoved),
    "report-read": Nobody("It changes nothing, but that its reader may take no seat there."),
    "report-closed": _just(topics.ReportClosed),
    # People and the site
    "banned": _just(topics.Banned),
    "unbanned": lambda entry: [
        topics.Unbanned(entry.data["back"], entry.data["lost"], entry=entry.pk)
    ],
    "readdressed": _readdressed,
    "moved": _readdressed,
    "mail-mended": _its_sentence,
    "granted": _just(topics.Granted),
    "appointed": Nobody("The operator is given a sign-in link to hand over, mail or no mail."),
    "signups-closed": _DOORS,
    "signups-opened": _DOORS,
}
