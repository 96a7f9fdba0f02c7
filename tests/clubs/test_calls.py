"""The next game: called in one reply, and started with no button."""

from datetime import UTC, datetime

import pytest
from django.core import mail as django_mail

from games.models import Club, Game, GroupChat, Player
from games.replies.clubs import do
from games.services import rate_limits
from games.services.clubs.calls import rematch
from games.services.moderation import erasure, people
from games.services.seating import group_chat, lobby
from tests.support.clubs import answer, club_of, finish, latest, roster, seated_in
from tests.support.every_form import WEBHOOK
from tests.support.lobbies import person
from tests.support.tables import Table

pytestmark = pytest.mark.usefixtures("post", "clock")


def moment(day, hour=12, minute=0):
    """The tests begin at noon on Monday the 4th."""
    return datetime(2027, 1, day, hour, minute, tzinfo=UTC)


def test_a_dated_rematch_asks_now_and_starts_then_with_those_who_said_yes(post, clock):
    finish(Table(people=4, bots=3))
    assert "It starts by itself on Thursday, 7 January" in answer(post, "bo", "rematch in 3 days")
    game, club = latest(), Club.objects.get()
    assert (club.keeper, game.host, roster(club)) == (person("ann"), None, ["Bo"])
    assert "Bo invites you to a rematch" in post.last("cy", "invite").subject
    for name, words in (("ann", "count me in"), ("cy", "join"), ("di", "decline")):
        answer(post, name, words, "invite")
    clock.advance(days=2, hours=23)
    assert not latest().started_at
    clock.advance(hours=1)
    game = latest()
    assert seated_in(game) == roster(club) == ["Ann", "Bo", "Cy"]
    assert (game.name, game.seats.count(), game.host) == ("Friday crew (2)", 5, person("ann"))


@pytest.mark.parametrize(
    ("words", "starts_at"),
    [
        ("rematch on Friday", moment(8)),
        ("Rematch on Sunday, please!", moment(10)),
        ("rematch tomorrow at 7", moment(5, 19)),
        ("rematch Saturday 9:30am", moment(9, 9, 30)),
        ("Sunday evening rematch", moment(10, 19)),
        ("rematch next week", moment(11)),
        ("rematch in a week", moment(11)),
        ("rematch 2027-01-20 08:15", moment(20, 8, 15)),
        ("재대결 3일 뒤", moment(7)),
        ("재대결 금요일", moment(8)),
        ("일요일 저녁 8시에 한 판 더 해요", moment(10, 20)),
    ],
)
def test_a_day_is_read_as_people_write_it(post, words, starts_at):
    finish(Table(people=2, bots=3))
    answer(post, "bo", words)
    assert latest().starts_at == starts_at


def test_another_one_next_week_is_read_back_with_its_day(post):
    finish(Table(people=2, bots=3))
    assert "Call the next game for Monday, 11 January" in answer(
        post, "bo", "another one next week?"
    )
    assert not Club.objects.exists()
    answer(post, "bo", "yes", "confirm")
    assert (latest().starts_at, latest().host) == (moment(11), None)


@pytest.mark.parametrize("words", ["rematch today at 09:00", "rematch on 2027-06-01"])
def test_a_time_that_is_past_or_far_off_founds_nothing(post, words):
    finish(Table(people=2, bots=3))
    assert "still to come and within 60 days" in answer(post, "bo", words)
    assert not Club.objects.exists()


def test_only_its_caller_and_the_keeper_move_a_call(post):
    club_of(3)
    answer(post, "bo", "rematch on Sunday")
    assert "called for Sunday, 10 January" in answer(post, "cy", "rematch on Tuesday")
    answer(post, "ann", "rematch on Monday")
    assert latest().starts_at == moment(11) and Game.objects.count() == 3
    assert "Monday, 11 January" in post.last("cy", "invite").body


def test_with_too_few_it_says_so_and_takes_another_day(post, clock):
    club = club_of(3)
    answer(post, "bo", "rematch tomorrow")
    clock.advance(days=1)
    assert not club.call and not latest().started_at
    assert "Name another day?" in post.last("bo").body
    assert "It starts by itself on Tuesday, 12 January" in answer(post, "bo", "Tuesday", "notice")
    assert latest().name == "Friday crew (3)"


