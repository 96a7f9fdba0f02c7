"""A host's second thoughts, and a rematch that does as its mails say."""

import re

import pytest
from django.urls import reverse
from django.utils import timezone

from games.models import Game, Player
from games.services.clubs.calls import rematch
from games.services.locks import locked
from games.services.moderation import people
from games.services.play import decisions
from games.services.seating import lobby
from tests.support.lobbies import gathering, person
from tests.support.pages import markup, seated, signed_in, words
from tests.support.post import html_of
from tests.support.tables import Table

pytestmark = pytest.mark.usefixtures("post", "clock")


def press(game, route, who=None, **data):
    args = [game.invitations.get(player=person(who)).pk] if who else []
    address = reverse(route, args=[game.slug, *args])
    return words(signed_in(game.host).post(address, data, follow=True))


def change(name, **fields):
    Player.objects.filter(pk=person(name).pk).update(**fields)


def end(game):
    with locked(game.pk) as fresh:
        decisions.end_game(fresh)
    return game.tenures.get(player=person("ann"))


def fresh(game):
    return Game.objects.get(pk=game.pk)


def test_removing_asks_first():
    game = gathering()
    page = markup(signed_in(game.host).get(game.get_absolute_url()))
    address = reverse("remove_invitation", args=[game.slug, game.invitations.last().pk])
    (folded,) = [
        each for each in re.findall(r"<details>.*?</details>", page, re.S) if address in each
    ]
    assert page.count(address) == 1 and "Yes, remove Cy" in folded


@pytest.mark.parametrize("by_address", [True, False])
def test_someone_removed_is_told_and_can_be_invited_again(post, by_address):
    game = gathering()
    post.new()
    assert "Invite again" in press(game, "remove_invitation", "bo")
    assert "The host has removed you" in post.one("bo").body
    if by_address:
        assert "1 new invitation." in press(game, "invite", invitees="bo@example.org")
    else:
        assert "Bo is invited again" in press(game, "resend_invitation", "bo", back=1)
    post.reply(post.one("bo", "invite"), "join")
    assert person("bo") in [each.player for each in lobby.joined(game)]


def test_someone_banned_is_not_said_to_be_invited_again(moderator):
    game = gathering()
    press(game, "remove_invitation", "bo")
    people.ban("bo@example.org", moderator, "Spam")
    assert "has barred" in press(game, "resend_invitation", "bo", back=1)


def test_a_removal_is_not_told_to_someone_who_never_heard_of_the_game(post):
    game = gathering()
    press(game, "remove_invitation", "cy")
    readers = {mail.to[0] for mail in post.new()}
    assert "bo@example.org" in readers and "cy@example.org" not in readers


def test_no_invitation_is_said_to_be_sent_where_mail_cannot_go():
    game = gathering()
    change("cy", bounced_at=timezone.now())
    page = press(game, "resend_invitation", "cy")
    assert "does not reach them" in page and "invited again" not in page
    Player.objects.create(email="di@example.org", mail_stopped_at=timezone.now())
    page = press(game, "invite", invitees="Di <di@example.org>, bo@example.org")
    assert "No mail goes to Di." in page and "not mailed again" in page


def test_a_rematch_says_that_it_is_one_and_has_its_own_name(post):
    sequel = rematch(end(Table(people=2).game))
    mail = post.one("bo", "invite")
    assert "[Friday crew (2)] Ann invites you to a rematch" in mail.subject
    assert "a rematch of “Friday crew”" in mail.body
    lobby.join(sequel, person("bo"))
    assert rematch(end(sequel)).name == "Friday crew (3)"


def test_the_longest_name_still_takes_its_number():
    assert rematch(end(Table(people=2, name="x" * 60).game)).name == "x" * 56 + " (2)"


def test_a_rematch_started_early_on_the_page_fills_its_seats_with_bots():
    sequel = rematch(end(Table(people=4, bots=1).game))
    lobby.join(sequel, person("bo"))
    press(sequel, "start")
    assert sorted(sequel.tenures.values_list("is_bot", flat=True)) == [False] * 2 + [True] * 3


def test_a_rematch_starts_when_its_last_silent_invitee_is_removed(post):
    sequel = rematch(end(Table(people=3).game))
    lobby.join(sequel, person("bo"))
    post.new()
    assert not fresh(sequel).started_at
    press(sequel, "remove_invitation", "cy")
    assert fresh(sequel).started_at and "removed you" in post.one("cy").body


def test_a_stranger_who_is_invited_again_is_not_mailed_the_hosts_address(post):
    game = gathering(is_listed=True)
    assert "The host’s address is ann@example.org" in post.one("cy").body
    lobby.join(game, Player.objects.create(email="zed@example.org"), "Zed")
    press(game, "remove_invitation", "zed")
    press(game, "resend_invitation", "zed", back=1)
    mail = post.last("zed", "invite")
    assert "Ann invites you" in mail.body and "ann@" not in mail.body + html_of(mail)


def two_games_over():
    first = Table(people=3)
    second = rematch(end(first.game))
    lobby.decline(second, person("cy"))
    lobby.join(second, person("bo"))
    end(second)
    return first


def press_rematch(table, seat):
    browser = seated(table, seat)
    return words(browser.post(browser.here + "rematch/", follow=True))


def test_rematch_on_a_game_whose_rematch_is_over_opens_the_next_in_the_chain(post):
    first = two_games_over()
    page = press_rematch(first, 1)
    assert "Friday crew (3)" in page and "You are in" in page and "Start the game" in page
    assert "(3)" in post.last("bo", "invite").subject
    assert "The rematch has started. It is “Friday crew (3)”" in press_rematch(first, 2)
    assert "started without you" in press_rematch(first, 3)
    assert Game.objects.count() == 3


def test_and_so_does_a_reply(post):
    first = Table(people=1, bots=2)
    end(first.game)
    result = post.last("ann", "result")
    end(rematch(first.tenure(1)))
    post.reply(result, "rematch")
    assert Game.objects.get(name="Friday crew (3)").is_live
    assert "The rematch has started. It is “Friday crew (3)”" in post.last("ann", "receipt").body
