"""Reporting a problem to the moderators, from a lobby or a table."""

from collections.abc import Iterable

from django import forms
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.models import Game, Invitation, Tenure
from games.models.audit import REPORT_LIMIT
from games.selectors import permissions
from games.views.forms import Form


class ReportForm(Form):
    accused = forms.TypedChoiceField(label=_("About"), coerce=int, required=False)
    text = forms.CharField(
        label=_("What is wrong?"),
        max_length=REPORT_LIMIT,
        widget=forms.Textarea({"rows": 4}),
        help_text=_("Only moderators who are not in this game will read it."),
    )


def report_form(
    others: Iterable[Invitation | Tenure], request: HttpRequest | None = None
) -> ReportForm:
    """With `request`, it is bound."""
    form = ReportForm(request.POST if request else None, auto_id="report_%s")
    field = form.fields["accused"]
    assert isinstance(field, forms.ChoiceField)
    field.choices = [("", _("The game itself")), *((each.pk, each.name) for each in others)]
    return form


def thank(request: HttpRequest, game: Game) -> None:
    if permissions.moderators(outside=game):
        words = _("Thank you. The moderators have your report.")
    else:
        words = _(
            "Your report is saved, but nobody can read it yet: this site has no moderator outside "
            "this game. Please tell whoever runs the site."
        )
    messages.success(request, str(words))
