from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.utils import timezone

from games.common.addresses import Addressee
from games.common.errors import NotOpen, Refusal
from games.models import Player, Tenure
from games.selectors import links
from games.services.moderation import erasure, games, people, reports
from games.services.play import talk
from games.services.seating import host, seats
from tests.support.pages import markup, seated, words
from tests.support.substitutes import give_to, leave_to
from tests.support.tables import DAY

ZOE = Addressee("Zoe", "zoe@example.org")
H = timedelta(hours=1)


@pytest.fixture
def table(table, post):
    table.lay()
    post.new()
    return table


@pytest.fixture
def unsealer(moderator):
    moderator.user_permissions.add(Permission.objects.get(codename="unseal"))
    return Player.objects.get(pk=moderator.pk)


def test_a_pause_keeps_the_time_that_was_left(table, clock, post, moderator):
    clock.advance(hours=4)
    host.pause(table.game, moderator, "holidays")
    with pytest.raises(NotOpen, match="paused"):
        table.play(1, "look 1 2")
    clock.advance(days=9)
    post.new()
    host.resume(table.game, moderator, "back")
    assert table.decision.deadline == timezone.now() + 20 * H
    post.one("ann", "turn")


def test_only_the_host_steers_but_anyone_resumes_after_three_days(table, clock):
    with pytest.raises(Refusal, match="Only the host"):
        host.pause(table.game, table.player(2))
    host.pause(table.game, table.player(1))
    clock.advance(hours=71)
    with pytest.raises(Refusal, match="three days"):
        host.resume(table.game, table.player(2))
    clock.advance(hours=1)
    host.resume(table.game, table.player(2))
    assert table.game.status == "playing"


def test_an_extension_is_in_the_log_with_who_and_why(table, moderator):
    host.extend(table.game, moderator, 5 * H, reason="she asked")
    assert table.decision.deadline == timezone.now() + DAY + 5 * H
    client = seated(table, 3)
    assert "Moderator Mo gave Ann 5 hours more. Why: she asked" in words(client.get(client.here))


def test_a_host_replaces_only_someone_who_has_missed_twice(table):
    with pytest.raises(Refusal, match="missed two"):
        host.replace_absent(table.game, table.player(1), 2)
    Tenure.objects.filter(name="Bo").update(missed=2)
    host.replace_absent(table.game, table.player(1), 2)
    assert table.tenure(2).is_bot


@pytest.mark.parametrize(
    "action",
    [
        lambda game, mo: games.time_out(game, mo, 1, "why"),
        lambda game, mo: games.resend(game, mo, 1, "why"),
        lambda game, mo: games.revoke_links(game, mo, 1, "why"),
        lambda game, mo: games.give_seat(game, mo, 1, ZOE, "why"),
        lambda game, mo: games.end(game, mo, "why"),
        lambda game, mo: games.unseal(game, mo, "why"),
        lambda game, mo: people.ban("ann@example.org", mo, "why"),
        lambda game, mo: people.change_address(game.host, mo, "x@example.org", "why"),
    ],
)
def test_a_seated_moderator_has_only_a_hosts_powers(table, action):
    cy = people.appoint("cy@example.org", admin=True)
    with pytest.raises(Refusal, match=r"in (this|a) game"):
        action(table.game, cy)
    host.pause(table.game, cy)


def test_every_action_needs_a_reason_and_a_moderator(table, moderator):
    with pytest.raises(Refusal, match="reason"):
        games.end(table.game, moderator, " ")
    with pytest.raises(Refusal, match="Only a moderator"):
        games.end(table.game, Player.objects.create(email="x@example.org"), "why")


def test_time_out_resend_and_end(table, post, moderator):
    games.resend(table.game, moderator, 1, "lost")
    post.one("ann", "turn")
    games.time_out(table.game, moderator, 1, "stalling")
    assert table.log[0][2] == "clock"
    games.end(table.game, moderator, "abuse")
    assert ["without a result" in mail.body for mail in post.new(kind="result")] == [True] * 5


