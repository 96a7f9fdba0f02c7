"""Both manuals, the page and docs/api.md, keep in step with the code."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from games.api import manual
from games.api.bodies import stamp
from games.api.routes import api
from games.orders.notation import Kind, parse_order
from tests.support.pages import words

DOC = (Path(__file__).parents[2] / "docs" / "api.md").read_text()


@pytest.fixture
def page(db, client):
    return words(client.get("/api/v1/docs/", follow=True))


def paths():
    for path, methods in api.get_openapi_schema()["paths"].items():
        yield re.sub(r"{(\w+)}", lambda m: m[1].upper(), path.removeprefix("/api/v1")), methods


def test_every_route_is_in_the_doc():
    named = set(re.findall(r"`(?:GET|POST|DELETE) (/[\w/]+)", DOC))
    assert named == {path for path, _ in paths()}


def test_every_kind_of_order_has_an_example_of_that_kind(page):
    assert [parse_order(manual.ORDERS[kind]).kind for kind in Kind] == list(Kind)
    assert all(f"{kind} {manual.ORDERS[kind]}" in page for kind in Kind)
    rows = DOC.partition("| Kind | Notation |")[2]
    firsts = " ".join(re.findall(r"^\|(.+?)\|", rows, re.M))
    assert re.findall(r"`(\w+)`", firsts) == list(Kind)


def test_both_say_how_moments_and_days_are_written(page):
    for example in (stamp(datetime(2027, 1, 5, 9, tzinfo=UTC)), "2027-01-31"):
        assert example in page and example in DOC
    assert "back_on date as YYYY-MM-DD, required" in page


def test_both_say_which_fields_are_required(page):
    shapes = api.get_openapi_schema()["components"]["schemas"]
    rows = re.findall(r"^\| `(/\S+)` \|(.*)\|(.*)\|$", DOC, re.M)
    told = {path: [set(re.findall(r"`(\w+)`", each)) for each in cells] for path, *cells in rows}
    true = {}
    for path, methods in paths():
        if body := methods.get("post", {}).get("requestBody"):
            name = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
            fields, required = shapes[name]["properties"], set(shapes[name].get("required", ()))
            true[path] = [required, set(fields) - required]
            entry = page.partition("Kinds of order")[2].partition(f" {name} ")[2]
            marks = re.findall(r", (required|optional)\b", entry)[: len(fields)]
            assert marks == ["required" if key in required else "optional" for key in fields]
    assert told == true
