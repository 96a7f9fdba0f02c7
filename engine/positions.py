"""A whole table between actions, as plain data that a person can write."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from engine.board import BERTHS, CHESTS, MAX_PLAYERS, MIN_PLAYERS, SLOTS, Holds, Place, Scurvy
from engine.cards import (
    COMMON,
    HAND_SIZE,
    MAPS,
    STARRED,
    STARRED_IN_PLAY,
    VOTE_DECKS,
    EventCard,
    Nation,
    VoteCard,
    Winner,
    loyalties_for,
)
from engine.moves import DecisionKind
from engine.options import Options
from engine.rules.setup import bare_table
from engine.state import State

HOLDABLE = {EventCard.LETTER_OF_MARQUE, EventCard.ALBATROSS, *MAPS}


def position(state: State) -> dict[str, Any]:
    """It leaves out the seed, who has looked at which card, and the starred cards gone."""
    if state.frames:
        raise ValueError("a position exists only between actions, or at the end")
    return {
        "options": asdict(state.options),
        "turn": state.turn,
        "actions_left": state.actions_left,
        "lines": {str(place): list(line) for place, line in state.lines.items()},
        "wrecked": _names(state.wrecked),
        "chests": {
            "galleon": state.galleon,
            **{str(place): holds._asdict() for place, holds in state.chests.items()},
        },
        "players": [
            {
                "loyalty": str(state.loyalties[seat]),
                "hand": _names(state.hands[seat]),
                "holds": _names(state.holds[seat]),
                "code_votes": state.code_votes[seat],
                "sick": seat in state.sick,
            }
            for seat in state.seats
        ],
        "scurvy": state.scurvy and {"place": str(state.scurvy.place), "seat": state.scurvy.seat},
        "row": [card and str(card) for card in state.row],
        "event_deck": _names(state.event_deck),
        "discards": _names(state.discards),
        "vote_deck": _names(state.vote_deck),
        "sudden_death": state.sudden_death,
        "winner": state.winner and str(state.winner),
    }


def _names(items: tuple[str, ...]) -> list[str]:
    return [str(item) for item in items]


def from_position(data: dict[str, Any], seed: int | str = 0) -> State:
    """A game that goes on from this position. Raises ValueError, naming what is wrong."""
    try:
        table = _read(data, str(seed))
    except KeyError as error:
        raise ValueError(f"the position lacks {error}") from error
    except (TypeError, AttributeError) as error:
        raise ValueError(f"the position has the wrong shape: {error}") from error
    _check_pawns(table)
    _check_chests(table)
    _check_players(table)
    _check_event_cards(table)
    if table.winner is None:
        table.ask(table.turn, DecisionKind.ACTION)
    return table


def _read(data: dict[str, Any], seed: str) -> State:
    players = data["players"]
    _need(MIN_PLAYERS <= len(players) <= MAX_PLAYERS, "there must be 2 to 9 players")
    options = data.get("options", {})
    for name in options:
        _need(name in asdict(Options()), f"there is no option {name!r}")
    table = bare_table(len(players), seed, Options(**options))
    table.turn, table.actions_left = _count(data["turn"]), _count(data["actions_left"])
    for place, line in data["lines"].items():
        table.set_line(Place(place), tuple(map(_count, line)))
    table.wrecked = tuple(map(Place, data["wrecked"]))
    table.galleon = _count(data["chests"]["galleon"])
    for place in table.chests:
        holds = data["chests"][place]
        table.set_chests(place, Holds(_count(holds["british"]), _count(holds["french"])))
    for seat, player in enumerate(players, start=1):
        table.loyalties[seat] = Nation(player["loyalty"])
        table.set_hand(seat, map(VoteCard, player["hand"]))
        table.holds[seat] = tuple(sorted(map(EventCard, player["holds"])))
        table.code_votes[seat] = _count(player["code_votes"])
        table.sick += (seat,) if _flag(player["sick"]) else ()
    if scurvy := data["scurvy"]:
        table.scurvy = Scurvy(Place(scurvy["place"]), _count(scurvy["seat"]))
    table.row = tuple(None if card is None else EventCard(card) for card in data["row"])
    table.event_deck = tuple(map(EventCard, data["event_deck"]))
    table.discards = tuple(map(EventCard, data["discards"]))
    table.vote_deck = tuple(map(VoteCard, data["vote_deck"]))
    table.sudden_death = _flag(data["sudden_death"])
    table.winner = None if data["winner"] is None else Winner(data["winner"])
    return table


def _need(fact: bool, complaint: str) -> None:
    if not fact:
        raise ValueError(complaint)


def _count(value: Any) -> int:
    _need(type(value) is int and value >= 0, f"{value!r} is not a whole number")
    return int(value)


def _flag(value: Any) -> bool:
    _need(isinstance(value, bool), f"{value!r} is neither true nor false")
    return bool(value)


def _check_pawns(table: State) -> None:
    pawns = sorted(seat for line in table.lines.values() for seat in line)
    _need(tuple(pawns) == table.seats, "each seat must have exactly one pawn")
    for place, line in table.lines.items():
        _need(len(line) <= BERTHS[place], f"too many pawns at {place}")
    for boat in table.wrecked:
        _need(boat.is_boat and not table.lines[boat], "only an empty boat can be wrecked")
    _need(len(table.wrecked) <= 1, "Black Powder wrecks only one boat")
    _need(table.turn in table.seats, "the turn must be a seat's")
    least = 0 if table.winner else 1
    _need(least <= table.actions_left <= table.actions_per_turn, "wrong number of actions left")
    if table.scurvy:
        _need(not table.scurvy.place.is_boat, "there is no scurvy in a boat")
        _need(table.scurvy.seat in table.seats, "the scurvy must be a seat's")


def _check_chests(table: State) -> None:
    chests = table.galleon + sum(holds.total for holds in table.chests.values())
    _need(chests == CHESTS, f"there must be {CHESTS} chests, not {chests}")
    _need(table.chests[Place.TORTUGA].total == 2, "Tortuga must have 2 chests")


def _check_players(table: State) -> None:
    loyalties = sorted(loyalties_for(len(table.seats)))
    _need(sorted(table.loyalties.values()) == loyalties, "the loyalties do not add up")
    cards = sorted(sum(table.hands.values(), table.vote_deck))
    _need(cards == sorted(VOTE_DECKS[table.options.edition]), "the vote cards do not add up")
    for seat in table.seats:
        size = HAND_SIZE + (EventCard.EL_DORADO in table.holds[seat])
        _need(len(table.hands[seat]) == size, f"seat {seat} must have {size} vote cards")
        _need(set(table.holds[seat]) <= HOLDABLE, f"seat {seat} holds a card that nobody keeps")
        _need(table.code_votes[seat] <= 2, "the Pirate Code lasts two votes")


def _check_event_cards(table: State) -> None:
    _need(len(table.row) == len(SLOTS), "the row must have 5 slots")
    face_down = [card for card in table.row + table.event_deck if card]
    cards = Counter(face_down) + Counter(sum(table.holds.values(), table.discards))
    starred = [card for card in face_down if card in STARRED]
    _need(len(set(starred)) == len(starred) <= STARRED_IN_PLAY, "too many starred cards")
    armada = [EventCard.SPANISH_ARMADA]
    if table.winner is None:
        _need(EventCard.SPANISH_ARMADA in face_down, "the Armada must be in the row or the deck")
        _need(any(table.row), "the row must have a card")
    elif EventCard.SPANISH_ARMADA not in cards:
        armada = []
    _need(cards == Counter([*COMMON, *starred, *armada]), "the event cards do not add up")
