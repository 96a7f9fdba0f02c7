"""Playing a game: the engine's public functions."""

from collections.abc import Iterable

from engine import events
from engine.board import MAX_PLAYERS, MIN_PLAYERS, Place, Seat
from engine.errors import IllegalMove, Reason
from engine.events import Event
from engine.frames import Opening
from engine.moves import Decision, Move
from engine.notation import parse_move
from engine.options import Options
from engine.refusals import why_not
from engine.rules import row, setup, turns
from engine.rules.book import BOOK
from engine.rules.common_cards import ATLANTIS, can_use_atlantis, use_atlantis
from engine.secrecy import view
from engine.state import State, without


def new_game(players: int, seed: int | str, options: Options | None = None) -> State:
    """A table where both captains are asked to stow. The seeds 7 and "7" are the same."""
    if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players!r}")
    if not isinstance(seed, int | str):
        raise ValueError("a seed is an integer or text")
    return setup.lay_out(players, str(seed), options or Options())


def opening_events(state: State) -> list[Event]:
    """What a new game tells before its first move."""
    if not any(isinstance(frame, Opening) for frame in state.frames):
        raise ValueError("this game is past its opening")
    return [
        events.GameBegan(state.lines[Place.ROGER], state.lines[Place.DUTCHMAN]),
        *(events.Dealt(seat, state.loyalties[seat], state.hands[seat]) for seat in state.seats),
    ]


def pending(state: State) -> list[Decision]:
    """The open questions. There are none once the game is over."""
    return list(state.asked)


def legal_moves(state: State, seat: Seat) -> list[Move]:
    """Every move that this seat may make now, with `atlantis` last."""
    moves: list[Move] = []
    for decision in state.asked:
        if decision.seat == seat:
            for listing, _ in BOOK[decision.kind].values():
                moves += listing(state, seat)
            break
    if can_use_atlantis(state, seat):
        moves.append(ATLANTIS)
    return moves


def apply(state: State, seat: Seat, move: Move | str) -> tuple[State, list[Event]]:
    """The state after one move, and what it told. `state` itself is unchanged."""
    if isinstance(move, str):
        move = parse_move(move)
    table = state.copy()
    if move == ATLANTIS and can_use_atlantis(state, seat):
        use_atlantis(table, seat)
        return table, table.news

    for decision in state.asked:
        if decision.seat == seat and (rule := BOOK[decision.kind].get(move.verb)):
            listing, play = rule
            if move in listing(state, seat):
                break
    else:
        reason = why_not(view(state, seat), move) if seat in state.seats else Reason.NO_SUCH_SEAT
        raise IllegalMove(reason or Reason.NOT_LEGAL, str(move))

    table.asked = without(state.asked, decision) if len(state.asked) > 1 else ()
    play(table, seat, move)
    if not table.asked:
        if table.frames:
            row.clear_away(table)
        turns.finish_action(table)
    return table, table.news


def replay(
    players: int, seed: int | str, options: Options, moves: Iterable[tuple[Seat, Move | str]]
) -> tuple[State, list[Event]]:
    """The state after these (seat, move) pairs, and every event from the opening on."""
    state = new_game(players, seed, options)
    history = opening_events(state)
    for seat, move in moves:
        state, news = apply(state, seat, move)
        history += news
    return state, history
