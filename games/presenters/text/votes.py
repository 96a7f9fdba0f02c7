"""How a vote is won, and why one was."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.cards import VoteKind
from engine.events import VoteCounted
from games.common.text import fill
from games.presenters.text.terms import nation_name

RULES = {
    VoteKind.ATTACK: gettext_noop("An attack needs a cannon, and more torches than waters."),
    VoteKind.MUTINY: gettext_noop("A mutiny needs more skulls than wheels."),
    VoteKind.BRAWL: gettext_noop(
        "The nation with more flags takes both of Tortuga’s chests. A tie splits them."
    ),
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
