"""How often a team of bots wins, how long they think, and what their first move gives away.

    python bench/bot_strength.py strong easy [--players 4 6 8] [--games 500] [--seed held-out]
    python bench/bot_strength.py strong easy --dutch --players 5 7
    python bench/bot_strength.py strong --first-move

Each deal is played twice, with the sides swapped. A draw is no win. With --dutch, the first
player is the Dutch one and the second plays both nations.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from time import process_time

import engine
from engine import Event, Move, Nation, Verb, View, events
from engine.cards import RIVAL_OF, RIVALS
from engine.simulation import PLAYERS, Estimate, Player, play, share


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


STYLES = {**PLAYERS, **{style.__name__: style for style in (uniform, greedy, rusher, bluffer)}}


class Timed:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.seconds: list[float] = []

    def __call__(
        self, view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random
    ) -> Move:
        start = process_time()
        move = self.player(view, moves, history, rng)
        self.seconds.append(process_time() - start)
        return move


def percent(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def match(ours: Player, theirs: Player, players: int, seeds: list[str], dutch: bool) -> str:
    timed, deals, turns = Timed(ours), defaultdict(list), []
    for game, seed in enumerate(seeds):
        nation = Nation.DUTCH if dutch else RIVALS[game % 2]
        history = play(players, seed, {**dict.fromkeys(Nation, theirs), nation: timed})
        end = history[-1]
        assert isinstance(end, events.GameEnded)
        deals[seed].append(end.winner.value == nation)
        turns.append(sum(isinstance(event, events.TurnBegan) for event in history))
    return (
        f"wins {percent(share([(sum(won), len(won)) for won in deals.values()]))}; "
        f"{sum(turns) / len(turns):.0f} turns, at most {max(turns)}; "
        f"{1000 * sum(timed.seconds) / len(timed.seconds):.1f} ms a move, "
        f"at most {1000 * max(timed.seconds):.0f}"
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


def main() -> None:
    parser = argparse.ArgumentParser(description="Bots against each other and other styles.")
    parser.add_argument("ours", choices=STYLES)
    parser.add_argument("theirs", choices=STYLES, nargs="?", default="easy")
    parser.add_argument("--players", type=int, nargs="+", choices=range(2, 10), default=[4, 6, 8])
    parser.add_argument("--games", type=int, default=500, help="of each size")
    parser.add_argument("--seed", default="held-out", help="tune on another one")
    parser.add_argument("--dutch", action="store_true")
    parser.add_argument("--first-move", action="store_true")
    flags = parser.parse_args()
    if flags.games < 2:
        parser.error("--games must be 2 or more")
    if flags.dutch and not all(players % 2 for players in flags.players):
        parser.error("--dutch needs odd numbers of --players")

    ours, theirs = STYLES[flags.ours], STYLES[flags.theirs]
    for players in flags.players:
        repeats = 1 if flags.dutch or flags.first_move else 2
        seeds = [f"{flags.seed}/{players}/{game // repeats}" for game in range(flags.games)]
        if flags.first_move:
            result = tell(ours, players, seeds)
        else:
            result = f"against {flags.theirs} {match(ours, theirs, players, seeds, flags.dutch)}"
        print(f"{players} players, {flags.games} games: {flags.ours}: {result}", flush=True)


if __name__ == "__main__":
    main()
