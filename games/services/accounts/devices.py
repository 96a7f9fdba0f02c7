"""The devices that take push notices. With no tenure, one is meant for all of a person's games."""

import base64
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common import web_addresses
from games.common.clocks import zone_names
from games.common.errors import Refusal
from games.models import Device, Player, Pushed, Tenure
from games.notices import topics
from games.services import outbox
from games.services.accounts import preferences

MOST = 5  # For each seat, and for the account. One more takes the place of the oldest.
_SERVICES = (
    "fcm.googleapis.com",
    "jmt17.google.com",  # Chromium, and every Chrome but the stable one.
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)


class Subscription(NamedTuple):
    """As the browser gives it."""

    endpoint: str
    p256dh: str
    auth: str


def hosts() -> tuple[str, ...]:
    return (*_SERVICES, *settings.TORTUGA_PUSH_HOSTS)


def subscribe(player: Player, tenure: Tenure | None, given: Subscription, zone: str = "") -> Device:
    """`zone` is the browser's. It says when night is, if we do not know yet. Raises `Refusal`."""
    _check(given)
    with transaction.atomic():
        same_use = player.devices.filter(tenure=tenure)
        same_use.filter(endpoint=given.endpoint).delete()
        device = player.devices.create(tenure=tenure, **given._asdict())
        best_first = same_use.order_by(F("lapsed_at").desc(nulls_first=True), "-pk")
        oldest = list(best_first.values_list("pk", flat=True)[MOST:])
        same_use.filter(pk__in=oldest).delete()
        if not player.time_zone and zone in zone_names():
            preferences.set_zone(player, zone)
    return device


def note_lapsed(device: Device, seat: Tenure) -> None:
    """Its push service no longer knows it. Its owner is told once, for all that it covered."""
    with transaction.atomic():
        same = at(device.endpoint).filter(player=device.player_id)
        if not same.filter(lapsed_at=None).update(lapsed_at=timezone.now()):
            return
        Pushed.objects.filter(device__in=same).delete()
        if seat.ended_at:
            outbox.tell(topics.DeviceLapsed(), player=device.player)
        else:
            outbox.tell(topics.DeviceLapsed(), seat=seat)


def has_lapsed(endpoint: str) -> bool:
    return at(endpoint).exclude(lapsed_at=None).exists()


def renew(old_endpoint: str, given: Subscription) -> None:
    """A browser's new subscription takes over all that its old one covered. Raises `Refusal`."""
    _check(given)
    if given.endpoint != old_endpoint:
        at(old_endpoint).update(lapsed_at=None, **given._asdict())


def covering(player: Player, tenure: Tenure | None, endpoint: str) -> QuerySet[Device]:
    """The subscriptions through which this browser hears of the seat, or of the whole account."""
    found = player.devices.filter(Q(tenure=None) | Q(tenure=tenure))
    return found.filter(endpoint=endpoint) if endpoint.isprintable() else found.none()


def unsubscribe(player: Player, tenure: Tenure | None, endpoint: str) -> None:
    covering(player, tenure, endpoint).delete()


def forget(pk: int | None) -> None:
    Device.objects.filter(pk__in=[pk]).delete()


def at(endpoint: str) -> QuerySet[Device]:
    """One browser's subscriptions, whoever they are for."""
    is_sound = endpoint and endpoint.isprintable()
    return Device.objects.filter(endpoint=endpoint) if is_sound else Device.objects.none()


def forget_browser(endpoint: str, tenure: Tenure | None = None) -> None:
    """For one seat, or else for all."""
    (at(endpoint).filter(tenure=tenure) if tenure else at(endpoint)).delete()


def note_seen(devices: QuerySet[Device], tenure: Tenure) -> None:
    """The seat's page has closed the notice itself, so no push need do it."""
    shown = Pushed.objects.filter(device__in=devices, tenure=tenure, is_showing=True)
    if shown.exists():  # Most visits then write nothing.
        shown.update(is_showing=False)


def _check(given: Subscription) -> None:
    web_addresses.check(given.endpoint, hosts())
    if not _has_sound_keys(given):
        raise Refusal(_("This browser’s keys for notices are not valid."))


def _has_sound_keys(given: Subscription) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = _bytes(given.p256dh), _bytes(given.auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (
        (len(point), len(secret)) == (65, 16) and len(given.p256dh) <= 88 and len(given.auth) <= 24
    )


def _bytes(text: str) -> bytes:
    return base64.b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)
