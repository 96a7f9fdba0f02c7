"""The links of a mail that give or withdraw an order."""

import re
from urllib.parse import unquote

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Player
from games.notices import layouts, offers
from games.notices.sections import Section
from games.orders.notation import Kind, parse_order
from games.services.play import orders
from tests.support.order_links import Tap, given, offered_in
from tests.support.post import html_of

CANNON = "always vote cannon torch water"


@pytest.fixture
def offering(table, post, monkeypatch):
    """A receipt that has only these options. Mails of earlier releases offered every kind."""

    def mail(name, options):
        def part(mail):
            return [Section(options=options(mail.context), secret=True)]

        monkeypatch.setitem(layouts.LAYOUTS, "receipt", (part,))
        post.reply(post.last(name), "status")
        return post.last(name, "receipt")

    table.lay(row="cabin-fever pistol")
    return mail


@pytest.fixture
def receipt(table, offering):
    """Ann's, which offers her orders. It is Bo's turn."""
    table.play(1, "look 4 5")
    offered = [parse_order(each) for each in (CANNON, "queue look 1 2")]
    return offering("ann", lambda context: [offers.give(context, each) for each in offered])


def test_opening_writes_nothing_and_a_second_tap_does_no_harm(table, receipt):
    with CaptureQueriesContext(connection) as queries:
        tap = Tap(receipt, CANNON)
    assert {each["sql"].split()[0] for each in queries} == {"SELECT"}
    assert "With no cannon in your hand, it plays torch, or else water." in tap.words
    for _ in range(2):
        assert "Your order is in" in tap.press() and given(table, 1) == [CANNON]
    assert "<form" not in Tap(receipt, CANNON).words


def test_the_page_names_the_order_that_it_replaces(table, receipt):
    orders.give(table.tenure(1), "always vote water")
    assert "takes the place of your order: Play water." in Tap(receipt, CANNON).words


def test_a_cabin_fever_ends_the_offer_even_on_a_page_that_was_open(table, receipt):
    tap = Tap(receipt, CANNON)
    table.play(2, "reveal 1")
    table.play(2, "swap 1")
    assert "Cabin Fever has struck you" in tap.press() and not given(table, 1)
    assert "<form" not in Tap(receipt, CANNON).words


def test_a_turn_that_has_fired_is_not_queued_again(table, receipt):
    tap = Tap(receipt, "queue look 1 2")
    tap.press()
    for number in (2, 3, 4, 5):
        table.play(number, "look 4 5")
    assert table.log[-1] == (1, "look 1 2", "order")
    assert "has been played already" in tap.press() and not given(table, 1)


def test_a_turn_is_not_queued_on_another_card(table, receipt):
    table.play(2, "reveal 2")
    assert "has been replaced" in Tap(receipt, "queue look 1 2").words


def test_a_turn_is_not_queued_once_it_has_come(table, receipt):
    for number in (2, 3, 4, 5):
        table.play(number, "look 4 5")
    assert "It is your turn now" in Tap(receipt, "queue look 1 2").words


@pytest.fixture
def withdrawal(offering):
    return lambda kind: offering("bo", lambda context: [offers.cancel(context, kind)])


def test_a_link_withdraws_one_order(table, withdrawal):
    for order in (CANNON, "always vote skull"):
        orders.give(table.tenure(2), order)
    tap = Tap(withdrawal(Kind.MUTINY), "cancel mutiny")
    assert "In a mutiny: Play skull" in tap.words and len(given(table, 2)) == 2
    for _ in range(2):
        assert "No such order stands" in tap.press() and given(table, 2) == [CANNON]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_on_a_mail_only_site_it_is_a_reply_that_is_understood(
    table, post, settings, withdrawal, language
):
    settings.TORTUGA_MAIL_ONLY = True
    Player.objects.update(language=language)
    for order in ("queue look 1 2", CANNON, "always vote skull", "always stow french"):
        mail = withdrawal(orders.give(table.tenure(2), order).kind)
        assert not offered_in(mail)
        post.reply(mail, unquote(re.search(r'href="mailto:[^"]*body=([^"&]*)', html_of(mail))[1]))
        assert not given(table, 2), order
