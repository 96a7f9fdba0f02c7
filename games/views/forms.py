"""The fields that forms share, and the forms for signing in, settings and a seat."""

from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.forms.utils import ErrorList, flatatt
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _

from games.common.addresses import Addressee, parse_addresses
from games.common.clocks import zone_names
from games.common.errors import Refusal
from games.common.text import one_line
from games.models import Game
from games.models.game import FEWEST_SEATS, MOST_SEATS
from games.models.player import NAME_LIMIT
from games.presenters.html import pieces
from games.presenters.text.levels import LEVELS
from games.services.accounts.preferences import check_hours
from games.services.seating.starting import PRACTICE_PLAYERS


class ErrorsInView(ErrorList):
    """A browser scrolls to a page's first `autofocus`, with or without scripts."""

    def __str__(self) -> SafeString:
        return mark_safe(self.as_ul().replace("<ul ", '<ul tabindex="-1" autofocus ', 1))

    __html__ = __str__


class Form(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.error_class = ErrorsInView
        self.label_suffix = ""
        # A reply can set a zone that the list leaves out, such as US/Pacific.
        field, zone = self.fields.get("time_zone"), self.initial.get("time_zone")
        if isinstance(field, forms.ChoiceField) and zone and zone not in zone_names():
            field.choices = [*zone_choices(), (zone, zone)]


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return one_line(super().to_python(value) or "")


class AddressesField(forms.Field):
    def to_python(self, value: Any) -> Any:
        try:
            return parse_addresses(value or "")
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class AddressField(AddressesField):
    widget = forms.TextInput(
        {"inputmode": "email", "autocomplete": "email", "autocapitalize": "none"}
    )

    def to_python(self, value: Any) -> str:
        found: list[Addressee] = super().to_python(value)
        if len(found) > 1:
            raise forms.ValidationError(_("Give one address here."))
        return found[0].address if found else ""


def zone_choices() -> list[tuple[str, Any]]:
    return [("", _("Not set (UTC)")), *((name, name.replace("_", " ")) for name in zone_names())]


class ZoneSelect(forms.Select):
    """Django would render a template for each of some 400 options, on every page."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        choices = tuple((zone, str(label)) for zone, label in self.choices)
        chosen = f'value="{escape(value or "")}"'
        options = pieces.shared("pieces/options.html", choices=choices)
        context = {
            "attributes": flatatt(self.build_attrs(self.attrs, {"name": name, **(attrs or {})})),
            "options": mark_safe(options.replace(chosen, f"{chosen} selected", 1)),
        }
        return render_to_string("pieces/select.html", context)


def own_name() -> NameField:
    return NameField(
        label=_("Your name"),
        max_length=NAME_LIMIT,
        help_text=_("The other players see this, and never your address."),
    )


def own_zone() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Your time zone"),
        choices=zone_choices,
        required=False,
        help_text=_("Deadlines are given in it."),
        widget=ZoneSelect({"data-suggest-zone": True}),
    )


def _time_input() -> forms.TimeInput:
    return forms.TimeInput({"type": "time"}, "%H:%M")


class SigninForm(Form):
    address = AddressField(label=_("Your email address"))
    next = forms.CharField(required=False, max_length=300, widget=forms.HiddenInput)
    time_zone = forms.CharField(
        required=False, max_length=64, widget=forms.HiddenInput({"data-suggest-zone": True})
    )


class ZoneForm(Form):
    time_zone = own_zone()


class JoinForm(Form):
    name = own_name()
    time_zone = own_zone()


class StrangersJoinForm(JoinForm):
    address = AddressField(label=_("Your email address"), help_text=_("Your turns are sent here."))


class SettingsForm(Form):
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)
    time_zone = own_zone()
    wakes_at = forms.TimeField(label=_("I am up from"), widget=_time_input())
    sleeps_at = forms.TimeField(
        label=_("until"),
        widget=_time_input(),
        help_text=_("A waking clock runs only then. A change counts from your next decision."),
    )
    takes_mail = forms.BooleanField(
        label=_("Send me mail about my games"),
        required=False,
        help_text=_("Without mail your games and their clocks still run."),
    )
    wants_receipts = forms.BooleanField(
        label=_("Confirm each move that I make by reply"), required=False
    )
    mail_level = forms.ChoiceField(label=_("How much mail"), choices=LEVELS.items(), required=False)
    one_gazette = forms.BooleanField(label=_("One gazette for all my games"), required=False)
    wants_early_asks = forms.BooleanField(
        label=_("Ask for my turn before it comes, in games that ask early"), required=False
    )
    never_invite = forms.BooleanField(label=_("Never send me invitations"), required=False)

    def clean(self) -> None:
        if {"wakes_at", "sleeps_at"} <= self.cleaned_data.keys():
            try:
                check_hours(self.cleaned_data["wakes_at"], self.cleaned_data["sleeps_at"])
            except Refusal as refusal:
                self.add_error("sleeps_at", str(refusal))


class AccountForm(SettingsForm):
    name = own_name()
    field_order = ["name"]


class PracticeForm(Form):
    players = forms.TypedChoiceField(
        label=_("Players"),
        coerce=int,
        choices=[(n, str(n)) for n in range(FEWEST_SEATS, MOST_SEATS + 1)],
        initial=PRACTICE_PLAYERS,
        required=False,
    )
    level = forms.ChoiceField(label=_("Level of the bots"), choices=Game.Level, required=False)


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
