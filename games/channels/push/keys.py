"""The site's signing key (RFC 8292). It is a column, so processes share it and backups carry it."""

import base64
import secrets

from django.db import transaction

from games.models import Site

_ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551  # Of P-256.


def private_key() -> str:
    """Made when it is first needed, and never changed."""
    if key := Site.load().push_key:
        return key
    with transaction.atomic():
        if not (key := Site.locked().push_key):
            key = _text((1 + secrets.randbelow(_ORDER - 1)).to_bytes(32))
            Site.change(push_key=key)
    return key


def public_key() -> str:
    """As a browser wants it, to subscribe."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_string(private_key()).public_key
    return _text(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def _text(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")
