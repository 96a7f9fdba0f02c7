"""Who is in a club, by mail alone, and who may take a seat that was left."""

import pytest

from games.common.errors import Refusal
from games.models import Club, Player
from games.replies.clubs import ACTS, do
from games.selectors.clubs import keeper_of
from games.selectors.personal_data import personal_data
from games.services.moderation import erasure, people
from games.services.play import presence
from games.services.seating import lobby, seats
from tests.support.clubs import answer, at, club_of, finish, latest, roster, seated_in
from tests.support.every_form import WEBHOOK
from tests.support.lobbies import person

pytestmark = pytest.mark.usefixtures("post", "clock")


def asked_to(game):
    return sorted(game.invitations.values_list("player__name", flat=True))


def test_a_friend_hears_once_and_is_in_only_after_a_yes(post):
    club = club_of(2)
    assert "We are asking Jo" in answer(post, "bo", "club invite Jo <jo@example.org>")
    assert "Bo invites you to a club" in post.last("jo", "invite").subject
    assert "has been asked" in answer(post, "ann", "club invite jo+2@example.org")
    answer(post, "ann", "rematch on Friday")
    assert asked_to(club.call) == ["Ann", "Bo"]
    assert "Only the club’s members" in answer(post, "jo", "standings", "invite")
    assert "You are in “Friday crew (3)”" in answer(post, "jo", "I'd love to", "invite")
    assert roster(club) == ["Ann", "Bo", "Jo"]


def test_a_friend_can_decline_and_one_who_takes_no_invitations_gets_none(post):
    club = club_of(2)
    Player.objects.create(email="kit@example.org", never_invite=True)
    answer(post, "bo", "club invite jo@example.org, kit@example.org")
    answer(post, "jo", "decline", "invite")
    assert club.members.get(name="jo").status == "left"
    assert not person("kit").mails.exists()


def test_whoever_sits_out_is_asked_only_to_games_that_start_later(post, clock):
    club = club_of(3)
    assert "no game that starts before Thursday, 7 January" in answer(
        post, "cy", "sit out until Thursday"
    )
    assert "Cy (sits out until Thursday, 7 January" in answer(post, "bo", "club")
    answer(post, "bo", "rematch tomorrow")
    assert asked_to(club.call) == ["Ann", "Bo"]
    answer(post, "bo", "rematch on Friday")
    assert asked_to(club.call) == ["Ann", "Bo", "Cy"]


def test_whoever_leaves_is_asked_no_more_and_may_come_back(post):
    club = club_of(3)
    answer(post, "cy", "leave the club")
    answer(post, "bo", "rematch tomorrow")
    assert asked_to(club.call) == ["Ann", "Bo"]
    answer(post, "cy", "join club")
    assert roster(club) == [each.name for each in club.members.all()] == ["Ann", "Bo", "Cy"]


def test_someone_removed_loses_their_yes_and_only_the_keeper_can_bring_them_back(post):
    club = club_of(3)
    answer(post, "cy", "rematch on Friday")
    assert "Cy is no longer in the club" in answer(post, "ann", "club remove cy")
    assert "removed you from this club" in post.last("cy").body
    assert not lobby.joined(club.call)
    for words in ("rematch", "join club", "standings", "leave club"):
        assert "Season" not in answer(post, "cy", words)
        assert club.members.get(name="Cy").status == "removed"
    assert "Only the club’s keeper" in answer(post, "bo", "club invite cy@example.org")
    answer(post, "ann", "club invite cy@example.org")
    answer(post, "cy", "join", "invite")
    assert "Cy" in roster(club)


@pytest.mark.parametrize(
    ("act", "text"),
    [("remove", "Cy"), ("keeper", "Cy"), ("every", "3"), ("end-season", ""), ("chat", WEBHOOK)],
)
def test_some_things_are_for_the_keeper(act, text):
    club = club_of(3)
    with pytest.raises(Refusal, match="Only the club’s keeper"):
        do(act, club, person("bo"), text)
    assert do(act, club, person("ann"), text)


