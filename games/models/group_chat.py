from urllib.parse import urlsplit

from django.db import models


class GroupChat(models.Model):
    """The webhook that gets a game's public news. `url` is secret: only its host name is shown."""

    game = models.OneToOneField("Game", models.CASCADE, related_name="group_chat")
    owner = models.ForeignKey("Player", models.CASCADE, related_name="group_chats")  # The host.
    url = models.TextField(editable=False)
    next_step = models.PositiveIntegerField(default=0)  # The first untold move; 0 is the set-up.
    told_entry = models.PositiveBigIntegerField(default=0)
    is_failing = models.BooleanField(default=False)  # The latest post did not arrive.

    def __str__(self) -> str:
        return f"group chat {self.pk}"

    @property
    def service(self) -> str:
        return urlsplit(self.url).hostname or ""
