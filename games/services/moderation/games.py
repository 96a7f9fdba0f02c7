"""What only a moderator from outside a game may do to it. Each action needs a reason."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import InterfaceError, OperationalError
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import Game, LobbyMessage, Message, Player, Tenure
from games.notices import topics
from games.selectors import knowledge, permissions
from games.selectors.lobby import hosts_place
from games.selectors.unsealed import Secrets, secrets_of
from games.services import audit, checks, outbox
from games.services.accounts import preferences
from games.services.clocks import faults
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play import decisions, order_firing, timeouts
from games.services.seating import group_chat, host, lobby, seats, substitutes

logger = logging.getLogger(__name__)


def check_moderator(moderator: Player, reason: str) -> None:
    if not permissions.is_moderator(moderator):
        raise Refusal(_("Only a moderator can do that."))
    if not reason.strip():
        raise Refusal(_("Give a reason. The players will see it."))


@contextmanager
def from_outside(game_id: int, moderator: Player, reason: str) -> Iterator[LockedGame]:
    check_moderator(moderator, reason)
    with locked(game_id) as game:
        if permissions.is_seated(moderator, game):
            raise Refusal(_("You play in this game, so you have only a host’s powers over it."))
        yield game


def _holder(game: Game, seat: int) -> Tenure:
    if not (tenure := game.tenures.current().filter(seat__number=seat).first()):
        raise Refusal(_("No player has that seat."))
    return tenure


def _person(game: Game, seat: int) -> Tenure:
    tenure = _holder(game, seat)
    if not (tenure.player and tenure.player.email):
        raise Refusal(_("That seat has no address to write to."))
    if tenure.player.banned_at:
        raise Refusal(_("A moderator has barred this address from the site."))
    return tenure


def time_out(game: Game, moderator: Player, seat: int, reason: str) -> None:
    with from_outside(game.pk, moderator, reason) as game:
        if game.set_aside_at:
            raise Refusal(_("This game is set aside. Try it again first."))
        if not (decision := game.decisions.filter(seat=seat).first()):
            raise Refusal(_("That seat is not awaited."))
        late = decision.tenure
        audit.record("timed-out", game, actor=moderator, about=late, reason=reason, name=late.name)
        timeouts.play_clock_move(game, decision)


def resend(game: Game, moderator: Player, seat: int, reason: str) -> None:
    """The seat's current news and question. An address that bounced is tried again."""
    with from_outside(game.pk, moderator, reason) as game:
        tenure = _person(game, seat)
        assert tenure.player
        if tenure.player.mail_stopped_at:
            raise Refusal(_("That player has asked for no more mail."))
        preferences.clear_bounce(tenure.player)
        send_again(game, tenure, moderator, reason)


@needs_lock
def send_again(game: LockedGame, tenure: Tenure, moderator: Player, reason: str) -> None:
    outbox.hurry(tenure)
    outbox.ask_again(tenure.decisions.all())
    audit.record("resent", game, actor=moderator, about=tenure, reason=reason, name=tenure.name)


def revoke_links(game: Game, moderator: Player, seat: int, reason: str) -> None:
    with from_outside(game.pk, moderator, reason) as game:
        tenure = _person(game, seat)
        seats.rekey(tenure)
        audit.record(
            "revoked", game, actor=moderator, about=tenure, reason=reason, name=tenure.name
        )


def give_seat(
    game: Game, moderator: Player, seat: int, substitute: Addressee | None, reason: str
) -> None:
    with from_outside(game.pk, moderator, reason) as game:
        tenure = _holder(game, seat)
        if substitute:
            substitutes.make(game, tenure, substitute, moderator, reason)
            return
        if tenure.is_bot:
            raise Refusal(_("A bot has that seat already."))
        successor = seats.hand_over(game, tenure)
        host.record_replacement(game, moderator, tenure, successor, reason)
        seats.ask_the_club(game, tenure, successor)


