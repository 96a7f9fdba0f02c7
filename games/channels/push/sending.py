"""Posts one encrypted message to the push services of a few devices. It uses no database."""

import hashlib
import json
import logging
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings

from games.common.errors import Refusal
from games.models import Device
from games.services.accounts import devices as subscriptions

logger = logging.getLogger(__name__)

_SIGN_EVERY = 6 * 3600  # Seconds. Apple asks for at most one new signature an hour.
_BUSY = (406, 408, 429)  # Microsoft's service throttles with 406.


class Message(NamedTuple):
    """What `templates/push/worker.js` is given. It is all public."""

    title: str
    body: str
    url: str
    tag: str  # It takes the place of any notice with the same.
    is_over: bool = False  # It only takes that notice down.


class Outcome(Enum):
    TAKEN = auto()
    GONE = auto()  # The subscription has lapsed.
    REFUSED = auto()  # Another try would fare no better.
    FAILED = auto()


Outcomes = dict[Device, Outcome]


def send(devices: Sequence[Device], message: Message, life: timedelta, key: str) -> Outcomes:
    """To all at once, so that none waits for another."""
    with ThreadPoolExecutor(len(devices)) as pool:
        results = pool.map(lambda device: _post(device, message, life, key), devices)
        return dict(zip(devices, results, strict=True))


def _post(device: Device, message: Message, life: timedelta, key: str) -> Outcome:
    # Importing these takes longer than all the rest of a start.
    from pywebpush import WebPushException, webpush

    from games.common import outbound

    # At the service too, a later message takes the place of one that is still undelivered.
    topic = hashlib.sha256((device.auth + message.tag).encode()).hexdigest()[:32]
    headers = {"Topic": topic, "Urgency": "normal" if message.is_over else "high"}
    service = f"https://{urlsplit(device.endpoint).netloc}"
    try:
        headers |= _signed(key, service, _contact(), int(time.time()) // _SIGN_EVERY)
        with outbound.session(subscriptions.hosts()) as session:
            webpush(
                {
                    "endpoint": device.endpoint,
                    "keys": {"p256dh": device.p256dh, "auth": device.auth},
                },
                json.dumps(message._asdict(), ensure_ascii=False),
                ttl=int(life.total_seconds()),
                headers=headers,
                requests_session=session,
            )
    except Exception as error:
        answer = error.response if isinstance(error, WebPushException) else None
        status = None if answer is None else answer.status_code
        if status in (404, 410):
            return Outcome.GONE
        # The error's own words would quote the address.
        logger.warning("A push to %s failed (%s).", device, status or type(error).__name__)
        is_final = isinstance(error, Refusal) or (status and status < 500 and status not in _BUSY)
        return Outcome.REFUSED if is_final else Outcome.FAILED
    return Outcome.TAKEN


@lru_cache(maxsize=64)
def _signed(key: str, service: str, contact: str, period: int) -> dict[str, str]:
    """The headers that say who sends (RFC 8292), valid to the end of the next period."""
    from py_vapid import Vapid

    claims = {"aud": service, "sub": f"mailto:{contact}", "exp": (period + 2) * _SIGN_EVERY}
    return dict(Vapid.from_string(key).sign(claims))


def _contact() -> str:
    """Apple refuses an address with no public domain, such as a trial site's."""
    address: str = settings.TORTUGA_FROM_ADDRESS
    domain = address.rpartition("@")[2].lower()
    if "." not in domain or domain.endswith((".local", ".localhost")):
        return "tortuga@example.com"
    return address
