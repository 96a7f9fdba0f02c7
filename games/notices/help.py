"""The answers to `help` and `rules`."""

from django.utils.translation import gettext as _

from engine import EventCard, Options, VoteKind
from games.notices.sections import Option, Section
from games.presenters.text.briefing import short_rules
from games.presenters.text.cards import card_name, card_text
from games.presenters.text.terms import vote_name
from games.presenters.text.votes import vote_rule


def commands(*, seated: bool) -> Section:
    at_the_table = [
        Option("status", _("The table, your secrets and what you are asked")),
        Option("log", _("What has happened so far")),
        Option("say Ahoy!", _("Talk to the whole table. It may go with a move")),
        Option("orders", _("Your orders, and how to give them")),
        Option(
            "away until 2027-01-31", _("A bot stands in. Add “pause” to stop your clock instead")
        ),
        Option("back", _("Take your seat back")),
        Option("pause game", _("For the host: stop every clock, until “resume game”")),
        Option("leave", _("Give your seat to a bot, for good")),
    ]
    in_the_lobby = [
        Option("join", _("Take your seat")),
        Option("decline", _("Sit this game out")),
        Option("status", _("Who has joined")),
    ]
    return Section(
        _("Commands"),
        [_("Reply with any of these, each on a line of its own, in English or Korean.")],
        options=[
            *(at_the_table if seated else in_the_lobby),
            Option("rules", _("The rules and every card")),
            Option("timezone Asia/Seoul", _("Set your time zone")),
            Option("hours 7-22", _("Set your waking hours")),
            Option("language ko", _("Get mail in Korean, or in English with “en”")),
            Option("receipts off", _("No receipts for your moves, or “on” to have them")),
            Option("digest on", _("A daily digest too, or “off” for mail only when needed")),
            Option("stop", _("No more mail. Your games go on, and “resume” undoes it")),
        ],
    )


def orders() -> Section:
    return Section(
        _("How to give orders"),
        [_("Orders are secret. A new one takes the place of the last of its kind.")],
        options=[
            Option("queue attack else look 1 2", _("Your next turn, with a fallback")),
            Option("queue mutiny unless spoken to", _("Dropped if someone mentions you")),
            Option("always vote cannon torch", _("Or skull, wheel, british, french")),
            Option("always stow british", _("Which hold your chests go in")),
            Option("always reveal safest", _("Of two forced cards. Or seen, unseen, or cards")),
            Option("always fountain", _("Or “always accept”, to keep the map")),
            Option("atlantis before me", _("Or before another player’s action")),
            Option("cancel queue", _("Or attack, mutiny, brawl, stow, reveal, or all")),
        ],
    )


def rules_in_brief() -> Section:
    return Section(_("The rules in five lines"), items=short_rules())


def rules(options: Options) -> list[Section]:
    return [
        rules_in_brief(),
        Section(_("Votes"), items=[f"{vote_name(kind)}: {vote_rule(kind)}" for kind in VoteKind]),
        Section(
            _("Event cards"),
            items=[f"{card_name(card)}: {card_text(card, options)}" for card in EventCard],
        ),
    ]