def make_host(game: Game, moderator: Player, seat: int, reason: str) -> None:
    with from_outside(game.pk, moderator, reason) as game:
        checks.live(game)
        new = _person(game, seat)
        checks.changes_something(new.player_id != game.host_id)
        old = game.tenures.current().filter(is_bot=False, player=game.host_id).first()
        game.host = new.player
        game.save(update_fields=["host"])
        # Or `seats.choose_host` would give it back to a host who was once banned.
        game.audit_entries.filter(kind="new-host").update(target=None)
        outbox.withdraw(topics.NewHost(), game)
        outbox.withdraw(topics.HostBack(), game)
        act: dict[str, Any] = {"actor": moderator, "reason": reason}
        if old:
            audit.record("unmade-host", game, target=old.player, about=old, name=old.name, **act)
        audit.record("made-host", game, target=new.player, about=new, name=new.name, **act)
        if group_chat.forget(game):
            outbox.tell(topics.GroupChatLeft(), game)


def end(game: Game, moderator: Player, reason: str) -> None:
    with from_outside(game.pk, moderator, reason) as game:
        if game.is_over:
            raise Refusal(_("The game is over."))
        audit.record("ended", game, actor=moderator, reason=reason)
        if game.is_live:
            decisions.end_game(game)
        else:
            lobby.close(game)
            group_chat.forget(game)


def bring_back(game: Game, moderator: Player, reason: str) -> None:
    """Try a game again that was set aside. Anyone who moderates may, since it favours no seat."""
    check_moderator(moderator, reason)
    with locked(game.pk) as game:
        if not game.set_aside_at:
            raise Refusal(_("This game is not set aside."))
        if not _would_go_on(game):
            raise Refusal(
                _("The game still fails, so it stays set aside. The server’s log says why.")
            )
        faults.bring_back(game.pk)
        audit.record("brought-back", game, actor=moderator, reason=reason)


class _Undo(Exception):
    """Rolls a rehearsal back."""


@needs_lock
def _would_go_on(game: LockedGame) -> bool:
    """Rehearses what comes next, its orders and a move, so that nobody is told in vain."""
    try:
        with suppress(_Undo), locked(game.pk):
            faults.bring_back(game.pk)
            if game.is_live:
                knowledge.view(game, 1)
                order_firing.fire(game.pk)
            if game.status == Game.Status.PLAYING and (decision := game.decisions.first()):
                timeouts.play_clock_move(game, decision)
            is_sound = not game.set_aside_at  # An order that fails raises nothing.
            raise _Undo
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("Game %s still raises an error.", game.pk)
        return False
    return is_sound


def hide(message: Message, moderator: Player, reason: str, *, hidden: bool = True) -> None:
    with from_outside(message.game_id, moderator, reason) as game:
        message.refresh_from_db(fields=["hidden_at"])
        checks.changes_something(bool(message.hidden_at) != hidden)
        message.hidden_at = timezone.now() if hidden else None
        message.save(update_fields=["hidden_at"])
        kind = "hid" if hidden else "unhid"
        writer = message.tenure
        audit.record(kind, game, actor=moderator, about=writer, reason=reason, name=writer.name)


def unseal(game: Game, moderator: Player, reason: str) -> Secrets:
    """One look at everything. Each look is announced."""
    if not moderator.has_perm("games.unseal"):
        raise Refusal(_("Unsealing needs a permission of its own."))
    with from_outside(game.pk, moderator, reason) as game:
        if not game.is_live:
            raise Refusal(_("The game is not under way."))
        mark = game.mark_of(moderator.email)
        audit.record("unsealed", game, actor=moderator, reason=reason, mark=mark)
        return secrets_of(game)


def hide_in_lobby(
    message: LobbyMessage, moderator: Player, reason: str, *, hidden: bool = True
) -> None:
    with from_outside(message.game_id, moderator, reason) as game:
        rows = game.lobby_messages.filter(pk=message.pk)
        if not rows.exists():
            raise Refusal(_("The game has started, so that message is now in its table talk."))
        checks.changes_something(rows.filter(hidden_at__isnull=hidden).exists())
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
