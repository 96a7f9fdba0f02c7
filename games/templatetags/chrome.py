"""Parts of a page that differ only by language and a few plain values."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.urls import get_script_prefix
from django.utils.safestring import SafeString
from django.utils.translation import get_language

register = template.Library()


@register.simple_tag
def include_shared(name: str, **values: Hashable) -> SafeString:
    """Like `include ... only`, but rendered once and kept for all readers. Pass it no secret."""
    return _rendered(name, get_language(), get_script_prefix(), **values)


@lru_cache(maxsize=1024)
def _rendered(name: str, language: str, prefix: str, /, **values: Hashable) -> SafeString:
    return render_to_string(name, values)
