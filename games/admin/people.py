"""Players, their reports, and groups, whose permissions pass to every member."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin
from django.contrib.auth.models import Group, Permission
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.admin import forms
from games.admin.base import BlindAdmin, ObjectAction
from games.admin.stale import EditsWhatItShowed
from games.models import Player, Report
from games.presenters.text.deliveries import VERDICTS
from games.selectors import health, permissions
from games.selectors.deliveries import Outcome, last_delivery
from games.services import audit
from games.services.moderation import people, reports

_GRANTS = ("is_staff", "is_superuser", "groups", "user_permissions")
_BAN = _(
    "They cannot sign in, join or get mail, bots stand in for them, and their lobbies close. "
    "Their games go on meanwhile, or sleep if nobody else plays."
)


def _set_or_not(field: str, heading: Any) -> type[admin.SimpleListFilter]:
    class Filter(admin.SimpleListFilter):
        title = heading
        parameter_name = field.removesuffix("_at")

        def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
            return [("yes", _("Yes")), ("no", _("No"))]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            wanted = {f"{field}__isnull": self.value() == "no"} if self.value() else {}
            return queryset.filter(**wanted)

    return Filter


@admin.register(Player)
class PlayerAdmin(BlindAdmin):
    """Only an admin can edit, and only who may moderate."""

    list_display = ("email", "name", "reads", "time_zone", "bounced_at", "banned_at")
    list_filter = (
        _set_or_not("bounced_at", _("Mail bounces")),
        _set_or_not("banned_at", _("Banned")),
        "is_staff",
    )
    search_fields = ("email", "name", "alias", "tenures__name", "invitations__name")
    search_help_text = _("An address, or a name at any table.")
    change_form_template = "admin/player.html"
    filter_horizontal = ("groups", "user_permissions")
    ordering = ("-pk",)
    facts = (
        *("email", "name", "games", "reads", "time_zone", "created_at", "confirmed_at"),
        "banned_at",
    )
    object_actions = {
        "mend-mail": ObjectAction(
            _("Mend their mail"),
            people.mend_mail,
            note=_(
                "We send them a short mail. Each of their games sends its news and its "
                "question once more, and so does each unanswered invitation."
            ),
            fits=lambda player: not (player.banned_at or player.mail_stopped_at),
            is_final=False,
        ),
        "ban": ObjectAction(
            _("Ban"),
            lambda player, moderator, reason: people.ban(player.email, moderator, reason),
            note=_BAN,
            is_final=False,
            fits=lambda player: player.email and not player.banned_at,
        ),
        "unban": ObjectAction(
            _("Unban"),
            people.unban,
            note=_("They get back their seats, their hosting and their places in lobbies."),
            is_final=False,
            fits=lambda player: player.banned_at,
        ),
        "readdress": ObjectAction(
            _("Change the address"),
            people.change_address,
            forms.AddressForm,
            _("Their old links stop working, and each of their live games is told."),
            fits=lambda player: player.email,
        ),
    }
    site_actions = {
        "ban": ObjectAction(
            _("Ban an address"),
            lambda _row, moderator, address, reason: people.ban(address, moderator, reason),
            forms.AddressForm,
            _BAN,
            is_final=False,
        ),
        "close-signups": ObjectAction(
            _("Close sign-ups"),
            lambda _row, moderator, reason: people.set_signups(moderator, reason, closed=True),
            is_final=False,
        ),
        "open-signups": ObjectAction(
            _("Open sign-ups"),
            lambda _row, moderator, reason: people.set_signups(moderator, reason, closed=False),
            is_final=False,
        ),
    }

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        players: QuerySet[Player] = super().get_queryset(request)
        return players.exclude(email=None)  # Guests of practice games.

    def is_open_to(self, moderator: Any, row: Player, action: str) -> bool:
        if action == "unban":
            return True
        if people.why_not_apart(moderator, row) or (action == "ban" and row == moderator):
            return False
        if action == "readdress" and row.banned_at:
            return False
        needs_more = action == "readdress" and permissions.games_of_account(row).exists()
        return not needs_more or moderator.has_perm("games.unseal")

    @admin.display(description=_("Language"), ordering="language")
    def reads(self, player: Player) -> Any:
        return dict(settings.LANGUAGES).get(player.language, player.language)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(request.user.is_superuser)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return (*self.facts, *_GRANTS) if request.user.is_superuser else self.facts

    def formfield_for_manytomany(self, db_field: Any, request: Any, **options: Any) -> Any:
        if db_field.name == "user_permissions":  # Each is shown with its model's name.
            options["queryset"] = Permission.objects.select_related("content_type")
        return super().formfield_for_manytomany(db_field, request, **options)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.facts

    def render_change_form(self, request: Any, context: Any, *args: Any, **rest: Any) -> Any:
        outcome, context["words"] = last_delivery(context["original"], request.user)
        context["verdict"], context["advice"] = VERDICTS[outcome]
        context["may_readdress"] = self.is_open_to(request.user, context["original"], "readdress")
        context["is_well"] = outcome in (Outcome.ACCEPTED, Outcome.SEALED, Outcome.NOTHING)
        return super().render_change_form(request, context, *args, **rest)

    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if form.changed_data:
            audit.record(
                "granted", actor=request.user, target=form.instance, what=form.changed_data
            )

    @admin.display(description=_("Games"))
    def games(self, player: Player) -> str:
        address = f"{reverse('admin:games_game_changelist')}?{urlencode({'q': player.email})}"
        return format_html('<a href="{}">{}</a>', address, player.tenures.count())


@admin.register(Report)
class ReportAdmin(BlindAdmin):
    list_display = ("created_at", "game", "reporter", "accused", "text", "closed_at")
    fields = (*list_display, "whispered", "evidence")
    list_filter = (_set_or_not("closed_at", _("Closed")),)
    ordering = ("-pk",)
    object_actions = {
        "close": ObjectAction(
            _("Close the report"), reports.close, fits=lambda it: not it.closed_at
        )
    }

    def get_queryset(self, request: Any) -> QuerySet[Report]:
        return health.reports_for(request.user).order_by("-pk")

    def note_read(self, moderator: Any, rows: Iterable[Report]) -> None:
        reports.note_read(moderator, [each.pk for each in rows])

    @admin.display(description=_("Reported whisper"))
    def whispered(self, report: Report) -> str:
        if not (whisper := report.whisper):
            return "-"
        address = reverse("admin:games_message_change", args=[whisper.pk])
        return format_html('<a href="{}">{}</a>', address, whisper.text)


admin.site.unregister(Group)


def _permissions(group: Group) -> set[str]:
    return set(group.permissions.values_list("codename", flat=True))


def _record(request: Any, group: Group, before: set[str], after: set[str]) -> None:
    changes = sorted([*(f"+{it}" for it in after - before), *(f"-{it}" for it in before - after)])
    if changes:
        audit.record("granted", actor=request.user, group=group.name, changes=changes)


@admin.register(Group)
class RecordedGroupAdmin(EditsWhatItShowed, GroupAdmin):
    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        before = _permissions(form.instance)
        super().save_related(request, form, formsets, change)
        _record(request, form.instance, before, _permissions(form.instance))

    def delete_model(self, request: Any, obj: Group) -> None:
        _record(request, obj, _permissions(obj), set())
        super().delete_model(request, obj)
