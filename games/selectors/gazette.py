"""What a seat has yet to hear, and the facts of a gazette that has no secrets."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Max, Min

from engine import View
from games.common.clocks import DAY
from games.models import Game, Player, Tenure
from games.models.talk import Message
from games.selectors import knowledge
from games.selectors.forecast import next_turn
from games.selectors.log import Step, steps
from games.selectors.table import tenures_of
from games.selectors.talk import MOST_BYTES, Said, by_people, said, unheard, what_fits

_MOST_TALK = 200


class Paper(NamedTuple):
    """One game's part of the gazette for all."""

    tenure: Tenure
    tenures: list[Tenure]
    view: View  # A spectator's.
    steps: list[Step]
    talk: list[Said]
    has_more_talk: bool
    turn_at: datetime | None


def heard_version(tenure: Tenure) -> int:
    """The last move that they were told of by mail, or saw by acting."""
    return max(tenure.told_version or 0, tenure.acted_version)


def first_of_the_day(game: Game, now: datetime) -> int:
    """The first move of the last 24 hours, or else the move to come."""
    first = game.moves.filter(at__gt=now - DAY).aggregate(first=Min("number"))["first"]
    return int(first or game.version + 1)


def a_day(tenure: Tenure, until: datetime) -> tuple[list[Step], list[Said]]:
    """What the seat saw and heard in the 24 hours up to then."""
    game, since = tenure.game, until - DAY
    moves = game.moves.filter(at__gt=since, at__lte=until)
    span = moves.aggregate(first=Min("number"), last=Max("number"))
    if game.started_at and since < game.started_at <= until:
        span = {"first": 0, "last": span["last"] or 0}
    seen = [] if span["first"] is None else steps(game, tenure.number, span["first"], span["last"])
    later = Message.objects.filter(game=game.pk, at__gt=until).aggregate(first=Min("pk"))["first"]
    talk = said(tenure, _MOST_TALK, before=later or 0)
    return seen, [each for each in talk if each.at > since and not each.hidden_at]


def seats_with_news(player: Player) -> list[Tenure]:
    seats = player.tenures.current().filter(game__status=Game.Status.PLAYING)
    return [
        each
        for each in seats.select_related("game").order_by("game_id")
        if each.game.version > heard_version(each) or by_people(unheard(each, each.told_message))
    ]


def needs_own_mail(tenure: Tenure) -> bool:
    """The gazette for all has no room for a seat's first news, or for words meant for it alone."""
    talk = unheard(tenure, tenure.told_message)
    return tenure.told_version is None or any(map(is_private, talk))


def is_private(line: Said) -> bool:
    return bool(line.to and line.text)


def papers(player: Player, tenures: list[int], now: datetime) -> list[Paper]:
    """For those of these seats that still have news."""
    found = []
    for seat in seats_with_news(player):
        if seat.pk not in tenures:
            continue
        game, talk = seat.game, unheard(seat, seat.told_message)
        # What follows a whisper waits with it, since a seat has one mark for all that it has heard.
        talk = talk[: next((at for at, each in enumerate(talk) if is_private(each)), None)]
        fitting = what_fits(talk, 2 * MOST_BYTES // len(tenures))
        table = tenures_of(game)
        news = steps(game, None, heard_version(seat) + 1)
        view, turn_at = knowledge.view(game, None), next_turn(game, table, seat.number, now)
        if news or by_people(talk):
            found.append(Paper(seat, table, view, news, fitting, fitting != talk, turn_at))
    return found
