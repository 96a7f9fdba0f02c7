"""A ban can be undone whole."""

from datetime import date

import pytest
from django.core import mail as django_mail
from django.utils import timezone

from games.common.errors import Refusal
from games.models import GroupChat, Player
from games.selectors import links
from games.services.accounts import preferences
from games.services.locks import locked
from games.services.moderation import games as moderation
from games.services.moderation import people
from games.services.play import orders, presence
from games.services.seating import host, lobby, seats
from tests.support.lobbies import gathering, person
from tests.support.pages import signed_in, words
from tests.support.tables import Table

pytestmark = pytest.mark.usefixtures("post", "clock")


@pytest.fixture
def ban(moderator):
    return lambda name: people.ban(f"{name}@example.org", moderator, "Abuse")


@pytest.fixture
def unban(moderator):
    return lambda name: people.unban(person(name), moderator, "A mistake")


def said(mails):
    return " ".join(" ".join(each.body.split()) for each in mails)


def test_the_only_persons_game_sleeps_through_their_ban(post, clock, ban, unban):
    table = Table(people=1, bots=2)
    ban("ann")
    clock.advance(days=5)
    assert (table.game.status, table.log) == ("asleep", [])
    post.new()
    unban("ann")
    assert table.game.status == "playing" and not table.tenure(1).is_played_by_bot
    told = said(post.new("ann"))
    assert "You have your place back in “Friday crew”" in told and table.token(1) in told


def test_the_table_plays_on_and_nothing_opens_the_banned_seat(table, post, moderator, ban):
    table.lay()
    old = table.token(1)
    ban("ann")
    assert "banned you" in post.one("ann").body and table.log[0][::2] == (1, "bot")
    assert links.seat(table.token(2)) and not (links.seat(old) or links.seat(table.token(1)))
    with pytest.raises(Refusal, match="barred"):
        moderation.revoke_links(table.game, moderator, 1, "This would mail new ones")


def test_neither_a_waker_nor_the_end_of_an_absence_brings_them_back(clock, ban):
    table = Table(people=3)
    presence.go_away(table.tenure(3), date(2027, 1, 6), stop_clock=False)
    presence.go_away(table.tenure(1), date(2027, 1, 20), stop_clock=False)
    ban("bo")
    ban("cy")
    assert table.game.status == "asleep"
    clock.advance(days=4)
    presence.come_back(table.tenure(1))
    assert [table.tenure(seat).is_played_by_bot for seat in (1, 2, 3)] == [False, True, True]


def test_hosting_orders_and_the_group_chat_come_back(table, post, ban, unban):
    orders.give(table.tenure(1), "always vote cannon torch water")
    GroupChat.objects.create(game=table.game, owner=person("ann"), url="")
    ban("ann")
    assert table.game.host == person("bo")
    ban("bo")
    assert table.game.host == person("cy")
    unban("ann")
    unban("bo")
    assert table.game.host == person("ann") == table.game.group_chat.owner
    assert table.tenure(1).orders.exists()
    GroupChat.objects.all().delete()
    assert "Ann is the host again" in said(post.new("cy"))


def test_a_place_in_a_lobby_counts_for_nothing_until_it_comes_back(post, ban, unban):
    game = gathering()
    ban("bo")
    ban("cy")
    assert [each.name for each in lobby.joined(game)] == ["Ann"]
    post.new()
    unban("bo")
    unban("cy")
    assert [each.name for each in lobby.joined(game)] == ["Ann", "Bo"]
    assert "/invite/" in said(post.new("bo"))
    post.reply(post.last("cy", "invite"), "join")
    assert lobby.joined(game).count() == 3


def test_a_hosts_lobby_opens_again_but_not_one_that_they_called_off(post, ban, unban):
    called_off, game = gathering(), gathering()
    lobby.cancel(called_off, called_off.host)
    ban("ann")
    post.new()
    unban("ann")
    assert list(person("ann").hosted.filter(status="lobby")) == [game]
    assert "opened this game’s lobby again" in said(post.new("bo"))
    assert "Start the game" in words(signed_in(person("ann")).get(game.get_absolute_url()))


def test_the_unbans_mail_names_what_went_on_without_them(post, clock, moderator, ban, unban):
    ended, kept, started = Table(name="Ended"), Table(name="Kept"), gathering()
    ban("bo")
    clock.jump(minutes=1)
    moderation.end(ended.game, moderator, "Asked")
    lobby.start(started, started.host, bots=2)
    unban("bo")
    told = said(post.new("bo"))
    assert "place back in “Kept”." in told and kept.player(2) == person("bo")
    assert "without you: “Ended” and “Sunday crew”." in told


def test_no_mail_of_a_ban_arrives_after_it_is_lifted(post, clock, ban, unban):
    Table(people=2), gathering()
    for name in ("ann", "bo"):
        preferences.change(person(name), time_zone="UTC")
    post.new()
    clock.jump(hours=13)
    ban("ann")
    unban("ann")
    clock.advance(hours=10)
    subjects = [each.subject for each in django_mail.outbox]
    assert "Your ban is lifted" in subjects
    for untrue in ("You are banned", "given away", "called off", "You are the host now"):
        assert untrue not in " ".join(subjects)


def test_a_ban_that_gave_the_seat_to_a_bot_for_good_still_lifts(table, post, clock, moderator):
    """As the second release stored it, with its mail waiting for the morning."""
    preferences.change(bo := table.player(2), time_zone="UTC")
    clock.jump(hours=13)
    Player.objects.filter(pk=bo.pk).update(banned_at=timezone.now())
    with locked(table.pk) as game:
        old = table.tenure(2)
        host.record_replacement(game, moderator, old, seats.hand_over(game, old), "Abuse")
    assert bo.owed.filter(topic="seat-lost").exists()
    people.unban(bo, moderator, "A mistake")
    clock.advance(hours=10)
    told = said(post.new("bo"))
    assert table.tenure(2) == old and table.token(2) in told and "has taken your seat" not in told
