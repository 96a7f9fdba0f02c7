"""The link just opened says who is asking, whichever links the browser opened before."""

import re
from itertools import permutations

import pytest
from django.test import Client

from games.models import Game
from games.selectors.offers import read_backs
from games.services import tokens
from games.services.locks import locked
from games.services.play import decisions
from games.services.seating import lobby
from tests.engine.tables import CANNON
from tests.support.lobbies import gathering, person
from tests.support.order_links import link_in
from tests.support.pages import markup, seated, signed_in, words
from tests.support.tables import Table


def open_seats(client, game):
    seats = game.tenures.current().filter(is_bot=False)
    return [each.name for each in seats if client.get(each.get_absolute_url()).status_code == 200]


def invitation(game, name):
    return f"/invite/{tokens.for_invitation(game, person(name))}/"


def join_link(game):
    return f"/join/{tokens.for_joining(game)}/"


def test_seat_invitation_and_join_links_in_every_order(db):
    game = gathering()
    lobby.join(game, person("cy"), time_zone="UTC")
    links = {invitation(game, "bo"): ["Bo"], invitation(game, "cy"): ["Cy"], join_link(game): []}
    lobby.start(game, game.host)
    links[f"/play/{tokens.for_seat(game.tenures.get(name='Ann'))}/"] = ["Ann"]
    for earlier, last in permutations(links, 2):
        client = Client()
        client.get(earlier)
        page = words(client.get(last, follow=True))
        assert ("Your secrets" in page) == bool(links[last]), (earlier, last)
        assert open_seats(client, game) == links[last], (earlier, last)


def test_a_mails_buttons_take_the_browser_from_whoever_had_it(clock, post):
    table = Table().lay(hands={1: CANNON})
    turn = post.last("ann", "turn")
    links = [re.search(r"/do/\w+/\d+/", turn.alternatives[0][0])[0]]
    post.reply(turn, "attack i guess")
    links.append(f"/yes/{read_backs().get().key}/")
    post.reply(post.last("ann", "confirm"), "yes")
    post.reply(post.last("ann", "turn"), "vote cannon")
    links.append(link_in(post.last("ann", "receipt"), "always vote cannon"))
    for link in links:
        client = seated(table, 2)
        page = client.get(link, follow=True)
        assert page.status_code == 200 and open_seats(client, table.game) == ["Ann"], link
        client.get(f"/play/{table.token(2)}/")
        assert open_seats(client, table.game) == ["Bo"], link
        assert client.get(page.request["PATH_INFO"]).status_code in (403, 404), link


def test_a_join_link_shows_a_stranger_nobodys_lobby_or_language(db, client):
    game = gathering()
    assert "Give up my seat" in words(client.get(invitation(game, "bo"), follow=True))
    page = words(client.get(join_link(game), follow=True))
    assert "Take a seat" in page and "Give up my seat" not in page
    client.post(game.get_absolute_url() + "language/", {"language": "ko"})
    client.post("/language/", {"language": "ko"})
    assert person("bo").language != "ko"
    assert "Give up my seat" in words(client.get(invitation(game, "bo"), follow=True))


def test_a_join_link_serves_whoever_is_signed_in_but_leads_to_no_seat(table):
    game, di = gathering(), signed_in(table.player(4))
    di.get(join_link(game))
    di.post(game.get_absolute_url() + "join/", {"name": "Di", "time_zone": "UTC"})
    assert game.invitations.get(player=person("di")).status == "joined"
    link = join_link(game)
    lobby.start(game, game.host)
    assert "You are watching" in words(di.get(link, follow=True))


@pytest.fixture
def ended(clock, post):
    table = Table(people=3)
    with locked(table.pk) as game:
        decisions.end_game(game)
    return table


def test_a_rematchs_lobby_knows_whoever_came_last(ended):
    client = seated(ended, 1)
    address = client.post(client.here + "rematch/").url
    sequel = Game.objects.exclude(pk=ended.pk).get(club__isnull=False)
    page = words(client.get(invitation(sequel, "bo"), follow=True))
    assert "Take a seat" in page and "Start the game" not in page
    client.post(client.here + "rematch/")
    assert "Start the game" in words(client.get(address))


def test_rematch_leads_to_no_other_players_seat_and_closes_none_of_ones_own(ended):
    client = seated(ended, 1)
    client.post(client.here + "rematch/")
    sequel = Game.objects.exclude(pk=ended.pk).get(club__isnull=False)
    lobby.join(sequel, person("bo"), time_zone="UTC")
    lobby.start(sequel, sequel.host)
    for name, expected in (("Bo", "Mail me my link"), ("Ann", "Your secrets")):
        client.get(f"/play/{tokens.for_seat(sequel.tenures.get(name=name))}/")
        assert expected in words(client.post(client.here + "rematch/", follow=True))


def test_a_cookie_from_an_earlier_release_opens_its_seat_until_another_link_is_opened(table):
    client = Client()
    client.cookies["seat-3"] = table.token(3)
    assert open_seats(client, table.game) == ["Cy"]
    client.get(f"/play/{table.token(1)}/")
    assert open_seats(client, table.game) == ["Ann"]
    client.post(table.tenure(1).get_absolute_url() + "close/")
    assert open_seats(client, table.game) == []


def test_watching_from_a_shut_seat_is_not_a_way_into_the_open_one(table):
    client = seated(table, 1)
    there = table.tenure(2).get_absolute_url()
    for page in (markup(client.get(there), 403), markup(client.get(there + "door/"))):
        link = re.search(r'href="([^"]*)">Watch the game', page)[1]
        assert "You are watching" in words(client.get(link, follow=True))
