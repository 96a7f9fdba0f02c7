"""An admin in which rows can only be read, and all that changes them is an object action."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from games.admin import stale
from games.admin.forms import ReasonForm, awaited_seat
from games.common.errors import Refusal, UnreadableGame
from games.common.text import fill
from games.models import AuditEntry, Player
from games.selectors import permissions, troubles
from games.services import audit
from games.views import form_posts, stale_forms
from games.views.middleware import explain_broken_game

_LONGEST_ID = 18  # Digits.


@dataclass(frozen=True)
class ObjectAction:
    """`run` gets the row, the moderator and the form's fields. It may return a page to show."""

    label: StrOrPromise
    run: Callable[..., object]
    form: type[ReasonForm] = ReasonForm
    note: StrOrPromise = ""
    is_final: bool = True  # Then its page says that it cannot be undone.
    warning: Callable[[Any], str] | None = None  # What it would do to this row, unlike to others.
    fits: Callable[[Any], object] = bool
    permission: str = "games.moderate"
    shows: str = ""  # The template for what it returns.
    first_seat: Callable[[Any], int | None] = awaited_seat  # Where its form starts.


def _warn_of_the_untold(request: HttpRequest, since: int) -> None:
    """Or “Done” would pass for “everyone knows”."""
    assert isinstance(request.user, Player)
    if count := audit.unreached_since(since, request.user):
        sentence = ngettext(
            "{count} person whom this affects gets no mail from us, and has not been told.",
            "{count} people whom this affects get no mail from us, and have not been told.",
            count,
        )
        messages.warning(request, fill(sentence, count=count))
    held = (troubles.Cause.SWEEP, troubles.Cause.SERVER, troubles.Cause.BUDGET)
    if any(each.cause in held for each in troubles.current()):
        messages.warning(request, _("Mail is held up just now, so any mail about this must wait."))


class BlindAdmin(stale.EditsWhatItShowed):
    change_form_template = "admin/object_actions.html"
    show_full_result_count = False
    object_actions: dict[str, ObjectAction] = {}
    site_actions: dict[str, ObjectAction] = {}  # Those that concern no row.
    lookups: tuple[str, ...] = ()

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Whoever may moderate may read every list, so a new one needs no permission of its own."""
        return request.user.has_perm("games.moderate") or super().has_view_permission(request, obj)

    def note_read(self, moderator: Any, rows: Iterable[Any]) -> None:
        """Every page calls this with the rows that it shows. It is for those that hold secrets."""

    def describe(self, row: Any) -> StrOrPromise:
        """What the row's page, and those of its actions, call it."""
        return str(row)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_list_select_related(self, request: HttpRequest) -> Any:
        """Each column that is a relation. Django's own choice leaves out those that may be null."""
        return [
            field.name
            for field in self.opts.fields
            if field.is_relation and field.name in self.list_display
        ]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """Never Django's default, which is every field."""
        return self.fields or self.list_display

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.get_fields(request, obj)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any field in the address, and so spell out a secret one."""
        if "\0" in value:
            return False
        own = [each for each in self.list_filter if isinstance(each, str)]
        named = [getattr(each, "parameter_name", None) for each in self.list_filter]
        return lookup in (*self.lookups, *named, *own, *(f"{name}__exact" for name in own))

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        """A number too large for the database is a bad filter like any other."""
        for name in self.lookups:
            if any(len(value) > _LONGEST_ID for value in request.GET.getlist(name)):
                raise IncorrectLookupParameters
        changelist = super().get_changelist_instance(request)
        self.note_read(request.user, changelist.result_list)
        return changelist

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        return to_field == "id"

    def get_urls(self) -> list[URLPattern]:
        view, name = self.admin_site.admin_view(self.action_view), f"games_{self.opts.model_name}"
        return [
            path("do/<slug:name>/", view, name=f"{name}_site_action"),
            path("<int:pk>/do/<slug:name>/", view, name=f"{name}_action"),
            *super().get_urls(),
        ]

    def is_open_to(self, moderator: Any, row: Any, action: str) -> bool:
        """No button for an action that its service would refuse this moderator."""
        return not permissions.is_seated(moderator, row.game)

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **rest: Any
    ) -> Any:
        row = context["original"]
        self.note_read(request.user, [row])
        context["subtitle"] = self.describe(row)
        context["object_actions"] = [
            (
                reverse(f"admin:games_{self.opts.model_name}_action", args=[row.pk, name]),
                action.label,
            )
            for name, action in self.object_actions.items()
            if action.fits(row) and request.user.has_perm(action.permission)
            if self.is_open_to(request.user, row, name)
        ]
        return super().render_change_form(request, context, *args, **rest)

    def action_view(self, request: HttpRequest, name: str, pk: int | None = None) -> HttpResponse:
        row = action = None
        if pk is None:
            action = self.site_actions.get(name)
        elif row := self.get_object(request, str(pk)):
            action = self.object_actions.get(name)
        if not action:
            raise Http404
        if not request.user.has_perm(action.permission):
            raise PermissionDenied
        form = action.form(request.POST if request.method == "POST" else None)
        if isinstance(seat := form.fields.get("seat"), forms.ChoiceField) and row:
            seats = [(each.number, f"{each.number} {each.name}") for each in row.tenures.current()]
            if seat.required:
                seat.choices, seat.initial = seats, action.first_seat(row)
            else:
                seat.choices = [("", _("All who are awaited")), *seats]
        back = "../../change/" if row else reverse("admin:index")
        context = self.admin_site.each_context(request) | {
            "title": action.label,
            "subtitle": self.describe(row) if row else "",
            "action": action,
            "warning": action.warning(row) if action.warning else "",
            "back": back,
        }

        def grounds(row: Any, chosen: dict[str, Any] | None = None) -> stale_forms.Facts:
            found = stale.grounds(row, name, fits=bool(action.fits(row)), chosen=chosen)
            if action.warning:
                found["warning"] = stale_forms.Fact(bool(action.warning(row)), action.warning(row))
            return found

        if form.is_valid():
            before = AuditEntry.objects.values_list("pk", flat=True).last() or 0
            try:
                with stale.held(row) as current:
                    stale_forms.check(request, grounds(current, form.cleaned_data))
                    result = action.run(current, request.user, **form.cleaned_data)
            except Refusal as refusal:
                form.add_error(None, str(refusal))
            except UnreadableGame as error:
                form.add_error(None, _("Nothing was done.") + f" {explain_broken_game(error)}")
            else:
                _warn_of_the_untold(request, before)
                if action.shows:
                    context["result"] = result
                    return form_posts.outcome(TemplateResponse(request, action.shows, context))
                messages.success(request, _("Done, and recorded."))
                return redirect(back)
        is_mistyped = form.errors and not form.non_field_errors()
        context["shown"] = (
            stale_forms.as_posted(request) if is_mistyped else stale_forms.field(grounds(row))
        )
        return TemplateResponse(request, "admin/object_action.html", context | {"form": form})
