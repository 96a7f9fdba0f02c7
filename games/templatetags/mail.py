"""Filters for the text part of a mail."""

from django import template

register = template.Library()


@register.filter
def hanging(text: str) -> str:
    """Indents all lines but the first, so that a player's words cannot pose as the mail's own."""
    return str(text).replace("\n", "\n    ")
