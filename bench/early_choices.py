"""How often a turn chosen early is not the one chosen on time, and what that costs in wins.

    python bench/early_choices.py easy [--games 500] [--players 7] [--seed held-out]

One nation chooses each turn one to five turns early, and the others on time. Each deal is played
twice, with the nations swapped. A choice that lapses is made again on time.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import engine
from engine import Event, Move, Nation, View
from engine import events as e
from engine.cards import RIVAL_OF, RIVALS
from engine.simulation import PLAYERS, Estimate, Player, mean, share
from games.common.pace import SEATS_AHEAD
from games.orders import choosing


class Outcome(NamedTuple):
    lead: int  # 1 if the early nation won, -1 if its rival did, and else 0.
    chosen: int
    lapsed: int
    differed: int
    other_verb: int


def choose_early(bot: Player, view: View, seen: Sequence[Event], rng: Random) -> Move:
    assert view.seat
    turn = replace(choosing.as_if_asked(view), turn=view.seat)
    return bot(turn, choosing.plannable(view), [*seen, e.TurnBegan(view.seat)], rng)


def has_lapsed(move: Move, seat: int, since: Sequence[Event]) -> bool:
    return any(
        isinstance(each, e.ArmadaSighted | e.SuddenDeathBegan)
        or (isinstance(each, e.Revealed) and each.slot in move.slots)
        or (isinstance(each, e.LoyaltiesShuffled) and seat in (each.seat, each.target))
        for each in since
    )


def play(bot: Player, players: int, seed: str, early: Nation) -> Outcome:
    state, rng = engine.new_game(players, seed), Random(seed)
    history = engine.opening_events(state)
    plans: dict[int, tuple[Move, float, int]] = {}  # The move, its seed, and the history's length.
    ahead = {seat: rng.randint(1, SEATS_AHEAD) for seat in state.seats}
    chosen = lapsed = differed = other_verb = 0

    def seen(seat: int) -> list[Event]:
        return [event for event in history if event.seen_by(seat)]

    while state.asked:
        _, seat, kind = state.asked[0]
        plan = plans.pop(seat, None) if kind == "action" else None
        legal, luck = engine.legal_moves(state, seat), plan[1] if plan else rng.random()
        move = bot(engine.view(state, seat), legal, seen(seat), Random(luck))
        if plan:
            chosen += 1
            if plan[0] not in legal or has_lapsed(plan[0], seat, history[plan[2] :]):
                lapsed += 1
            else:
                differed += plan[0] != move
                other_verb += plan[0].verb != move.verb
                move = plan[0]
        if kind == "action":
            ahead[seat] = rng.randint(1, SEATS_AHEAD)
            for other in state.seats:
                is_near = 0 < (other - seat) % players <= ahead[other]
                if is_near and other not in plans and state.loyalties[other] is early:
                    luck, view = rng.random(), engine.view(state, other)
                    choice = choose_early(bot, view, seen(other), Random(luck))
                    plans[other] = choice, luck, len(history)
        state, news = engine.apply(state, seat, move)
        history += news
    winner = engine.view(state, None).winner
    assert winner
    lead = (winner.value == early) - (winner.value == RIVAL_OF[early])
    return Outcome(lead, chosen, lapsed, differed, other_verb)


def percent(estimate: Estimate, less: float = 0) -> str:
    value, low, high = (each - less for each in estimate[:3])
    return f"{value:.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", choices=PLAYERS)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--players", type=int, choices=range(4, 10), default=7)
    parser.add_argument("--seed", default="held-out")
    flags = parser.parse_args()
    if flags.games < 4:
        parser.error("--games must be 4 or more")
    deals = [
        [play(PLAYERS[flags.bot], flags.players, f"{flags.seed}/{n}", each) for each in RIVALS]
        for n in range(flags.games // 2)
    ]
    games = [game for deal in deals for game in deal]
    print("Lapsed:", percent(share([(each.lapsed, each.chosen) for each in games])))
    for name in ("differed", "other_verb"):
        counts = [(getattr(each, name), each.chosen - each.lapsed) for each in games]
        print(f"Of those played, {name.replace('_', ' ')}:", percent(share(counts)))
    # `mean` takes no negative values, so each deal's lead is raised by one.
    leads = [1 + sum(game.lead for game in deal) / len(deal) for deal in deals]
    print("The early nation's wins, less its rival's:", percent(mean(leads), less=1))


if __name__ == "__main__":
    main()
