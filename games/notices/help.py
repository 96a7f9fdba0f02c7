"""The answers to `help` and `rules`."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from engine import EventCard, Options, VoteKind
from engine.cards import COMMON, STARRED
from games import languages
from games.common.text import fill
from games.notices.seat_mail import SeatMail
from games.notices.sections import Option, Section
from games.presenters.text import rules as rulebook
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
    CLUB = auto()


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


def club_commands() -> Section:
    return Section(_("In a club"), options=_options(Topic.CLUB), look="commands", secret=True)


def rules(options: Options) -> list[Section]:
    actions = [
        f"{name} ({role}): {text}" if role else f"{name}: {text}"
        for _icon, name, role, text in rulebook.actions()
    ]
    votes = [f"{vote_name(kind)}: {vote_rule(kind)}" for kind in VoteKind]
    cards = [
        f"{card_name(card)} {f'×{COMMON.count(card) or 1}' if card not in STARRED else '★'}: "
        + card_text(card, options)
        for card in EventCard
    ]
    starred = _("Three of the eight starred cards are in each game, and nobody is told which.")
    return [
        Section(_("The table"), [*short_rules()[:2], *rulebook.the_table()]),
        Section(_("Your turn"), [rulebook.a_turn()], [*actions]),
        Section(_("Votes"), [rulebook.voting()], [*votes]),
        Section(_("Event cards"), [f"★ {starred}"], [*cards]),
        Section(_("The end"), [rulebook.the_end()]),
        Section(_("House rulings"), items=[*rulebook.house_rulings()]),
    ]


def asked_for(mail: SeatMail) -> list[Section]:
    sections = []
    if "help" in mail.wanted:
        sections.append(commands(seated=True))
    if "orders" in mail.wanted:
        sections.append(orders())
    if "rules" in mail.wanted:
        sections += rules(mail.table.view.options)
    for section in sections:
        section.secret = True  # Or the text part would open with it, whole.
    return sections
