"""For each kind of decision, the verbs that answer it: how each is listed and how it is played."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from engine.board import Seat
from engine.moves import DecisionKind, Move, Verb
from engine.rules import common_cards, movement, row, starred_cards, treasure, votes
from engine.state import State

Listing: TypeAlias = Callable[[State, Seat], Sequence[Move]]
Play: TypeAlias = Callable[[State, Seat, Move], None]


def always(*moves: Move) -> Listing:
    return lambda table, seat: moves


def any_other_player(verb: Verb) -> Listing:
    return lambda table, seat: movement.aimed_at_others(verb, table.seats, seat)


BOOK: dict[DecisionKind, dict[Verb, tuple[Listing, Play]]] = {
    DecisionKind.ACTION: {
        Verb.LOOK: (row.look_moves, row.look),
        Verb.REVEAL: (row.reveal_moves, row.reveal),
        Verb.FORCE: (row.force_moves, row.force),
        Verb.MOVE: (movement.move_moves, movement.move_pawn),
        Verb.LETTER: (common_cards.kept_letter_moves, common_cards.use_kept_letter),
        Verb.ATTACK: (votes.attack_moves, votes.attack),
        Verb.MAROON: (movement.maroon_moves, movement.maroon_crewmate),
        Verb.MUTINY: (votes.mutiny_moves, votes.mutiny),
        Verb.SHIFT: (treasure.shift_moves, treasure.shift),
        Verb.BRAWL: (votes.brawl_moves, votes.brawl),
    },
    DecisionKind.VOTE: {
        Verb.VOTE: (votes.vote_moves, votes.answer),
        Verb.ABSTAIN: (votes.abstain_moves, votes.answer),
    },
    DecisionKind.FORCED: {Verb.REVEAL: (row.forced_moves, row.reveal)},
    DecisionKind.STOW: {Verb.STOW: (always(*treasure.STOWS), treasure.stow)},
    DecisionKind.STEAL: {Verb.STEAL: (treasure.steal_moves, treasure.steal)},
    DecisionKind.LETTER: {
        Verb.KEEP: (always(Move(Verb.KEEP)), common_cards.keep_letter),
        Verb.LETTER: (common_cards.letter_moves, common_cards.use_new_letter),
    },
    DecisionKind.FOUNTAIN: {
        Verb.FOUNTAIN: (always(Move(Verb.FOUNTAIN)), movement.use_fountain),
        Verb.ACCEPT: (always(Move(Verb.ACCEPT)), movement.accept_marooning),
    },
    DecisionKind.SHOOT: {Verb.SHOOT: (any_other_player(Verb.SHOOT), common_cards.shoot)},
    DecisionKind.GIVE: {Verb.GIVE: (any_other_player(Verb.GIVE), common_cards.give_map)},
    DecisionKind.SWAP: {Verb.SWAP: (any_other_player(Verb.SWAP), starred_cards.swap)},
    DecisionKind.INSPECT: {Verb.INSPECT: (starred_cards.inspect_moves, starred_cards.inspect)},
    DecisionKind.WRECK: {Verb.WRECK: (starred_cards.wreck_moves, starred_cards.wreck)},
    DecisionKind.DEAL: {Verb.DEAL: (starred_cards.deal_moves, starred_cards.deal)},
}
