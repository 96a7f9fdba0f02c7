"""What a moderator may do to the words in a lobby."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.models import Game, LobbyMessage, Player
from games.selectors.lobby import hosts_place
from games.services import audit
from games.services.moderation.games import check_changes, from_outside


def hide(message: LobbyMessage, moderator: Player, reason: str, *, hidden: bool = True) -> None:
    with from_outside(message.game_id, moderator, reason) as game:
        rows = game.lobby_messages.filter(pk=message.pk)
        if not rows.exists():
            raise Refusal(_("The game has started, so that message is now in its table talk."))
        check_changes(rows.filter(hidden_at__isnull=hidden).exists())
        rows.update(hidden_at=timezone.now() if hidden else None)
        kind = "hid" if hidden else "unhid"
        writer = message.writer
        audit.record(
            kind, game, actor=moderator, about=writer.player, reason=reason, name=writer.name
        )


def remove_note(game: Game, moderator: Player, reason: str) -> None:
    with from_outside(game.pk, moderator, reason) as game:
        if not ((host := hosts_place(game)) and host.note):
            raise Refusal(_("This game has no note."))
        host.note, host.note_removed_at = "", timezone.now()
        host.save(update_fields=["note", "note_removed_at"])
        audit.record("note-removed", game, actor=moderator, reason=reason)
