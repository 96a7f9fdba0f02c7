"""The rest of the site's rows, with only their public columns."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from games.admin.base import BlindAdmin
from games.models import Act, Decision, Game, Mail, Move, Outbox, Received, Report, Seat, Tenure
from games.presenters.text.acts import act_text
from games.selectors import permissions


class RecordAdmin(BlindAdmin):
    search_fields = ["game__name"]
    lookups = ("game",)
    ordering = ("-pk",)


class PostAdmin(RecordAdmin):
    """Who writes and is written to hints at their orders, so nobody sees their own table's."""

    def get_queryset(self, request: Any) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request)
        return rows.exclude(game__in=permissions.own_games(request.user))


class TalkAdmin(BlindAdmin):
    """What is hidden from a table is hidden from a moderator who sits at it."""

    def get_queryset(self, request: Any) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request)
        return rows.exclude(game__in=permissions.own_games(request.user), hidden_at__isnull=False)


@admin.register(Seat)
class SeatAdmin(RecordAdmin):
    list_display = ("game", "number")


@admin.register(Tenure)
class TenureAdmin(RecordAdmin):
    list_display = ("name", "game", "seat", "player", "missed", "started_at", "ended_at")


@admin.register(Decision)
class DecisionAdmin(RecordAdmin):
    list_display = ("game", "tenure", "kind", "opened_at", "deadline", "is_told", "is_reminded")
    list_filter = ("kind",)


@admin.register(Move)
class MoveAdmin(RecordAdmin):
    list_display = ("game", "number", "tenure", "at", "played")

    @admin.display(description=_("What was played"))
    def played(self, move: Move) -> Any:
        return f"{move.text} ({move.via})" if move.game.status in Game.OVER else _("Sealed")


@admin.register(Act)
class ActAdmin(RecordAdmin):
    list_display = ("at", "kind", "game", "actor", "target", "reason")
    list_filter = ("kind",)
    fields = (*list_display, "details")

    def get_queryset(self, request: Any) -> QuerySet[Act]:
        """Why a report was closed is as private as the report."""
        acts: QuerySet[Act] = super().get_queryset(request)
        own = Report.objects.filter(game__in=permissions.own_games(request.user))
        if reports := list(own.values_list("pk", flat=True)):
            return acts.exclude(kind="report-closed", data__report__in=reports)
        return acts

    @admin.display(description=_("What happened"))
    def details(self, act: Act) -> str:
        if "group" in act.data:
            return f"{act.data['group']}: {', '.join(act.data['changes'])}"
        return str(act.data.get("error", "")) or act_text(act)


@admin.register(Outbox)
class OutboxAdmin(PostAdmin):
    list_display = ("owed_at", "topic", "player", "game", "attempts", "error", "due_at")


@admin.register(Mail)
class MailAdmin(PostAdmin):
    list_display = ("written_at", "kind", "to", "game", "sent_at")
    search_fields = ["game__name", "to"]


@admin.register(Received)
class ReceivedAdmin(PostAdmin):
    list_display = ("received_at", "game", "sender", "via", "automatic", "handled_at", "outcome")
