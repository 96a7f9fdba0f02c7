"""The OpenAPI description as a page that needs no script."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.api.routes import api


def page(request: HttpRequest) -> HttpResponse:
    spec: dict[str, Any] = api.get_openapi_schema()
    routes = [
        {
            "name": f"{method.upper()} {path}",
            "text": route["description"],
            "parameters": [each["name"] for each in route["parameters"] if each["in"] == "query"],
            "takes": _body(route.get("requestBody")),
            "gives": _body(route["responses"][200]),
        }
        for path, methods in spec["paths"].items()
        for method, route in methods.items()
    ]
    shapes = {
        name: [(key, _type(each), each.get("description", "")) for key, each in fields.items()]
        for name, shape in spec["components"]["schemas"].items()
        if (fields := shape.get("properties"))
    }
    context = {"about": spec["info"]["description"], "routes": routes, "shapes": shapes}
    return render(request, "api.html", context)


def _body(part: dict[str, Any] | None) -> str:
    return _type(part["content"]["application/json"]["schema"]) if part else ""


def _type(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(schema["enum"])
    return f"list of {_type(schema['items'])}" if "items" in schema else str(schema["type"])
