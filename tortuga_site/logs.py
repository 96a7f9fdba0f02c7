"""Log lines that keep secrets: whoever reads the log may also be playing."""

import logging
import re
import time
import traceback
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from tortuga_site import disk

# Every token and seed is a long run of letters and digits.
_TOKEN = re.compile(r"(?<![a-z0-9])(?:[a-z2-7]{26}|[0-9a-f]{32})(?![a-z0-9])", re.IGNORECASE)
# Servers raise, lower or capitalise a token. None turns it into words.
_CLASS_NAME = re.compile(r"(?:[A-Z]++[a-z]++){2,}")
_URL_LOGIN = re.compile(r"(?<=://)[^\s/]+@")
_REPEAT_AFTER = 24 * 3600  # Seconds.


def without_tokens(text: str) -> str:
    return _TOKEN.sub(lambda found: found[0] if _is_a_name(found) else "[token]", text)


def _is_a_name(found: re.Match[str]) -> bool:
    word, before = found[0], found.string[max(found.start() - 1, 0) : found.start()]
    is_mostly_lower = sum(map(str.islower, word)) > 2 * sum(map(str.isupper, word))
    return before not in ("+", "/", "#") and is_mostly_lower and bool(_CLASS_NAME.fullmatch(word))


def describe(error: BaseException) -> str:
    """Where an error arose, and its type. Only a setting's message is kept: others quote hands."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, ImproperlyConfigured):
        name += ": " + without_tokens(_URL_LOGIN.sub("", str(error)))
    return f"Traceback (most recent call last):\n{frames}{name}"


class FullDiskFilter(logging.Filter):
    """A full disk fails every thread and request, again and again. It gets one line a day."""

    _said_at: float | None = None

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if not (disk.is_to_blame(error) or record.msg == disk.FULL):
            return True
        now = time.monotonic()
        if self._said_at is not None and now - self._said_at < _REPEAT_AFTER:
            return False
        self._said_at = now
        record.msg, record.args, record.exc_info = disk.FULL, None, None
        return True


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have cached the full text.
        return without_tokens(super().format(record))

    def formatException(self, ei: Any) -> str:
        return describe(ei[1]) if ei[1] else ""
