from django.db import models
from django.utils import timezone


class Device(models.Model):
    """A browser's push subscription, for one seat or, with no tenure, for a whole account."""

    player = models.ForeignKey("Player", models.CASCADE, related_name="devices")
    tenure = models.ForeignKey("Tenure", models.CASCADE, null=True, related_name="devices")
    endpoint = models.TextField()  # It and the two keys are secrets.
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    created_at = models.DateTimeField(default=timezone.now)
    # Its push service has said that it is gone. The row stays, so that the browser can renew it.
    lapsed_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"device {self.pk}"


class Pushed(models.Model):
    """The last question, or the last news, that a device was sent about a seat."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="pushed", db_index=False)
    tenure = models.ForeignKey("Tenure", models.CASCADE, related_name="+")
    is_news = models.BooleanField()
    notice = models.PositiveBigIntegerField()  # Its outbox row, so that a retry skips this device.
    decision = models.PositiveIntegerField(null=True)  # None for news and for an early ask.
    is_showing = models.BooleanField(db_index=True)  # A question that is still to be taken down.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["device", "tenure", "is_news"], name="one_pushed")
        ]

    def __str__(self) -> str:
        return f"push {self.pk}"
