"""Finding games, and acting on them."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.contrib import admin
from django.db.models import Min, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from engine.cards import Winner
from games.admin import forms
from games.admin.base import BlindAdmin, ObjectAction
from games.admin.labels import decision_name
from games.common.text import fill
from games.models import Game, Tenure
from games.presenters.text.terms import nation_name
from games.presenters.text.times import moment_text, span_text
from games.selectors import health, permissions
from games.selectors.lobby import note_for
from games.selectors.substitutes import open_offers
from games.services.moderation import games as moderation
from games.services.play.presence import MISSES
from games.services.seating import host


class Lateness(admin.SimpleListFilter):
    title = _("trouble")
    parameter_name = "trouble"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return [
            ("overdue", _("Overdue decisions")),
            ("late", _("Reminded, and still awaited")),
            ("absent", _("Has missed twice")),
            ("mail", _("Unsent mail")),
            ("aside", _("Games set aside")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        absent = Tenure.objects.filter(ended_at=None, missed__gte=MISSES)
        tests = {
            "overdue": Q(pk__in=health.overdue().values("game")),
            "late": Q(pk__in=Game.objects.filter(decisions__is_reminded=True)),
            "absent": Q(pk__in=absent.values("game"), status__in=Game.LIVE),
            "mail": Q(pk__in=health.unsent().values("game")),
            "aside": Q(pk__in=health.set_aside()),
        }
        return queryset.filter(tests.get(self.value() or "", Q()))


def _is(*statuses: str) -> Callable[[Game], bool]:
    return lambda game: game.status in statuses


_live, _running = _is(*Game.LIVE), _is(Game.Status.PLAYING)


def _is_set_aside(game: Game) -> bool:
    return bool(game.set_aside_at) and not game.is_over


def _last_person(game: Game) -> str:
    people = game.tenures.current().filter(is_bot=False)
    if len(people) != 1:
        return ""
    sentence = gettext(
        "{name} is the last person in this game. If a bot gets their seat, the game ends without "
        "a result."
    )
    return fill(sentence, name=people[0].name)


@admin.register(Game)
class GameAdmin(BlindAdmin):
    list_display = ("name", "stands", "host", "version", "next_deadline", "started_at")
    list_filter = ("status", Lateness, "is_practice", "is_listed")
    ordering = ("-pk",)
    search_fields = (
        "name",
        "=slug",
        "tenures__name",
        "invitations__name",
        "tenures__player__email",
    )
    search_help_text = _("A game’s name, or a player’s name or address.")
    fields = (
        *("name", "stands", "page", "players", "host", "allowance", "clock", "version", "won"),
        *("club", "is_listed", "is_test", "started_at", "ended_at", "set_aside_at", "records"),
        "note",
    )
    object_actions = {
        "pause": ObjectAction(_("Pause the game"), host.pause, fits=_running, is_final=False),
        "resume": ObjectAction(
            _("Resume the game"), host.resume, fits=_is(Game.Status.PAUSED), is_final=False
        ),
        "extend": ObjectAction(_("Extend a deadline"), host.extend, forms.ExtendForm, fits=_live),
        "time-out": ObjectAction(
            _("Play the time-out move now"),
            moderation.time_out,
            forms.SeatForm,
            fits=lambda game: _running(game) and not _is_set_aside(game),
        ),
        "resend": ObjectAction(
            _("Resend a notice"), moderation.resend, forms.SeatForm, fits=_live, is_final=False
        ),
        "revoke": ObjectAction(
            _("Revoke a seat’s links"), moderation.revoke_links, forms.SeatForm, fits=_live
        ),
        "replace-absent": ObjectAction(
            _("Replace someone who has missed twice"),
            host.replace_absent,
            forms.SeatForm,
            warning=_last_person,
            fits=_live,
            first_seat=forms.absent_seat,
        ),
        "give-seat": ObjectAction(
            _("Give a seat away"),
            moderation.give_seat,
            forms.SubstituteForm,
            _(
                "A bot takes it at once. A person is asked first, and a bot stands in until they "
                "accept. Then they learn all that the seat knows, and the old links stop working."
            ),
            warning=_last_person,
            fits=_live,
        ),
        "make-host": ObjectAction(
            _("Change the host"),
            moderation.make_host,
            forms.SeatForm,
            _("The last host keeps their seat. If they had a group chat, we stop posting there."),
            fits=_live,
            is_final=False,
            first_seat=forms.next_host,
        ),
        "bring-back": ObjectAction(
            _("Try the game again"),
            moderation.bring_back,
            note=_("Its next move is tried out and undone. If that fails, it stays set aside."),
            fits=_is_set_aside,
            is_final=False,
        ),
        "remove-note": ObjectAction(
            _("Remove the host’s note"),
            moderation.remove_note,
            fits=lambda game: note_for(None, game),
        ),
        "end": ObjectAction(
            _("End without a result"), moderation.end, fits=lambda game: not game.is_over
        ),
        "unseal": ObjectAction(
            _("Unseal"),
            moderation.unseal,
            note=_("You will see every secret of this game, and all its players will be told."),
            fits=_live,
            permission="games.unseal",
            shows="admin/unsealed.html",
        ),
    }

    def is_open_to(self, moderator: Any, row: Game, action: str) -> bool:
        if action == "replace-absent":
            return forms.absent_seat(row) is not None
        if action == "make-host" and forms.next_host(row) is None:
            return False
        if action == "extend":
            return row.decisions.exclude(allowance=None).exists()
        if action in ("resend", "revoke") and row.is_practice:
            return False
        as_host = action in ("pause", "resume", "bring-back")
        return as_host or not permissions.is_seated(moderator, row)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        games: QuerySet[Game] = super().get_queryset(request)
        return games.defer("seed", "state", "opening").annotate(due=Min("decisions__deadline"))

    @admin.display(description=_("Status"), ordering="status")
    def stands(self, game: Game) -> str:
        return gettext("Set aside") if _is_set_aside(game) else game.get_status_display()

    @admin.display(description=_("Time for each decision"))
    def allowance(self, game: Game) -> str:
        return span_text(game.turn_time) if game.turn_time else "-"

    @admin.display(description=_("Winner"))
    def won(self, game: Game) -> str:
        if game.winner == Winner.DRAW:
            return gettext("A draw")
        return nation_name(game.winner) if game.winner else "-"

    @admin.display(description=_("The host’s note"))
    def note(self, game: Game) -> str:
        return note_for(None, game)

    @admin.display(description=_("Next deadline"), ordering="due")
    def next_deadline(self, game: Any) -> datetime | None:
        due: datetime | None = game.due
        return due

    @admin.display(description=_("What a spectator sees"))
    def page(self, game: Game) -> str:
        return format_html('<a href="{0}?watch">{0}</a>', game.get_absolute_url())

    @admin.display(description=_("Players"))
    def players(self, game: Game) -> str:
        asked = {each.seat: each for each in game.decisions.all()}
        offered = {each.tenure_id: each for each in open_offers(game)}
        rows = []
        for tenure in game.tenures.current():
            who, notes = tenure.player, []
            if tenure.stand_in_since:
                notes.append(gettext("stand-in"))
            if decision := asked.get(tenure.number):
                when = moment_text(decision.deadline, zone=True) if decision.deadline else ""
                notes.append(gettext("Awaited") + f": {decision_name(decision.kind)} {when}")
            if offer := offered.get(tenure.pk):
                notes.append(fill(gettext("On offer to {who}"), who=offer.typed_address))
            if who and who.banned_at:
                notes.append(gettext("Banned"))
            elif who and who.email and not who.takes_mail:
                notes.append(
                    gettext("Mail bounces") if who.bounced_at else gettext("Has stopped mail")
                )
            link = who and format_html(
                '<a href="{}">{}</a>', reverse("admin:games_player_change", args=[who.pk]), who
            )
            rows.append((tenure.number, tenure.name, link or gettext("bot"), " · ".join(notes)))
        cells = "<tr><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>"
        return format_html("<table>{}</table>", format_html_join("", cells, rows))

    @admin.display(description=_("Records"))
    def records(self, game: Game) -> str:
        lists = {
            "auditentry": _("Acts"),
            "lobbymessage": _("Lobby talk"),
            "message": _("Table talk"),
            "outbox": _("Unsent mail"),
        }
        return format_html_join(
            " · ",
            '<a href="{}?game={}">{}</a>',
            ((reverse(f"admin:games_{name}_changelist"), game.pk, lists[name]) for name in lists),
        )
