"""The answers to `help` and `rules`."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from engine import EventCard, Options, VoteKind
from games import languages
from games.common.text import fill
from games.notices.sections import Option, Section
from games.presenters.text.briefing import short_rules
from games.presenters.text.cards import card_name, card_text
from games.presenters.text.terms import vote_name
from games.presenters.text.votes import vote_rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Topic(Enum):
    """Which list a line of help is in."""

    TABLE = auto()
    LOBBY = auto()
    ANYWHERE = auto()
    ORDERS = auto()


class Line(NamedTuple):
    topic: Topic
    example: "StrOrPromise"
    label: "StrOrPromise"


def _options(topic: Topic) -> list[Option]:
    # By name, since commands are declared in a layer above this one, which is slow to import.
    table = import_string("games.replies.command_table.COMMANDS")
    lines: list[Line] = [line for command in table.values() for line in command.help]
    return [Option(str(line.example), str(line.label)) for line in lines if line.topic is topic]


def commands(*, seated: bool) -> Section:
    sentence = _("Reply with any of these, each on a line of its own. We read {languages}.")
    return Section(
        _("Commands"),
        [fill(sentence, languages=languages.NAMES)],
        options=_options(Topic.TABLE if seated else Topic.LOBBY) + _options(Topic.ANYWHERE),
        look="commands",
    )


def orders() -> Section:
    return Section(
        _("How to give orders"),
        [_("Orders are secret. A new one takes the place of the last of its kind.")],
        options=_options(Topic.ORDERS),
        look="commands",
    )


def rules_in_brief() -> Section:
    return Section(_("The rules in five lines"), items=[*short_rules()])


def rules(options: Options) -> list[Section]:
    return [
        rules_in_brief(),
        Section(_("Votes"), items=[f"{vote_name(kind)}: {vote_rule(kind)}" for kind in VoteKind]),
        Section(
            _("Event cards"),
            items=[f"{card_name(card)}: {card_text(card, options)}" for card in EventCard],
        ),
    ]
