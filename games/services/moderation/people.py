"""What a moderator may do to a person, or to the site's doors."""

from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.models import Game, Invitation, Player, Site
from games.selectors import permissions
from games.services import audit
from games.services.locks import locked_all
from games.services.moderation import games as moderation
from games.services.seating import host, lobby, seats

GROUP = "Moderators"
_MAY_VIEW = (
    *("game", "seat", "tenure", "move", "decision", "player", "report", "message", "act"),
    *("outbox", "mail", "received"),
)


def moderators_group() -> Group:
    """Looking and the moderator's acts. No row can be edited, and nothing unsealed."""
    group, _created = Group.objects.get_or_create(name=GROUP)
    codes = ["moderate", *(f"view_{model}" for model in _MAY_VIEW)]
    group.permissions.add(
        *Permission.objects.filter(content_type__app_label="games", codename__in=codes)
    )
    return group


@transaction.atomic
def appoint(address: str, *, admin: bool) -> Player:
    """By the operator, at the command line."""
    player = Player.objects.get_or_create(email=address)[0]
    player.is_staff, player.banned_at = True, None
    player.is_superuser |= admin
    player.save(update_fields=["is_staff", "is_superuser", "banned_at"])
    player.groups.add(moderators_group())
    audit.record("appointed", target=player, admin=admin)
    return player


def _check_apart(moderator: Player, player: Player, reason: str) -> None:
    moderation.check_moderator(moderator, reason)
    if player.is_staff and not moderator.is_superuser:
        raise Refusal(_("Only an admin can do that to a moderator."))
    if permissions.own_games(moderator).filter(pk__in=permissions.own_games(player)).exists():
        raise Refusal(_("You are in a game with this player, so another moderator must do that."))


@transaction.atomic
def ban(address: str, moderator: Player, reason: str) -> None:
    """They cannot sign in, join or get mail, and bots take their seats."""
    player = Player.objects.get_or_create(email=address)[0]
    if player == moderator:
        raise Refusal(_("You cannot ban yourself."))
    _check_apart(moderator, player, reason)
    with locked_all(permissions.own_games(player)) as games:
        unbanned = Player.objects.filter(pk=player.pk, banned_at=None)
        if not unbanned.update(banned_at=timezone.now()):
            raise Refusal(_("That address is banned already."))
        audit.record("banned", actor=moderator, target=player, reason=reason)
        for game in games:
            if tenure := game.tenures.current().filter(player=player).first():
                successor = seats.hand_over(game, tenure)
                host.record_replacement(game, moderator, tenure, successor, reason)
            elif game.status == Game.Status.LOBBY and game.host_id == player.pk:
                moderation.end(game, moderator, reason)
        leave_lobbies(player)
        end_access(player)


def leave_lobbies(player: Player) -> None:
    for game in player.hosted.filter(status=Game.Status.LOBBY):
        lobby.cancel(game, player)
    places = player.invitations.filter(game__status=Game.Status.LOBBY)
    places.update(status=Invitation.Status.WITHDRAWN)


def end_access(player: Player) -> None:
    """Every link, token, reply address and device of theirs, and every signed-in browser."""
    now = timezone.now()
    player.tokens.filter(spent_at=None).update(spent_at=now)
    for tenure in player.tenures.all():
        tenure.tokens.filter(spent_at=None).update(spent_at=now)
    player.mails.filter(revoked_at=None).update(revoked_at=now)
    player.devices.all().delete()
    player.end_sessions()


def unban(player: Player, moderator: Player, reason: str) -> None:
    moderation.check_moderator(moderator, reason)
    if not Player.objects.filter(pk=player.pk, banned_at__isnull=False).update(banned_at=None):
        raise Refusal(_("That address is not banned."))
    audit.record("unbanned", actor=moderator, target=player, reason=reason)


def change_address(player: Player, moderator: Player, address: str, reason: str) -> None:
    """Whoever reads the new mailbox learns their secrets, so in a live game it is an unsealing."""
    _check_apart(moderator, player, reason)
    # Those that they have left too: their mail remains.
    with locked_all(permissions.own_games(player)) as games:
        if games and not moderator.has_perm("games.unseal"):
            raise Refusal(
                _("This player is in a live game, so this needs the permission to unseal.")
            )
        if Player.objects.filter(email=address).exists():
            raise Refusal(_("Another account has that address."))
        audit.record("readdressed", actor=moderator, target=player, reason=reason)
        player.email, player.confirmed_at, player.bounced_at = address, None, None
        player.save(update_fields=["email", "confirmed_at", "bounced_at"])
        end_access(player)
        for game in games:
            seats.check_knows_no_secrets(game, address, but=player)
            tenure = game.tenures.filter(player=player).last()
            name = (tenure or game.invitations.get(player=player)).name
            audit.record("readdressed", game, actor=moderator, reason=reason, name=name)
            if tenure and not tenure.ended_at:
                moderation.send_new_links(tenure)


def set_signups(moderator: Player, reason: str, *, closed: bool) -> None:
    moderation.check_moderator(moderator, reason)
    moderation.check_changes(Site.load().signups_closed != closed)
    Site.change(signups_closed=closed)
    audit.record("signups-closed" if closed else "signups-opened", actor=moderator, reason=reason)
