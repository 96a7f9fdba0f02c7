"""Pages as a test client gets them."""

import html
import re

from django.test import Client


def seated(table, seat):
    """A browser that has opened this seat's link. `here` is the seat's page."""
    client = Client()
    client.here = client.get(f"/play/{table.token(seat)}/").url
    return client


def signed_in(player):
    client = Client()
    client.force_login(player)
    return client


def words(response):
    """What a page says, without its markup."""
    text = re.sub(r"<[^>]*>", " ", response.content.decode())
    return " ".join(html.unescape(text).split())
