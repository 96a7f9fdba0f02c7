"""The links of a mail's choices, and the way from one game to another."""

import html
import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Mail, Move
from games.notices.mail_context import MailContext
from games.notices.other_games import section as other_games_section
from games.selectors.game_lists import other_games
from games.services.seating import host, seats
from tests.support.order_links import link_in
from tests.support.pages import markup, seated, signed_in
from tests.support.tables import DAY, Table
from tortuga_site.logs import without_tokens

OFFERED = ["attack", "?look", "?force", "atlantis"]


@pytest.fixture
def link(table, post):
    """The address of a choice in Ann's turn mail, by its place in `OFFERED`, from 1."""
    table.lay(holds={1: "atlantis albatross", 4: "albatross"})
    mail = post.last("ann", "turn")
    return lambda number: link_in(mail, OFFERED[number - 1])


def words(response, status=200):
    return html.unescape(markup(response, status))


def press(client, page):
    (form,) = re.findall(r"<form.*?</form>", page, re.S)
    assert form.count("<button") == 1
    fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', form))
    return client.post(re.search(r'action="([^"]+)"', form)[1], fields, follow=True)


def test_opening_writes_nothing_and_the_button_plays_once(table, link):
    client = Client(enforce_csrf_checks=True)
    with CaptureQueriesContext(connection) as queries:
        opened = client.get(link(1), follow=True)
    assert {each["sql"].split()[0] for each in queries} == {"SELECT"}
    key = link(1).split("/")[2]
    assert key not in opened.redirect_chain[-1][0] + words(opened)
    assert not Mail.objects.filter(reply_token=key) and key not in without_tokens(link(1))
    older_tab = client.get(link(1), follow=True)
    press(client, words(opened))
    press(client, words(opened))
    assert "You have already answered" in words(press(client, words(older_tab)))
    assert table.log == [(1, "attack", "page")]
    assert "You have already answered: Call an attack." in words(client.get(link(2), follow=True))


def test_a_trap_is_shown_before_the_button(table, link, client):
    page = words(client.get(link(4), follow=True))
    assert page.index("Two Albatrosses") < page.index("<button")
    press(client, page)
    assert table.log == [(1, "atlantis", "page")]
    assert "already answered" in words(client.get(link(4), follow=True))
    assert "no longer open" in words(client.get(link(1), follow=True))


def test_a_partial_choice_opens_the_seat(table, link, client):
    here = table.tenure(1).get_absolute_url()
    for number, path in ((2, f"{here}?verb=look"), (3, f"{here}?verb=force")):
        response = client.get(link(number), follow=True)
        assert (response.status_code, response.redirect_chain[-1][0]) == (200, path)


@pytest.mark.parametrize(
    ("happen", "told"),
    [
        (lambda table, clock: clock.advance(3 * DAY), "the clock played for you"),
        (lambda table, clock: table.play(1, "look 1 2", Move.Via.ORDER), "One of your orders"),
        (lambda table, clock: host.pause(table.game, table.player(1)), "The game is paused"),
        (lambda table, clock: table.play_until(), "The game is over"),
    ],
)
def test_a_stale_link_says_what_happened(table, link, clock, client, happen, told):
    happen(table, clock)
    page = words(client.get(link(1), follow=True))
    assert told in page and "<form" not in page
    assert f'href="{table.tenure(1).get_absolute_url()}"' in page


@pytest.mark.parametrize(("end", "told"), [(seats.rekey, "new links"), (seats.leave, "hands")])
def test_a_revoked_link_opens_no_seat(table, link, post, client, end, told):
    end(table.tenure(1))
    post.new()
    response = client.get(link(1))
    assert told in words(response, 410) and not response.cookies


def test_a_wrong_key_number_or_seat_opens_nothing(table, link, client):
    reply_token = Mail.objects.filter(tenure=table.tenure(1)).first().reply_token
    key = link(1).split("/")[2]
    for path in (
        f"/do/{key}/0/",
        f"/do/{key}/99/",
        f"/yes/{key}/",
        f"/do/{reply_token}/1/",
        "/do/%00/1/",
    ):
        assert client.get(path).status_code == 404
    ready = client.get(link(1)).url
    assert Client().get(ready).status_code == 403
    bo = seated(table, 2)
    assert bo.get(ready.replace("/seat/1/", "/seat/2/")).url == bo.here


@pytest.fixture
def other(table):
    return Table(name="<b>Sunday</b>").lay()


def test_other_games_are_those_that_wait_now(table, other, django_assert_num_queries):
    ann, bo, game = table.player(1), table.player(2), table.lay().game
    with django_assert_num_queries(1):
        (found,) = other_games(ann, game)
        assert (found.name, found.kind) == ("<b>Sunday</b>", "action") and found.path
    assert found.tenure == other.tenure(1) and found.deadline == other.decision.deadline
    assert not other_games(bo, game)
    host.pause(other.game, ann)
    assert not other_games(ann, game)


def test_a_page_leads_to_the_other_game_without_opening_it(table, other):
    client = seated(table, 1)
    page, door = markup(client.get(client.here)), f"{other.tenure(1).get_absolute_url()}door/"
    assert door in page and "&lt;b&gt;Sunday" in page and other.token(1) not in page
    assert "Mail me my link" in markup(client.get(door))
    for holder in (seated(other, 1), signed_in(other.player(1))):
        assert holder.get(door).url == other.tenure(1).get_absolute_url()


def test_a_mail_names_the_other_game(table, other, settings):
    letter = MailContext(table.player(1), [], "https://t.example", "", True, game=table.game)
    (option,) = other_games_section(letter).options
    assert option.href == f"https://t.example{other.tenure(1).get_absolute_url()}door/"
    settings.TORTUGA_MAIL_ONLY = True
    section = other_games_section(letter)
    assert "Sunday" in section.items[0] and not section.options
    letter.player = table.player(2)
    assert not other_games_section(letter)


def test_the_link_goes_to_its_holder_alone_and_twice_a_day(other, post, client):
    post.new()
    door, deadline = f"{other.tenure(1).get_absolute_url()}door/", other.decision.deadline
    for _ in range(2):
        page = markup(client.post(door, follow=True))
        assert "on the way" in page and "Ann" not in page and "ann@" not in page
        (mail,) = post.new()
        assert mail.to == ["ann@example.org"] and other.token(1) in mail.body
    assert "twice today" in markup(client.post(door), 429) and not post.new()
    assert other.decision.deadline == deadline


@pytest.mark.parametrize(("third", "may_win"), [("water", False), ("cannon", True)])
def test_no_hold_is_asked_for_an_attack_that_must_fail(table, post, client, third, may_win):
    def asks(address):
        return "If it succeeds, stow" in words(client.get(address, follow=True))

    hand = f"water-british-skull water-french-skull {third}-french-wheel"
    table.lay(roger=[1], dutchman=[2, 3, 4, 5], hands={1: hand})
    assert asks(link_in(post.last("ann", "turn"), "attack")) == may_win
    table.play(1, "attack")
    assert not asks(link_in(post.last("ann"), "vote water-british-skull"))
    assert asks(table.tenure(1).get_absolute_url()) == may_win
