"""Every route, opened as a history, a bookmark or a slip of the finger would open it."""

import re

import pytest
from django.contrib import admin
from django.urls import URLResolver, get_resolver

from games.services.moderation import people
from tests.support.pages import seated, signed_in

HUGE = "9" * 25
ODD = (HUGE, f"-{HUGE}", "9" * 5000, "-1", "1e9", "1.5", "²", "٣", "x", "", "\0")


def routes(patterns=None, above=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, above + str(each.pattern))
        elif "(?P" not in (route := above + str(each.pattern)):
            yield "/" + route


def filled(route, table, number):
    known = {"slug": table.game.slug, "number": "1", "key": table.token(1)}
    return re.sub(r"<(?:\w+:)?(\w+)>", lambda found: known.get(found[1], number), route)


@pytest.fixture
def boss(table):
    """An admin who is at no table. Signed in, they could open no seat's link."""
    return signed_in(people.appoint("root@example.org", admin=True))


@pytest.fixture
def ann(table):
    return seated(table, 1)


def test_opening_a_forms_address_leads_to_a_page(table, settings):
    ann = signed_in(table.player(1))
    bare = signed_in(table.player(1))
    ann.get("/")  # A client keeps the middleware of its first request.
    settings.MIDDLEWARE = [each for each in settings.MIDDLEWARE if "PostOnlyRedirect" not in each]
    pages = [each for each in routes() if not each.startswith(("/api/", "/anymail/", "/admin/"))]
    paths = [filled(each, table, "1") for each in pages]
    forms = [path for path in paths if bare.get(path).status_code == 405]
    led_to = {}
    for path in forms:
        page = ann.get(path, follow=True)
        assert page.status_code == 200, path
        led_to[path] = page.redirect_chain[0][0]
    game = table.game.get_absolute_url()
    assert led_to[f"{game}seat/1/report/"] == f"{game}seat/1/"
    assert led_to[f"{game}invite/"] == game
    assert led_to["/practice/"] == "/"
    assert ann.get("/signout/", follow=True).status_code == 200
    assert ann.get("/account/").status_code == 200


def test_programs_are_still_told_of_a_wrong_method(db, client):
    assert client.get("/api/v1/seat/moves").status_code == 405
    assert client.post("/rules/").status_code == 405


@pytest.mark.parametrize("number", [HUGE, "0", "²"])
def test_no_number_in_a_route_is_a_fault(table, boss, ann, number):
    numbered = [each for each in routes() if re.search("<int:|object_id>", each)]
    assert "/confirm/<int:pk>/" in numbered
    assert ann.get(ann.here).status_code == boss.get("/admin/").status_code == 200
    for route in numbered:
        client = boss if route.startswith("/admin/") else ann
        for each in {route, route.replace("<int:number>", number)}:
            path = filled(each.replace("<slug:name>", "pause"), table, number)
            assert client.get(path).status_code < 500, path
            if re.search("<int:(?!number)", each):
                assert client.post(path).status_code < 500, path


def test_no_number_in_a_query_is_a_fault(table, ann):
    game = table.play_until().game.get_absolute_url()
    token = {"Authorization": f"Bearer {table.token(1)}"}
    names = ("to", "step", "seat", "before", "days_ago", "page", "since", "after", "early", "with")
    paths = [game + each for each in ("log/", "replay/", "seat/1/")]
    paths += [f"{game}seat/1/{each}/" for each in ("log", "talk", "gazette", "boards")]
    paths += [f"/api/v1/seat/{each}" for each in ("events", "chat", "gazette")]
    for path in paths:
        assert ann.get(path, headers=token).status_code == 200, path
        for odd in ODD:
            page = ann.get(path, dict.fromkeys(names, odd), headers=token)
            assert page.status_code < 500, (path, odd)


def test_no_number_in_an_admin_filter_or_search_is_a_fault(boss):
    for model, options in admin.site._registry.items():
        path = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        assert boss.get(path).status_code == 200
        filters = [
            getattr(each, "parameter_name", f"{each}__exact") for each in options.list_filter
        ]
        for odd in ODD:
            for name in (*getattr(options, "lookups", ()), *filters):
                assert boss.get(path, {name: odd}).status_code < 500, (path, name, odd)
        for odd in (HUGE, "²", "\0"):
            assert boss.get(path, dict.fromkeys("qpo", odd)).status_code < 500, (path, odd)


def test_an_oversized_filter_is_dropped(boss):
    assert boss.get("/admin/games/move/", {"game": HUGE}).url == "/admin/games/move/?e=1"
