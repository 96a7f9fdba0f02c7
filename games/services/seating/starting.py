"""Seats the players and deals the cards: after a lobby, or at once."""

import dataclasses
import secrets
from collections.abc import Collection, Sequence

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

import engine
from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.common.text import fill
from games.models import Club, Game, Player, Seat, Tenure, Token
from games.models.game import FEWEST_SEATS, GAME_NAME_LIMIT, MOST_SEATS
from games.models.player import NAME_LIMIT
from games.notices import topics
from games.services import outbox, rate_limits
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play import decisions

_BOT_NAMES = [
    gettext_noop("Parrot"),
    gettext_noop("Kraken"),
    gettext_noop("Barnacle"),
    gettext_noop("Gull"),
    gettext_noop("Monkey"),
    gettext_noop("Marlin"),
    gettext_noop("Crab"),
    gettext_noop("Pelican"),
    gettext_noop("Squid"),
]

PRACTICE_PLAYERS = 5
# What a game gets unless its host says otherwise: on the site's page, and from `newgame`.
PAGE_PRESET = {"clock": Game.Clock.WAKING.value, "asks_early": True}
COMMAND_PRESET = {"clock": Game.Clock.WALL.value, "asks_early": False}

_KEPT = (
    *("turn_time", "clock", "follow_the_sun", "away_allowance", "bot_level", "options"),
    *("is_practice", "has_whispers", "asks_early", "club"),
)

# A person and the name they go by, or None for a bot.
Entrant = tuple[Player, str] | None


@needs_lock
def start(game: LockedGame, entrants: Sequence[Entrant], seed: int | None = None) -> list[Tenure]:
    """With seats in the order given."""
    check_size(len(entrants))
    game.seed = secrets.token_hex(16) if seed is None else str(seed)
    options = engine.Options(**game.options)
    state = engine.new_game(len(entrants), game.seed, options)
    game.options, game.is_test = dataclasses.asdict(options), seed is not None
    game.state = engine.dump_state(state)
    game.opening = [engine.dump_event(event) for event in engine.opening_events(state)]
    game.status, game.started_at, game.starts_at = Game.Status.PLAYING, timezone.now(), None
    game.save()

    numbers = range(1, len(entrants) + 1)
    seats = Seat.objects.bulk_create(Seat(game=game, number=number) for number in numbers)
    tenures: list[Tenure] = []
    peoples_names = [entrant[1] for entrant in entrants if entrant]
    for seat, entrant in zip(seats, entrants, strict=True):
        taken = [tenure.name for tenure in tenures]
        if not entrant:
            taken += peoples_names
        tenures.append(_new_tenure(seat, entrant, taken))
    _save_with_links(tenures)
    outbox.tell(topics.Start(), game)
    decisions.sync(game, engine.pending(state), tenures)
    return tenures


@transaction.atomic
def start_new(game: Game, entrants: Sequence[Entrant], seed: int | None = None) -> list[Tenure]:
    """Save a game that has had no lobby, and start it."""
    game.save()
    with locked(game.pk) as saved:
        return start(saved, entrants, seed)


def like(game: Game, **fields: object) -> Game:
    """A new game with the same settings, not yet saved."""
    return Game(**{name: getattr(game, name) for name in _KEPT} | fields)


def next_name(club: Club) -> str:
    """Numbered, so that the games' mails can be told apart."""
    ending = f" ({club.games.exclude(started_at=None).count() + 1})"
    return club.name[: GAME_NAME_LIMIT - len(ending)] + ending


def check_size(seats: int) -> None:
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        sentence = _("A game needs 2 to 9 players, bots included. This one would have {count}.")
        raise Refusal(fill(sentence, count=seats))


def seat_down(seat: Seat, entrant: Entrant, taken: Collection[str]) -> Tenure:
    tenure = _new_tenure(seat, entrant, taken)
    _save_with_links([tenure])
    return tenure


def _new_tenure(seat: Seat, entrant: Entrant, taken: Collection[str]) -> Tenure:
    player, name = entrant or (None, bot_names(seat.game, taken)[0])
    return Tenure(
        game=seat.game,
        seat=seat,
        player=player,
        is_bot=not player,
        name=distinct_name(name, taken),
        mailbox_mark=seat.game.mark_of(player.email if player else None),
    )


def _save_with_links(tenures: list[Tenure]) -> None:
    Tenure.objects.bulk_create(tenures)
    Token.objects.bulk_create(
        Token(kind=Token.Kind.SEAT, tenure=tenure) for tenure in tenures if not tenure.is_bot
    )


def bot_names(game: Game, taken: Collection[str]) -> list[str]:
    """In the order in which bots get them."""
    with translation.override(game.host.language if game.host else "en"):
        names = [_(name) for name in _BOT_NAMES]
    return [name for name in names if name not in taken] or names


def distinct_name(name: str, taken: Collection[str]) -> str:
    folded = {each.casefold() for each in taken}
    distinct, number = name, 1
    while distinct.casefold() in folded:
        number += 1
        distinct = f"{name[: NAME_LIMIT - 5]} ({number})"
    return distinct


@transaction.atomic
def practice(players: int = PRACTICE_PLAYERS, level: str = Game.Level.EASY) -> Tenure:
    """A guest against bots, with no address and no clock."""
    check_size(players)
    rate_limits.practice_game()
    guest = Player.objects.create(name=_("Guest"), language=translation.get_language() or "en")
    game = Game(
        name=_("Practice game"), host=guest, is_practice=True, bots=players - 1, bot_level=level
    )
    return start_new(game, [(guest, guest.name), *[None] * game.bots])[0]


@transaction.atomic
def start_at_once(game: Game, people: Sequence[Addressee], seed: int | None = None) -> Game:
    """Save and start a new game: the people in order, then its bots. The first is its host.

    This is the operator's, who may seat `me+1@` and `me+2@` to try a game out.
    """
    check_size(len(people) + game.bots)
    known = Player.objects.in_bulk([each.address for each in people], field_name="email")
    seated = []
    for each in people:
        name = (each.name or each.address.partition("@")[0])[:NAME_LIMIT].strip()
        player = known.get(each.address) or Player.objects.get_or_create(email=each.address)[0]
        seated.append((player, name))
    game.host = seated[0][0] if seated else None
    start_new(game, [*seated, *[None] * game.bots], seed)
    game.refresh_from_db()
    return game
