"""Every form is posted twice, and from a page that is out of date.

The forms are the rows of `tests/support/every_form.py`. The last tests demand one for each.
"""

import inspect
import re
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.contrib import admin
from django.test import RequestFactory
from django.urls import resolve

from games import urls
from games.models import Player
from games.views import form_posts
from tests.support.every_form import ROWS, Scene
from tests.support.forms import form_in, stored_rows, twin

TEMPLATES = Path(__file__).parents[2] / "templates"
BY_SCRIPT = {"seat_push", "account_push", "renew_push", "seat_here"}  # They take no form.


def opened(row, opening):
    if opening.after:
        page = opening.browser.post(opening.address, opening.after)
    else:
        page = opening.browser.get(opening.address, follow=True)
    assert not row.template or row.template in {each.name for each in page.templates}
    form = form_in(page, opening.to, opening.having).fill(**opening.typed)
    assert resolve(urlsplit(form.action).path).view_name == row.route
    return form


def heard(response):
    cookies = {name: each.value for name, each in response.cookies.items()}
    return response.status_code, response.get("Location"), response.content, cookies


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_a_form_acts_once_and_only_on_what_it_showed(row, post, clock):
    opening = row.arrange(Scene(post))
    form, older = opened(row, opening), opened(row, opening)
    browser, before = twin(opening.browser), stored_rows()

    first = form.post(twin(browser))  # A browser drops the first answer to a double tap.
    done = stored_rows()
    assert first.status_code < 400
    assert (done != before) == row.stores

    second = form.post(browser)
    assert stored_rows() == done
    assert second.status_code == first.status_code
    if row.route not in form_posts.REPEATABLE and "csrfmiddlewaretoken" in form.fields:
        assert heard(second) == heard(first)

    assert older.post(browser, follow=True).status_code < 500
    assert (stored_rows() != done) == row.adds


def test_each_form_in_a_template_has_a_row():
    written = Counter(
        str(path.relative_to(TEMPLATES))
        for path in TEMPLATES.rglob("*.html")
        if path.parent.name != "owner"  # A site of its own, with its own tests.
        for _ in re.findall(r"""<form[^>]*method=["']?post""", path.read_text(), re.I)
    )
    assert dict(written) == dict(Counter(row.template for row in ROWS if row.template))


def _routes(patterns):
    for each in patterns:
        yield from _routes(each.url_patterns) if hasattr(each, "url_patterns") else [each]


def test_each_route_that_reads_a_post_has_a_row():
    views = {
        each.name: inspect.getsource(inspect.unwrap(each.callback))
        for each in _routes(urls.urlpatterns)
        if each.callback.__module__.startswith("games.views.")
    }
    posted = {name for name, source in views.items() if re.search("POST|_host_view", source)}
    assert {"seat_steer", "cancel"} <= posted
    assert posted - BY_SCRIPT - {row.route for row in ROWS} == set()


def test_each_action_and_edit_in_the_admin_has_a_row():
    request = RequestFactory().get("/")
    request.user = Player(is_superuser=True, is_staff=True)
    wanted = set()
    for model, page in admin.site._registry.items():
        app, name = model._meta.app_label, model._meta.model_name
        wanted |= {f"{name}:{action}" for action in getattr(page, "object_actions", ())}
        wanted |= {f"{name}:{action}:site" for action in getattr(page, "site_actions", ())}
        for edit in ("add", "change", "delete"):
            if getattr(page, f"has_{edit}_permission")(request):
                wanted.add(f"admin:{app}_{name}_{edit}")
    assert {"game:time-out", "admin:games_player_change"} <= wanted
    assert wanted - {row.name for row in ROWS} - {row.route for row in ROWS} == set()
