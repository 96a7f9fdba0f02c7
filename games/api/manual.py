"""The OpenAPI description as a page that needs no script."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape
from django.utils.safestring import SafeString

from games.orders.notation import Kind

# Each kind of order, with an example.
ORDERS = {
    Kind.QUEUE: "queue attack then vote cannon else look 1 2 unless spoken to",
    Kind.THEN: "then vote cannon then stow british",
    Kind.ATTACK: "always vote cannon torch",
    Kind.MUTINY: "always vote skull",
    Kind.BRAWL: "always vote french",
    Kind.STOW: "always stow british",
    Kind.FOUNTAIN: "always fountain",
    Kind.REVEAL: "always reveal pistol unseen",
    Kind.ATLANTIS: "atlantis before 3",
}


def page(request: HttpRequest) -> HttpResponse:
    from games.api.routes import api  # Every process loads this page's route, but few the API.

    spec: dict[str, Any] = api.get_openapi_schema()
    routes = [
        {
            "name": f"{method.upper()} {path}",
            "text": _marked_up(route["description"]),
            "parameters": [each["name"] for each in route["parameters"] if each["in"] == "query"],
            "takes": _body(route.get("requestBody")),
            "gives": _body(route["responses"][200]),
        }
        for path, methods in spec["paths"].items()
        for method, route in methods.items()
    ]
    taken = {route["takes"] for route in routes}
    shapes = {
        name: _fields(shape, is_taken=name in taken)
        for name, shape in spec["components"]["schemas"].items()
        if shape.get("properties")
    }
    about = _marked_up(spec["info"]["description"])
    context = {"about": about, "routes": routes, "shapes": shapes, "orders": ORDERS}
    return render(request, "api.html", context)


def _fields(shape: dict[str, Any], *, is_taken: bool) -> list[tuple[str, str, SafeString]]:
    rows = []
    for key, field in shape["properties"].items():
        kind = _type(field)
        if is_taken:
            kind += ", required" if key in shape.get("required", ()) else ", optional"
        rows.append((key, kind, _marked_up(field.get("description", ""))))
    return rows


def _marked_up(text: str) -> SafeString:
    """Descriptions are Markdown, of which we use only backticks."""
    return SafeString(re.sub("`(.+?)`", r"<code>\1</code>", escape(text)))


def _body(part: dict[str, Any] | None) -> str:
    return _type(part["content"]["application/json"]["schema"]) if part else ""


def _type(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    if schema.get("format") == "date":
        return "date as YYYY-MM-DD"
    if "enum" in schema:
        return " | ".join(schema["enum"])
    return f"list of {_type(schema['items'])}" if "items" in schema else str(schema["type"])
