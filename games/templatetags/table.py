"""The parts of game pages that repeat. Built here, they cost less than a template's loop."""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

from django import template
from django.http import QueryDict
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.presenters.html.choices import Part
from games.presenters.html.log import Line
from games.presenters.html.roster import Entry
from games.presenters.svg import art
from games.presenters.text import early_choices, house_rules, talk
from games.presenters.text.times import moment_text

register = template.Library()
register.filter("icon", art.icon)
register.filter("house_rules", house_rules.in_force)
register.filter("whisper_rule", talk.house_rule)
register.filter("early_rule", early_choices.table_rule)


@register.filter
def moment(at: datetime) -> str:
    return moment_text(at, zone=True)


@register.filter
def list_items(lines: Iterable[str]) -> SafeString:
    return format_html_join("", "<li>{}</li>", ((line,) for line in lines))


@register.filter
def log_lines(lines: Iterable[Line]) -> SafeString:
    items = (_shared_log_line(line) if line.is_shared else _log_line(line) for line in lines)
    return format_html('<ol class="plain log">{}</ol>', mark_safe("".join(items)))


def _log_line(line: Line) -> SafeString:
    return format_html(
        '<li class="{}">{}<p>{}{} {}{}</p></li>',
        line.css,
        line.mark,
        line.text,
        _badge(line.tag),
        line.cards,
        format_html("<small>{}</small>", line.detail) if line.detail else "",
    )


_shared_log_line = lru_cache(maxsize=2048)(_log_line)


def _badge(text: str) -> str:
    return format_html(' <span class="badge">{}</span>', text) if text else ""


@register.filter
def roster_entry(entry: Entry) -> SafeString:
    """A guess is the reader's secret, so an entry with one stays out of the cache."""
    return _roster_entry(entry) if entry.guess else _shared_roster_entry(entry)


def _roster_entry(entry: Entry) -> SafeString:
    name, guess = entry.sitter.name, ""
    if entry.sitter.profile:
        name = format_html('<a href="/players/{}/">{}</a>', entry.sitter.profile, name)
    if entry.guess and not entry.loyalty:
        label = _("Your guess:")
        guess = format_html(' <span class="secret guess">{} {}</span>', label, entry.guess)
    markup = "{}<p><strong>{}</strong>{} {}{}<small>{}</small></p>"
    badge = _badge(entry.badge)
    return format_html(markup, entry.pawn, name, badge, entry.loyalty, guess, entry.facts)


_shared_roster_entry = lru_cache(maxsize=2048)(_roster_entry)


@register.filter
def chips(part: Part, form: QueryDict | str) -> SafeString:
    """One part of an action to choose, with what a posted form chose for it."""
    chosen = form.getlist(part.name) if isinstance(form, QueryDict) else []
    kind = "checkbox" if part.needs > 1 else "radio"
    is_given = len(part.options) == part.needs
    return format_html_join(
        "",
        '<label class="chip"><input type="{}" name="{}" value="{}" data-pick="{}"{}>{}</label>',
        (
            (kind, part.name, value, pick, " checked" * (is_given or value in chosen), label)
            for value, label, pick in part.options
        ),
    )
