import json
from argparse import ArgumentTypeError
from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from engine import Nation, Options, bots
from engine.board import MAX_PLAYERS, MIN_PLAYERS
from engine.simulation import PLAYERS, Estimate, Summary, Tally, play
from games.presenters.text import house_rules

SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)
BAR = 30


class Command(BaseCommand):
    help = "Plays games of bots alone, and reports who wins, how long it takes and how votes go."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--players", type=_size, nargs="+", default=SIZES, metavar="N", help="default: 2 to 9")
        add("--games", type=_games, default=200, metavar="N", help="of each size; default: 200")
        add("--level", choices=PLAYERS, default="easy", help="of every seat; default: easy")
        add("--seed", default="0", help="the same seed plays the same games; default: 0")
        for name, label in house_rules.LABELS.items():
            add(f"--{name.replace('_', '-')}", action="store_true", help=str(label))
        add("--json", action="store_true", help="print JSON instead of a table")

    def handle(self, *args: Any, **flags: Any) -> None:
        rulings = {name: flags[name] for name in house_rules.LABELS}
        teams = dict.fromkeys(Nation, PLAYERS[flags["level"]])
        talk = dict.fromkeys(Nation, bots.remark) if flags["level"] in bots.LEVELS else None
        tallies = [Tally(players) for players in sorted(set(flags["players"]))]
        games = flags["games"]
        try:
            for done in range(games * len(tallies)):
                tally = tallies[done % len(tallies)]
                seed = f"{flags['seed']}/{tally.players}/{done // len(tallies)}"
                tally.add(play(tally.players, seed, teams, Options(**rulings), talk))
                if flags["verbosity"]:
                    self.show_progress(done + 1, games * len(tallies))
        except KeyboardInterrupt:
            raise CommandError("Stopped before the last game.", returncode=130) from None

        summaries = [tally.summary() for tally in tallies]
        if flags["json"]:
            run = {"level": flags["level"], "seed": flags["seed"], "options": rulings}
            self.stdout.write(json.dumps({**run, "sizes": list(map(_plain, summaries))}, indent=2))
        else:
            tables = ("\n".join(_table(summary, flags["level"])) for summary in summaries)
            self.stdout.write("\n\n".join(tables))

    def show_progress(self, done: int, total: int) -> None:
        """A terminal gets one line redrawn, and a log gets ten lines."""
        live = self.stderr.isatty()
        if live or done * 10 // total > (done - 1) * 10 // total:
            bar = f"[{'#' * (BAR * done // total):-<{BAR}}] {done}/{total} games"
            self.stderr.write(bar, style_func=str, ending="\r" if live and done < total else "\n")
            self.stderr.flush()


def _size(text: str) -> int:
    if not (text.isdecimal() and int(text) in SIZES):
        raise ArgumentTypeError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {text!r}")
    return int(text)


def _games(text: str) -> int:
    if not (text.isdecimal() and int(text) >= 2):
        raise ArgumentTypeError(f"give a whole number from 2 up, not {text!r}")
    return int(text)


def _plain(summary: Summary) -> dict[str, Any]:
    def plain(estimate: Estimate) -> dict[str, float]:
        return {name: round(figure, 4) for name, figure in estimate._asdict().items()}

    votes = {kind: {"all": plain(won)} for kind, won in summary.votes_won.items()}
    for (kind, voters), won in summary.votes_won_by_voters.items():
        votes[kind][str(voters)] = plain(won)
    return {
        "players": summary.players,
        "games": summary.games,
        "wins": {winner: plain(won) for winner, won in summary.wins.items()},
        "wins_by_role": {role: plain(won) for role, won in summary.wins_by_role.items()},
        "turns": {**plain(summary.turns), "longest": summary.longest},
        "votes_won": votes,
    }


def _table(summary: Summary, level: str) -> Iterator[str]:
    def row(label: str, estimate: Estimate, form: str = ".1%") -> str:
        interval = f"{estimate.low:{form}} to {estimate.high:{form}}"
        return f"  {label:<26}{estimate.value:>8{form}}{interval:>20}{estimate.cases:>8}"

    title = f"{summary.players} players, {level}"
    yield f"{title:<36}{'95% interval':>20}{'of':>8}"
    yield "Wins by nation"
    yield from (row(winner, won) for winner, won in summary.wins.items())
    yield "Wins by starting role"
    yield from (row(role.replace("-", " "), won) for role, won in summary.wins_by_role.items())
    yield "Length"
    yield row(f"turns (longest {summary.longest})", summary.turns, ".1f")
    yield "Votes won (a brawl, when it is no tie)"
    for kind, won in summary.votes_won.items():
        yield row(kind, won)
        for (other, voters), won in summary.votes_won_by_voters.items():
            if other is kind:
                yield row(f"  with {voters} voting", won)
