"""How often a team of bots wins, how long they think, and how soon they give their side away.

    python bench/bot_strength.py strong easy [--players 4 6 8] [--games 500] [--seed held-out]
    python bench/bot_strength.py strong easy --dutch --players 5 7
    python bench/bot_strength.py strong --first-move
    python bench/bot_strength.py strong --cover

Each deal is played twice, with the sides swapped. A draw is no win. With --dutch, the first
player is the Dutch one and the second plays both nations.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from multiprocessing import Pool
from random import Random
from time import process_time
from typing import NamedTuple

import engine
from bench.bot_styles import STYLES
from engine import Event, Move, Nation, View, events
from engine.bots.beliefs import PROBABLE
from engine.bots.loyalties import Evidence, chance_of
from engine.cards import RIVALS
from engine.simulation import Estimate, Player, play, share


def percent(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


class Result(NamedTuple):
    won: bool
    turns: int
    seconds: list[float]  # for each move of ours


def one_game(ours: str, theirs: str, players: int, seed: str, nation: Nation) -> Result:
    styles, seconds = {**dict.fromkeys(Nation, STYLES[theirs]), nation: STYLES[ours]}, []

    def timed(view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random) -> Move:
        start = process_time()
        move = STYLES[ours].player(view, moves, history, rng)
        seconds.append(process_time() - start)
        return move

    teams = {**{side: style.player for side, style in styles.items()}, nation: timed}
    talk = {side: style.talker for side, style in styles.items() if style.talker}
    history = play(players, seed, teams, talk=talk)
    end = history[-1]
    assert isinstance(end, events.GameEnded)
    turns = sum(isinstance(event, events.TurnBegan) for event in history)
    return Result(end.winner.value == nation, turns, seconds)


def match(flags: argparse.Namespace, players: int, seeds: list[str]) -> str:
    games = [
        (flags.ours, flags.theirs, players, seed, Nation.DUTCH if flags.dutch else RIVALS[game % 2])
        for game, seed in enumerate(seeds)
    ]
    with Pool(flags.jobs) as pool:
        results = pool.starmap(one_game, games, chunksize=4)
    deals = defaultdict(list)
    for seed, result in zip(seeds, results, strict=True):
        deals[seed].append(result.won)
    turns = [result.turns for result in results]
    seconds = [each for result in results for each in result.seconds]
    return (
        f"wins {percent(share([(sum(won), len(won)) for won in deals.values()]))}; "
        f"{sum(turns) / len(turns):.0f} turns, at most {max(turns)}; "
        f"{1000 * sum(seconds) / len(seconds):.1f} ms a move, at most {1000 * max(seconds):.0f}"
    )


def first_moves(player: Player, players: int, seed: str) -> list[tuple[str, Nation]]:
    """Each captain's first chest and each seat's first action, with the loyalty behind it."""
    state, rng = engine.new_game(players, seed), Random(seed)
    history, waiting, made = engine.opening_events(state), set(state.seats), []
    while waiting and state.asked:
        _, seat, kind = state.asked[0]
        view, seen = engine.view(state, seat), [event for event in history if event.seen_by(seat)]
        move = player(view, engine.legal_moves(state, seat), seen, rng)
        if view.opening or (kind == "action" and seat in waiting):
            made.append((" ".join((move.verb, *move.nations)), state.loyalties[seat]))
        waiting -= {seat} if kind == "action" else set()
        state, news = engine.apply(state, seat, move)
        history += news
    return [(move, loyalty) for move, loyalty in made if loyalty in RIVALS]


def tell(player: Player, players: int, seeds: list[str]) -> str:
    """Learn from half the games which nation each first move points to, and guess in the rest."""
    games = [first_moves(player, players, seed) for seed in seeds]
    learnt = Counter(pair for game in games[::2] for pair in game)
    guess = {move: max(RIVALS, key=lambda nation: learnt[move, nation]) for move, _ in learnt}
    right = [
        (sum(guess.get(move, Nation.BRITISH) is loyalty for move, loyalty in game), len(game))
        for game in games[1::2]
    ]
    return f"loyalty guessed from a first move {percent(share(right))}"


def exposure(style: str, players: int, seed: str) -> list[list[bool]]:
    """After each round, whether an onlooker is fairly sure of each player's nation, and right."""
    player, talker = STYLES[style]
    talk = dict.fromkeys(Nation, talker) if talker else None
    history = play(players, seed, dict.fromkeys(Nation, player), talk=talk)
    sides = {event.seat: event.loyalty for event in history if isinstance(event, events.Dealt)}
    past, turns, rounds = Evidence(players), -1, []
    for event in history:
        if isinstance(event, events.LoyaltyDealt):
            sides[event.seat] = event.loyalty
        elif event.audience is None:
            past.note(event)
        turns += isinstance(event, events.TurnBegan)
        if turns == players * (len(rounds) + 1):
            deals = past.weigh()
            rounds.append([chance_of(deals, *side) >= PROBABLE for side in sides.items()])
    return rounds


def cover(flags: argparse.Namespace, players: int, seeds: list[str]) -> str:
    with Pool(flags.jobs) as pool:
        games = pool.starmap(exposure, [(flags.ours, players, seed) for seed in seeds])
    shares = (share([(sum(g[n]), players) for g in games if len(g) > n]) for n in range(4))
    return f"found out after rounds 1 to 4: {', '.join(map(percent, shares))}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Bots against each other and other styles.")
    parser.add_argument("ours", choices=STYLES)
    parser.add_argument("theirs", choices=STYLES, nargs="?", default="easy")
    parser.add_argument("--players", type=int, nargs="+", choices=range(2, 10), default=[4, 6, 8])
    parser.add_argument("--games", type=int, default=500, help="of each size")
    parser.add_argument("--seed", default="held-out", help="tune on another one")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--dutch", action="store_true")
    parser.add_argument("--first-move", action="store_true")
    parser.add_argument("--cover", action="store_true")
    flags = parser.parse_args()
    if flags.games < 2:
        parser.error("--games must be 2 or more")
    if flags.dutch and not all(players % 2 for players in flags.players):
        parser.error("--dutch needs odd numbers of --players")

    for players in flags.players:
        repeats = 1 if flags.dutch or flags.first_move or flags.cover else 2
        seeds = [f"{flags.seed}/{players}/{game // repeats}" for game in range(flags.games)]
        if flags.first_move:
            result = tell(STYLES[flags.ours].player, players, seeds)
        elif flags.cover:
            result = cover(flags, players, seeds)
        else:
            result = f"against {flags.theirs} {match(flags, players, seeds)}"
        print(f"{players} players, {flags.games} games: {flags.ours}: {result}", flush=True)


if __name__ == "__main__":
    main()
