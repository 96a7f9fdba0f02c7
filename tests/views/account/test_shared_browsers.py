"""Who a browser stands for: after links, signing in and signing out."""

import re

import pytest
from django.test import Client

from games.models import Device, Game
from games.services import tokens
from games.services.accounts import signin
from games.services.locks import locked
from games.services.play import decisions
from games.services.seating import lobby, seats
from tests.support.https import stand_in
from tests.support.lobbies import gathering, person
from tests.support.pages import seated, signed_in, words
from tests.support.phones import Phone
from tests.support.tables import Table


def sign_in(client, player):
    client.post(client.get(f"/signin/{signin.new_signin_token(player).key}/").url)


def invited(game, name):
    client = Client()
    client.get(f"/invite/{tokens.for_invitation(game, person(name))}/")
    return client


def lands(client, path):
    return client.get(path, follow=True).request["PATH_INFO"]


def test_signing_out_closes_every_seat_until_its_link_is_opened_again(table):
    other, client = Table(name="Other crew"), seated(table, 1)
    there = client.get(f"/play/{other.token(2)}/").url
    for _round in range(2):
        assert [client.get(each).status_code for each in (client.here, there)] == [200, 200]
        assert "Other crew" in words(client.get("/app/"))
        client.post("/signout/")
        assert [client.get(each).status_code for each in (client.here, there)] == [403, 403]
        assert "crew" not in words(client.get("/app/"))
        client.get(f"/play/{table.token(1)}/")
        client.get(f"/play/{other.token(2)}/")


def test_a_released_versions_cookie_works_until_signing_out(table, client):
    client.cookies["seat-1"], here = table.token(1), table.tenure(1).get_absolute_url()
    assert client.get(here).status_code == 200
    client.post("/signout/")
    assert client.get(here).status_code == 403


def test_signing_out_closes_an_invitation(db):
    game = gathering()
    client = invited(game, "bo")
    assert "Give up my seat" in words(client.get(game.get_absolute_url()))
    client.post("/signout/")
    assert "Give up my seat" not in words(client.get(game.get_absolute_url()))


def test_signing_in_as_another_signs_the_first_out(table):
    client = seated(table, 1)
    sign_in(client, table.player(1))
    sign_in(client, table.player(2))
    del client.cookies["sessionid"]  # As when it has run out.
    assert client.get(client.here).status_code == 403


def test_one_seat_is_closed_by_itself(table):
    client = seated(table, 1)
    there = client.get(f"/play/{Table().token(2)}/").url
    assert "Close this seat here" in words(client.get(client.here + "more/"))
    client.post(client.here + "close/")
    assert [client.get(each).status_code for each in (client.here, there)] == [403, 200]


@pytest.mark.parametrize("is_one_seat", [True, False])
def test_notices_end_on_that_device_alone(table, monkeypatch, settings, is_one_seat):
    with stand_in(monkeypatch) as service:
        settings.TORTUGA_PUSH_HOSTS = [service.host]
        client, own = seated(table, 1), Phone(service, "own")
        Phone(service, "shared").wish(client)
        own.wish(seated(table, 1))
        assert Device.objects.count() == 2
        client.post(client.here + "close/" if is_one_seat else "/signout/")
        assert Device.objects.get().endpoint == own.endpoint


def test_an_account_beats_a_leftover_seat(table):
    client = seated(table, 1)
    sign_in(client, table.player(2))
    assert lands(client, table.game.get_absolute_url()) == table.tenure(2).get_absolute_url()
    assert "signed in as bo@example.org" in words(client.get(client.here), 403)


def test_an_account_beats_a_leftover_invitation(db):
    game = gathering()
    client = invited(game, "cy")
    assert "Take a seat" in words(client.get(game.get_absolute_url()))
    sign_in(client, person("bo"))
    assert "Give up my seat" in words(client.get(game.get_absolute_url()))


def test_an_account_can_still_practise(table):
    client = signed_in(table.player(1))
    assert "Your secrets" in words(client.post("/practice/", follow=True))


@pytest.mark.parametrize("kind", ["play", "do"])
def test_anothers_link_says_who_is_signed_in_and_leads_on(clock, post, kind):
    table = Table().lay()
    mail = post.last("ann")
    link = re.search(rf"/{kind}/\w+/(\d+/)?", mail.body + mail.alternatives[0][0])[0]
    client = signed_in(table.player(2))
    page = client.get(link, follow=True)
    assert "signed in as bo@example.org" in words(page)
    page = client.post(page.request["PATH_INFO"], follow=True)
    assert page.status_code == 200
    assert page.request["PATH_INFO"].startswith(table.tenure(1).get_absolute_url())
    assert lands(client, "/account/") == "/signin/"


def test_an_invitation_opens_its_seat_until_the_links_are_replaced(db):
    game = gathering()
    bo, cy, address = invited(game, "bo"), invited(game, "cy"), game.get_absolute_url()
    lobby.start(game, game.host)
    seat = game.tenures.get(player=person("bo"))
    assert "Your secrets" in words(bo.get(address, follow=True))
    assert lands(bo, address) == seat.get_absolute_url()
    assert bo.get(game.tenures.get(player=game.host).get_absolute_url()).status_code == 403
    assert lands(cy, address) == address
    seats.rekey(seat)
    assert bo.get(seat.get_absolute_url()).status_code == 403


@pytest.fixture
def presser(clock, post):
    table = Table(people=2, bots=1)
    with locked(table.pk) as game:
        decisions.end_game(game)
    client = seated(table, 2)
    client.lobby = client.post(client.here + "rematch/").url
    return client


def test_a_rematchs_host_can_start_it_but_the_old_link_opens_no_second_seat(presser):
    assert "Start the game" in words(presser.get(presser.lobby))
    page = presser.post(presser.lobby + "start/", follow=True)
    assert "Its first mail opens your new seat" in words(page)
    seat = Game.objects.latest("pk").tenures.get(is_bot=False)
    assert presser.get(seat.get_absolute_url()).status_code == 403


def test_a_rematchs_host_is_known_by_their_mail(presser, post, client):
    (mail,) = [each for each in post.new("bo") if "your rematch" in each.subject]
    assert "Start the game" in words(
        client.get(re.search(r"/invite/\w+/", mail.body)[0], follow=True)
    )
    assert "Your secrets" in words(client.post(presser.lobby + "start/", follow=True))


def test_an_invitees_link_does_not_host(db):
    game = gathering()
    assert invited(game, "bo").post(game.get_absolute_url() + "start/").status_code == 403
