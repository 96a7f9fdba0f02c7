"""The forms for people's own words in a lobby."""

from collections.abc import Iterable

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.common.errors import Refusal
from games.models import Invitation, Tenure
from games.services.seating import note
from games.views.forms import Form
from games.views.table.forms import ReportForm


class NoteForm(Form):
    note = forms.CharField(
        label=_("Your note in the invitation"),
        required=False,
        help_text=_("A line or two, if you like: at most 280 characters, and no links."),
        widget=forms.Textarea({"rows": 3}),
    )

    def clean_note(self) -> str:
        try:
            return note.checked(self.cleaned_data["note"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class LobbyTalkForm(Form):
    text = forms.CharField(label=_("Say something"), widget=forms.Textarea({"rows": 2}))


def report_form(
    others: Iterable[Invitation | Tenure], request: HttpRequest | None = None
) -> ReportForm:
    """In a lobby or at the table. With `request`, it is bound."""
    form = ReportForm(request.POST if request else None, auto_id="report_%s")
    field = form.fields["accused"]
    assert isinstance(field, forms.ChoiceField)
    field.choices = [("", _("The game itself")), *((each.pk, each.name) for each in others)]
    return form