def test_revoking_ends_links_browsers_and_reply_addresses(table, post, moderator):
    old, client = post.last("ann"), seated(table, 1)
    games.revoke_links(table.game, moderator, 1, "leaked")
    assert client.get(client.here).status_code == 403
    post.reply(old, "look 1 2")
    assert table.log == []
    post.reply(post.last("ann"), "look 1 2")
    assert len(table.log) == 1


def test_a_substitute_gets_the_seats_knowledge_and_the_leaver_nothing(table, post):
    old, token = post.last("ann"), table.token(1)
    table.lay(row="pistol").play(1, "look 1 2")
    leave_to(table.tenure(1), ZOE)
    assert "Slot 1 is Pistol." in post.one("zoe").body
    post.reply(old, "status")
    answer = post.one("ann").body
    assert links.seat(token) is None and "no longer yours" in answer
    assert "Pistol" not in answer and "/play/" not in answer


@pytest.mark.parametrize("address", ["bo@example.org", "bo+spy@example.org", "cy@example.org"])
def test_nobody_gets_a_second_seat_even_with_a_new_account(table, moderator, address):
    erasure.erase(table.player(3))
    with pytest.raises(Refusal, match="has had a seat"):
        give_to(table.game, moderator, 1, Addressee("X", address), "why")


def test_unsealing_needs_its_own_permission(table, moderator):
    with pytest.raises(Refusal, match="permission"):
        games.unseal(table.game, moderator, "why")


def test_unsealing_is_announced_and_bars_a_seat(table, post, unsealer):
    secrets = games.unseal(table.game, unsealer, "a bug report")
    assert [seat.loyalty for seat in secrets.seats][:2] == ["british", "french"]
    assert table.token(1) not in str(secrets)
    assert ["Why: a bug report" in mail.body for mail in post.new()] == [True] * 5
    with pytest.raises(Refusal, match="seen its secrets"):
        leave_to(table.tenure(2), Addressee("Mo", unsealer.email))


def test_changing_an_address_is_as_guarded_as_unsealing(table, moderator):
    with pytest.raises(Refusal, match="permission to unseal"):
        people.change_address(table.player(2), moderator, "new@example.org", "typo")


def test_and_as_loud(table, post, unsealer):
    token = table.token(2)
    people.change_address(table.player(2), unsealer, "new@example.org", "typo")
    told = {mail.to[0]: "changed the address of Bo" in mail.body for mail in post.new()}
    assert not told.pop("bo@example.org") and list(told.values()) == [True] * 5
    assert links.seat(token) is None


def test_a_ban_puts_a_bot_in_the_seat_and_can_be_lifted(table, post, moderator):
    bo = table.player(2)
    people.ban("bo@example.org", moderator, "abuse")
    assert table.tenure(2).stand_in_since and "banned you" in post.one("bo").body
    people.unban(bo, moderator, "appeal")
    assert Player.objects.get(pk=bo.pk).is_active


def test_a_report_reaches_only_moderators_outside_the_game(table, post, moderator):
    people.appoint("cy@example.org", admin=True)
    for _ in range(2):
        reports.file(table.game, table.player(1), "I am British and Bo is rude", table.tenure(2))
    mail = post.one()
    assert mail.to == [moderator.email] and "British" not in mail.body


def test_a_hidden_message_is_in_no_page_or_mail(table, post, moderator):
    games.hide(talk.say(table.tenure(3), "something vile"), moderator, "abuse")
    table.play(1, "look 1 2")
    client = seated(table, 2)
    page, said = (markup(client.get(client.here + tab)) for tab in ("", "talk/"))
    assert "A moderator has hidden this message" in said
    assert "vile" not in post.one("bo").body + page + said


def test_that_holds_for_someone_who_has_left_since_their_mail_remains(table, moderator):
    bo = table.player(2)
    seats.leave(table.tenure(2))
    with pytest.raises(Refusal, match="permission to unseal"):
        people.change_address(bo, moderator, "new@example.org", "typo")
