"""What the admin calls the models and their fields, in the moderator's language."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from engine import DecisionKind
from games import models
from games.presenters.text import questions

MODELS = {
    models.AuditEntry: (_("act"), _("Acts")),
    models.Club: (_("club"), _("Clubs")),
    models.Decision: (_("decision"), _("Decisions")),
    models.Game: (_("game"), _("Games")),
    models.LobbyMessage: (_("message"), _("Lobby talk")),
    models.Mail: (_("written mail"), _("Written mail")),
    models.Member: (_("member"), _("Club members")),
    models.Message: (_("message"), _("Table talk")),
    models.Move: (_("move"), _("Moves")),
    models.Outbox: (_("unsent mail"), _("Unsent mail")),
    models.Player: (_("player"), _("Players")),
    models.Received: (_("received mail"), _("Received mail")),
    models.Report: (_("report"), _("Reports")),
    models.Seat: (_("seat"), _("Seats")),
    models.Tenure: (_("seat holder"), _("Seat holders")),
}
FIELDS = {
    "accused": _("About"),
    "actor": _("Done by"),
    "at": _("When"),
    "attempts": _("Tries"),
    "automatic": _("Automatic mail"),
    "banned_at": _("Banned"),
    "bounced_at": _("Mail bounces"),
    "clock": _("That time runs"),
    "club": _("Club"),
    "every": _("Time between games"),
    "keeper": _("Keeper"),
    "out_until": _("Sits out until"),
    "season": _("Season"),
    "closed_at": _("Closed"),
    "confirmed_at": _("Address confirmed"),
    "created_at": _("Created"),
    "deadline": _("Deadline"),
    "due_at": _("Next try"),
    "email": _("Email address"),
    "ended_at": _("Ended"),
    "error": _("Error"),
    "evidence": _("Kept from a deleted account"),
    "game": _("The game"),
    "handled_at": _("Dealt with"),
    "hidden_at": _("Hidden since"),
    "host": _("Host"),
    "is_listed": _("Listed"),
    "is_practice": _("Practice game"),
    "is_reminded": _("Reminded"),
    "is_staff": _("May open the admin"),
    "is_test": _("Test game"),
    "is_told": _("Mailed"),
    "kind": _("Kind"),
    "language": _("Language"),
    "mail_stopped_at": _("Has stopped mail"),
    "missed": _("Missed in a row"),
    "name": _("Name"),
    "number": _("Number"),
    "opened_at": _("Asked"),
    "outcome": _("Outcome"),
    "owed_at": _("Owed since"),
    "player": _("Player"),
    "reason": _("Reason"),
    "received_at": _("Received"),
    "reporter": _("Reported by"),
    "seat": _("Seat"),
    "sender": _("Sender"),
    "sent_at": _("Sent"),
    "set_aside_at": _("Set aside since"),
    "started_at": _("Started"),
    "status": _("Status"),
    "target": _("Concerns"),
    "tenure": _("Seat holder"),
    "text": _("Text"),
    "time_zone": _("Time zone"),
    "to": _("Email address"),
    "topic": _("Kind"),
    "turn_time": _("Time for each decision"),
    "version": _("Moves"),
    "via": _("Way in"),
    "winner": _("Winner"),
    "writer": _("Player"),
    "written_at": _("Written"),
}
ACTS = {
    "paused": _("Paused"),
    "still-paused": _("Reminded of a pause"),
    "resumed": _("Resumed"),
    "extended": _("More time given"),
    "timed-out": _("Time-out move played"),
    "replaced": _("Seat given away"),
    "offered": _("Seat offered"),
    "suspended": _("Stand-in for a ban"),
    "new-host": _("Hosting passed on"),
    "host-back": _("Hosting given back"),
    "unmade-host": _("Hosting taken away"),
    "made-host": _("Host appointed"),
    "stand-in": _("Stand-in after two misses"),
    "unreached": _("Stand-in for refused mail"),
    "resent": _("Notice resent"),
    "revoked": _("Links revoked"),
    "left": _("Left the game"),
    "away": _("Away, with a stopped clock"),
    "away-bot": _("Away, with a stand-in"),
    "away-asleep": _("Away, while the game sleeps"),
    "back": _("Came back"),
    "woke": _("Game woken"),
    "fell-asleep": _("Game fell asleep"),
    "removed": _("Removed from a lobby"),
    "cancelled": _("Game called off"),
    "ended": _("Ended without a result"),
    "reopened": _("Lobby reopened"),
    "unsealed": _("Game unsealed"),
    "brought-back": _("Game set going again"),
    "set-aside": _("Set aside"),
    "bot-failed": _("A bot failed"),
    "stuck": _("Game stuck"),
    "hid": _("Message hidden"),
    "unhid": _("Message shown again"),
    "note-removed": _("Host’s note removed"),
    "report-read": _("Report read"),
    "report-closed": _("Report closed"),
    "banned": _("Banned"),
    "renamed": _("Name changed"),
    "unbanned": _("Ban lifted"),
    "readdressed": _("Address changed by a moderator"),
    "moved": _("Address changed by its owner"),
    "mail-mended": _("Mail mended"),
    "granted": _("Permissions changed"),
    "appointed": _("Moderator appointed"),
    "signups-closed": _("Sign-ups closed"),
    "signups-opened": _("Sign-ups opened"),
}


def act_name(kind: str) -> str:
    return str(ACTS.get(kind, kind))


def decision_name(kind: str) -> str:
    """The title that its player sees, but for those that say "your"."""
    own: dict[str, str] = {
        DecisionKind.ACTION: gettext("An action"),
        DecisionKind.VOTE: gettext("A vote"),
    }
    return own.get(kind) or questions.title(kind)


def apply() -> None:
    """Set here and not on the models, so that rewording one needs no migration."""
    for model, names in MODELS.items():
        model._meta.verbose_name, model._meta.verbose_name_plural = names
        for field in model._meta.fields:
            field.verbose_name = FIELDS.get(field.name, field.verbose_name)
