"""Log lines that keep secrets: whoever reads the log may also be playing."""

import logging
import re
import traceback
from typing import Any

# Every token and seed is a long run of letters and digits.
_TOKEN = re.compile(r"(?<![a-z0-9])(?:[a-z2-7]{26}|[0-9a-f]{32})(?![a-z0-9])", re.IGNORECASE)


def without_tokens(text: str) -> str:
    return _TOKEN.sub("[token]", text)


def describe(error: BaseException) -> str:
    """Where an error arose, and its type. Its message is left out: it may quote a hand."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    return f"Traceback (most recent call last):\n{frames}{name}"


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have cached the full text.
        return without_tokens(super().format(record))

    def formatException(self, ei: Any) -> str:
        return describe(ei[1]) if ei[1] else ""
