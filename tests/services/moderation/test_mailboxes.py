"""One person, under several spellings of their address."""

import hashlib

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import Game, Invitation, Player
from games.models.player import mailbox_of
from games.selectors import permissions
from games.services.accounts import preferences, signin
from games.services.clubs.calls import rematch
from games.services.moderation import erasure, people
from games.services.moderation import games as moderation
from games.services.seating import host, lobby, starting
from tests.support.lobbies import gathering, person
from tests.support.substitutes import leave_to


def seat(*addresses, bots=1):
    crew = [Addressee("", each) for each in addresses]
    return starting.start_at_once(Game(name="Crew", bots=bots), crew, 7)


def holder(game, number):
    return game.tenures.current().get(seat__number=number)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("bo+1@example.org", "Bo@example.org", True),
        ("b.o+x+y@googlemail.com", "bo@gmail.com", True),
        ("b.o@example.org", "bo@example.org", False),
        ("bo@example.org", "bo@example.com", False),
        ("+1@example.org", "+2@example.org", False),
    ],
)
def test_which_addresses_are_one_mailbox(db, one, other, same):
    player = signin.player_for(one)
    assert (mailbox_of(one) == mailbox_of(other)) == same
    assert (player in Player.objects.at_mailbox(other)) == same


def test_the_mailbox_follows_a_change_of_address(moderator):
    bo = signin.player_for("bo@example.org")
    bo.email = "b.o@gmail.com"
    bo.save(update_fields=["email"])
    assert list(Player.objects.at_mailbox("bo+1@gmail.com")) == [bo]
    assert not Player.objects.at_mailbox("bo@example.org")


@pytest.mark.parametrize("other", ["bo+1@gmail.com", "b.o@googlemail.com"])
def test_a_ban_holds_for_a_new_spelling_until_it_is_lifted(moderator, post, other):
    game = gathering(is_listed=True)
    people.ban("bo@gmail.com", moderator, "Abuse")
    post.new()
    signin.request_signin(other)
    lobby.invite(game, game.host, [Addressee("", other)])
    assert not [mail for mail in post.new() if mail.to == [other]]
    with pytest.raises(Refusal, match="barred"):
        lobby.join(game, signin.player_for(other))
    with pytest.raises(Refusal, match="cannot write"):
        leave_to(holder(seat("di@example.org"), 1), Addressee("", other))
    with pytest.raises(Refusal, match="barred"):
        people.change_address(
            signin.player_for("ed@example.org"), moderator, "bo+2@gmail.com", "Asked"
        )
    people.unban(signin.player_for("bo@gmail.com"), moderator, "Sorry")
    signin.request_signin(other)
    assert other in [mail.to[0] for mail in post.new(kind="signin")]


def test_a_ban_takes_the_seats_of_every_account_at_the_mailbox(moderator):
    game = seat("ann@example.org", "bo+1@example.org", "bo+2@example.org")
    people.ban("bo@example.org", moderator, "Abuse")
    assert [each.is_played_by_bot for each in game.tenures.current()] == [False, True, True, True]
    assert not person("bo+1").is_active
    with pytest.raises(Refusal, match="yourself"):
        people.ban("mo+1@example.org", moderator, "Oops")


def test_an_account_that_an_older_ban_missed_cannot_sign_in(db, clock):
    token = signin.new_signin_token(signin.player_for("bo+1@example.org"))
    Player.objects.create(email="bo@example.org", banned_at=token.expires_at)
    with pytest.raises(Refusal, match="barred"):
        signin.sign_in(token)


def test_tags_share_the_limit_on_sign_in_mails(db):
    for tag in range(5):
        signin.request_signin(f"bo+{tag}@example.org")
    with pytest.raises(Refusal, match="Try again"):
        signin.request_signin("bo@example.org")


def test_a_moderator_seated_under_a_tag_is_not_outside(moderator):
    game, other = seat("ann@example.org", "mo+1@example.org"), seat("bo@example.org")
    assert permissions.moderators(outside=other) == [moderator]
    assert permissions.moderators(outside=game) == []
    with pytest.raises(Refusal, match="You play in this game"):
        moderation.end(game, moderator, "Losing")
    with pytest.raises(Refusal, match="in a game with this player"):
        people.ban("ann@example.org", moderator, "Winning")
    host.pause(game, moderator, "Lunch")
    assert not game.audit_entries.get(kind="paused").data["as_moderator"]


