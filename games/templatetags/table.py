"""The parts of game pages that repeat. Built here, they cost a tenth of a template's loop."""

from collections.abc import Iterable
from datetime import datetime
from html import escape

from django import template
from django.http import QueryDict
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.presenters.html.choices import Part
from games.presenters.html.log import Line
from games.presenters.html.roster import Entry
from games.presenters.svg import art
from games.presenters.text import house_rules
from games.presenters.text.times import moment_text

register = template.Library()
register.filter("icon", art.icon)
register.filter("house_rules", house_rules.in_force)


@register.filter
def moment(at: datetime) -> str:
    return moment_text(at, zone=True)


@register.filter
def list_items(lines: Iterable[str]) -> SafeString:
    return mark_safe("".join(f"<li>{escape(line)}</li>" for line in lines))


@register.filter
def log_lines(lines: Iterable[Line]) -> SafeString:
    return mark_safe(f'<ol class="plain log">{"".join(map(_log_line, lines))}</ol>')


def _log_line(line: Line) -> str:
    detail = f"<small>{escape(line.detail)}</small>" if line.detail else ""
    words = f"{escape(line.text)}{_badge(line.tag)} {line.cards}{detail}"
    return f'<li class="{line.css}">{line.mark}<p>{words}</p></li>'


def _badge(text: str) -> str:
    return f' <span class="badge">{escape(text)}</span>' if text else ""


@register.filter
def roster_entry(entry: Entry) -> SafeString:
    name = escape(entry.sitter.name)
    if entry.sitter.profile:
        name = f'<a href="/players/{entry.sitter.profile}/">{name}</a>'
    guess = ""
    if entry.guess and not entry.loyalty:
        label = escape(_("Your guess:"))
        guess = f' <span class="secret guess">{label} {entry.guess}</span>'
    return mark_safe(
        f"{entry.pawn}<p><strong>{name}</strong>{_badge(entry.badge)} {entry.loyalty}{guess}"
        f"<small>{escape(entry.facts)}</small></p>"
    )


@register.filter
def chips(part: Part, form: QueryDict | str) -> SafeString:
    """One part of an action to choose, with what a posted form chose for it."""
    chosen = form.getlist(part.name) if isinstance(form, QueryDict) else []
    kind = "checkbox" if part.needs > 1 else "radio"
    is_given = len(part.options) == part.needs
    return mark_safe(
        "".join(
            f'<label class="chip"><input type="{kind}" name="{part.name}" value="{option.value}" '
            f'data-pick="{option.pick}"{" checked" * (is_given or option.value in chosen)}>'
            f"{conditional_escape(option.label)}</label>"
            for option in part.options
        )
    )
