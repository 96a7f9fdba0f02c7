"""Eleven people in three zones, who only ever read mail and reply to it."""

import random

import pytest
from django.core import mail as django_mail
from django.utils import timezone

from games.models import Club, Game, Move, Player
from games.selectors import standings
from tests.support.clubs import answer, at, roster, seated_in
from tests.support.post import kind_of
from tests.support.tables import NAMES, Table

pytestmark = pytest.mark.live  # For its length.
ZONES = ["Asia/Seoul", "Europe/Berlin", "America/Los_Angeles"]


def play_out(post, clock, games, rng):
    """Each answers the latest mail of that game."""
    while asked := [each for game in games for each in at(game).decisions]:
        post.new()
        for decision in asked:
            seat, table = decision.tenure, at(decision.game)
            if seat.is_bot or decision not in table.decisions:
                continue
            mail = next(
                each
                for each in reversed(django_mail.outbox)
                if each.to == [seat.player.email] and each.subject.startswith(f"[{seat.game.name}]")
            )
            moves = [each for each in table.moves(seat.number) if each != "atlantis"]
            brisk = [each for each in moves if each.startswith("reveal")]
            post.reply(mail, rng.choice(brisk or moves))
    clock.advance(hours=12)
    clock.advance(hours=12)  # Each has had a morning.


def say_yes(post, clock, *names):
    clock.advance(hours=12)
    for name in names:
        assert "You are in" in answer(post, name, "count me in", "invite")
    clock.advance(Club.objects.get().call.starts_at - timezone.now())
    return list(Game.objects.filter(status="playing").order_by("pk"))


def test_a_club_of_eleven_plays_five_games_and_nobody_presses_start(post, clock):
    rng, everyone = random.Random(5), [*map(str.lower, NAMES), "jo", "kit"]
    first = Table(people=9, clock="waking")
    for number, player in enumerate(Player.objects.order_by("pk")):
        Player.objects.filter(pk=player.pk).update(time_zone=ZONES[number % 3])
    play_out(post, clock, [first.game], rng)

    answer(post, "bo", "rematch on Friday")
    answer(post, "bo", "club invite Jo <jo@example.org>, Kit <kit@example.org>")
    tables = say_yes(post, clock, *(each for each in everyone if each != "bo"))
    club = Club.objects.get()
    assert [len(seated_in(each)) for each in tables] == [6, 5] and len(roster(club)) == 11
    answer(post, "ann", "club every 2 days")
    answer(post, "hal", "leave club")
    answer(post, "ivy", "sit out for 2 weeks")
    play_out(post, clock, tables, rng)

    (third,) = say_yes(post, clock, "ann", "bo", "cy", "jo")
    assert not third.invitations.filter(name__in=["Hal", "Ivy"]) and third.seats.count() == 5
    clock.advance(hours=12)
    post.reply(post.last("cy"), "leave")
    clock.advance(hours=12)
    assert "A seat is free" in post.last("kit", "invite").subject
    answer(post, "kit", "yes please", "invite")
    assert seated_in(third) == ["Ann", "Bo", "Jo", "Kit"]
    play_out(post, clock, [third], rng)

    answer(post, "ivy", "join club")
    answer(post, "ann", "club keeper Di")
    play_out(post, clock, say_yes(post, clock, "di", "ed", "flo", "gus", "kit"), rng)
    answer(post, "hal", "join club")
    tables = say_yes(post, clock, *(each for each in everyone if each != "hal"))
    play_out(post, clock, tables, rng)

    games = standings.finished(club)
    assert [each.name for each in games][-1] in ("Friday crew (6)", "Friday crew (7)")
    assert len(games) == 7 and len(standings.standings(games)) == 11
    assert "Season 1, after 7 games" in answer(post, "jo", "standings")
    by_people = Move.objects.filter(tenure__is_bot=False).values_list("via", flat=True)
    assert set(by_people) == {"reply", "only-answer"}
    assert not any(kind_of(each) == "confirm" for each in django_mail.outbox)
