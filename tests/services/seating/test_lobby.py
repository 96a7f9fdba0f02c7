import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.channels.email import bounces
from games.common.addresses import Addressee, parse_addresses
from games.common.errors import Forbidden, Refusal
from games.models import Game, Player, Site
from games.services import rate_limits
from games.services.accounts import signin
from games.services.clubs.calls import rematch
from games.services.seating import lobby, seats
from tests.support.substitutes import leave_to
from tests.support.tables import Table


@pytest.fixture
def game(db, clock):
    host = Player.objects.create(email="ann@example.org", name="Ann", confirmed_at=timezone.now())
    return lobby.create(
        host, Game(name="Friday crew", is_listed=True, turn_time=timedelta(hours=8))
    )


def test_an_unconfirmed_host_can_invite_nobody(db):
    with pytest.raises(Refusal, match="Sign in"):
        lobby.create(Player.objects.create(email="ann@example.org"), Game(name="x"))


def test_an_invitation_goes_out_once_and_can_be_resent_once(game, post):
    for _ in range(2):
        lobby.invite(game, game.host, parse_addresses("Bo <bo@example.org>"))
    assert post.one("bo", "invite").subject == "[Friday crew] Ann invites you to play"
    lobby.resend(game.invitations.last(), game.host)
    post.one("bo", "invite")
    with pytest.raises(Refusal, match="only once"):
        lobby.resend(game.invitations.last(), game.host)


def test_never_invite_me_is_kept(game, post):
    Player.objects.create(email="bo@example.org", never_invite=True)
    lobby.invite(game, game.host, parse_addresses("bo@example.org"))
    assert post.new() == []


def test_the_host_starts_with_whoever_has_joined(game, post):
    lobby.invite(game, game.host, parse_addresses("bo@example.org, cy@example.org"))
    post.reply(post.one("bo"), "join")
    with pytest.raises(Refusal, match="2 to 9"):
        lobby.start(game, game.host, bots=8)
    lobby.start(game, game.host, bots=2)
    assert sorted(each.is_bot for each in game.tenures.all()) == [False, False, True, True]
    seated = {mail.to[0] for mail in post.new() if "/play/" in mail.body}
    assert seated == {"ann@example.org", "bo@example.org"}


def test_calling_a_game_off_tells_those_who_had_joined(game, post):
    lobby.join(game, Player.objects.create(email="bo@example.org"))
    lobby.cancel(game, game.host)
    assert "called off" in post.one().subject
    with pytest.raises(Refusal, match="called off"):
        lobby.start(game, game.host)


def test_the_turn_follows_the_sun(game):
    Game.objects.update(follow_the_sun=True)
    Player.objects.update(time_zone="Europe/Berlin")
    zones = ["America/Los_Angeles", "Asia/Seoul", "Europe/Berlin"] * 2
    for n, zone in enumerate(zones):
        lobby.join(game, Player.objects.create(email=f"p{n}@example.org"), time_zone=zone)
    lobby.start(game, game.host, bots=1)
    seated = [each.player.time_zone[:4] for each in game.tenures.current() if each.player]
    assert seated == ["Asia"] * 2 + ["Euro"] * 3 + ["Amer"] * 2


def test_a_leavers_bot_answers_and_the_last_to_leave_ends_the_game(db, clock, post):
    table = Table(people=2).lay(roger=[1], dutchman=[2])
    seats.leave(table.tenure(1))
    post.new()
    assert table.log[0][2] == "bot" and table.game.host == table.player(2)
    seats.leave(table.tenure(2))
    assert table.game.status == "abandoned"


def test_a_rematch_invites_the_same_people_and_starts_when_all_are_in(db, clock, post):
    table = Table(people=2, bots=1, clock="waking").play_until()
    post.reply(post.one("bo", "result"), "rematch")
    post.reply(post.one("ann", "invite"), "join")
    sequel = Game.objects.latest("pk")
    assert (sequel.status, sequel.clock, sequel.seats.count()) == ("playing", "waking", 3)
    assert rematch(table.tenure(1)) == sequel


def test_closed_sign_ups_keep_out_only_newcomers(game):
    Site.change(signups_closed=True)
    signin.request_signin("ann@example.org")
    with pytest.raises(Refusal, match="not taking new players"):
        signin.request_signin("new@example.org")


def test_sign_in_mails_are_limited_by_address_for_an_hour(db, clock):
    for _ in range(rate_limits.SIGNINS_PER_ADDRESS.most):
        signin.request_signin("ann@example.org")
    with pytest.raises(Refusal, match="Try again in 60 minutes"):
        signin.request_signin("ann@example.org")
    clock.jump(hours=1)
    signin.request_signin("ann@example.org")


