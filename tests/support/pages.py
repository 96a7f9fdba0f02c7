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


def markup(response, status=200):
    """The status is checked, since an error page lacks whatever a test hopes is absent."""
    assert response.status_code == status
    return response.content.decode()


def words(response, status=200):
    """What a page says, without its markup."""
    return plain(markup(response, status))


def plain(text):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", text)).split())


def part(response, name):
    """The markup of the element with this id."""
    page = markup(response)
    opening = re.search(rf'<(\w+)[^>]* id="{name}"', page)
    depth = 0
    for tag in re.finditer(rf"<(/?){opening[1]}\b[^>]*>", page[opening.start() :]):
        depth += -1 if tag[1] else 1
        if not depth:
            return page[opening.start() :][: tag.end()]
    raise AssertionError(f"#{name} is never closed")
