"""Stored games for tests, driven through the real services."""

import random
from datetime import timedelta

from django.utils import timezone

import engine
from games.common.addresses import Addressee
from games.models import Game, Heartbeat, Move, Player, Tenure
from games.models.prepared import prepared
from games.selectors import knowledge
from games.selectors.table import decisions_of, tenures_of
from games.services import tokens
from games.services.locks import locked
from games.services.play import decisions
from games.services.play.submit import submit
from games.services.seating import starting
from games.worker import sweep
from tests.engine.tables import position

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
DAY = timedelta(days=1)


@prepared
def _game(pk):
    return Game.objects.filter(pk=pk)


@prepared
def _tenure(game, seat):
    return Tenure.objects.current().select_related("game").filter(game=game, seat__number=seat)


@prepared
def _log(game):
    return Move.objects.filter(game=game).values_list("seat", "text", "via")


class Table:
    """`Table(people=3, bots=2)`: Ann (ann@example.org, the host), Bo, Cy and two bots."""

    def __init__(
        self, people=5, bots=0, seed=7, turn_time=DAY, name="Friday crew", level="needed", **fields
    ):
        """`level` is the mail level of those who have no account yet."""
        crew = [Addressee(each, f"{each.lower()}@example.org") for each in NAMES[:people]]
        known = set(Player.objects.values_list("email", flat=True))
        for each in crew:
            if each.address not in known:
                Player.objects.create(email=each.address, mail_level=level)
        game = Game(name=name, bots=bots, turn_time=turn_time, **fields)
        self.pk = starting.start_at_once(game, crew, seed).pk

    @property
    def game(self):
        return _game(self.pk)[0]

    @property
    def decisions(self):
        return decisions_of(self.game)

    @property
    def decision(self):
        return self.decisions[0]

    def tenure(self, seat):
        (tenure,) = _tenure(self.pk, seat)
        return tenure

    def token(self, seat):
        return tokens.for_seat(self.tenure(seat))

    def moves(self, seat):
        return [str(move) for move in knowledge.legal_moves(self.game, seat)]

    def play(self, seat=None, move=None, via=Move.Via.API):
        """Answer a seat's open decision; by default the first seat awaited, with its first move."""
        seat = seat or self.decision.seat
        asked = next((each.number for each in self.decisions if each.seat == seat), None)
        return submit(self.tenure(seat), move or self.moves(seat)[0], asked, via)

    def play_until(self, kind=None, seed=1):
        """Random moves for every seat until this kind of decision is open, or to the end."""
        rng = random.Random(seed)
        while (asked := self.decisions) and asked[0].kind != kind:
            self.play(asked[0].seat, rng.choice(self.moves(asked[0].seat)))
        assert kind is None or asked, f"the game ended with no {kind}"
        return self

    def player(self, seat):
        return self.tenure(seat).player

    def view(self, seat=None):
        return knowledge.view(self.game, seat)

    @property
    def awaited(self):
        return [(each.seat, each.kind) for each in self.decisions]

    @property
    def log(self):
        return _log(self.pk)

    def lay(self, **facts):
        """A position as the engine's tests write it. By default Ann captains Bo and Cy."""
        crews = {"roger": [1, 2, 3], "dutchman": [4, 5]}
        return self.arrange(engine.from_position(position(**crews | facts)))

    def arrange(self, state):
        """Put an engine state on this table, in place of the deal."""
        with locked(self.pk) as game:
            game.state = engine.dump_state(state)
            game.save(update_fields=["state"])
            tenures = tenures_of(game)
            decisions.sync(game, [], tenures)
            decisions.sync(game, engine.pending(state), tenures)
        return self


class Clock:
    def __init__(self, traveller):
        self.traveller = traveller

    def jump(self, span=None, **parts):
        """Time passes while the site is down."""
        self.traveller.shift(span or timedelta(**parts))

    def advance(self, span=None, **parts):
        """Time passes while the site is up: what was due goes first, and a sweep follows."""
        sweep.sweep()
        self.jump(span, **parts)
        Heartbeat.objects.update(at=timezone.now())
        sweep.sweep()
