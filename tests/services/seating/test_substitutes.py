"""A seat goes to a new address only once that address has accepted."""

import re

import pytest
from django.test import Client

from games.channels.email import bounces
from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import Player, SeatOffer
from games.services.moderation import games as moderation
from games.services.moderation import people
from games.services.seating import seats, substitutes
from tests.support.pages import seated, words
from tests.support.post import html_of
from tests.support.tables import Table

JON = Addressee("Jon", "jon@exmaple.org")
SECRET = "slot 1 is Pistol"


@pytest.fixture
def table(table, post):
    """Ann has seen a card, and it is Bo's turn."""
    table.lay(row="pistol").play(1, "look 1 2")
    post.new()
    return table


def jon():
    return Player.objects.get(email=JON.address)


def offer(table, seat=1):
    browser = seated(table, seat)
    page = browser.post(browser.here + "leave/", {"substitute": f"Jon {JON.address}"}, follow=True)
    return words(page)


def link_of(mail):
    return re.search(r"/offer/\w+/", mail.body)[0]


def text(mail):
    return " ".join(mail.body.split())


def test_until_it_is_accepted_the_address_learns_nothing_and_the_leaver_is_told(table, post):
    asking = "We are asking Jon (jon@exmaple.org) to take your seat"
    assert asking in offer(table)
    mail = post.one("jon", "invite")
    assert asking in text(post.last("ann"))
    browser = Client()
    page = words(browser.get(link_of(mail), follow=True))
    for shown in (text(mail), html_of(mail), page):
        assert "Ann asks you to take over their seat" in shown
        assert not re.search("Pistol|/play/|You are British|ann@", shown)
    assert browser.get(table.tenure(1).get_absolute_url()).status_code == 403
    post.reply(mail, "status")
    assert "not about a seat" in text(post.one("jon"))
    assert table.tenure(1).name == "Ann"


def test_accepting_by_link_opens_the_seat_and_closes_it_to_the_leaver(table, post):
    ann = seated(table, 1)
    offer(table)
    browser = Client()
    address = browser.get(link_of(post.one("jon"))).url
    page = browser.post(address, {"name": "Jonny", "time_zone": "Europe/London"}, follow=True)
    assert page.request["PATH_INFO"] == ann.here and "Ann left, and Jonny took" in words(page)
    assert SECRET in text(post.last("jon"))
    assert "Jon (jon@exmaple.org) has accepted the seat" in text(post.last("ann"))
    assert ann.get(ann.here).status_code == 403
    assert not table.tenure(1).is_played_by_bot and table.game.host == jon()


@pytest.mark.parametrize("replies", [["join"], ["Sure, I'd love to!", "yes"]])
def test_a_site_with_no_pages_takes_a_yes_by_reply(table, post, settings, replies):
    settings.TORTUGA_MAIL_ONLY = True
    substitutes.offer_own_seat(table.tenure(1), JON)
    assert "http" not in post.one("jon").body
    for each in replies:
        if table.tenure(1).name == "Ann":
            post.reply(post.last("jon"), each)
    assert table.player(1) == jon() and SECRET in text(post.one("jon"))


def decline_by_link(post, clock):
    browser = Client()
    browser.post(browser.get(link_of(post.last("jon"))).url, {"decline": ""})


def decline_by_reply(post, clock):
    post.reply(post.last("jon"), "decline")


def bounce(post, clock):
    bounces.hard_bounce(jon())
    clock.advance(minutes=2)


def lapse(post, clock):
    clock.advance(hours=71)
    assert SeatOffer.objects.exists()
    post.new()
    clock.advance(hours=2)


@pytest.mark.parametrize(
    ("ending", "news"),
    [
        (decline_by_link, "Jon (jon@exmaple.org) has declined"),
        (decline_by_reply, "Jon (jon@exmaple.org) has declined"),
        (bounce, "Our mail to Jon (jon@exmaple.org) came back"),
        (lapse, "Jon (jon@exmaple.org) did not accept the seat in time"),
    ],
)
def test_the_leaver_hears_of_a_failure_and_still_has_the_seat(table, post, clock, ending, news):
    offer(table)
    link = link_of(post.one("jon"))
    ending(post, clock)
    told = " ".join(text(each) for each in post.new("ann"))
    assert news in told and "The seat is still yours" in told
    assert "no seat in it is on offer" in words(Client().get(link, follow=True))
    with pytest.raises(Refusal, match="on offer to you"):
        substitutes.accept(table.game, jon())
    assert table.tenure(1).name == "Ann"


def test_the_game_goes_on_meanwhile(table, post):
    offer(table, seat=2)
    post.new()
    assert table.log[1][::2] == (2, "bot")


def test_the_last_persons_game_sleeps_until_their_friend_accepts(post, clock):
    table = Table(people=1, bots=2)
    offer(table)
    assert table.game.status == "asleep"
    substitutes.accept(table.game, jon())
    assert (table.game.status, table.game.host) == ("playing", jon())


def test_a_mistyped_address_can_be_put_right_or_withdrawn(table, post):
    offer(table)
    right = substitutes.offer_own_seat(table.tenure(1), Addressee("Jon", "jon@example.org")).player
    assert [each.to for each in post.new("jon")] == [["jon@example.org"]]
    ann = seated(table, 1)
    assert "On offer to Jon (jon@example.org)" in words(ann.get(ann.here + "leave/"))
    ann.post(ann.here + "leave/", {"withdraw": ""})
    assert not table.tenure(1).is_played_by_bot
    for each in (jon(), right):
        with pytest.raises(Refusal, match="on offer to you"):
            substitutes.accept(table.game, each)


def test_taking_the_seat_back_withdraws_the_offer(table, post):
    offer(table)
    assert SeatOffer.objects.exists()
    post.reply(post.last("ann"), "back")
    assert not (SeatOffer.objects.exists() or table.tenure(1).is_played_by_bot)


def test_a_moderators_substitute_is_asked_too_and_the_holder_sees_no_address(
    table, post, moderator
):
    moderation.give_seat(table.game, moderator, 1, JON, "Gone")
    assert "A moderator asks you" in text(post.one("jon")) and table.tenure(1).name == "Ann"
    substitutes.decline(table.game, jon())
    assert "Jon (jon@exmaple.org) has declined" in text(post.last("mo"))
    assert "Jon has declined" in text(post.last("ann")) and "exmaple" not in text(post.last("ann"))


def test_the_holder_cannot_undo_a_moderators_offer(table, moderator):
    moderation.give_seat(table.game, moderator, 1, JON, "Gone")
    with pytest.raises(Refusal, match="A moderator has offered"):
        substitutes.withdraw(table.tenure(1))
    seats.leave(table.tenure(1))
    assert substitutes.accept(table.game, jon()).number == 1


def test_one_person_is_offered_one_seat_and_is_checked_again_on_accepting(table, moderator):
    offer(table)
    with pytest.raises(Refusal, match="offered a seat in this game already"):
        substitutes.offer_own_seat(table.tenure(2), Addressee("Jon", "jon+2@exmaple.org"))
    people.ban(JON.address, moderator, "Spam")
    with pytest.raises(Refusal, match="cannot have the seat"):
        substitutes.accept(table.game, jon())


def test_someone_who_returns_to_their_seat_plays_it_themselves(table, moderator):
    offer(table)
    substitutes.accept(table.game, jon())
    ann = substitutes.offer_own_seat(table.tenure(1), Addressee("Ann", "ann@example.org")).player
    substitutes.accept(table.game, ann)
    assert table.tenure(1).name == "Ann" and not table.tenure(1).is_played_by_bot
