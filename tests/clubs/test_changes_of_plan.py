"""Calls that move, lapse or meet someone who is asleep, banned or gone."""

from unittest import mock

import pytest
from django.core import mail as django_mail

from games.models import Club, Game, Player
from games.replies.clubs import do
from games.services.clubs.calls import rematch
from games.services.moderation import people
from games.services.seating import host, lobby
from tests.support.clubs import answer, club_of, finish, latest, seated_in
from tests.support.every_form import WEBHOOK
from tests.support.lobbies import person
from tests.support.pages import signed_in, words
from tests.support.tables import Table

pytestmark = pytest.mark.usefixtures("post", "clock")


def flat(mail):
    return " ".join(mail.body.replace("\u2800", "").split())


@pytest.mark.parametrize("how", ["remove", "leave", "sit-out"])
def test_moving_a_call_does_not_invite_who_has_gone(post, how):
    club = club_of(3)
    do("rematch", club, person("ann"), "Friday")
    post.new()
    if how == "remove":
        do("remove", club, person("ann"), "Cy")
    else:
        do(how, club, person("cy"), "2027-03-01")
    post.new()
    do("rematch", club, person("ann"), "Sunday")
    assert [m.subject for m in post.new("cy")] == []


def test_a_yes_who_takes_no_invitations_hears_of_a_move(post):
    club = club_of(3)
    Player.objects.filter(pk=person("cy").pk).update(never_invite=True)
    do("rematch", club, person("ann"), "Sunday")
    do("join", club, person("cy"), "")
    post.new()
    do("rematch", club, person("ann"), "tomorrow")
    assert post.new("cy")


def test_a_move_says_that_it_is_one(post):
    club = club_of(3)
    do("rematch", club, person("bo"), "Sunday")
    post.new()
    do("rematch", club, person("ann"), "tomorrow")
    mail = post.one("bo")
    assert "a new time" in mail.subject and "Ann has given" in flat(mail)


def test_a_move_does_not_seat_someone_in_their_break(post, clock):
    club = club_of(3)
    do("rematch", club, person("ann"), "Sunday")
    for name in ("bo", "cy"):
        do("join", club, person(name), "")
    do("sit-out", club, person("cy"), "Friday")
    do("rematch", club, person("ann"), "tomorrow")
    clock.advance(days=1)
    assert seated_in(latest()) == ["Ann", "Bo"]


def test_a_regular_club_goes_on_after_a_rematch_is_called_off(post, clock):
    club = club_of(3, is_playing=True)
    do("every", club, person("ann"), "3")
    game = latest()
    do("rematch", club, person("bo"), "")
    lobby.cancel(club.call, person("bo"))
    finish(game)
    clock.advance(days=2)
    club.refresh_from_db()
    assert club.call, words(signed_in(person("ann")).get(club.get_absolute_url()))[:300]


def test_a_regular_club_does_not_wait_for_ever_for_a_silent_member(post, clock):
    club = club_of(4, is_playing=True)
    do("every", club, person("ann"), "3")
    rematch(finish(latest()).game.tenures.get(player=person("ann")))  # Seats are drawn by lot.
    call = club.call
    others = list(call.invitations.unanswered())
    for place in others[1:]:
        lobby.join(call, place.player)
    clock.advance(hours=1)
    post.new()
    for _ in range(6):
        clock.advance(days=10)
    assert Game.objects.get(pk=call.pk).started_at


def test_a_banned_yes_makes_no_quorum(post, clock, moderator):
    club = club_of(3)
    do("rematch", club, person("bo"), "tomorrow")
    do("join", club, person("cy"), "")
    people.ban("cy@example.org", moderator, "Spam")
    clock.advance(days=1)
    assert not latest().started_at, seated_in(latest())


def test_no_game_of_bots_alone(post, clock, moderator):
    club = club_of(3)
    do("rematch", club, person("bo"), "tomorrow")
    do("join", club, person("cy"), "")
    for name in ("bo", "cy"):
        people.ban(f"{name}@example.org", moderator, "Spam")
    clock.advance(days=1)
    g = latest()
    assert not g.started_at and not g.set_aside_at, (g.status, seated_in(g), g.seats.count())


