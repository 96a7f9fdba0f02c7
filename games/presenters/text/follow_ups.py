"""The questions that a move is known to lead to, for answering in the same step. All secret."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine import EventCard, Move, Nation, Verb, View, VoteKind
from engine.cards import MAPS, RIVALS, VOTE_PARTS
from games.common.text import fill
from games.orders.notation import FollowUps, Kind, ParsedOrder, verb_of
from games.presenters.text import terms, traps
from games.presenters.text.moves import label
from games.presenters.text.terms import Names
from games.selectors.table import Table

CALLS = (Verb.ATTACK, Verb.MUTINY, Verb.BRAWL)
_TARGETED = {
    EventCard.PISTOL: Verb.SHOOT,
    EventCard.CABIN_FEVER: Verb.SWAP,
    **dict.fromkeys(MAPS, Verb.GIVE),
}

Given = Mapping[Kind, ParsedOrder]


class Answer(NamedTuple):
    step: str
    words: str
    note: str = ""


class Question(NamedTuple):
    title: str
    answers: list[Answer]
    otherwise: str  # What giving no answer comes to.


def asked(move: Move, view: View, table: Table) -> list[Question]:
    """For a page. `view` may be of a turn that has not come. Practice takes one step at a time."""
    if table.game.is_practice:
        return []
    is_early = move.verb in CALLS and not (view.decision and view.decision.id)
    return questions(move, view, table.names, table.orders, is_early=is_early)


def questions(
    move: Move, view: View, names: Names, given: Given, *, is_early: bool = False
) -> list[Question]:
    found = []
    if move.verb in CALLS and not is_excused(view):
        kind = VoteKind(move.verb)
        cards = _cards(kind, view, is_early)
        found.append(Question(_("Then vote with"), cards, _otherwise(Kind(kind) in given)))
    if traps.dooms_attack(move, view):
        return found
    if move.verb is Verb.ATTACK:
        found.append(_hold(given))
    elif move.verb in (Verb.VOTE, Verb.ABSTAIN):
        found += hold_question(view, given)
    card = view.row[move.slots[0] - 1].card if move.verb is Verb.REVEAL else None
    if card and card in _TARGETED:
        others = (Move(_TARGETED[card], each.seat) for each in view.players if each != view.me)
        answers = [Answer(str(each), label(each, names)) for each in others]
        found.append(Question(_("Then"), answers, _otherwise(False)))
    return found


def hold_question(view: View, given: Given) -> list[Question]:
    """For the caller of the open attack, unless they have named a hold or cannot win."""
    then = given.get(Kind.THEN)
    is_named = isinstance(then, FollowUps) and Verb.STOW in map(verb_of, then.steps)
    is_own = view.vote and (view.vote.kind, view.vote.seat) == (VoteKind.ATTACK, view.seat)
    is_lost = all(traps.dooms_attack(Move(Verb.VOTE, cards=(card,)), view) for card in view.hand)
    return [_hold(given)] if is_own and not (is_named or is_lost) else []


def is_excused(view: View) -> bool:
    return bool(view.me and view.me.code_votes and view.options.pirate_code_binding)


def _hold(given: Given) -> Question:
    holds = [Answer(f"stow {nation}", terms.nation_name(nation)) for nation in RIVALS]
    return Question(_("If it succeeds, stow the chest as"), holds, _otherwise(Kind.STOW in given))


def _otherwise(has_an_order: bool) -> str:
    return _("As my order says") if has_an_order else _("Ask me later")


def _cards(kind: VoteKind, view: View, is_early: bool) -> list[Answer]:
    """A hand may change before an early choice is played, so that names only what counts."""
    found = []
    for card in view.hand:
        part = card.part(kind)
        rest = [each for each in (card.attack, card.flag, card.mutiny) if each != part]
        note = "" if is_early else ", ".join(map(terms.part_name, rest))
        found.append(Answer(f"vote {part if is_early else card}", terms.part_name(part), note))
    return list(dict.fromkeys(found))


def in_one_reply(call: Verb, view: View) -> str:
    """Words that call this vote and answer what follows, with a card that the viewer holds."""
    words = {
        Verb.ATTACK: pgettext("to type", "attack with the {part}, chest to the {nation}"),
        Verb.MUTINY: pgettext("to type", "mutiny with the {part}"),
        Verb.BRAWL: pgettext("to type", "brawl with the {part} flag"),
    }[call]
    return _example(words, VoteKind(call), view)


def _example(words: str, kind: VoteKind, view: View) -> str:
    side = view.loyalty if view.loyalty in RIVALS else Nation.BRITISH
    held = {card.part(kind) for card in view.hand}
    part = next(each for each in (side, *VOTE_PARTS[kind]) if each in held)
    return fill(words, part=terms.part_name(part), nation=terms.nation_name(side))
