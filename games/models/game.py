import hashlib
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.indexes import index_where_set
from games.models.player import NAME_LIMIT, mailbox_of
from games.models.token import new_slug

FORMAT_VERSION = 1
GAME_NAME_LIMIT = 60
NOTE_LIMIT = 280
FEWEST_SEATS, MOST_SEATS = 2, 9


class Game(models.Model):
    """One game. `seed`, `state` and `opening` are secret until it is over."""

    class Status(models.TextChoices):
        LOBBY = "lobby", _("Gathering players")
        PLAYING = "playing", _("Under way")
        PAUSED = "paused", _("Paused")
        ASLEEP = "asleep", _("Asleep")
        FINISHED = "finished", _("Finished")
        ABANDONED = "abandoned", _("Ended without a result")

    class Clock(models.TextChoices):
        WALL = "wall", _("Around the clock")
        WAKING = "waking", _("Only in waking hours")

    class Level(models.TextChoices):
        EASY = "easy", _("Easy")
        STRONG = "strong", _("Strong")

    LIVE = (Status.PLAYING, Status.PAUSED, Status.ASLEEP)
    OVER = (Status.FINISHED, Status.ABANDONED)

    slug = models.CharField(max_length=12, unique=True, default=new_slug, editable=False)
    name = models.CharField(max_length=GAME_NAME_LIMIT)
    host = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="hosted")
    status = models.CharField(max_length=10, choices=Status, default=Status.LOBBY)
    turn_time = models.DurationField(null=True)  # None: no clock.
    clock = models.CharField(max_length=8, choices=Clock, default=Clock.WALL)
    follow_the_sun = models.BooleanField(default=False)
    away_allowance = models.DurationField(null=True, blank=True)
    bots = models.PositiveSmallIntegerField(default=0)  # As ordered in the lobby.
    bot_level = models.CharField(max_length=8, choices=Level, default=Level.STRONG)
    has_whispers = models.BooleanField(default=False, db_default=False)
    asks_early = models.BooleanField(default=False, db_default=False)
    is_practice = models.BooleanField(default=False)
    is_test = models.BooleanField(default=False)  # Someone chose its seed.
    is_listed = models.BooleanField(default=False)
    is_ready_told = models.BooleanField(default=False)  # Its host has heard that it can start.
    club = models.ForeignKey("Club", models.SET_NULL, null=True, related_name="games")
    starts_at = models.DateTimeField(null=True)  # A lobby that starts by itself.
    fills_to = models.PositiveSmallIntegerField(default=0, db_default=0)  # Seats, with bots.

    format_version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    options = models.JSONField(default=dict)
    seed = models.TextField(blank=True)
    state = models.JSONField(null=True)
    opening = models.JSONField(default=list)  # The events of the set-up.
    version = models.PositiveIntegerField(default=0)  # The number of moves made.
    winner = models.CharField(max_length=8, blank=True)

    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    # It raised an error, so the sweep skips it.
    set_aside_at = models.DateTimeField(null=True)
    foresee_at = models.DateTimeField(null=True)  # When to see again who should be asked early.
    # The last call to play live, and whose seat made it.
    called_for = models.DateTimeField(null=True, editable=False)
    called_by = models.PositiveSmallIntegerField(default=0, db_default=0, editable=False)
    stirred_at = models.DateTimeField(null=True, editable=False)  # By a call, or a coming or going.

    class Meta:
        # Were these whole, SQLite would start the sweep's queries from all live games.
        indexes = [
            models.Index(
                fields=["status"], condition=models.Q(is_listed=True), name="listed_games"
            ),
            index_where_set("set_aside_at", "games_set_aside"),
            index_where_set("foresee_at", "games_to_foresee"),
            index_where_set("ended_at", "ended_games"),
            index_where_set("starts_at", "games_to_start"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["club"], condition=models.Q(status="lobby"), name="one_call"
            )
        ]
        permissions = [
            ("moderate", "Can moderate games, players and talk"),
            ("unseal", "Can see the secrets of a live game"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.slug])

    def mark_of(self, address: str | None) -> str:
        """Tells whether a mailbox has known this game's secrets, even after its account is gone."""
        return self._mark(mailbox_of(address)) if address else ""

    def marks_of(self, address: str) -> set[str]:
        """Also the mark as older games have stored it, with Gmail's dots."""
        local, _at, domain = address.rpartition("@")
        return {self.mark_of(address), self._mark(f"{local.partition('+')[0]}@{domain}")}

    def _mark(self, mailbox: str) -> str:
        return hashlib.sha256(f"{self.slug} {self.seed} {mailbox}".encode()).hexdigest()

    def set_status(self, status: "Game.Status") -> None:
        self.status = status
        self.save(update_fields=["status"])

    @property
    def is_live(self) -> bool:
        return self.status in self.LIVE

    @property
    def is_over(self) -> bool:
        return self.status in self.OVER


class InvitationQuerySet(models.QuerySet["Invitation"]):
    """Someone who is banned keeps their place, but counts for nothing until the ban is lifted."""

    def joined(self) -> Self:
        return self.filter(status=Invitation.Status.JOINED, player__banned_at=None)

    def unanswered(self) -> Self:
        return self.filter(status=Invitation.Status.INVITED, player__banned_at=None)


class Invitation(models.Model):
    """A person's place in a lobby. The host, and those who came by the join link, have one too."""

    class Status(models.TextChoices):
        INVITED = "invited", _("Invited")
        JOINED = "joined", _("Joined")
        DECLINED = "declined", _("Declined")
        WITHDRAWN = "withdrawn", _("Removed")

    game = models.ForeignKey(Game, models.CASCADE, related_name="invitations")
    player = models.ForeignKey("Player", models.CASCADE, related_name="invitations")
    name = models.CharField(max_length=NAME_LIMIT)
    status = models.CharField(max_length=10, choices=Status, default=Status.INVITED)
    times_sent = models.PositiveSmallIntegerField(default=0)
    # The only address that the host is shown. It is blank unless they typed one.
    typed_address = models.CharField(max_length=254, blank=True, default="", db_default="")
    # The host's guesses. They count until the player has confirmed settings of their own.
    language = models.CharField(max_length=8, blank=True)
    time_zone = models.CharField(max_length=64, blank=True)
    note = models.CharField(
        max_length=NOTE_LIMIT, blank=True, default="", db_default=""
    )  # A host's.
    note_removed_at = models.DateTimeField(null=True)  # By a moderator.
    told_message = models.PositiveBigIntegerField(default=0, db_default=0)  # Of the lobby's talk.
    muted = models.JSONField(default=list, db_default=[])  # The ids of other places in the lobby.
    created_at = models.DateTimeField(default=timezone.now)

    objects = InvitationQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="one_invitation")]

    def __str__(self) -> str:
        return self.name
