from typing import Self
from urllib.parse import urlsplit

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.game import GAME_NAME_LIMIT, Game
from games.models.player import NAME_LIMIT

MOST_MEMBERS = 30
RESTS_AFTER = 2  # Calls in a row that too few answer.


class Club(models.Model):
    """People who play one game after another. A call for the next is one of its games, as a lobby.

    `chat_url` is secret: only its host name is shown.
    """

    name = models.CharField(max_length=GAME_NAME_LIMIT)
    keeper = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="kept_clubs")
    # Of the latest call. Nobody, if the club called it by itself.
    caller = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="+")
    every = models.DurationField(null=True)  # From the end of a game to the next start.
    missed_calls = models.PositiveSmallIntegerField(default=0)
    season = models.PositiveSmallIntegerField(default=1)
    season_began_at = models.DateTimeField(null=True)
    chat_url = models.TextField(blank=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.first_game.slug])

    @property
    def first_game(self) -> Game:
        """Mail about the club is filed under it, which gives that mail a name and a thread."""
        return self.games.order_by("pk")[0]

    @property
    def call(self) -> Game | None:
        return self.games.filter(status=Game.Status.LOBBY).first()

    @property
    def is_resting(self) -> bool:
        return bool(self.every) and self.missed_calls >= RESTS_AFTER

    @property
    def chat_service(self) -> str:
        return urlsplit(self.chat_url).hostname or ""

    def change(self, **fields: object) -> None:
        for name, value in fields.items():
            setattr(self, name, value)
        self.save(update_fields=list(fields))


class MemberQuerySet(models.QuerySet["Member"]):
    def on_the_roster(self) -> Self:
        """Someone who is banned keeps their place, but counts for nothing until that is lifted."""
        listed = self.exclude(status__in=(Member.Status.LEFT, Member.Status.REMOVED))
        return listed.filter(player__banned_at=None).select_related("player")


class Member(models.Model):
    class Status(models.TextChoices):
        PLAYED = "played", _("Not yet asked")  # At one of its tables. They get the next call.
        INVITED = "invited", _("Invited")  # By a member. They get nothing more until they accept.
        JOINED = "joined", _("Joined")
        LEFT = "left", _("Not a member")
        REMOVED = "removed", _("Removed")

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    player = models.ForeignKey("Player", models.CASCADE, related_name="memberships")
    name = models.CharField(max_length=NAME_LIMIT)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYED)
    out_until = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_membership")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_sitting_out(self) -> bool:
        return bool(self.out_until and self.out_until > timezone.now())
