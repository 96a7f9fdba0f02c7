"""What the moderators are told of: players' reports, and games that are stuck."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Game, Invitation, LobbyMessage, Message, Player, Report, Tenure, Whisper
from games.models.audit import REPORT_LIMIT
from games.notices import topics
from games.selectors import health
from games.selectors.talk import readable_whispers
from games.services import audit, outbox, rate_limits
from games.services.moderation import games

_MOST_NAMED = 10  # Games in one mail.


@transaction.atomic
def file(
    game: Game,
    reporter: Player,
    text: str,
    accused: Tenure | Invitation | None = None,
    whisper: Whisper | None = None,
) -> Report:
    text = text.replace("\0", "").replace("\r\n", "\n").strip()
    if not 0 < len(text) <= REPORT_LIMIT:
        sentence = _("Say what is wrong, in at most {most} characters.")
        raise Refusal(fill(sentence, most=REPORT_LIMIT))
    fields = {"reporter": reporter, "accused": accused.player if accused else None, "text": text}
    if twin := game.reports.filter(closed_at=None, whisper=whisper, **fields).first():
        return twin
    rate_limits.report(reporter)
    report = game.reports.create(whisper=whisper, **fields)
    # Its words may give a secret away, so no one at that table hears of it, and no mail quotes it.
    path = reverse("admin:games_report_change", args=[report.pk])
    outbox.tell(topics.NewReport(path, game.name), game)
    return report


def file_whisper(reporter: Tenure, message: int) -> Report:
    """The only way by which a moderator reads one."""
    whisper = readable_whispers(reporter).filter(pk=message).first()
    if not (whisper and reporter.player):
        raise Refusal(_("You can report only a whisper that you can read."))
    text = _("Please look at this whisper.")
    return file(reporter.game, reporter.player, text, whisper.message.tenure, whisper)


def note_read(moderator: Player, report_ids: Iterable[int]) -> None:
    """A report may give a secret away, so its reader is barred from its game as an unsealer is."""
    shown = Report.objects.filter(pk__in=report_ids, game__status__in=Game.LIVE)
    noted = list(moderator.audit_entries.filter(kind="report-read").values_list("data", flat=True))
    for report in shown.select_related("game"):
        mark = report.game.mark_of(moderator.email)
        if {"report": report.pk, "mark": mark} not in noted:
            audit.record("report-read", actor=moderator, report=report.pk, mark=mark)


def keep_evidence(player: Player) -> None:
    """Before an account is deleted: its words, for each open report that may be about it."""
    about_the_table = Q(accused=None, game__in=player.invitations.values("game")) | Q(
        accused=None, game__in=player.tenures.values("game")
    )
    reports = Report.objects.filter(Q(accused=player) | about_the_table, closed_at=None)
    for report in reports.exclude(reporter=player).select_for_update():
        said = Message.objects.filter(game=report.game_id, tenure__player=player, to=None)
        in_lobby = LobbyMessage.objects.filter(game=report.game_id, writer__player=player)
        lines = [
            *in_lobby.values_list("at", "writer__name", "text"),
            *said.exclude(text="").values_list("at", "tenure__name", "text"),
            *Whisper.objects.filter(
                pk=report.whisper_id or 0, message__tenure__player=player
            ).values_list("message__at", "message__tenure__name", "text"),
        ]
        kept = [f"{at:%Y-%m-%d %H:%M} UTC {name}: {text}" for at, name, text in sorted(lines)]
        # The address is what a ban needs.
        address = player.email if report.accused_id == player.pk else ""
        report.evidence = "\n".join(filter(None, [report.evidence, address, *kept]))
        report.save(update_fields=["evidence"])


def close(report: Report, moderator: Player, reason: str) -> None:
    with games.from_outside(report.game_id, moderator, reason):
        still_open = Report.objects.filter(pk=report.pk, closed_at=None)
        if not still_open.update(closed_at=timezone.now(), evidence=""):
            raise Refusal(_("That report is closed already."))
        # Not in the game's log, which would tell the table that someone has complained.
        who = report.reporter
        seat = who.tenures.filter(game=report.game_id).last() if who else None
        audit.record(
            "report-closed",
            actor=moderator,
            about=seat or who,
            reason=reason,
            report=report.pk,
        )


def tell_of_stuck_games() -> None:
    """One mail for all that have newly stuck. A game is named again only after it has moved."""
    if not (games := health.unreported_games()):
        return
    names = ", ".join(game.name for game in games[:_MOST_NAMED])
    with transaction.atomic():
        for game in games:
            audit.record("stuck", game)
        outbox.tell(topics.GamesStuck(reverse("admin:index"), len(games), names))
