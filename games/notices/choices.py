"""The answers that a mail offers."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from engine import Move, Verb, View
from games.common.text import fill
from games.notices.sections import Option
from games.presenters.text import terms
from games.presenters.text.moves import label
from games.presenters.text.terms import Names

MOST_LISTED = 30
_FEW = 3  # A verb with no more moves than this is listed in full even in a long list.


def numbered_cards(view: View) -> list[str]:
    """The vote cards that a reply may name by number, in the order that the mail lists them."""
    if view.crows_nest:
        return [str(card) for card in sorted({*view.crows_nest.hand, *view.crows_nest.deck})]
    is_voting = view.decision is not None and view.decision.kind == "vote"
    return [str(card) for card in view.hand] if is_voting else []


def options(view: View, moves: Sequence[Move], names: Names) -> list[Option]:
    single_votes = {move.cards[0]: move for move in moves if _is_single_vote(move)}
    listed = [
        Option(str(single_votes[card]), label(single_votes[card], names), number)
        for number, card in enumerate(view.hand, 1)
        if card in single_votes
    ]
    others = [move for move in moves if not _is_single_vote(move)]
    for _verb, group in groupby(sorted(others, key=_verb_order), key=_verb_order):
        same = list(group)
        if len(moves) > MOST_LISTED and len(same) > _FEW:
            listed.append(Option(str(same[0]), label(same[0], names), hint=_parts(same, names)))
        else:
            listed += [Option(str(move), label(move, names)) for move in same]
    return listed


def cards_to_deal(view: View) -> list[str]:
    """What the Crow's Nest shows."""
    if not (nest := view.crows_nest):
        return []
    pool = [*nest.hand, *nest.deck]
    held = fill(_("The hand now: {cards}."), cards=terms.vote_card_names(nest.hand))
    return [
        held,
        *(
            f"{number}. {terms.vote_card_name(card)} ×{pool.count(card)}"
            for number, card in enumerate(sorted(set(pool)), 1)
        ),
    ]


def _is_single_vote(move: Move) -> bool:
    return move.verb is Verb.VOTE and len(move.cards) == 1


def _verb_order(move: Move) -> int:
    return list(Verb).index(move.verb)


def _parts(moves: Sequence[Move], names: Names) -> str:
    """What may take the place of each part of the example."""
    if moves[0].cards:
        return _("An example. Name any cards of the list, in full or by their numbers.")
    targets = sorted({move.target for move in moves if move.target})
    parts = {
        "players": ", ".join(f"{seat} {names[seat]}" for seat in targets),
        "slots": ", ".join(map(str, sorted({slot for move in moves for slot in move.slots}))),
        "ships": ", ".join(sorted({move.place for move in moves if move.place})),
    }
    if parts["players"] and parts["slots"]:
        text = _("An example. Name one player ({players}) and two slots ({slots}).")
    elif parts["ships"]:
        text = _("An example. Name one player ({players}) and one ship ({ships}).")
    elif parts["players"]:
        text = _("An example. Name one player: {players}.")
    elif len(moves[0].slots) == 2:
        text = _("An example. Name two slots: {slots}.")
    else:
        text = _("An example. Name one slot: {slots}.")
    return fill(text, **parts)
