"""Many live games and much talk, made quickly: a little is made, and its rows copied."""

import copy
import random
from datetime import timedelta
from itertools import cycle

from django.db import connection, transaction
from django.utils import timezone

from games.models import (
    Decision,
    Game,
    LobbyMessage,
    Message,
    Move,
    Outbox,
    Player,
    Seat,
    Tenure,
    Token,
)
from games.models.token import new_key, new_slug
from games.services import outbox
from tests.support.tables import Table

LINES = 5000
_DISTINCT_LINES = 50
_BATCH = 250


def played(moves: int) -> Game:
    """Seven people who are up to date with their mail, with an action awaited."""
    table, rng = Table(people=7, seed=3), random.Random(1)
    while table.game.version < moves or table.decision.kind != "action":
        legal = table.moves(table.decision.seat)
        # With few cards turned up, the game is sure to last.
        verbs = sorted({move.split()[0] for move in legal} - {"reveal", "force", "atlantis"})
        verb = rng.choice(verbs or [legal[0].split()[0]])
        table.play(move=rng.choice([move for move in legal if move.startswith(verb)]))
    Outbox.objects.all().delete()
    table.game.tenures.update(told_version=table.game.version)
    table.game.decisions.update(is_told=True)
    return table.game


@transaction.atomic
def owe_turn_mails(games: list[int], language: str) -> None:
    """To each awaited player, who has a round of seven moves to catch up on."""
    Player.objects.filter(tenures__game__in=games).update(language=language)
    for game in Game.objects.filter(pk__in=games):
        game.tenures.update(told_version=game.version - 7, acted_version=game.version - 7)
    outbox.ask_again(Decision.objects.filter(game__in=games))


def add_talk() -> None:
    """In every game and lobby: two days old, and mailed already. Each tenth line is a claim."""
    at = timezone.now() - timedelta(days=2)
    texts = [
        f"I have seen slot {n % 5 + 1}, and would leave it alone." for n in range(_DISTINCT_LINES)
    ]
    for game in Game.objects.all():
        if tenures := list(game.tenures.current()):
            lines = [
                Message(game=game, tenure=tenure, seat=tenure.number, text=text, at=at, version=0)
                for text, tenure in zip(texts, cycle(tenures))
            ]
            for line in lines[::10]:
                line.text, line.claim, line.heard = "", "i-am british", ["i-am british"]
            _repeat(lines)
            game.tenures.update(told_message=game.messages.last().pk)
        elif writer := game.invitations.first():
            _repeat([LobbyMessage(game=game, writer=writer, text=text, at=at) for text in texts])


def _repeat(lines) -> None:
    """In SQL, which takes a tenth of the time."""
    model = type(lines[0])
    model.objects.bulk_create(lines)
    quote, table = connection.ops.quote_name, model._meta.db_table
    columns = ", ".join(quote(each.column) for each in model._meta.fields if not each.primary_key)
    copying = f"INSERT INTO {table} ({columns}) SELECT {columns} FROM {table}"
    spans = [(lines[0].pk, lines[-1].pk)] * (LINES // len(lines) - 1)
    with connection.cursor() as cursor:
        cursor.executemany(f"{copying} WHERE id BETWEEN %s AND %s", spans)


def _copies(rows, changes):
    """Each row once for each of `changes`, which gives the fields that differ."""
    made = []
    for change in changes:
        for row in rows:
            twin = copy.copy(row)
            twin.pk, twin._state = None, type(row._state)()
            for name, value in change(row).items():
                setattr(twin, name, value)
            made.append(twin)
    type(rows[0]).objects.bulk_create(made, batch_size=500)
    return [
        {row.pk: twin.pk for row, twin in zip(rows, made[at:], strict=False)}
        for at in range(0, len(made), len(rows))
    ]


def copies_of(game: Game, count: int) -> list[int]:
    return [pk for at in range(0, count, _BATCH) for pk in _batch(game, min(_BATCH, count - at))]


@transaction.atomic
def _batch(game: Game, count: int) -> list[int]:
    def rows(model, owner="game"):
        return list(model.objects.filter(**{owner: game}))

    def stranger(_):
        return {"slug": new_slug(), "email": f"{new_slug()}@example.org"}

    games = [ids[game.pk] for ids in _copies([game], [lambda _: {"slug": new_slug()}] * count)]
    people = _copies(rows(Player, "tenures__game"), [stranger] * count)
    seats = _copies(rows(Seat), [lambda _, pk=pk: {"game_id": pk} for pk in games])
    tenures = _copies(
        rows(Tenure),
        [
            lambda row, pk=pk, s=s, p=p: {
                "game_id": pk,
                "seat_id": s[row.seat_id],
                "player_id": p[row.player_id],
                "name": f"{row.name} {pk}",  # Or every copy would find its picture in a cache.
            }
            for pk, s, p in zip(games, seats, people, strict=True)
        ],
    )
    for model in (Move, Decision):
        _copies(
            rows(model),
            [
                lambda row, pk=pk, t=t: {"game_id": pk, "tenure_id": t[row.tenure_id]}
                for pk, t in zip(games, tenures, strict=True)
            ],
        )
    _copies(
        rows(Token, "tenure__game"),
        [lambda row, t=t: {"key": new_key(), "tenure_id": t[row.tenure_id]} for t in tenures],
    )
    return games
