"""What a moderator fills in before an action."""

from datetime import timedelta

from django import forms
from django.utils.translation import gettext_lazy as _

from games.models import Game
from games.services.play.presence import can_be_replaced
from games.views.forms import REASON_LIMIT, AddressField, Form, NameField, PersonField


class ReasonForm(Form):
    reason = NameField(
        label=_("Reason"),
        max_length=REASON_LIMIT,
        widget=forms.TextInput({"size": 60}),
        help_text=_("It is recorded with your name, and the players of the game can read it."),
    )


def awaited_seat(game: Game) -> int | None:
    """A person before a bot."""
    awaited = game.decisions.order_by("tenure__is_bot", "seat")
    return awaited.values_list("seat", flat=True).first()


def absent_seat(game: Game) -> int | None:
    return next((each.number for each in game.tenures.current() if can_be_replaced(each)), None)


def next_host(game: Game) -> int | None:
    people = game.tenures.current().filter(is_bot=False, player__banned_at=None)
    return next((each.number for each in people if each.player_id != game.host_id), None)


class SeatForm(ReasonForm):
    seat = forms.TypedChoiceField(label=_("Seat"), coerce=int)
    field_order = ["seat"]


class ExtendForm(ReasonForm):
    seat = forms.TypedChoiceField(label=_("Seat"), coerce=int, required=False, empty_value=None)
    by = forms.IntegerField(label=_("Extra hours"), min_value=1, max_value=14 * 24, initial=24)
    field_order = ["seat", "by"]

    def clean_by(self) -> timedelta:
        return timedelta(hours=self.cleaned_data["by"])


class SubstituteForm(SeatForm):
    substitute = PersonField(
        label=_("Substitute"),
        required=False,
        help_text=_("A name and an address. Leave it empty for a bot."),
    )
    field_order = ["seat", "substitute"]


class AddressForm(ReasonForm):
    address = AddressField(label=_("Email address"))
    field_order = ["address"]
