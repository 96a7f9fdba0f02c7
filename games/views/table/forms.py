"""The forms for being away, leaving, reporting and a host's powers."""

from datetime import timedelta

from django import forms
from django.utils.translation import gettext_lazy as _

from games.common.addresses import Addressee
from games.views.forms import AddressesField, Form, NameField

REASON_LIMIT = 200


class PersonField(AddressesField):
    widget = forms.TextInput({"inputmode": "email", "autocapitalize": "none"})

    def to_python(self, value: object) -> Addressee | None:
        found: list[Addressee] = super().to_python(value)
        if len(found) > 1:
            raise forms.ValidationError(_("Give one address here."))
        return found[0] if found else None


class AwayForm(Form):
    back_on = forms.DateField(label=_("I am back on"), widget=forms.DateInput({"type": "date"}))
    stop_clock = forms.BooleanField(
        label=_("Stop my clock instead, and let the others wait"), required=False
    )


class LeaveForm(Form):
    substitute = PersonField(
        label=_("Give my seat to a friend"),
        required=False,
        help_text=_(
            "Their name and address. They will learn all that you know. Or leave it empty."
        ),
    )


class SteeringForm(Form):
    by = forms.TypedChoiceField(
        label=_("Extra time"),
        choices=[(1, _("1 hour")), (8, _("8 hours")), (24, _("24 hours")), (72, _("72 hours"))],
        coerce=lambda hours: timedelta(hours=int(hours)),
        initial=8,
        required=False,
    )
    reason = NameField(
        label=_("Reason"),
        max_length=REASON_LIMIT,
        required=False,
        widget=forms.Textarea({"rows": 2}),  # In an input, Enter would press the first button.
        help_text=_("It goes in the game’s log."),
    )