@pytest.mark.parametrize("text", ["", "?", "\0", "9" * 50, "<b>" * 2000, "31 February 25:61"])
def test_nonsense_is_done_or_refused_and_never_a_fault(text):
    club, outcomes = club_of(2), []
    for act in sorted(ACTS, key=lambda each: each == "leave"):
        try:
            outcomes.append(do(act, club, person("ann"), text))
        except Refusal as refusal:
            outcomes.append(str(refusal))
    assert all(outcomes)


def test_the_role_passes_on_when_the_keeper_goes_and_waits_out_a_ban(post, moderator):
    club = club_of(3)
    people.ban("ann@example.org", moderator, "Spam")
    assert keeper_of(club).name == "Bo"
    people.unban(person("ann"), moderator, "A mistake")
    assert keeper_of(club).name == "Ann"
    (row,) = personal_data(person("ann"))["clubs"]
    assert (row["club"], row["is_keeper"]) == ("Friday crew", True)
    erasure.erase(person("ann"))
    assert (Club.objects.get().keeper, roster(club)) == (person("bo"), ["Bo", "Cy"])
    assert "You are the club’s keeper" in post.last("bo").subject
    assert "Ann" not in answer(post, "bo", "standings")


def test_all_of_it_works_in_korean(post):
    club = club_of(3)
    answer(post, "ann", "클럽 초대 민수 <minsu@example.org>")
    answer(post, "minsu", "네 좋아요", "invite")
    answer(post, "cy", "클럽 휴식 1월 20일까지")
    answer(post, "bo", "클럽 탈퇴")
    answer(post, "ann", "클럽 주기 3일")
    assert "시즌 1" in answer(post, "ann", "순위")
    answer(post, "ann", "시즌 종료")
    answer(post, "ann", "클럽장 민수")
    club.refresh_from_db()
    assert (roster(club), club.every.days, club.season) == (["Ann", "Cy", "민수"], 3, 2)
    assert club.keeper == person("minsu") and club.members.get(name="Cy").is_sitting_out


@pytest.fixture
def game(post):
    """Ann, Bo and Cy play. Di, Ed and Flo are members outside it, and Flo sits out."""
    club = club_of(6)
    do("sit-out", club, person("flo"), "2027-02-01")
    do("rematch", club, person("ann"), "")
    for name, act in (("di", "decline"), ("ed", "decline"), ("bo", "join"), ("cy", "join")):
        do(act, club, person(name), "")
    post.new()
    return latest()


def readers(post):
    return sorted(each.to[0].partition("@")[0] for each in post.new(kind="invite"))


def test_a_seat_that_was_left_goes_to_the_first_member_who_accepts(post, clock, game):
    table = at(game)
    table.play()
    left = game.tenures.get(name="Bo")
    seats.leave(left)
    assert readers(post) == ["di", "ed"]
    loyalty = table.view(left.number).loyalty
    answer(post, "ed", "count me in", "invite")
    assert table.tenure(left.number).name == "Ed"
    first = post.last("ed").body
    assert f"You are {loyalty.title()}" in first and "The game began" in first
    assert "no seat in it is on offer" in answer(post, "di", "join", "invite")
    clock.advance(hours=1)
    assert readers(post) == [] and seated_in(game) == ["Ann", "Cy", "Ed"]


def test_nobody_is_asked_for_a_seat_whose_player_is_only_away_or_banned(post, moderator, game):
    presence.go_away(
        game.tenures.get(name="Bo"), game.started_at.date().replace(day=9), stop_clock=False
    )
    people.ban("cy@example.org", moderator, "Spam")
    assert game.tenures.filter(stand_in_since__isnull=False).count() == 2
    assert readers(post) == []


def test_whoever_knows_one_seats_secrets_gets_no_other(post, game):
    bo, cy = game.tenures.get(name="Bo"), game.tenures.get(name="Cy")
    seats.leave(bo)
    do("take-seat", game.club, person("di"), game.slug)
    post.new()
    seats.leave(cy)
    assert readers(post) == ["ed"]
    with pytest.raises(Refusal, match="has had a seat"):
        do("take-seat", game.club, person("bo"), game.slug)
    finish(game)
    with pytest.raises(Refusal):
        do("take-seat", game.club, person("ed"), game.slug)
