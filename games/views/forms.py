"""The forms for signing in, settings and the lobby."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.forms.utils import ErrorList
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _

from games.common.addresses import Addressee, parse_addresses
from games.common.clocks import ZONE_IN_TEXT, zone_names
from games.common.errors import Refusal
from games.common.text import fill, one_line
from games.models import Game
from games.models.game import FEWEST_SEATS, GAME_NAME_LIMIT, MOST_SEATS
from games.models.player import NAME_LIMIT
from games.presenters.text import house_rules
from games.presenters.text.levels import LEVELS
from games.services.accounts.preferences import check_hours
from games.services.seating.starting import PAGE_PRESET, PRACTICE_PLAYERS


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
            field.choices = [*_zone_choices(), (zone, zone)]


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


def _zone_choices() -> list[tuple[str, Any]]:
    return [("", _("Not set (UTC)")), *((name, name.replace("_", " ")) for name in zone_names())]


def own_name() -> NameField:
    return NameField(
        label=_("Your name"),
        max_length=NAME_LIMIT,
        help_text=_("The other players see this, and never your address."),
    )


def own_zone() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Your time zone"),
        choices=_zone_choices,
        required=False,
        help_text=_("Deadlines are given in it."),
        widget=forms.Select({"data-suggest-zone": True}),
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


class InviteesField(AddressesField):
    """An address may be followed by its own time zone."""

    def to_python(self, value: Any) -> Any:
        first, *rest = ZONE_IN_TEXT.split(value or "")
        everyone = super().to_python(" ".join([first, *rest[1::2]]))
        self.zones: dict[str, str] = {}
        known = {name.lower(): name for name in zone_names()}
        for zone, following in zip(rest[::2], rest[1::2], strict=True):
            before = super().to_python(first)
            if not (before and zone.lower() in known):
                text = _("Write a zone such as Asia/Seoul after an address. “{text}” is not that.")
                raise forms.ValidationError(fill(str(text), text=zone))
            self.zones[before[-1].address] = known[zone.lower()]
            first = following
        return everyone


class InviteForm(Form):
    invitees = InviteesField(
        label=_("Invite by email"),
        required=False,
        widget=forms.Textarea({"rows": 3, "autocapitalize": "none", "spellcheck": "false"}),
        help_text=_("Paste addresses, with or without names, apart by commas or lines."),
    )
    invitee_language = forms.ChoiceField(
        label=_("Their language"),
        choices=[("", _("The same as mine")), *settings.LANGUAGES],
        required=False,
    )
    invitee_zone = forms.ChoiceField(
        label=_("Their time zone"),
        choices=_zone_choices,
        required=False,
        help_text=_(
            "They can change both. For several zones, write each after its address, "
            "as in “ann@example.org Asia/Seoul”."
        ),
    )

    def by_zone(self) -> dict[str, list[Addressee]]:
        field = self.fields["invitees"]
        groups: dict[str, list[Addressee]] = defaultdict(list)
        assert isinstance(field, InviteesField)
        for each in self.cleaned_data["invitees"]:
            groups[field.zones.get(each.address, self.cleaned_data["invitee_zone"])].append(each)
        return groups or {"": []}


class BotsForm(Form):
    bots = forms.IntegerField(
        label=_("Bots"),
        min_value=0,
        max_value=MOST_SEATS - 1,
        initial=0,
        required=False,
        help_text=_("A game takes 2 to 9 players, and is best with five or more."),
    )


_TURN_TIMES = [
    (5 * 60, _("5 minutes")),
    (3600, _("1 hour")),
    (4 * 3600, _("4 hours")),
    (8 * 3600, _("8 hours")),
    (12 * 3600, _("12 hours")),
    (24 * 3600, _("24 hours")),
    (48 * 3600, _("48 hours")),
    (72 * 3600, _("72 hours")),
]


class GameForm(BotsForm):
    """Each field is a field of `Game`, or one of the engine's options."""

    name = NameField(label=_("Name of the game"), max_length=GAME_NAME_LIMIT)
    turn_time = forms.TypedChoiceField(
        label=_("Time for each decision"),
        choices=_TURN_TIMES,
        coerce=lambda seconds: timedelta(seconds=int(seconds)),
        initial=8 * 3600,
        help_text=_("When it runs out, the clock plays a harmless move."),
    )
    clock = forms.ChoiceField(
        label=_("That time runs"), choices=Game.Clock, initial=PAGE_PRESET["clock"]
    )
    away_allowance = forms.TypedChoiceField(
        label=_("Someone who is away may stop their clock for"),
        choices=[(0, _("No time at all")), (3, _("3 days")), (7, _("7 days")), (14, _("14 days"))],
        coerce=lambda days: timedelta(days=int(days)),
        initial=3,
        help_text=_("In the whole game. Beyond that, a bot can stand in for them."),
    )
    follow_the_sun = forms.BooleanField(
        label=_("Seat the players so that the turn follows the sun"), required=False, initial=True
    )
    asks_early = forms.BooleanField(
        label=_("Ask players for their turns early"),
        required=False,
        initial=PAGE_PRESET["asks_early"],
        help_text=_("The game moves on while they sleep. Each player can turn it off."),
    )
    is_listed = forms.BooleanField(
        label=_("List this game, so that strangers can join and watch"), required=False
    )
    has_whispers = forms.BooleanField(
        label=_("House rule: players may whisper to each other"),
        required=False,
        help_text=_("The table sees who whispers to whom, and reads the words at the end."),
    )
    field_order = ["name", "turn_time", "clock", "away_allowance", "bots"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, label in house_rules.LABELS.items():
            self.fields[name] = forms.BooleanField(label=label, required=False)

    def game(self) -> Game:
        fields = self.cleaned_data | {"bots": self.cleaned_data["bots"] or 0}
        options = {name: fields.pop(name) for name in house_rules.LABELS}
        return Game(options=options, **fields)
