"""From the form to the start, as the host and each guest read it."""

from datetime import date

import pytest
from django.test import Client

from games.common.addresses import Addressee
from games.models import Game, Player
from games.services import tokens
from games.services.accounts import preferences, signin
from games.services.clubs.calls import rematch
from games.services.moderation import erasure
from games.services.play import presence
from games.services.seating import lobby, substitutes
from tests.support.forms import form_at
from tests.support.lobbies import gathering, person
from tests.support.pages import markup, seated, signed_in, words
from tests.support.substitutes import leave_to
from tests.support.tables import DAY, Table

ZED = Addressee("Zeddy-boy", "zed@example.org")


@pytest.fixture
def game(post, clock):
    game = gathering()
    post.new()
    return game


def read(game, name):
    link = f"/invite/{tokens.for_invitation(game, person(name))}/"
    return words(Client().get(link, follow=True))


def hosts_form(game, to):
    return form_at(signed_in(game.host), game.get_absolute_url(), to)


def new_game(**known):
    ann = signin.player_for("ann@example.org")
    signin.confirm(ann, **known)
    return form_at(signed_in(ann), "/games/new/").fill(name="Crew")


@pytest.mark.parametrize(
    ("own", "browsers", "kept"),
    [("", "Asia/Seoul", "Asia/Seoul"), ("", "Mars/Base", ""), ("UTC", "Asia/Seoul", "UTC")],
)
def test_the_browser_gives_a_zone_to_a_host_who_has_none(db, own, browsers, kept):
    new_game(name="Ann", time_zone=own).fill(**{"host-time_zone": browsers}).post()
    assert Game.objects.get().host.time_zone == kept


def test_only_a_host_with_no_name_is_asked_for_one(db):
    new_game().fill(**{"host-name": "Ann"}).post()
    assert Game.objects.get().invitations.get().name == "Ann"
    assert "host-name" not in new_game().names


@pytest.mark.parametrize(("typed", "is_open"), [({"bots": 99}, True), ({"invitees": "bo"}, False)])
def test_more_options_opens_for_an_error_of_its_own(db, typed, is_open):
    page = markup(new_game(name="Ann").fill(**typed).post())
    assert "errorlist" in page and ('class="more-options" open' in page) == is_open


def test_bots_stand_among_the_players_and_give_way_to_people(game):
    hosts_form(game, "bots/").fill(bots=7).post()
    assert "Parrot Bot" in read(game, "bo") and "Add a bot" not in read(game, "ann")
    assert "nine seats" in words(hosts_form(game, "bots/").fill(bots=8).post(follow=True))
    assert "Crab Bot" in read(game, "ann")
    lobby.join(game, person("cy"))
    assert "Crab Bot" not in read(game, "ann")
    hosts_form(game, "bots/").fill(bots=1).post()
    hosts_form(game, "start/").post()
    assert {each.name for each in game.tenures.all()} == {"Ann", "Bo", "Cy", "Parrot"}


def test_only_the_host_sets_the_bots(game):
    answer = signed_in(person("bo")).post(game.get_absolute_url() + "lobby/bots/", {"bots": 1})
    assert answer.status_code == 403 and Game.objects.get().bots == 0


def test_a_rematch_keeps_an_added_bot_when_a_friend_comes(clock, post):
    table = Table(people=2).lay(row="spanish-armada")
    table.play(1, "reveal 1")
    sequel = rematch(table.tenure(1))
    assert "Parrot Bot" in read(sequel, "ann")
    hosts_form(sequel, "bots/").fill(bots=2).post()
    lobby.join(sequel, person("bo"))
    assert sorted(each.is_bot for each in sequel.tenures.all()) == [False, False, True]


def test_my_games_knows_that_a_lobby_waits_for_its_host(game):
    for name, heading in (("ann", "Waiting for you"), ("bo", "Waiting for others")):
        page = words(signed_in(person(name)).get("/games/"))
        assert f"{heading} Sunday crew" in page and page.count("Sunday crew") == 1


def test_whoever_has_not_answered_is_named_at_start_and_told_afterwards(game, post):
    assert "No answer yet from Cy." in read(game, "ann")
    lobby.invite(game, game.host, [ZED])  # This invitation has not gone out.
    lobby.start(game, game.host)
    assert "started without you" in post.one("cy").subject and post.new("zed") == []
    page = read(game, "cy")
    assert "started without you" in page and "You are watching" not in page


@pytest.mark.parametrize("never_invite", [False, True])
def test_whoever_has_not_answered_hears_that_it_is_off(game, post, never_invite):
    preferences.change(person("cy"), never_invite=never_invite)
    lobby.cancel(game, game.host)
    assert ["called off" in each.subject for each in post.new("cy")] == [True] * (not never_invite)


def test_a_removed_player_reads_why(game):
    lobby.remove(game.invitations.get(name="Bo"), game.host)
    page = read(game, "bo")
    assert "The host has removed you" in page and "Ask its host" not in page


def rename(player, name):
    form_at(signed_in(player), "/account/").fill(name=name).post()


def test_a_new_name_reaches_lobbies_and_tables_but_is_nobody_elses(game):
    table = Table(people=3)
    rename(person("bo"), "Cy")
    assert game.invitations.get(player=person("bo")).name == "Cy"
    assert table.tenure(2).name == "Cy (2)"
    ann = seated(table, 1)
    assert "Bo is now called Cy (2)." in words(ann.get(ann.here + "log/"))


def test_an_old_name_goes_with_its_account(table):
    rename(person("bo"), "Robert")
    rename(person("bo"), "Bob")
    erasure.erase(person("bo"))
    left = {name for entry in table.game.audit_entries.all() for name in entry.data.values()}
    assert not left & {"Bo", "Robert", "Bob"}


def test_a_substitute_goes_by_their_own_name(table):
    Player.objects.create(email=ZED.address, name="Zed")
    assert leave_to(table.tenure(2), ZED).name == "Zed"


def test_a_substitute_can_decline_and_is_not_told_that_they_made_an_earlier_move(table, post):
    table.lay().play(1, "attack")
    offer = substitutes.offer_own_seat(table.tenure(1), ZED)
    Game.objects.update(status=Game.Status.PAUSED)  # So that no stand-in votes.
    assert "Join or decline" in post.one("zed").body
    Game.objects.update(status=Game.Status.PLAYING)
    substitutes.accept(table.game, offer.player)
    assert post.one("zed").subject.endswith("] You have taken over a seat · Your vote")


@pytest.mark.parametrize("clock_kind", Game.Clock)
def test_extra_time_says_when_it_counts_waking_hours(db, clock_kind):
    ann = seated(Table(clock=clock_kind), 1)
    page = words(ann.get(ann.here + "more/"))
    assert ("counts only a player’s waking hours" in page) == (clock_kind == "waking")


def test_someone_whose_clock_is_stopped_reads_so_and_has_no_seat_to_take_back(db, clock):
    table = Table(away_allowance=7 * DAY)
    presence.go_away(table.tenure(2), date(2027, 1, 7), stop_clock=True)
    bo = seated(table, 2)
    for address in (bo.here, bo.here + "more/"):
        page = words(bo.get(address))
        assert "You are away until" in page and "Take your seat back" not in page
        assert form_at(bo, address, "back/")