def test_sign_in_mails_are_limited_by_client(db, clock):
    with rate_limits.serving("192.0.2.1"):
        for n in range(rate_limits.SIGNINS_PER_CLIENT.most):
            signin.request_signin(f"p{n}@example.org")
        with pytest.raises(Refusal, match="Your network"):
            signin.request_signin("ann@example.org")


def test_new_games_and_invitations_are_limited(game):
    games = [lobby.create(game.host, Game(name="x")) for _ in range(19)]
    with pytest.raises(Refusal, match="as many games"):
        lobby.create(game.host, Game(name="x"))
    people = [Addressee("", f"p{n}@example.org") for n in range(25)]
    for each in games[:4]:
        lobby.invite(each, game.host, people)
    with pytest.raises(Refusal, match="more invitations"):
        lobby.invite(game, game.host, people[:1])


def test_a_rematch_can_start_without_someone_who_stays_silent(db, clock, post):
    Table(people=3).play_until()
    results = {mail.to[0][:2]: mail for mail in post.new(kind="result")}
    post.reply(results["an"], "rematch")
    post.reply(results["bo"], "rematch")
    post.reply(post.one("ann", "notice"), "start")
    assert sorted(each.is_bot for each in Game.objects.latest("pk").tenures.all()) == [
        False,
        False,
        True,
    ]
    post.reply(results["cy"], "rematch")
    assert "started without you" in post.last("cy").body


@pytest.mark.parametrize(
    "deed",
    [
        lambda game, who: lobby.start(game, who),
        lambda game, who: lobby.cancel(game, who),
        lambda game, who: lobby.invite(game, who, [Addressee("", "x@example.org")]),
        lambda game, who: lobby.resend(game.invitations.last(), who),
        lambda game, who: lobby.remove(game.invitations.last(), who),
    ],
)
def test_only_the_host_runs_the_lobby_by_whatever_way_they_come(game, deed):
    bo = lobby.join(game, Player.objects.create(email="bo@example.org")).player
    lobby.invite(game, game.host, parse_addresses("cy@example.org"))
    with pytest.raises(Forbidden, match="Only the host"):
        deed(game, bo)
    deed(game, game.host)


def test_an_unlisted_game_takes_only_those_who_have_its_own_join_link(game):
    other, bo = (
        lobby.create(game.host, Game(name="x")),
        Player.objects.create(email="b@example.org"),
    )
    for link in (None, game.tokens.get(kind="join")):
        with pytest.raises(Forbidden, match="by invitation"):
            lobby.join(other, bo, link=link)
        with pytest.raises(Forbidden, match="by invitation"):
            lobby.ask_to_join(other, "cy@example.org", "Cy", "", link)
    assert lobby.join(other, bo, link=other.tokens.get(kind="join")).status == "joined"


def test_a_language_that_someone_chose_beats_a_later_hosts_guess(game, post):
    table = Table()
    post.reply(post.one("bo"), "language ko")
    post.new()
    lobby.invite(game, game.host, parse_addresses("bo@example.org"), "en")
    invitation = post.one("bo", "invite")
    post.reply(invitation, "join")
    assert "초대" in invitation.subject and table.player(2).language == "ko"


def test_a_substitute_who_was_invited_in_korean_reads_korean_throughout(game, post):
    lobby.invite(game, game.host, parse_addresses("bo@example.org, zoe@example.org"), "ko")
    post.reply(post.one("bo"), "join")
    lobby.start(game, game.host, bots=2)
    post.new()
    leave_to(game.tenures.get(player=game.host), Addressee("Zoe", "zoe@example.org"))
    post.reply(welcome := post.one("zoe"), "timezone Asia/Seoul")
    receipt = post.one("zoe", "receipt").body
    assert "시간대" in receipt and "내 자리: http" in receipt
    for body in (welcome.body, receipt):
        assert not re.search(r"\b[Yy]our?\b", body)


def test_the_host_hears_once_that_the_game_can_start_whatever_mail_they_have_had(game, post):
    lobby.invite(game, game.host, parse_addresses("bo@example.org, typo@example.org"))
    invitation = post.one("bo")
    bounces.hard_bounce(Player.objects.get(email="typo@example.org"))
    assert "does not reach" in post.one("ann").subject
    lobby.remove(game.invitations.last(), game.host)
    post.reply(invitation, "join")
    assert "can start" in post.one("ann").subject
    lobby.join(game, Player.objects.create(email="cy@example.org"))
    assert post.new("ann") == []
