"""Games of edition 1, stored in format 1. Never regenerate them.

If one fails, games under way would break too: make the change a new edition or a new format.
"""

import json
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

import pytest

import engine
from engine import events
from tests.engine.playouts import SIZES


def recorded(players):
    game = json.loads((Path(__file__).parent / f"recorded/{players}-players.json").read_text())
    game["moves"] = [(int(line[0]), line[2:]) for line in game["moves"]]
    # Options that are newer than the recording have their defaults.
    game["end"]["options"] = asdict(engine.Options()) | game["end"]["options"]
    return game


def replayed(game):
    options = engine.Options(**game["options"])
    return engine.replay(game["players"], game["seed"], options, game["moves"])


@pytest.mark.parametrize("players", SIZES)
def test_a_recorded_game_replays_to_the_same_end_with_the_same_events(players):
    game = recorded(players)
    state, history = replayed(game)
    told = json.dumps([engine.dump_event(event) for event in history], sort_keys=True)
    assert engine.position(state) == game["end"]
    assert sha256(told.encode()).hexdigest() == game["events_sha256"]


@pytest.mark.parametrize("players", SIZES)
def test_a_game_saved_at_an_open_question_goes_on_to_the_same_end(players):
    game = recorded(players)
    state = engine.load_state(game["saved"])
    for seat, move in game["moves"][game["saved_after"] :]:
        state, _ = engine.apply(state, seat, move)
    assert engine.position(state) == game["end"]


def test_between_them_the_games_have_every_verb_card_and_event():
    games = [recorded(players) for players in SIZES]
    history = [event for game in games for event in replayed(game)[1]]
    kinds = {kind for kind in vars(events).values() if isinstance(kind, type)}
    kinds = {kind for kind in kinds if issubclass(kind, events.Event)}
    revealed = {event.card for event in history if isinstance(event, events.Revealed)}
    assert {move.split()[0] for game in games for _, move in game["moves"]} == set(engine.Verb)
    assert revealed == set(engine.EventCard)
    assert kinds - set(map(type, history)) == {events.Event, events.Secret}


def test_a_state_of_an_unknown_format_is_refused():
    with pytest.raises(ValueError, match="format 2"):
        engine.load_state({**recorded(2)["saved"], "format": 2})
