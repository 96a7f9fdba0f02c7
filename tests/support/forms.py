"""Forms as a browser holds them: read from a page, filled in, and posted whenever a test likes."""

from copy import deepcopy
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin

from django.apps import apps
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session
from django.test import Client

from games.models import FormPost, RateCount


class Form:
    def __init__(self, client, address, attributes):
        self.client, self.address = client, address
        self.action = urldefrag(urljoin(address, attributes.get("action") or "")).url
        self.is_post = attributes.get("method", "").lower() == "post"
        self.fields, self.buttons, self.names = {}, [], set()

    def fill(self, **typed):
        """None clears a checkbox."""
        self.fields = {k: v for k, v in (self.fields | typed).items() if v is not None}
        return self

    def post(self, client=None, **options):
        return (client or self.client).post(self.action, self.fields, **options)

    def post_unheard(self):
        """The first half of a double tap: the browser never takes in the answer."""
        return self.post(twin(self.client))


def twin(client):
    other = Client(enforce_csrf_checks=True)
    other.cookies = deepcopy(client.cookies)
    return other


class _Reader(HTMLParser):
    def __init__(self, client, address):
        super().__init__()
        self.client, self.address = client, address
        self.forms, self.form, self.select, self.area = [], None, None, None

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        name, value, kind = given.get("name"), given.get("value"), given.get("type")
        if tag == "form":
            self.form = Form(self.client, self.address, given)
            self.forms.append(self.form)
        if not self.form:
            return
        self.form.names |= {name, (name, value)}
        if tag == "button" or kind == "submit":
            if kind != "button":
                self.form.buttons.append(given)
        elif tag == "input" and name:
            if kind not in ("checkbox", "radio"):
                self.form.fields[name] = value or ""
            elif "checked" in given:
                self.form.fields[name] = "on" if value is None else value
        elif tag == "select":
            self.select = None if "multiple" in given else name
        elif tag == "option" and self.select:
            if "selected" in given or self.select not in self.form.fields:
                self.form.fields[self.select] = value or ""
        elif tag == "textarea":
            self.area, self.form.fields[name] = name, ""

    def handle_data(self, data):
        if self.area:
            self.form.fields[self.area] += data.removeprefix("\n")

    def handle_endtag(self, tag):
        self.area = None
        if tag == "form":
            self.form = None


def forms_in(response):
    reader = _Reader(response.client, response.request["PATH_INFO"])
    reader.feed(response.content.decode())
    yield from (form for form in reader.forms if form.is_post)
    for form in reader.forms:
        for action in filter(None, [each.get("formaction") for each in form.buttons]):
            other = Form(form.client, form.address, {"action": action, "method": "post"})
            other.fields, other.names = dict(form.fields), form.names
            yield other


def form_in(response, to=None, having=None):
    """The first form whose address ends with `to`, or else that posts to the page itself."""
    ending = to or response.request["PATH_INFO"]
    for form in forms_in(response):
        if form.action.split("?")[0].endswith(ending) and (not having or having in form.names):
            return form
    raise AssertionError(f"No form for {ending} in a {response.status_code}")


def form_at(client, address, to=None, having=None):
    return form_in(client.get(address, follow=True), to, having)


def stored_rows():
    """All that a form could change, but for the counts that any request may."""
    models = [*apps.get_app_config("games").get_models(include_auto_created=True)]
    models += [Group, Group.permissions.through, Session]
    return {
        model.__name__: list(model._base_manager.order_by("pk").values_list())
        for model in models
        if model not in (FormPost, RateCount)
    }
