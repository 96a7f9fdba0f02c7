"""The one door by which anything leaves a state for a player."""

from engine.board import SLOTS, Seat, roles
from engine.cards import EventCard
from engine.frames import Inspection
from engine.state import State
from engine.views import CrowsNest, PlayerView, SlotView, View


def view(state: State, seat: Seat | None) -> View:
    """All that `seat` may know. None is a spectator."""
    if seat is not None and seat not in state.seats:
        raise ValueError(f"this game has no seat {seat!r}")
    return View(
        options=state.options,
        turn=state.turn,
        actions_left=state.actions_left,
        players=tuple(_player(state, player, seat) for player in state.seats),
        lines=dict(state.lines),
        wrecked=state.wrecked,
        galleon=state.galleon,
        chests=dict(state.chests),
        scurvy=state.scurvy,
        row=tuple(
            SlotView(slot, card is not None, card if seat in lookers else None, lookers)
            for slot, card, lookers in zip(SLOTS, state.row, state.lookers, strict=True)
        ),
        deck_size=len(state.event_deck),
        armada_in_row=EventCard.SPANISH_ARMADA in state.row,
        discards=state.discards,
        gone=state.gone,
        awaited=state.asked,
        frames=state.frames,
        answered=tuple(sorted(state.sealed)),
        sudden_death=state.sudden_death,
        winner=state.winner,
        seat=seat,
        loyalty=None if seat is None else state.loyalties[seat],
        hand=() if seat is None else state.hands[seat],
        sealed=None if seat is None else state.sealed.get(seat),
        crows_nest=_crows_nest(state, seat),
    )


def _player(state: State, seat: Seat, viewer: Seat | None) -> PlayerView:
    place = state.places[seat]
    return PlayerView(
        seat=seat,
        place=place,
        roles=roles(seat, place, state.lines[place]),
        holds=state.holds[seat],
        hand_size=len(state.hands[seat]),
        code_votes=state.code_votes[seat],
        sick=seat in state.sick,
        loyalty=state.loyalties[seat] if seat == viewer or state.winner else None,
    )


def _crows_nest(state: State, viewer: Seat | None) -> CrowsNest | None:
    for frame in state.frames:
        if isinstance(frame, Inspection) and frame.seat == viewer:
            deck = tuple(sorted(state.vote_deck))
            return CrowsNest(frame.target, state.hands[frame.target], deck)
    return None
