"""Language and time zone follow the person."""

import html
import re

import pytest
from django.test import Client
from django.utils import translation

from games.common.addresses import Addressee
from games.models import Game
from games.services import outbox, tokens
from games.services.accounts import preferences, signin
from games.services.locks import locked
from games.services.play import decisions
from tests.support.forms import form_in
from tests.support.lobbies import gathering, person
from tests.support.pages import markup, seated, signed_in, words
from tests.support.substitutes import give_to
from tests.support.tables import Table

KOREAN, ASK = '<html lang="ko">', "What is your time zone?"
ASK_BY_MAIL = "Your clock counts in UTC until you name your city"


def switch(client, page):
    """Press the button at the foot of this page."""
    footer = page.text.partition("<footer")[2]
    fields = re.findall(r'name="(next|draft|draft_to)" value="([^"]*)"', footer)
    data = {name: html.unescape(value) for name, value in fields} | {"language": "ko"}
    return client.post(re.search(r'action="([^"]*)"', footer)[1], data, follow=True)


def test_the_button_works_in_an_invitees_lobby(db, client):
    game = gathering()
    page = client.get(f"/invite/{tokens.for_invitation(game, person('cy'))}/", follow=True)
    assert KOREAN in markup(switch(client, page)) and person("cy").language == "ko"


def test_rules_and_replay_follow_a_seats_language(table):
    client = seated(table, 1)
    client.get(client.here)
    preferences.set_language(table.player(1), "ko")
    with locked(table.pk) as game:
        decisions.end_game(game)
    assert KOREAN in markup(client.get(game.get_absolute_url() + "replay/"))
    del client.cookies[f"link-{game.slug}"]  # A browser sends it only below the game's address.
    assert KOREAN in markup(client.get("/rules/"))
    client.post("/signout/")
    assert KOREAN not in markup(client.get("/rules/"))


def test_switching_keeps_the_place(table, client):
    with locked(table.pk) as game:
        decisions.end_game(game)
    for address in (game.get_absolute_url() + "replay/?step=1&seat=2", "/signin/?next=/games/new/"):
        page = switch(client, client.get(address))
        assert KOREAN in markup(page) and page.redirect_chain[-1][0] == address


@pytest.mark.parametrize("to", ["", "3"])
def test_switching_keeps_a_refused_message_and_its_listener(db, clock, to):
    client, text = seated(Table(has_whispers=True), 1), "too long " * 400
    refused = client.post(client.here + "say/", {"text": text, "to": to})
    assert refused.status_code == 422
    page = switch(client, refused)
    fields = form_in(page, "say/").fields
    assert KOREAN in markup(page) and (fields["text"], fields.get("to", "")) == (text, to)


@pytest.fixture
def substitute(clock, post, moderator):
    """Zed takes Ann's turn, named by a moderator who reads Korean."""
    table = Table(clock=Game.Clock.WAKING).lay()
    with translation.override("ko"):
        give_to(table.game, moderator, 1, Addressee("Zed", "zed@example.org"), "gone")
    return table


def test_a_substitute_is_asked_their_zone_in_the_tables_language(substitute, post):
    mail, before = post.last("zed"), substitute.decision.deadline
    assert "You have taken over" in mail.body and ASK_BY_MAIL in mail.body
    post.reply(mail, "timezone America/Los_Angeles")
    post.new()
    outbox.ask_again(substitute.game.decisions.all())
    assert ASK_BY_MAIL not in post.one("zed", "turn").body
    assert substitute.decision.clock["zone"] == "America/Los_Angeles"
    assert substitute.decision.deadline > before


def test_a_substitute_who_names_no_zone_is_asked_again(substitute, post):
    post.new()
    outbox.ask_again(substitute.game.decisions.all())
    assert ASK_BY_MAIL in post.one("zed", "turn").body


def test_the_page_asks_until_it_is_answered(substitute):
    client = seated(substitute, 1)
    assert "Not saved yet" in words(client.get(client.here + "settings/"))
    page = words(client.post(client.here + "zone/", {"time_zone": "Mars"}, follow=True))
    assert ASK in page and "Choose a time zone from the list" in page
    page = client.post(client.here + "zone/", {"time_zone": "America/Chicago"}, follow=True)
    assert ASK not in words(page) and substitute.decision.clock["zone"] == "America/Chicago"
    client.post(client.here + "zone/", {"time_zone": "Asia/Seoul"})
    assert person("zed").time_zone == "America/Chicago"


def test_a_first_zone_never_shortens_a_deadline(clock, post):
    clock.jump(hours=11)  # Night begins in UTC, and the day in Seoul.
    table = Table(clock=Game.Clock.WAKING).lay()
    client, before = seated(table, 1), table.decision.deadline
    client.post(client.here + "zone/", {"time_zone": "Asia/Seoul"})
    assert (person("ann").time_zone, table.decision.deadline) == ("Asia/Seoul", before)


@pytest.mark.parametrize(("own", "kept"), [("Asia/Seoul", "Asia/Seoul"), ("", "Europe/Paris")])
def test_joining_by_link_keeps_an_accounts_zone(db, own, kept):
    game, client, di = gathering(), Client(), signin.player_for("di@example.org")
    preferences.set_zone(di, own)
    token = signin.new_signin_token(di, join=game.pk, name="Di", time_zone="Europe/Paris")
    client.post(client.get(f"/signin/{token.key}/").url)
    assert game.invitations.get(player=di).status == "joined" and person("di").time_zone == kept


def test_three_zones_take_one_round_of_invitations(db):
    game = gathering()
    client, address = signed_in(game.host), game.get_absolute_url() + "invite/"
    refused = client.post(address, {"invitees": "di@example.org Asia/Soul"})
    assert "no place or language “Asia/Soul”" in refused.text and game.invitations.count() == 3
    text = "Di <di@example.org> Asia/Seoul, ed@example.org (europe/berlin)\nflo@example.org"
    client.post(address, {"invitees": text, "invitee_zone": "America/Chicago"})
    assert set(game.invitations.exclude(time_zone="").values_list("name", "time_zone")) == {
        ("Di", "Asia/Seoul"),
        ("ed", "Europe/Berlin"),
        ("flo", "America/Chicago"),
    }


def test_a_friend_s_city_and_language_are_a_guess_that_the_account_does_not_get(db):
    game = gathering()
    text = "Di <di@example.org> Los Angeles\n김민수 <m@example.org> Seoul Korean"
    signed_in(game.host).post(game.get_absolute_url() + "invite/", {"invitees": text})
    places = game.invitations.exclude(time_zone="")
    assert set(places.values_list("name", "time_zone", "language", "player__time_zone")) == {
        ("Di", "America/Los_Angeles", "en", ""),
        ("김민수", "Asia/Seoul", "ko", ""),
    }
