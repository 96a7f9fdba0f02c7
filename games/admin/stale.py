"""What each action rests on, so that one opened before a change does nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import AuditEntry, Game, Player, Site
from games.services.locks import locked
from games.views import form_facts, stale_forms
from games.views.stale_forms import Fact

# Actions that leave their row looking as it did, and the kind of act that each records.
_TRACES = {
    "mend-mail": "mail-mended",
    "resend": "resent",
    "revoke": "revoked",
    "unseal": "unsealed",
}


@contextmanager
def held(row: Any) -> Iterator[Any]:
    """A game stays as it is between the check and the action."""
    if isinstance(row, Game):
        with locked(row.pk) as game:
            yield game
    else:
        yield row


def grounds(
    row: Any, name: str, *, fits: bool, chosen: dict[str, Any] | None = None
) -> dict[str, Fact]:
    """With the fields that were `chosen`, only the facts that bear on that choice."""
    found = {"fits": Fact(fits, _("That has been done already, or no longer applies."))}
    seat = chosen and chosen.get("seat")
    if name in _TRACES:
        found |= _times_done(row, _TRACES[name], seat or None)
    if isinstance(row, Player):
        news = fill(_("Their address is now {address}."), address=row.email)
        return found | {"address": Fact(row.email, news)}
    if name in ("close-signups", "open-signups"):
        return {"signups": found["fits"]._replace(value=Site.load().signups_closed)}
    if not isinstance(row, Game):
        return found
    found |= form_facts.stage(row)
    if chosen is None or seat:
        found |= form_facts.holders(row, seat or None)
    if name in ("pause", "resume"):
        found |= form_facts.pause(row)
    elif name in ("extend", "time-out"):
        is_for_all = chosen is not None and not seat
        found |= (
            form_facts.open_questions(row)
            if is_for_all
            else form_facts.questions(row, seat or None)
        )
    elif name == "remove-note":
        found |= form_facts.note(row)
    elif name == "make-host":
        found["host"] = Fact(row.host_id, _("The game has another host now."))
    return found


def _times_done(row: Game | Player, kind: str, seat: int | None) -> dict[str, Fact]:
    """An act on one seat stands in the way of none on another."""
    news = _("That has been done already. Press again to do it once more.")
    acts = AuditEntry.objects.filter(kind=kind)
    if isinstance(row, Player):
        return {"done": Fact(acts.filter(target=row).count(), news)}
    names = [act.data.get("name") for act in acts.filter(game=row)]
    return {"done": Fact(names.count(None), news)} | {
        f"done-{each.number}": Fact(names.count(each.name), news)
        for each in row.tenures.current()
        if seat in (None, each.number)
    }


class EditsWhatItShowed(admin.ModelAdmin):  # type: ignore[type-arg]  # Generic only in the stubs.
    """For the few rows that are edited in Django's own form."""

    change_form_template = "admin/edit.html"

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **rest: Any) -> Any:
        class Checked(super().get_form(request, obj, *args, **rest)):  # type: ignore[misc]
            def clean(self) -> Any:
                try:
                    stale_forms.check(request, _stored(self))
                except stale_forms.Stale as refusal:
                    raise forms.ValidationError(str(refusal)) from None
                return super().clean()

        return Checked

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **rest: Any
    ) -> Any:
        context["shown"] = stale_forms.field(_stored(context["adminform"].form))
        return super().render_change_form(request, context, *args, **rest)


def _stored(form: forms.BaseForm) -> dict[str, Fact]:
    found = {}
    for each in form:
        value = words = each.initial
        if isinstance(value, bool):
            words = _("Yes") if value else _("No")
        elif isinstance(value, list):
            value, words = sorted(row.pk for row in value), ", ".join(map(str, value))
        sentence = _("“{setting}” is now “{value}”. Save again to change it.")
        found[each.name] = Fact(value, fill(sentence, setting=each.label, value=words))
    return found
