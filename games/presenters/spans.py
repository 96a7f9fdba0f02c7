"""Lengths of time in words."""

from datetime import timedelta

from babel.dates import format_timedelta
from django.utils.translation import get_language


def span_text(span: timedelta) -> str:
    """In the largest of hours, minutes and seconds that is exact."""
    seconds = int(span.total_seconds())
    size = 3600 if not seconds % 3600 else 60 if not seconds % 60 else 1
    # The threshold keeps Babel from rounding up to the next unit.
    return format_timedelta(span, threshold=seconds / size, locale=get_language() or "en")