def test_someone_asleep_is_not_dropped_without_ever_being_asked(post, clock):
    finish(Table(people=3, bots=2))
    Player.objects.filter(pk=person("cy").pk).update(time_zone="Asia/Seoul")
    clock.advance(hours=3)  # 15:00 in London, midnight in Seoul.
    post.new()
    answer(post, "ann", "rematch today at 20:00")
    answer(post, "bo", "join", "invite")
    clock.advance(hours=5)
    assert seated_in(latest()) == ["Ann", "Bo"]
    clock.advance(hours=6)
    assert any("without Cy" in flat(m) for m in django_mail.outbox)
    assert Club.objects.get().members.get(name="Cy").status == "played"


def test_a_friends_mail_says_that_joining_takes_a_seat(post, clock):
    club = club_of(2)
    do("rematch", club, person("ann"), "")
    do("rematch", club, person("ann"), "tomorrow")
    do("invite", club, person("ann"), "Jo <jo@example.org>")
    mail = flat(post.last("jo", "invite"))
    answer(post, "jo", "join", "invite")
    clock.advance(days=1)
    assert "Jo" in seated_in(latest()) and "takes a seat in its next game" in mail


def test_the_club_is_asked_when_the_host_takes_a_seat_away(post, clock):
    club = club_of(4)
    do("rematch", club, person("ann"), "")
    for name, act in (("bo", "join"), ("cy", "join"), ("di", "decline")):
        do(act, club, person(name), "")
    game = latest()
    post.new()
    with mock.patch("games.services.play.presence.can_be_replaced", return_value=True):
        host.replace_absent(game, person("ann"), game.tenures.get(name="Bo").number)
    assert "Bo" not in seated_in(game)
    assert post.new("di", "invite")


def test_a_read_back_in_an_old_club_outlives_the_purge(post, clock):
    club = club_of(3)
    for _ in range(7):
        clock.advance(days=5)
    do("rematch", club, person("ann"), "tomorrow")
    clock.advance(days=1)
    said = answer(post, "ann", "another one next week?", "notice")
    assert "Call the next game for" in said
    confirm = post.last("ann", "confirm")
    clock.advance(hours=1)
    post.reply(confirm, "yes")
    post.new()
    assert club.call, flat(django_mail.outbox[-1])[:400]


def test_the_acting_keeper_can_stop_a_banned_keepers_chat(post, moderator):
    club = club_of(3)
    do("chat", club, person("ann"), WEBHOOK)
    people.ban("ann@example.org", moderator, "Spam")
    club.refresh_from_db()
    assert "Turn the group chat off" in words(signed_in(person("bo")).get(club.get_absolute_url()))
    do("chat", club, person("bo"), "off")
    assert not Club.objects.get().chat_url


@pytest.mark.parametrize(
    ("text", "meant"),
    [("Friday works", "Join the game"), ("can't make Friday", "Sit this game out")],
)
def test_an_answer_that_names_the_day_is_not_read_backwards(post, text, meant):
    club = club_of(3)
    do("rematch", club, person("ann"), "Friday")
    post.reply(post.last("bo", "invite"), text)
    assert meant in flat(post.last("bo"))[:120]


def test_proposing_another_day_is_no_yes(post):
    club = club_of(3)
    do("rematch", club, person("ann"), "Friday")
    assert "is called for" in answer(post, "bo", "rematch on Saturday", "invite")
    assert not lobby.joined(club.call).filter(player=person("bo")).exists()


@pytest.mark.parametrize(
    ("text", "said"),
    [("club every week", "7 days"), ("club every day", "1 day"), ("rematch tonight", "19:00")],
)
def test_plain_words_are_taken(post, text, said):
    club_of(3)
    assert said in answer(post, "ann", text)


def test_the_keeper_invited_by_address_is_still_asked_to_games(post, clock):
    finish(Table(people=3, bots=2))
    answer(post, "bo", "rematch tomorrow")
    answer(post, "bo", "club invite ann@example.org")
    clock.advance(days=1)
    answer(post, "bo", "rematch on Friday")
    assert Club.objects.get().call.invitations.filter(player=person("ann")).exists()
