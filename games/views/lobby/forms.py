"""The forms for people's own words in a lobby."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.common.errors import Refusal
from games.services.seating import note
from games.views.forms import Form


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
