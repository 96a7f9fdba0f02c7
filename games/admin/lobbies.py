"""Talk in lobbies."""

from functools import partial

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin.base import Deed
from games.admin.records import TalkAdmin
from games.models import LobbyMessage
from games.services.moderation import lobbies


@admin.register(LobbyMessage)
class LobbyMessageAdmin(TalkAdmin):
    list_display = ("at", "game", "writer", "text", "hidden_at")
    search_fields = ("text", "writer__name")
    lookups = ("game",)
    ordering = ("-pk",)
    deeds = {
        "hide": Deed(
            _("Hide this message"), lobbies.hide, fits=lambda it: not it.hidden_at, is_final=False
        ),
        "unhide": Deed(
            _("Show this message again"),
            partial(lobbies.hide, hidden=False),
            fits=lambda it: it.hidden_at,
            is_final=False,
        ),
    }
