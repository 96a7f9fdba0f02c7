from datetime import timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models.indexes import index_where_set
from games.models.player import NAME_LIMIT, Player

WATCHING_LASTS = timedelta(seconds=45)  # After the last word from an open page.


class Seat(models.Model):
    game = models.ForeignKey("Game", models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seat")]

    def __str__(self) -> str:
        return f"seat {self.number}"


class TenureQuerySet(models.QuerySet["Tenure"]):
    def current(self) -> Self:
        return self.filter(ended_at=None).select_related("seat", "player").order_by("seat__number")


class Tenure(models.Model):
    """Who held a seat, and when. It owns their links and all else that is theirs alone."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="tenures")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="tenures")
    player = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="tenures")
    is_bot = models.BooleanField(default=False)
    is_vacant = models.BooleanField(default=False, db_default=False)  # A club's member may take it.
    name = models.CharField(max_length=NAME_LIMIT)  # No two in one game are alike.
    mailbox_mark = models.CharField(max_length=64, blank=True)  # See `Game.mark_of`.
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    missed = models.PositiveSmallIntegerField(default=0)  # Decisions in a row.
    stand_in_since = models.DateTimeField(null=True)  # A bot plays until they are back.
    away_until = models.DateTimeField(null=True)
    # An absence that has not begun.
    leaves_at = models.DateTimeField(null=True)
    returns_at = models.DateTimeField(null=True)
    will_stop_clock = models.BooleanField(default=False, db_default=False)
    on_page_at = models.DateTimeField(null=True)  # When they last moved, if that was on the page.
    watching_until = models.DateTimeField(null=True, editable=False)  # See `play/watching.py`.
    acted_version = models.PositiveIntegerField(default=0)  # At their own last move.

    # How far their mails have got. The version is None before the first.
    told_version = models.PositiveIntegerField(null=True)
    told_message = models.PositiveBigIntegerField(default=0)
    told_report = models.PositiveBigIntegerField(default=0)
    told_result = models.BooleanField(default=False)

    # What they have been asked early. Both follow from their orders, so both are secret.
    is_asked_ahead = models.BooleanField(default=False, db_default=False)  # For their next turn.
    votes_asked_ahead = models.CharField(max_length=40, blank=True, default="", db_default="")

    objects = TenureQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["seat"], condition=models.Q(ended_at=None), name="one_holder"
            )
        ]
        indexes = [
            index_where_set("away_until", "absences"),
            index_where_set("leaves_at", "departures"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("seat", args=[self.game.slug, self.number])

    @property
    def number(self) -> int:
        return self.seat.number

    @property
    def is_watching(self) -> bool:
        until, now = self.watching_until, timezone.now()
        return bool(until and now < until <= now + 2 * WATCHING_LASTS)  # The clock may go back.

    @property
    def is_played_by_bot(self) -> bool:
        return self.is_bot or self.stand_in_since is not None


class SeatOffer(models.Model):
    """A seat that waits for someone's yes. Until then they are told nothing that it knows."""

    tenure = models.OneToOneField(Tenure, models.CASCADE, related_name="offer")  # Its holder.
    player = models.ForeignKey("Player", models.CASCADE, related_name="seat_offers")
    name = models.CharField(max_length=NAME_LIMIT)
    # The holder, or a moderator. Only they are shown the address, as they typed it.
    made_by = models.ForeignKey("Player", models.CASCADE, related_name="+")
    typed_address = models.CharField(max_length=254)
    reason = models.TextField(blank=True)  # A moderator's.
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"seat offer {self.pk}"

    @property
    def is_by_holder(self) -> bool:
        return self.made_by_id == self.tenure.player_id

    def name_for(self, reader: Player | None) -> str:
        """What to call the person who is asked."""
        if reader and reader.pk == self.made_by_id:
            return f"{self.name} ({self.typed_address})"
        return self.name
