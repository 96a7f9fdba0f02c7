"""Ways to play and to talk, for bot_strength.py to set against each other."""

import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import engine
from engine import Event, Move, Verb, View, bots
from engine.bots import speech
from engine.bots.habits import card_worth
from engine.cards import RIVAL_OF, RIVALS
from engine.simulation import PLAYERS, Player, Talker

RELEASE = "3bb6389"


def uniform(view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random) -> Move:
    """Any legal move, which is mostly a force."""
    return rng.choice(moves)


def greedy(view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random) -> Move:
    """Takes every chest in reach, heads for a ship, and turns cards up when ahead."""
    nation = view.loyalty if view.loyalty in RIVALS else rng.choice(RIVALS)
    ahead = view.score.of(nation) - view.score.of(RIVAL_OF[nation])

    def worth(move: Move) -> float:
        if move.nations:
            return 6 + (move.nations[0] is not nation) if move.nations[-1] is nation else -1
        if move.verb is Verb.REVEAL:
            if view.row[move.slots[0] - 1].card == "spanish-armada":
                return 9 if ahead > 0 else -2
            return 2 if ahead > 0 else 0.5
        if move.verb is Verb.VOTE and view.vote:
            caller = view.vote.seat == view.seat
            wanted = (nation, "torch", "skull") if caller else (nation, "water", "wheel")
            return sum(card.part(view.vote.kind) in wanted for card in move.cards)
        if move.verb is Verb.BRAWL:
            return 4 if view.chests[engine.Place.TORTUGA].of(nation) < 2 else 0
        if move.verb in (Verb.MOVE, Verb.LETTER) and view.me and not view.me.place.is_ship:
            return 0 if move.place == "tortuga" else 3
        return {Verb.ATTACK: 5, Verb.FOUNTAIN: 1}.get(move.verb, 0)

    return max(moves, key=lambda move: worth(move) + rng.random() / 10)


def rusher(view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random) -> Move:
    """Greedy, but once ahead it does nothing but turn cards up."""
    if view.loyalty in RIVALS and 2 * view.score.of(view.loyalty) > view.score.total:
        moves = [move for move in moves if move.verb is Verb.REVEAL] or moves
    return greedy(view, moves, history, rng)


def bluffer(view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random) -> Move:
    """The easy bot, but it gives chests to the other nation until half the deck is gone."""
    if view.deck_size > 7:
        moves = [move for move in moves if move.nations[-1:] != (view.loyalty,)] or moves
    return PLAYERS["easy"](view, moves, history, rng)


def released(view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random) -> Move:
    """The strong bot of the first release, which neither talks nor listens."""
    return _released()(view, moves, history, rng)


@cache
def _released() -> Player:
    def git(*words: str) -> str:
        return subprocess.check_output(["git", *words], cwd=Path(__file__).parent.parent, text=True)

    with TemporaryDirectory() as folder:
        (package := Path(folder, "released_bots")).mkdir()
        for path in git("ls-tree", "--name-only", RELEASE, "engine/bots/").split():
            source = git("show", f"{RELEASE}:{path}").replace("engine.bots", package.name)
            (package / Path(path).name).write_text(source, "utf-8")
        sys.path.append(folder)
        return import_module(package.name).choose


def deaf(view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random) -> Move:
    """The strong bot, with the talk left out."""
    return bots.choose(view, moves, [e for e in history if not isinstance(e, bots.Claim)], rng)


def truth(view: View, history: Sequence[Event], rng: Random) -> str | None:
    """What a bot would say, with the truth in the place of a lie."""
    code = bots.remark(view, history, rng)
    match (code or "").split():
        case ["slot", slot, _]:
            return speech.about_card(view, int(slot), True, rng)
        case ["trust" | "suspect" as word, seat]:
            sides = {hunch.seat: hunch.nation for hunch in bots.believe(view, history).hunches}
            is_ally = sides.get(int(seat)) is view.loyalty
            return code if is_ally == (word == "trust") else None
    return code


def lies(view: View, history: Sequence[Event], rng: Random) -> str | None:
    """A false claim after every action."""
    if slots := speech.just_seen(view, history):
        slot = max(slots, key=lambda slot: abs(card_worth(view.row[slot - 1].card, True)))
        return speech.about_card(view, slot, False, rng)
    if view.vote and (call := bots.remark(view, history, rng)):
        return {"vote torch": "vote cannon", "vote cannon": "vote torch"}.get(call, "vote wheel")
    rival = RIVAL_OF.get(view.loyalty, RIVALS[0])
    backwards = [
        f"{'suspect' if hunch.nation is rival else 'trust'} {hunch.seat}"
        for hunch in bots.believe(view, history).hunches
    ]
    return rng.choice([f"i-am {rival}", *backwards])


class Style(NamedTuple):
    player: Player
    talker: Talker | None = None


STYLES = {
    "random": Style(PLAYERS["random"]),
    **{level: Style(PLAYERS[level], bots.remark) for level in bots.LEVELS},
    **{each.__name__: Style(each) for each in (uniform, greedy, rusher, bluffer, released)},
    "honest": Style(PLAYERS["strong"], truth),
    "deaf": Style(deaf, truth),
    "silent": Style(PLAYERS["strong"]),
    "liar": Style(deaf, lies),  # It knows better than to believe its partners.
}
