"""The rest of the site's rows, with only their public columns."""

from collections.abc import Callable, Iterable
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from games.admin.base import BlindAdmin
from games.admin.labels import act_name, decision_name
from games.models import (
    AuditEntry,
    Club,
    Decision,
    Game,
    Mail,
    Member,
    Move,
    Outbox,
    Received,
    Report,
    Seat,
    Tenure,
)
from games.presenters.text.audit import audit_text
from games.selectors import permissions, troubles
from games.services.moderation import reports


class RecordAdmin(BlindAdmin):
    search_fields = ["game__name"]
    lookups = ("game",)
    ordering = ("-pk",)


def _unless_live(game: Game | None, kind: str) -> Any:
    """Which mail someone gets can follow from their orders."""
    return _("Sealed") if game and game.is_live else kind


def _kinds(name: Callable[[str], str]) -> type[admin.SimpleListFilter]:
    """Django's own filter would list them as they are stored."""

    class Filter(admin.SimpleListFilter):
        title = _("Kind")
        parameter_name = "kind"

        def lookups(self, request: Any, model_admin: Any) -> Any:
            kinds = model_admin.get_queryset(request).order_by().values_list("kind", flat=True)
            named = [(kind, name(kind)) for kind in kinds.distinct()]
            return sorted(named, key=lambda each: each[1])

        def queryset(self, request: Any, queryset: QuerySet[Any]) -> QuerySet[Any]:
            return queryset.filter(kind=self.value()) if self.value() else queryset

    return Filter


class MailRecordAdmin(RecordAdmin):
    """Who writes and is written to hints at their orders, so nobody sees their own table's."""

    def get_queryset(self, request: Any) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request)
        return rows.exclude(game__in=permissions.own_games(request.user))


@admin.register(Seat)
class SeatAdmin(RecordAdmin):
    list_display = ("game", "number")


@admin.register(Tenure)
class TenureAdmin(RecordAdmin):
    list_display = ("name", "game", "seat", "player", "missed", "started_at", "ended_at")


@admin.register(Club)
class ClubAdmin(BlindAdmin):
    list_display = ("name", "keeper", "season", "every", "created_at")
    search_fields = ["name"]
    ordering = ("-pk",)


@admin.register(Member)
class MemberAdmin(BlindAdmin):
    list_display = ("name", "club", "player", "status", "out_until")
    search_fields = ["club__name", "name"]
    ordering = ("-pk",)


@admin.register(Decision)
class DecisionAdmin(RecordAdmin):
    list_display = ("game", "tenure", "asks", "opened_at", "deadline", "is_told", "is_reminded")
    list_filter = (_kinds(decision_name),)

    @admin.display(description=_("Kind"), ordering="kind")
    def asks(self, decision: Decision) -> str:
        return decision_name(decision.kind)


@admin.register(Move)
class MoveAdmin(RecordAdmin):
    list_display = ("game", "number", "tenure", "at", "played")

    @admin.display(description=_("What was played"))
    def played(self, move: Move) -> Any:
        return f"{move.text} ({move.via})" if move.game.status in Game.OVER else _("Sealed")


@admin.register(AuditEntry)
class AuditEntryAdmin(RecordAdmin):
    list_display = ("at", "describe", "game", "actor", "target", "reason")
    list_filter = (_kinds(act_name),)
    fields = (*list_display, "details")

    def get_queryset(self, request: Any) -> QuerySet[AuditEntry]:
        """Why a report was closed is as private as the report."""
        audit_entries: QuerySet[AuditEntry] = super().get_queryset(request)
        own = Report.objects.filter(game__in=permissions.own_games(request.user))
        if ids := list(own.values_list("pk", flat=True)):
            return audit_entries.exclude(
                kind__in=("report-read", "report-closed"), data__report__in=ids
            )
        return audit_entries

    def note_read(self, moderator: Any, rows: Iterable[AuditEntry]) -> None:
        closed = [each.data["report"] for each in rows if each.kind == "report-closed"]
        reports.note_read(moderator, closed)

    @admin.display(description=_("Kind"), ordering="kind")
    def describe(self, row: AuditEntry) -> str:
        return act_name(row.kind)

    @admin.display(description=_("What happened"))
    def details(self, entry: AuditEntry) -> str:
        if "group" in entry.data:
            return f"{entry.data['group']}: {', '.join(entry.data['changes'])}"
        return str(entry.data.get("error", "")) or audit_text(entry)


@admin.register(Outbox)
class OutboxAdmin(MailRecordAdmin):
    list_display = ("owed_at", "about", "player", "game", "attempts", "why", "due_at")
    search_fields = ["game__name", "player__email", "player__name", "tenure__name"]

    @admin.display(description=_("Kind"))
    def about(self, row: Outbox) -> Any:
        return _unless_live(row.game, row.topic)

    @admin.display(description=_("Error"))
    def why(self, row: Outbox) -> str:
        return troubles.without_subject(row.error)


@admin.register(Mail)
class MailAdmin(MailRecordAdmin):
    list_display = ("written_at", "about", "to", "game", "sent_at")
    search_fields = ["game__name", "to"]

    @admin.display(description=_("Kind"))
    def about(self, mail: Mail) -> Any:
        return _unless_live(mail.game, mail.kind)


@admin.register(Received)
class ReceivedAdmin(MailRecordAdmin):
    list_display = ("received_at", "game", "sender", "via", "automatic", "handled_at", "outcome")
