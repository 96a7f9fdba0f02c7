import base64
import secrets
from typing import Self

from django.db import models
from django.utils import timezone


def new_key() -> str:
    """128 random bits in 26 lower-case letters and digits, which survive any mail server."""
    return base64.b32encode(secrets.token_bytes(16)).decode().rstrip("=").lower()


def new_slug() -> str:
    """A public name that cannot be guessed."""
    return new_key()[:12]


class TokenQuerySet(models.QuerySet["Token"]):
    def live(self) -> Self:
        return self.filter(spent_at=None).exclude(expires_at__lte=timezone.now())


class Token(models.Model):
    """The secret in a link. It is a random row, so it outlives a change of the secret key."""

    class Kind(models.TextChoices):
        SEAT = "seat"
        SIGNIN = "signin"
        INVITATION = "invitation"
        JOIN = "join"
        ACCOUNT = "account"  # For the API's account routes.
        OPT_OUT = "opt-out"  # For "stop all mail" and "never invite me".
        ADDRESS = "address"  # Confirms a new one.

    key = models.CharField(max_length=26, unique=True, default=new_key, editable=False)
    kind = models.CharField(max_length=12, choices=Kind)
    player = models.ForeignKey("Player", models.CASCADE, null=True, related_name="tokens")
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="tokens")
    tenure = models.ForeignKey("Tenure", models.CASCADE, null=True, related_name="tokens")
    data = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True)
    spent_at = models.DateTimeField(null=True)  # Used up, or revoked.

    objects = TokenQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.kind} token {self.pk}"
