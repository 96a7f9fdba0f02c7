"""A club's table and honours. They are worked out from finished games, and from nothing else."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Count, F

from engine import load_event
from engine.events import GameEnded
from games.models import Club, Game, Message, Move, Tenure
from games.selectors import unmasking

_BOLDEST_FIRST = ("i-am", "slot", "vote", "saw")  # Kinds of claim.


@dataclass
class Standing:
    player: int
    name: str = ""  # Their latest.
    played: int = 0
    wins_by_side: Counter[str] = field(default_factory=Counter)
    mu: float = 25.0  # Where openskill starts a player.
    sigma: float = 25.0 / 3

    @property
    def wins(self) -> int:
        return self.wins_by_side.total()

    @property
    def rating(self) -> float:
        """openskill's ordinal: what their skill is almost surely above."""
        return self.mu - 3 * self.sigma


class Outcome(NamedTuple):
    winner: str
    sides: Mapping[str, Sequence[Standing]]


class Honour(NamedTuple):
    kind: str
    player: int
    times: int = 0
    claim: str = ""
    game: str = ""


def finished(
    club: Club, since: datetime | None = None, until: datetime | None = None
) -> list[Game]:
    games = club.games.filter(status=Game.Status.FINISHED).defer("state", "opening")
    games = games.filter(ended_at__gt=since) if since else games
    games = games.filter(ended_at__lte=until) if until else games
    return list(games.order_by("ended_at", "pk"))


def standings(games: Sequence[Game]) -> list[Standing]:
    """People only, the best first. A game counts for whoever held the seat at its end."""
    last_moves = Move.objects.filter(game__in=games, number=F("game__version"))
    ends = {
        game: event
        for game, stored in last_moves.values_list("game", "events")
        for event in map(load_event, stored)
        if isinstance(event, GameEnded)
    }
    holders = defaultdict(list)
    seats = Tenure.objects.filter(game__in=games, ended_at=None).order_by("seat__number")
    for game_id, player, name in seats.values_list("game", "player", "name"):
        holders[game_id].append((player, name))
    table: dict[int, Standing] = {}
    for game in (each for each in games if each.pk in ends):
        sides = defaultdict(list)
        for (player, name), side in zip(holders[game.pk], ends[game.pk].loyalties, strict=True):
            # A bot is a newcomer in every game.
            line = table.setdefault(player, Standing(player)) if player else Standing(0)
            line.name = name.partition("@")[0] or name  # Some go by an address.
            line.played += 1
            line.wins_by_side[str(side)] += side == game.winner
            sides[str(side)].append(line)
        rate(Outcome(game.winner, sides))
    return sorted(table.values(), key=lambda each: (-round(each.rating, 6), each.name))


def rate(outcome: Outcome) -> None:
    """Each side is a team. A Dutch player who loses is last, and never level with a nation."""
    from openskill.models import PlackettLuce

    model, teams = PlackettLuce(), list(outcome.sides.values())
    if len(teams) < 2:
        return
    before = [[model.rating(each.mu, each.sigma) for each in team] for team in teams]
    ranks = [1 if side == outcome.winner else 3 if side == "dutch" else 2 for side in outcome.sides]
    after = model.rate(before, ranks=list(map(float, ranks)))
    for team, ratings in zip(teams, after, strict=True):
        for line, rating in zip(team, ratings, strict=True):
            line.mu, line.sigma = rating.mu, rating.sigma


def honours(games: Sequence[Game]) -> list[Honour]:
    """Only what people chose themselves, and said to the whole table. A tie honours nobody."""
    claims = Message.objects.filter(game__in=games, hidden_at=None, tenure__player__isnull=False)
    counts = dict(claims.exclude(heard=[]).values_list("game").annotate(Count("pk")).order_by())
    lies = [lie for g in games if g.pk in counts for lie in _lies(g.slug, counts[g.pk])]
    found = [max(reversed(lies))[1]] if lies else []
    own = Move.objects.filter(
        game__in=games, via__in=[*Move.IN_PERSON, Move.Via.ORDER], tenure__player__isnull=False
    )
    for verb in ("mutiny", "attack"):
        found += _most(verb, own.filter(text=verb).values_list("tenure__player", flat=True))
    return found


def _most(kind: str, players: Iterable[int | None]) -> list[Honour]:
    (player, count), (_other, fewer) = [*Counter(players).most_common(2), (0, 0), (0, 0)][:2]
    return [Honour(kind, player, count)] if player and count > fewer else []


@lru_cache(maxsize=512)
def _lies(slug: str, claims: int) -> list[tuple[tuple[int, bool], Honour]]:
    """Each with its boldness. `claims` changes when one is hidden or erased, which renews it."""
    game = Game.objects.get(slug=slug)
    if not (truth := unmasking.truth(game)):
        return []
    said = game.messages.filter(hidden_at=None, version__isnull=False).exclude(heard=[])
    found = []
    for player, seat, move, codes in said.values_list("tenure__player", "seat", "version", "heard"):
        has_won = truth.states[-1].loyalties[seat] == game.winner
        for code in codes if player else ():
            kind = code.split()[0]
            if (
                kind in _BOLDEST_FIRST
                and unmasking.judge(code, seat, move or 0, truth).verdict == "lie"
            ):
                honour = Honour("lie", player, claim=code, game=game.name)
                found.append(((-_BOLDEST_FIRST.index(kind), has_won), honour))
    return found