def test_more_than_nine_make_two_tables(post, clock):
    club = club_of(9)
    do("invite", club, person("bo"), "Jo <jo@example.org>, Kit <kit@example.org>")
    do("chat", club, person("ann"), WEBHOOK)
    do("rematch", club, person("bo"), "tomorrow")
    for member in club.members.all():
        do("join", club, member.player, "")
    answer(post, "bo", "say Bring rum", "result")
    clock.advance(days=1)
    tables = list(club.games.filter(status="playing").order_by("pk"))
    assert [each.name for each in tables] == ["Friday crew (3)", "Friday crew (4)"]
    assert [len(seated_in(each)) for each in tables] == [6, 5]
    assert sorted(seated_in(tables[0]) + seated_in(tables[1])) == roster(club)
    assert all(each.tenures.filter(player=each.host).exists() for each in tables)
    assert GroupChat.objects.filter(game__in=tables).count() == 2


def test_a_club_calls_its_own_games_and_rests_after_two_that_too_few_answer(post, clock):
    club = club_of(3, is_playing=True)
    do("every", club, person("ann"), "3 days")
    clock.advance(minutes=2)
    assert not club.call
    ended_at = finish(latest()).game.ended_at
    clock.advance(minutes=2)
    assert (club.call.starts_at - ended_at).days == 3
    assert "The club’s next game" in post.last("bo", "invite").subject
    answer(post, "bo", "join", "invite")
    clock.advance(days=3)
    assert club.call and "for a later day" in post.last("ann", "notice").body
    clock.advance(days=3)
    assert "The club is resting" in post.last("ann").subject
    clock.advance(days=45)
    assert not club.call

    answer(post, "ann", "rematch tomorrow", "notice")
    answer(post, "cy", "yes", "invite")
    clock.advance(days=1)
    finish(latest())
    clock.advance(minutes=2)
    assert club.call


def test_someone_who_takes_no_invitations_is_named_waited_for_and_let_in(post):
    table = finish(Table(people=2, bots=3))
    Player.objects.filter(pk=person("bo").pk).update(never_invite=True)
    assert "Our invitation cannot reach Bo" in answer(post, "ann", "rematch")
    assert not latest().started_at and not person("bo").mails.filter(kind="invite").exists()
    rematch(table.tenure(2))
    assert seated_in(latest()) == ["Ann", "Bo"]


def test_the_wait_for_them_ends_after_a_day_and_the_caller_is_told(post, clock):
    table = finish(Table(people=2, bots=3))
    rematch(table.tenure(1))
    clock.advance(minutes=2)
    Player.objects.filter(pk=person("bo").pk).update(never_invite=True)
    clock.advance(days=1)
    assert seated_in(latest()) == ["Ann"]
    assert any("has started without Bo" in each.body for each in django_mail.outbox)


def test_the_limit_on_invitations_holds(post):
    club = club_of(2)
    for _ in range(rate_limits.INVITATIONS_PER_INVITEE.most - 1):
        rate_limits.invitations(None, ["bo@example.org"])
    assert "Bo has had too many invitations" in answer(post, "ann", "rematch on Friday")
    assert not club.call


@pytest.mark.parametrize("how", ["ban", "erase", "leave"])
def test_a_rematch_outlives_its_host(moderator, how):
    club = club_of(3)
    do("rematch", club, person("bo"), "")
    if how == "ban":
        people.ban("bo@example.org", moderator, "Spam")
    elif how == "erase":
        erasure.erase(person("bo"))
    else:
        do("leave", club, person("bo"), "")
    for name in ("ann", "cy"):
        lobby.join(club.call, person(name))
    assert (seated_in(latest()), latest().host) == (["Ann", "Cy"], person("ann"))


def test_the_hosts_chat_becomes_the_clubs_and_never_passes_to_another_keeper(post):
    table = Table(people=2, bots=3)
    group_chat.connect(table.game, person("ann"), WEBHOOK)
    second = rematch(finish(table).tenure(2))
    assert (second.group_chat.owner, second.group_chat.url) == (person("ann"), WEBHOOK)
    do("keeper", second.club, person("ann"), "Bo")
    assert not GroupChat.objects.exists() and not Club.objects.get().chat_url
    assert "we have stopped posting" in post.last("bo", "notice").body
