"""Every form of the site: opening its page, by a mail's link if it has one, and posting it."""

from copy import deepcopy
from functools import partial
from http.cookies import SimpleCookie

from django.test import Client

from bench.load.measuring import Bench, Cost, before_and_after_talk, sandbox, undone
from tests.support.every_form import ROWS, Opening, Row, Scene
from tests.support.forms import Form, form_in
from tests.support.post import Post

_LINKS = (
    "/signin/",
    "/address/",
    "/play/",
    "/invite/",
    "/offer/",
    "/join/",
    "/do/",
    "/yes/",
    "/mail/",
)


def measure(bench: Bench) -> None:
    posts, links = {}, {}
    with sandbox():
        for row in ROWS:
            with undone():
                costs = _costs(row)
            name = row.name.replace("_", " ")
            posts[name] = costs["post"]
            if "link" in costs:
                links[name] = costs["link"]
    bench.print_costs("Opening a mail's link, to", links)
    bench.print_costs("Posting a form", posts)


def _costs(row: Row) -> dict[str, tuple[Cost, Cost]]:
    opening = row.arrange(Scene(Post()))
    signed_in_as = deepcopy(opening.browser.cookies)
    form = form_in(_open(opening), opening.to, opening.having).fill(**opening.typed)
    works = {"post": partial(_post, form, deepcopy(opening.browser.cookies))}
    if opening.address.startswith(_LINKS) and opening.address not in _LINKS:
        works["link"] = partial(_follow, opening.address, opening.browser, signed_in_as)
    return before_and_after_talk(works)


def _open(opening: Opening):
    if opening.after:
        return opening.browser.post(opening.address, opening.after)
    page = opening.browser.get(opening.address, follow=True)
    assert page.status_code == 200, opening.address
    return page


def _follow(link: str, browser: Client, cookies: SimpleCookie) -> None:
    browser.cookies = deepcopy(cookies)
    assert browser.get(link, follow=True).status_code == 200, link


def _post(form: Form, cookies: SimpleCookie) -> None:
    form.client.cookies = deepcopy(cookies)  # The last round may have signed it out.
    assert form.post().status_code < 400, form.action
