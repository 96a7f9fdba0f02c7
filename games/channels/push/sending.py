"""Posts one encrypted message to the push services of a few devices."""

import hashlib
import json
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple

from django.conf import settings

from games.channels.push import keys
from games.common import outbound
from games.common.errors import Refusal
from games.models import Device
from games.services.accounts import devices as subscriptions

logger = logging.getLogger(__name__)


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


def send(devices: Sequence[Device], message: Message, life: timedelta) -> dict[Device, Outcome]:
    """To all at once, so that none waits for another. Those that have lapsed are forgotten."""
    if not devices:
        return {}
    key = keys.private_key()
    with ThreadPoolExecutor(len(devices)) as pool:
        results = pool.map(lambda device: _post(device, message, life, key), devices)
        outcomes = dict(zip(devices, results, strict=True))
    gone = [device.endpoint for device, outcome in outcomes.items() if outcome is Outcome.GONE]
    Device.objects.filter(endpoint__in=gone).delete()
    return outcomes


def _post(device: Device, message: Message, life: timedelta, key: str) -> Outcome:
    # Importing it takes longer than all the rest of a start.
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    # At the service too, a later message takes the place of one that is still undelivered.
    topic = hashlib.sha256((device.auth + message.tag).encode()).hexdigest()[:32]
    try:
        with outbound.session(subscriptions.hosts()) as session:
            webpush(
                {
                    "endpoint": device.endpoint,
                    "keys": {"p256dh": device.p256dh, "auth": device.auth},
                },
                json.dumps(message._asdict(), ensure_ascii=False),
                vapid_private_key=Vapid.from_string(key),
                vapid_claims={"sub": f"mailto:{settings.TORTUGA_FROM_ADDRESS}"},
                ttl=int(life.total_seconds()),
                headers={"Topic": topic, "Urgency": "normal" if message.is_over else "high"},
                requests_session=session,
            )
    except Exception as error:
        answer = error.response if isinstance(error, WebPushException) else None
        status = None if answer is None else answer.status_code
        if status in (404, 410):
            return Outcome.GONE
        # The error's own words would quote the address.
        logger.warning("A push to %s failed (%s).", device, status or type(error).__name__)
        is_final = isinstance(error, Refusal) or (status and status < 500 and status != 429)
        return Outcome.REFUSED if is_final else Outcome.FAILED
    return Outcome.TAKEN
