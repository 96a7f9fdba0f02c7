"""On a private site, no stranger can make the owner's mailbox write to anyone."""

import pytest

from games.common.addresses import Addressee
from games.common.errors import Forbidden, Refusal
from games.models import Game, Player
from games.replies.clubs import do
from games.services import tokens
from games.services.accounts import signin
from games.services.moderation import people
from games.services.seating import lobby, substitutes
from tests.support.clubs import club_of
from tests.support.lobbies import gathering, person
from tests.support.pages import signed_in, words
from tests.support.tables import Table

pytestmark = pytest.mark.usefixtures("post", "clock")
ZED = Addressee("Zed", "zed@example.org")


def test_a_sign_in_link_goes_only_to_someone_who_is_known(client, post, settings):
    gathering()
    settings.TORTUGA_PRIVATE, settings.TORTUGA_MAY_HOST = True, ["di@example.org"]
    post.new()
    pages = {
        words(client.post("/signin/", {"address": f"{name}@example.org"})).replace(f"{name}@", "")
        for name in ("cy", "di", "zed")
    }
    assert sorted(each.to[0] for each in post.new()) == ["cy@example.org", "di@example.org"]
    assert len(pages) == 1 and not Player.objects.filter(email=ZED.address)


def test_only_the_owner_and_those_allowed_host(settings):
    gathering()
    signin.confirm(owner := people.appoint("own@example.org", admin=True))
    settings.TORTUGA_PRIVATE, settings.TORTUGA_MAY_HOST = True, ["ann@example.org"]
    for host in (owner, person("ann")):
        assert lobby.invite(lobby.create(host, Game(name="Ours")), host, [ZED]) == 1
    with pytest.raises(Refusal, match="private"):
        lobby.create(person("bo"), Game(name="Theirs"))
    assert "This site is private" in words(signed_in(person("bo")).get("/games/new/", follow=True))


def test_nobody_else_writes_to_a_new_address_in_any_way(post, settings):
    club, table, game = club_of(3), Table(), gathering()
    settings.TORTUGA_PRIVATE = True
    for invite in (
        lambda: lobby.invite(game, game.host, [ZED]),
        lambda: substitutes.offer_own_seat(table.tenure(2), ZED),
        lambda: do("invite", club, person("bo"), ZED.address),
    ):
        with pytest.raises(Refusal, match="private"):
            invite()
    do("rematch", club, person("bo"), "tomorrow")
    assert post.new("cy", "invite") and not Player.objects.filter(email=ZED.address)


def test_a_stranger_needs_the_join_link_even_for_a_listed_game(client, post, settings):
    game = gathering(is_listed=True)
    assert game.name in words(client.get("/games/open/"))
    settings.TORTUGA_PRIVATE = True
    assert game.name not in words(client.get("/games/open/"))
    with pytest.raises(Forbidden):
        lobby.ask_to_join(game, ZED.address, "Zed", "", None)
    link = game.tokens.get(key=tokens.for_joining(game))
    lobby.ask_to_join(game, ZED.address, "Zed", "", link)
    assert post.one("zed", "signin")
    signin.request_signin(ZED.address)
    assert not post.new("zed")
    for number in range(19):
        lobby.ask_to_join(game, f"x{number}@example.org", "X", "", link)
    with pytest.raises(Refusal, match="Too many people"):
        lobby.ask_to_join(game, "one-more@example.org", "X", "", link)
