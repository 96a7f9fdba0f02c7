"""How a vote is won, and why one was."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from engine.board import Seat
from engine.cards import VOTE_PARTS, VoteKind
from engine.events import VoteCounted
from games.common.text import fill
from games.presenters.text.terms import Names, nation_name

RULES = {
    VoteKind.ATTACK: gettext_noop("An attack needs a cannon, and more torches than waters."),
    VoteKind.MUTINY: gettext_noop("A mutiny needs more skulls than wheels."),
    VoteKind.BRAWL: gettext_noop(
        "The nation with more flags takes both of Tortuga’s chests. A tie splits them."
    ),
}
OUTCOMES = {
    (VoteKind.ATTACK, True): gettext_noop("{who}’s attack succeeded: {count}."),
    (VoteKind.ATTACK, False): gettext_noop("{who}’s attack failed: {count}."),
    (VoteKind.MUTINY, True): gettext_noop("{who}’s mutiny succeeded: {count}."),
    (VoteKind.MUTINY, False): gettext_noop("{who}’s mutiny failed: {count}."),
}
OWN_OUTCOMES = {
    (VoteKind.ATTACK, True): gettext_noop("Your attack succeeded: {count}."),
    (VoteKind.ATTACK, False): gettext_noop("Your attack failed: {count}."),
    (VoteKind.MUTINY, True): gettext_noop("Your mutiny succeeded: {count}."),
    (VoteKind.MUTINY, False): gettext_noop("Your mutiny failed: {count}."),
}


def vote_rule(kind: VoteKind) -> str:
    return _(RULES[kind])


def verdict(vote: VoteCounted) -> str:
    """The outcome, with the count that explains it."""
    count = Counter(card.part(vote.kind) for card in vote.cards)
    if vote.kind is VoteKind.ATTACK:
        if vote.won:
            text = _("The attack succeeded: a cannon, and torches beat waters {torch} to {water}.")
        elif not count["cannon"]:
            return _("The attack failed: there was no cannon.")
        elif not count["torch"]:
            return _("The attack failed: there was no torch to fire the cannon.")
        else:
            text = _("The attack failed: torches did not beat waters, at {torch} to {water}.")
        return fill(text, torch=count["torch"], water=count["water"])
    if vote.kind is VoteKind.MUTINY:
        if vote.won:
            text = _("The mutiny succeeded: skulls beat wheels {skull} to {wheel}.")
        else:
            text = _("The mutiny failed: skulls did not beat wheels, at {skull} to {wheel}.")
        return fill(text, skull=count["skull"], wheel=count["wheel"])
    fewer, more = sorted((count["british"], count["french"]))
    if vote.nation is None:
        text = _("The brawl was tied at {more} to {fewer}, so each nation has one chest.")
        return fill(text, more=more, fewer=fewer)
    text = _("The {nation} won the brawl {more} to {fewer}, and hold both of Tortuga’s chests.")
    return fill(text, nation=nation_name(vote.nation), more=more, fewer=fewer)


def brief_verdict(vote: VoteCounted, names: Names, reader: Seat | None) -> str:
    """Whose vote it was and how it went."""
    if vote.kind is VoteKind.BRAWL:
        return verdict(vote)
    text = _((OWN_OUTCOMES if vote.seat == reader else OUTCOMES)[vote.kind, vote.won])
    return fill(text, who=names[vote.seat], count=tally(vote))


def tally(vote: VoteCounted) -> str:
    """The parts that count in this vote: 1 cannon, 2 torches, 0 waters."""
    count = Counter(card.part(vote.kind) for card in vote.cards)
    return ", ".join(_counted(part, count[part]) for part in VOTE_PARTS[vote.kind])


def _counted(part: str, count: int) -> str:
    texts = {
        "cannon": ngettext("{count} cannon", "{count} cannons", count),
        "torch": ngettext("{count} torch", "{count} torches", count),
        "water": ngettext("{count} water", "{count} waters", count),
        "skull": ngettext("{count} skull", "{count} skulls", count),
        "wheel": ngettext("{count} wheel", "{count} wheels", count),
        "british": ngettext("{count} British flag", "{count} British flags", count),
        "french": ngettext("{count} French flag", "{count} French flags", count),
    }
    return fill(texts[part], count=count)
