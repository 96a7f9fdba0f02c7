"""The forms for opening a game, inviting people and speaking in its lobby."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.common.addresses import Addressee
from games.common.clocks import zone_names
from games.common.errors import Refusal
from games.models import Game, Player
from games.models.game import GAME_NAME_LIMIT, MOST_SEATS
from games.presenters.text import house_rules
from games.services.seating import note
from games.services.seating.friends import Friend, parse_friends
from games.services.seating.starting import PAGE_PRESET
from games.views.forms import Form, NameField, ZoneSelect, own_name, zone_choices


class InviteesField(forms.Field):
    def to_python(self, value: Any) -> list[Friend]:
        try:
            return parse_friends(value or "")
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class InviteForm(Form):
    invitees = InviteesField(
        label=_("Invite by email"),
        required=False,
        widget=forms.Textarea({"rows": 2, "autocapitalize": "none", "spellcheck": "false"}),
        help_text=_("Paste addresses, with or without names, apart by commas or lines."),
    )
    invitee_language = forms.ChoiceField(
        label=_("Their language"),
        choices=[("", _("The same as mine")), *settings.LANGUAGES],
        required=False,
    )
    invitee_zone = forms.ChoiceField(
        label=_("Their time zone"),
        choices=lambda: [("", _("They will say")), *zone_choices()[1:]],
        widget=ZoneSelect,
        required=False,
        help_text=_(
            "They can change both. For one friend, write a city or a language after the address, "
            "as in “ann@example.org Seoul Korean”."
        ),
    )

    def groups(self) -> dict[tuple[str, str], list[Addressee]]:
        """The invitees, by their language and zone."""
        data = self.cleaned_data
        groups: dict[tuple[str, str], list[Addressee]] = defaultdict(list)
        for person, zone, language in data["invitees"]:
            groups[language or data["invitee_language"], zone or data["invitee_zone"]].append(
                person
            )
        return groups or {("", ""): []}


class HostForm(Form):
    """Only what we do not know of the host yet. Their browser tells us their zone."""

    prefix = "host"
    name = own_name()
    time_zone = forms.CharField(
        required=False, widget=forms.HiddenInput({"data-suggest-zone": True})
    )

    def __init__(self, data: Any, host: Player) -> None:
        super().__init__(data)
        self.fields["name"].help_text = ""  # The usual one would promise to hide their address.
        for known in [name for name in self.fields if getattr(host, name)]:
            del self.fields[known]

    def clean_time_zone(self) -> str:
        """They could not mend one that we do not know. The table will ask them."""
        zone = self.cleaned_data["time_zone"]
        return zone if zone in zone_names() else ""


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


class GameForm(Form):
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
    bots = forms.IntegerField(
        label=_("Bots"),
        min_value=0,
        max_value=MOST_SEATS - 1,
        initial=0,
        required=False,
        help_text=_("A game takes 2 to 9 players, and is best with five or more."),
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

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if settings.TORTUGA_PRIVATE:
            del self.fields["is_listed"]
        for name, label in house_rules.LABELS.items():
            self.fields[name] = forms.BooleanField(label=label, required=False)

    def game(self) -> Game:
        fields = self.cleaned_data | {"bots": self.cleaned_data["bots"] or 0}
        options = {name: fields.pop(name) for name in house_rules.LABELS}
        return Game(options=options, **fields)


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
