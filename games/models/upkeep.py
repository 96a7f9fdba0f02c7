from django.db import models


class RateCount(models.Model):
    """How often one address or client has done one limited thing in its current window."""

    key = models.CharField(max_length=64, primary_key=True)  # A keyed hash: it names no one.
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at:%Y-%m-%d %H:%M}"


class PeriodicJob(models.Model):
    """When the sweep should next do a job that is due only now and then."""

    name = models.CharField(max_length=24, primary_key=True)
    due_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class FormPost(models.Model):
    """A form that a browser has just posted, so that posting it again does nothing more."""

    key = models.CharField(max_length=64, primary_key=True)  # Keyed hashes: they name no one.
    browser = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(db_index=True)
    # Empty while the post is at work. Encrypted, with a key that only the same post yields.
    answer = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Posted at {self.at:%Y-%m-%d %H:%M}"
