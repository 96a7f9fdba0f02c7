"""A stretch of a game for one reader: its moves, its talk and their whispers."""

from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from django.db.models import Max, Min

from games.common.clocks import DAY
from games.models import Game, Message, Player, Tenure
from games.selectors.log import Step, steps
from games.selectors.table import Table
from games.selectors.talk import MOST_BYTES, Said, by_people, said, unheard, what_fits

_MOST_TALK = 200  # In a day's story.


class Story(NamedTuple):
    """It is as secret as its steps and its talk. `presenters/text/story.py` puts it in words."""

    table: Table
    steps: Sequence[Step]
    talk: Sequence[Said] = ()
    has_more_talk: bool = False  # Than one mail holds, so another mail follows.


def first_unheard(tenure: Tenure) -> int:
    """The first move that no mail has told them of, and that they have not seen on the page."""
    if tenure.told_version is None:
        return 0
    return max(tenure.told_version, tenure.acted_version if tenure.on_page_at else 0) + 1


def first_of_the_day(game: Game, now: datetime) -> int:
    """The first move of the last 24 hours, or else the move to come."""
    first = game.moves.filter(at__gt=now - DAY).aggregate(first=Min("number"))["first"]
    return int(first or game.version + 1)


def of_a_day(table: Table, until: datetime) -> Story:
    """What the reader saw and heard in the 24 hours up to then."""
    game, since = table.game, until - DAY
    moves = game.moves.filter(at__gt=since, at__lte=until)
    span = moves.aggregate(first=Min("number"), last=Max("number"))
    if game.started_at and since < game.started_at <= until:
        span = {"first": 0, "last": span["last"] or 0}
    seen = [] if span["first"] is None else steps(game, table.seat, span["first"], span["last"])
    later = Message.objects.filter(game=game.pk, at__gt=until).aggregate(first=Min("pk"))["first"]
    talk = said(table.tenure, _MOST_TALK, before=later or 0)
    return Story(table, seen, [each for each in talk if each.at > since and not each.hidden_at])


def seats_with_news(player: Player) -> list[Tenure]:
    seats = player.tenures.current().filter(game__status=Game.Status.PLAYING)
    return [
        each
        for each in seats.select_related("game").order_by("game_id")
        if each.game.version >= first_unheard(each) or by_people(unheard(each))
    ]


def needs_own_mail(tenure: Tenure) -> bool:
    """The gazette for all has no room for news or words that are meant for one seat alone."""
    news = steps(tenure.game, tenure.number, first_unheard(tenure))
    has_secrets = any(event.audience is not None for step in news for event in step.events)
    return has_secrets or any(each.is_private for each in unheard(tenure))


def unheard_in_public(player: Player, tenures: list[int]) -> list[Story]:
    """For those of these seats that still have news: what a spectator would know of it."""
    found = []
    for seat in seats_with_news(player):
        if seat.pk not in tenures:
            continue
        # What follows a whisper waits with it, since a seat has one mark for all that it has heard.
        talk = list(takewhile(lambda each: not each.is_private, unheard(seat)))
        fitting = what_fits(talk, 2 * MOST_BYTES // len(tenures))
        news = steps(seat.game, None, first_unheard(seat))
        if news or by_people(talk):
            found.append(Story(Table(seat.game, seat.number), news, fitting, fitting != talk))
    return found
