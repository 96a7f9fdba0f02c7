import re

import pytest
from django.test import Client

from games.models import Game, Player
from games.services import rate_limits
from tests.support.pages import signed_in, words
from tests.support.tables import Table

NEW_GAME = {
    **{"name": "Friday crew", "turn_time": 8 * 3600, "clock": "waking", "away_allowance": 3},
    **{"follow_the_sun": "on", "bots": 2, "host-name": "Ann", "host-time_zone": "Europe/Berlin"},
}


def link_in(mail):
    return re.search(r"http://[^/]*(\S+)", mail.body)[1]


def sign_in(client, post, address="Ann@Example.org "):
    client.post("/signin/", {"address": address})
    confirm = client.get(link_in(post.one(kind="signin"))).url
    return client.post(confirm, follow=True)


def test_a_scanner_does_not_spend_a_sign_in_link_but_its_button_does(client, post):
    client.post("/signin/", {"address": "ann@example.org"})
    link = link_in(post.one("ann", "signin"))
    scanner = Client()
    scanner.get(link, follow=True)
    assert scanner.get("/games/").status_code == 302
    assert "My games" in words(client.post(client.get(link).url, follow=True))
    assert Client().get(link).status_code == 404


def test_a_sign_in_link_lasts_an_hour(client, post, clock):
    client.post("/signin/", {"address": "ann@example.org"})
    link = link_in(post.one())
    clock.jump(minutes=61)
    assert "too old" in words(client.get(link), 404)


def test_signing_in_never_leads_to_another_site(client, post):
    client.post("/signin/", {"address": "ann@example.org", "next": "//example.net/"})
    assert client.post(client.get(link_in(post.one())).url).url == "/games/"


def test_from_signing_in_to_the_first_move(client, post):
    sign_in(client, post)
    invitees = {"invitees": "Bo <bo@example.org>", "invitee_zone": "Asia/Seoul"}
    lobby = client.post("/games/new/", NEW_GAME | invitees, follow=True)
    assert "expect about" in words(lobby)
    address = Game.objects.get().get_absolute_url()

    bo = Client()
    assert "Take a seat" in words(bo.get(link_in(post.one("bo", "invite")), follow=True))
    bo.post(address + "join/", {"name": "Bo", "time_zone": "Asia/Seoul"})

    cy = Client()
    cy.get(re.search(r"/join/\w+/", lobby.content.decode())[0])
    cy.post(address + "join/", {"name": "Cy", "address": "cy@example.org"})
    assert "Cy" not in words(client.get(address))
    cy.post(cy.get(link_in(post.one("cy", "signin"))).url)

    assert cy.post(address + "start/").status_code == 403
    assert "Your secrets" in words(client.post(address + "start/", follow=True))
    assert {"Ann", "Bo", "Cy"} < {each.name for each in Game.objects.get().tenures.all()}


def test_a_bad_address_is_named_and_the_form_is_kept(client, post):
    sign_in(client, post)
    page = client.post("/games/new/", NEW_GAME | {"invitees": "bo@example.org, cy.example.org"})
    assert "“cy.example.org” is not an email address" in words(page)
    assert b"Friday crew" in page.content and not Game.objects.exists()


@pytest.mark.parametrize("listed", [True, False])
def test_only_a_listed_game_can_be_found_and_joined_by_a_stranger(client, post, listed):
    sign_in(client, post)
    client.post("/games/new/", NEW_GAME | ({"is_listed": "on"} if listed else {}))
    stranger, game = signed_in(Player.objects.create(email="x@example.org")), Game.objects.get()
    stranger.post(game.get_absolute_url() + "join/", {"name": "X"})
    assert ("Friday crew" in words(stranger.get("/games/open/"))) == listed
    assert game.invitations.count() == 1 + listed


def test_my_games_lists_first_those_that_wait_for_me(db, clock):
    Table(name="Theirs").lay(turn=2)
    mine = Table(name="Mine").lay()
    Table(name="Later").lay(turn=3)
    page = words(signed_in(mine.player(1)).get("/games/"))
    assert page.index("Mine") < page.index("Waiting for others") < page.index("Theirs")


def test_never_invite_me_is_one_link_and_one_button(client, post):
    sign_in(client, post)
    client.post("/games/new/", NEW_GAME | {"invitees": "bo@example.org"})
    link = re.search(r"Never invite me: http://[^/]*(\S+)", post.one("bo").body)[1]
    Client().post(link, {"wish": "never-invite"})
    client.post("/games/new/", NEW_GAME | {"invitees": "bo@example.org"})
    assert post.new("bo") == []


def test_bad_tokens_are_limited_but_a_good_one_always_opens(table, client):
    for _ in range(rate_limits.BAD_TOKENS_PER_CLIENT.most):
        assert client.get("/play/nonsense/").status_code == 404
    assert client.get("/play/nonsense/").status_code == 429
    good = client.get(f"/play/{table.token(1)}/")
    assert (good.status_code, good["Referrer-Policy"]) == (302, "no-referrer")


def test_pages_have_a_strict_policy_and_are_not_cached(db, client):
    page = client.get("/")
    assert page.status_code == 200
    assert "default-src 'none'" in page["Content-Security-Policy"]
    assert "unsafe" not in page["Content-Security-Policy"] and "no-store" in page["Cache-Control"]


def test_an_oversized_form_is_refused_unread(db, client):
    assert client.post("/signin/", {"address": "x" * 300_000}).status_code == 413


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({}, 200),
        ({"REMOTE_ADDR": "192.0.2.1"}, 404),
        ({"HTTP_HOST": "club.example.org"}, 404),
        ({"HTTP_X_FORWARDED_FOR": "192.0.2.1"}, 404),
        ({"HTTP_FORWARDED": "for=192.0.2.1"}, 404),
        ({"SERVER_PROTOCOL": "HTTP/1.0"}, 404),
    ],
)
def test_the_mailbox_opens_only_on_this_computer(db, client, settings, change, status):
    settings.TORTUGA_LISTENS_ON_LOOPBACK = True
    assert client.get("/mailbox/", **{"HTTP_HOST": "localhost"} | change).status_code == status


def test_the_mailbox_is_off_on_a_site_that_listens_to_the_network(db, client):
    assert client.get("/mailbox/", HTTP_HOST="localhost").status_code == 404


def test_healthz_follows_the_sweep(db, client, clock):
    assert client.get("/healthz").status_code == 503
    clock.advance(seconds=1)
    assert client.get("/healthz").status_code == 200
    clock.jump(minutes=1)
    assert client.get("/healthz").status_code == 503


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_sign_in_link_is_not_on_the_lock_screen(client, post, language):
    client.post("/signin/", {"address": "ann@example.org"}, headers={"Accept-Language": language})
    assert " ".join(post.one().body.split()).index("http") > 200


def test_the_settings_page_keeps_a_zone_that_was_set_by_reply(table, post):
    post.reply(post.one("ann"), "timezone US/Pacific")
    page = signed_in(table.player(1)).get("/account/")
    assert b'<option value="US/Pacific" selected>' in page.content
