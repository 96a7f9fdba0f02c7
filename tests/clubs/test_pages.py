"""A club on its page, through the API, in the admin and on a profile."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from games.models import Game, Player
from games.replies.clubs import do
from games.services import tokens
from games.services.clubs.calls import rematch
from games.services.play import talk
from games.services.seating import seats
from tests.support.clubs import at, club_of, finish, latest, roster
from tests.support.every_form import WEBHOOK
from tests.support.lobbies import person
from tests.support.pages import markup, seated, signed_in, words
from tests.support.tables import Table

pytestmark = pytest.mark.usefixtures("post", "clock")


def api(player, path="", **body):
    bearer = {"Authorization": f"Bearer {tokens.new_for_account(player)}"}
    if body:
        return Client().post(f"/api/v1/clubs{path}", body, "application/json", headers=bearer)
    return Client().get(f"/api/v1/clubs{path}", headers=bearer)


def test_the_page_is_for_members_alone():
    club = club_of(3)
    do("invite", club, person("ann"), "jo@example.org")
    do("remove", club, person("ann"), "Cy")
    path, stranger = club.get_absolute_url(), Player.objects.create(email="zed@example.org")
    assert "Season 1, after 2 games" in words(signed_in(person("bo")).get(path))
    for outsider in (Client(), *map(signed_in, (stranger, person("cy"), person("jo")))):
        for address in (path, latest().get_absolute_url() + "?watch"):
            assert b"Season" not in outsider.get(address, follow=True).content
        outsider.post(path, {"act": "rematch"})
    assert not club.call
    for outsider in (stranger, person("cy"), person("jo")):
        assert api(outsider, f"/{latest().slug}").status_code == 404


def test_a_friend_joins_by_the_link_in_their_mail(post):
    club = club_of(2)
    do("invite", club, person("bo"), "Jo <jo@example.org>")
    browser = Client()
    page = browser.get(re.search(r"/club/\w+/", post.last("jo").body)[0], follow=True)
    assert roster(club) == ["Ann", "Bo"] and "Join the club" in words(page)
    page = browser.post(page.request["PATH_INFO"], {"act": "join"}, follow=True)
    assert roster(club) == ["Ann", "Bo", "Jo"] and "Past games" in words(page)


def test_a_seats_link_calls_a_game_for_a_day_and_the_lobby_says_one_thing_of_its_start():
    browser = seated(finish(Table(people=3, bots=2)), 2)
    page = words(browser.post(browser.here + "rematch/", {"text": "2027-01-08T19:30"}, follow=True))
    assert "It starts by itself on Friday, 8 January 2027, 19:30" in page
    assert "The host starts" not in page and "once all have answered" not in page


def test_a_host_who_came_by_an_old_link_is_told_where_the_new_seat_is(post):
    browser = seated(finish(Table(people=3, bots=2)), 2)
    browser.post(browser.here + "rematch/")
    page = browser.post(reverse("start", args=[latest().slug]), follow=True)
    assert page.status_code == 200 and "Its first mail opens your new seat" in words(page)
    link = re.search(r"/play/\w+/", post.last("bo").body)[0]
    assert "Your secrets" in words(browser.get(link, follow=True))


def test_a_games_whispers_stay_with_its_own_players():
    table = Table(people=3, has_whispers=True)
    talk.say(table.tenure(1), "The parrot knows", to=2)
    club = rematch(table.play_until().tenure(1)).club
    do("invite", club, person("ann"), "jo@example.org")
    do("join", club, person("jo"), "")
    base = table.game.get_absolute_url()
    assert "parrot knows" in words(signed_in(person("cy")).get(base, follow=True))
    for page in ("", "club/", "replay/", "log/", "export.json", "seat/1/", "seat/3/talk/"):
        assert b"parrot knows" not in signed_in(person("jo")).get(base + page, follow=True).content


def test_no_hidden_card_shows_in_a_clubs_pages_or_mails(post):
    club = club_of(4)
    do("rematch", club, person("ann"), "")
    for name, act in (("bo", "join"), ("cy", "join"), ("di", "decline")):
        do(act, club, person(name), "")
    game, seen = latest(), []
    seats.leave(game.tenures.get(name="Cy"))
    offer, browser = post.last("di", "invite"), signed_in(person("di"))
    worlds = [
        ("british french british french dutch", "pistol"),
        ("french dutch british british french", "scurvy"),
    ]
    for loyalties, row in worlds:
        at(game).lay(loyalties=loyalties, row=row)
        post.reply(offer, "standings\nclub")
        mail = post.last("di").body.partition("#")[0]
        page = words(browser.get(club.get_absolute_url()))
        body = api(person("di"), f"/{game.slug}").json()
        seen.append((re.sub(r"\w{26}", "", mail), page, body))
        assert (
            "Season 1" in mail
            and "Take the seat" in page
            and body["games"][-1]["has_a_seat_for_you"]
        )
    assert seen[0] == seen[1]


def test_a_program_founds_a_club_and_runs_it():
    table = finish(Table(people=3, bots=2))
    bearer = {"Authorization": f"Bearer {table.token(1)}"}
    called = Client().post(
        "/api/v1/seat/rematch", {"text": "in 3 days"}, "application/json", headers=bearer
    )
    assert "Thursday, 7 January" in called.json()["text"]
    (listed,) = api(person("ann")).json()
    path = f"/{listed['slug']}"
    assert api(person("bo"), f"{path}/join", text="").status_code == 200
    assert api(person("bo"), f"{path}/every", text="2").status_code == 422
    assert api(person("bo"), f"{path}/fly", text="").status_code == 422
    api(person("ann"), f"{path}/every", text="2")
    club = api(person("bo"), path).json()
    assert [(each["name"], each["is_keeper"]) for each in club["members"]] == [
        ("Ann", True),
        ("Bo", False),
    ]
    assert (club["every_days"], club["games"][1]["starts_at"]) == (2, "2027-01-07T12:00:00Z")
    assert [each["played"] for each in club["standings"]] == [1, 1, 1]


def test_a_profile_shows_its_own_player_their_record():
    club_of(2)
    path = reverse("profile", args=[person("ann").slug])
    assert re.search(r"Friday crew ?: won \d of 2", words(signed_in(person("ann")).get(path)))
    assert "rating" not in words(signed_in(person("bo")).get(path))


def test_moderators_see_clubs_but_nobody_sees_the_chats_address(moderator):
    club = club_of(2)
    do("chat", club, person("ann"), WEBHOOK)
    pages = [
        signed_in(moderator).get(reverse("admin:games_club_change", args=[club.pk])),
        signed_in(moderator).get(reverse("admin:games_member_changelist")),
        signed_in(person("ann")).get(club.get_absolute_url()),
        signed_in(person("ann")).get("/account/data.json"),
    ]
    for page in map(markup, pages):
        assert "Friday crew" in page and "a-b_c" not in page
    assert Game.objects.count() == 2
