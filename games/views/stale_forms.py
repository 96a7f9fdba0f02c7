"""A form acts only on what it showed.

It carries a fingerprint of each fact that it rests on, in its `shown` field. A post without that
field, such as a program's, is taken to know the present.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.formats import localize
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import fill

FIELD = "shown"


class Fact(NamedTuple):
    value: object
    news: str = ""  # What to tell someone whose page showed another value.


Facts = Mapping[str, Fact]


class Stale(Refusal):
    def __init__(self, news: Iterable[str]) -> None:
        lead = _("Nothing was done, because something changed after you opened the page.")
        super().__init__(" ".join([lead, *dict.fromkeys(news)]))


def _print(value: object) -> str:
    """Keyed, since a fact may be a secret."""
    return salted_hmac("shown", str(value or ""), algorithm="sha256").hexdigest()[:10]


def _prints(request: HttpRequest) -> dict[str, str]:
    pairs = (each.partition(":") for each in request.POST.get(FIELD, "").split())
    return {name: value for name, _colon, value in pairs}


def _input(prints: Mapping[str, str]) -> SafeString:
    value = " ".join(f"{name}:{each}" for name, each in prints.items())
    return format_html('<input type="hidden" name="{}" value="{}">', FIELD, value)


def field(facts: Facts) -> SafeString:
    return field_of({name: fact.value for name, fact in facts.items()})


def field_of(values: Mapping[str, object]) -> SafeString:
    return _input({name: _print(value) for name, value in values.items()})


def as_posted(request: HttpRequest) -> SafeString:
    """For a form that comes back with an error: its reader has been told nothing new."""
    return _input(_prints(request))


def check(request: HttpRequest, facts: Facts) -> None:
    """Raises `Stale`. Call it under the lock that the act takes."""
    prints = _prints(request)
    news = [
        fact.news
        for name, fact in facts.items()
        if name in prints and prints[name] != _print(fact.value)
    ]
    if news:
        raise Stale(news)


class Merged(NamedTuple):
    values: dict[str, object]
    kept: list[str]  # Changed elsewhere, and left alone here.
    clashes: list[str]  # Changed both elsewhere and here. `values` has what was typed.


def merge(
    request: HttpRequest, stored: Mapping[str, object], typed: Mapping[str, object]
) -> Merged:
    """For a form of many fields: what its reader changed, over what is stored now."""
    prints, merged = _prints(request), Merged(dict(typed), [], [])
    for name in typed if prints else ():
        now, wish = _print(stored.get(name)), _print(typed[name])
        if now in (wish, prints.get(name)):
            continue
        if prints.get(name, wish) == wish:
            merged.values[name] = stored.get(name)
            merged.kept.append(name)
        else:
            merged.clashes.append(name)
    return merged


def merge_form(request: HttpRequest, form: forms.Form) -> SafeString:
    """The same for a form whose initial values are what is stored. Returns its `shown` field."""
    stored = {name: form.initial.get(name) for name in form.fields}
    if not form.is_bound:
        return field_of(stored)
    if not form.is_valid():
        return as_posted(request)
    merged = merge(request, stored, form.cleaned_data)
    if merged.kept:
        form.data = merged.values
        form.full_clean()
        sentence = _("These were changed elsewhere in the meantime, and stay so: {settings}.")
        labels = ", ".join(f"“{form[name].label}”" for name in merged.kept)
        messages.info(request, fill(sentence, settings=labels))
    for name in merged.clashes:
        sentence = _("“{setting}” is now “{value}”. Save again to change it.")
        choices = dict(getattr(form.fields[name], "choices", ()))
        value = choices.get(stored[name], stored[name])
        news = fill(sentence, setting=form[name].label, value=localize(value))
        form.add_error(name, str(Stale([news])))
    return field_of(stored)
