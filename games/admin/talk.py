"""Talk at tables and in lobbies."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.base import BlindAdmin, ObjectAction
from games.common.text import fill
from games.models import LobbyMessage, Message
from games.presenters.text.talk import claim_text
from games.selectors import permissions
from games.services.moderation import games as moderation

_HEADING = 120  # Characters.


def _hiding(hide: Callable[..., None]) -> dict[str, ObjectAction]:
    return {
        "hide": ObjectAction(
            _("Hide this message"), hide, fits=lambda it: not it.hidden_at, is_final=False
        ),
        "unhide": ObjectAction(
            _("Show this message again"),
            partial(hide, hidden=False),
            fits=lambda it: it.hidden_at,
            is_final=False,
        ),
    }


class TalkAdmin(BlindAdmin):
    """What is hidden from a table is hidden from a moderator who sits at it."""

    lookups = ("game",)
    ordering = ("-pk",)

    def get_queryset(self, request: Any) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request)
        return rows.exclude(game__in=permissions.own_games(request.user), hidden_at__isnull=False)


@admin.register(Message)
class MessageAdmin(TalkAdmin):
    list_display = ("at", "game", "tenure", "said", "hidden_at")
    search_fields = ("text", "tenure__name")
    object_actions = _hiding(moderation.hide)

    def get_queryset(self, request: Any) -> QuerySet[Message]:
        messages: QuerySet[Message] = super().get_queryset(request)
        return messages.prefetch_related("game__tenures__seat")

    def describe(self, row: Message) -> str:
        said = Truncator(self.said(row)).chars(_HEADING)
        return said if row.to else f"{row.tenure.name}: {said}"

    @admin.display(description=_("Text"))
    def said(self, message: Message) -> str:
        names = {each.number: each.name for each in message.game.tenures.all() if not each.ended_at}
        if message.to:
            sentence = gettext("{who} whispers to {whom}. Only a report shows the words.")
            return fill(sentence, who=message.tenure.name, whom=names[message.to])
        claim = claim_text(message.claim, names) if message.claim else ""
        return f"{claim} {message.text}".strip()


@admin.register(LobbyMessage)
class LobbyMessageAdmin(TalkAdmin):
    list_display = ("at", "game", "writer", "text", "hidden_at")
    search_fields = ("text", "writer__name")
    object_actions = _hiding(moderation.hide_in_lobby)

    def describe(self, row: LobbyMessage) -> str:
        return f"{row.writer.name}: {Truncator(row.text).chars(_HEADING)}"
