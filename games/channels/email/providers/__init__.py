"""What differs between Anymail's providers. docs/providers.md has the same for operators."""

from games.channels.email.providers.advice import reply_advice, tracker_warning, warnings
from games.channels.email.providers.errors import check_status, failure_of, is_from_anymail
from games.channels.email.providers.quirks import backend_options, prepare

__all__ = [
    "backend_options",
    "check_status",
    "failure_of",
    "is_from_anymail",
    "prepare",
    "reply_advice",
    "tracker_warning",
    "warnings",
]
