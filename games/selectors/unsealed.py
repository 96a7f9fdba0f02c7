"""Everything about a live game. Only `moderation.unseal` may ask, since it tells the players."""

import json
from typing import NamedTuple

import engine
from games.models import Game
from games.selectors.state import state_of
from tortuga_site.logs import without_tokens

MOST_MAILS = 20


class SeatSecrets(NamedTuple):
    number: int
    name: str
    loyalty: str
    hand: str
    orders: str


class Secrets(NamedTuple):
    seats: list[SeatSecrets]
    state: str  # The seed, the row and the decks too.
    moves: list[tuple[int, int, str, str]]
    mails: list[tuple[str, str, str]]  # Without their tokens: seeing a seat is not playing it.


def secrets_of(game: Game) -> Secrets:
    state = state_of(game)
    seats = []
    for tenure in game.tenures.current():
        view = engine.view(state, tenure.number)
        hand, orders = ", ".join(view.hand), "; ".join(row.text for row in tenure.orders.all())
        seats.append(SeatSecrets(tenure.number, tenure.name, str(view.loyalty), hand, orders))
    mails = game.mails.exclude(tenure=None).order_by("-pk")[:MOST_MAILS]
    return Secrets(
        seats,
        "\n".join(f"{key}: {json.dumps(value)}" for key, value in engine.dump_state(state).items()),
        list(game.moves.values_list("number", "seat", "text", "via")),
        [(mail.to, without_tokens(mail.subject), without_tokens(mail.text)) for mail in mails],
    )
