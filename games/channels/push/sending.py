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
    from games.channels.push.encryption import encrypt
    from games.common import outbound

    headers = {
        "Content-Encoding": "aes128gcm",
        "TTL": str(int(life.total_seconds())),
        # At the service too, a later message takes the place of one that is still undelivered.
        "Topic": hashlib.sha256((device.auth + message.tag).encode()).hexdigest()[:32],
        "Urgency": "normal" if message.is_over else "high",
    }
    service = f"https://{urlsplit(device.endpoint).netloc}"
    try:
        headers |= _signed(key, service, _contact(), int(time.time()) // _SIGN_EVERY)
        text = json.dumps(message._asdict(), ensure_ascii=False)
        body = encrypt(text.encode(), device.p256dh, device.auth)
        with outbound.session(subscriptions.hosts()) as session:
            status = session.post(device.endpoint, body, headers=headers).status_code
    except Exception as error:
        # The error's own words would quote the address.
        logger.warning("A push to %s failed (%s).", device, type(error).__name__)
        return Outcome.REFUSED if isinstance(error, Refusal) else Outcome.FAILED
    if status <= 202:
        return Outcome.TAKEN
    if status in (404, 410):
        return Outcome.GONE
    logger.warning("A push to %s failed (%s).", device, status)
    return Outcome.REFUSED if status < 500 and status not in _BUSY else Outcome.FAILED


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
