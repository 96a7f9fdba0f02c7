"""Which of several equal posts acts, and the answer that the others get."""

import base64
import json
from datetime import datetime, timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import FormPost

REMEMBERED = timedelta(minutes=10)  # Later than this, the same button is pressed on purpose.
LONGEST_WORK = timedelta(minutes=2)  # A post that has not ended by then died with its process.


def _digest(purpose: str, text: str) -> bytes:
    return salted_hmac(f"press.{purpose}", text, algorithm="sha256").digest()


def _further_than(span: timedelta, now: datetime) -> Q:
    """In either direction, since the system clock may have gone back."""
    return Q(at__lt=now - span) | Q(at__gt=now + span)


def forgotten(now: datetime) -> QuerySet[FormPost]:
    return FormPost.objects.filter(_further_than(REMEMBERED, now))


class Claim:
    def __init__(self, browser: str, post: str) -> None:
        from cryptography.fernet import Fernet  # Slow to load, and no command needs it.

        self._browser, self._key = _digest("browser", browser).hex(), _digest("key", post).hex()
        self._cipher = Fernet(base64.urlsafe_b64encode(_digest("cipher", post)))
        self._row = FormPost.objects.filter(pk=self._key)

    def take(self) -> bool:
        """True for one of all who ask at once: the key is unique."""
        if self._row.exists():
            now = timezone.now()
            has_died = _further_than(LONGEST_WORK, now) & Q(answer="")
            dead = self._row.filter(_further_than(REMEMBERED, now) | has_died)
            return dead.exists() and bool(dead.update(at=now, answer=""))
        try:
            with transaction.atomic():
                FormPost.objects.create(key=self._key, browser=self._browser, at=timezone.now())
        except IntegrityError:
            return False
        return True

    def answer(self) -> Any:
        """What the post that took the claim was answered, or None while it is at work."""
        sealed = self._row.values_list("answer", flat=True).first()
        return json.loads(self._cipher.decrypt(sealed)) if sealed else None

    def settle(self, answer: object) -> None:
        """Only a browser's last act can be repeated: on, off and on again are three acts."""
        with transaction.atomic():
            FormPost.objects.filter(browser=self._browser).exclude(answer="").delete()
            self._row.update(answer=self._cipher.encrypt(json.dumps(answer).encode()).decode())

    def free(self) -> None:
        self._row.filter(answer="").delete()