def test_a_mailbox_is_invited_once_and_its_refusal_holds(post):
    game = gathering()
    preferences.change(signin.player_for("ed@example.org"), never_invite=True)
    post.new()
    names = ("ann+1", "cy+1", "di", "di+1", "ed+1")
    lobby.invite(game, game.host, [Addressee("", f"{each}@example.org") for each in names])
    assert [mail.to for mail in post.new(kind="invite")] == [["di@example.org"]]


def test_a_mailbox_has_one_place_in_a_lobby(db):
    game = gathering(is_listed=True)
    with pytest.raises(Refusal, match="already joined"):
        lobby.join(game, signin.player_for("bo+1@example.org"))
    place = lobby.join(game, signin.player_for("cy+1@example.org"))
    assert (place.name, place.typed_address) == ("Cy", "cy@example.org")
    assert game.invitations.count() == 3
    lobby.remove(place, game.host)
    with pytest.raises(Refusal, match="removed you"):
        lobby.join(game, signin.player_for("cy+2@example.org"))


def test_a_lobby_that_has_a_mailbox_twice_says_so_at_the_start(db):
    game = gathering()
    twin = signin.player_for("bo+1@example.org")
    place = game.invitations.create(player=twin, name="Bob", status=Invitation.Status.JOINED)
    with pytest.raises(Refusal, match="Bob and Bo share a mailbox"):
        lobby.start(game, game.host)
    lobby.remove(place, game.host)
    lobby.start(game, game.host)


def test_a_change_of_address_gives_no_mailbox_a_second_seat(db):
    admin = people.appoint("mo@example.org", admin=True)
    waiting, game = gathering(), seat("di@example.org", "ed@example.org")
    with pytest.raises(Refusal, match="already has a place"):
        people.change_address(person("bo"), admin, "ann+1@example.org", "Asked")
    assert waiting.invitations.filter(player__email="bo@example.org")
    people.change_address(person("di"), admin, "d.i@gmail.com", "Asked")
    people.change_address(holder(game, 1).player, admin, "third@example.org", "Asked")
    for address in ("di+1@example.org", "di+1@gmail.com", "third+1@example.org"):
        with pytest.raises(Refusal, match="has had a seat"):
            leave_to(holder(game, 2), Addressee("", address))
    with pytest.raises(Refusal, match="has had a seat"):
        people.change_address(person("ed"), admin, "di@googlemail.com", "Asked")


def test_a_seat_marked_with_gmails_dots_still_bars_its_deleted_holder(db):
    game = seat("ann@example.org", "b.o@gmail.com")
    mark = hashlib.sha256(f"{game.slug} {game.seed} b.o@gmail.com".encode()).hexdigest()
    game.tenures.filter(seat__number=2).update(mailbox_mark=mark)
    erasure.erase(holder(game, 2).player)
    with pytest.raises(Refusal, match="has had a seat"):
        leave_to(holder(game, 1), Addressee("", "b.o+1@gmail.com"))


def test_the_operator_may_seat_a_mailbox_twice_but_its_rematch_does_not(moderator):
    game = seat("me+1@example.org", "me+2@example.org")
    assert [each.name for each in game.tenures.current()][:2] == ["me+1", "me+2"]
    moderation.end(game, moderator, "Tried")
    sequel = rematch(holder(game, 1))
    assert sorted(each.is_bot for each in sequel.tenures.all()) == [False, True, True]


@pytest.mark.parametrize(
    ("local", "name"),
    [("ann", "ann"), ("ann.lee84+x", "ann"), ("j_lee", "lee"), ("p1", "p1"), ("01055512", "01")],
)
def test_a_name_made_from_an_address_is_one_word_of_it(local, name):
    assert Addressee("", f"{local}@gmail.com").called == name


@pytest.mark.django_db(transaction=True)
def test_an_upgrade_finds_each_mailbox_and_what_each_host_typed():
    apps = MigrationExecutor(connection).migrate([("games", "0019_address_tokens")]).apps
    try:
        players, games = (apps.get_model("games", each).objects for each in ("Player", "Game"))
        players.create(email=None)
        bo = players.create(email="b.o+1@googlemail.com")
        first = games.create(name="First")
        for game in (first, games.create(name="Again", rematch_of=first)):
            game.invitations.create(player=bo, name="Bo", times_sent=1)
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
    assert [each.mailbox for each in Player.objects.order_by("pk")] == ["", "bo@gmail.com"]
    assert [each.typed_address for each in Invitation.objects.all()] == [bo.email, ""]
