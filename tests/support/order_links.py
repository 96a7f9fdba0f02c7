"""Tapping a mail's offer of an order."""

import html
import re

from django.test import Client

from games.models import Mail
from games.selectors.orders import orders_of
from tests.support.pages import markup
from tests.support.post import html_of


def offered_in(mail):
    return Mail.objects.get(message_id=mail.extra_headers["Message-ID"]).offered


def links_of(mail):
    """Of a stored mail, in the order of their numbers."""
    return [f"/do/{mail.buttons.key}/{number + 1}/" for number in range(len(mail.offered))]


def link_in(mail, meaning):
    number = offered_in(mail).index(meaning) + 1
    return re.search(rf'href="[^"]*(/do/\w+/{number}/)"', html_of(mail))[1]


def given(table, seat):
    return [str(each) for each in orders_of(table.tenure(seat)).values()]


class Tap:
    """The page that a mail's link opens."""

    def __init__(self, mail, meaning):
        self.client = Client(enforce_csrf_checks=True)
        self.words = html.unescape(markup(self.client.get(link_in(mail, meaning), follow=True)))

    def press(self, **more):
        """Its one button. Gives the page that follows."""
        (form,) = re.findall(r"<form.*?</form>", self.words, re.S)
        assert form.count("<button") == 1
        fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))
        action = re.search(r'action="([^"]+)"', form)[1]
        return html.unescape(markup(self.client.post(action, fields | more, follow=True)))
