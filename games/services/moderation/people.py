"""What a moderator may do to a person, or to the site's doors."""

from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.models import Game, Invitation, Player, Site
from games.notices import topics
from games.selectors import permissions
from games.services import audit, checks, outbox, tokens
from games.services.accounts import preferences
from games.services.locks import locked_all
from games.services.moderation import addresses, bans
from games.services.moderation import games as moderation
from games.services.seating import lobby

GROUP = "Moderators"


def moderators_group() -> Group:
    """That one permission opens every page and action of the admin, but for unsealing."""
    group, _created = Group.objects.get_or_create(name=GROUP)
    group.permissions.add(
        *Permission.objects.filter(content_type__app_label="games", codename="moderate")
    )
    return group


@transaction.atomic
def appoint(address: str, *, admin: bool) -> Player:
    """By the operator, at the command line."""
    player = Player.objects.get_or_create(email=address)[0]
    player.is_staff, player.banned_at = True, None
    player.is_superuser |= admin
    player.save(update_fields=["is_staff", "is_superuser", "banned_at"])
    player.accounts().update(banned_at=None)
    player.groups.add(moderators_group())
    audit.record("appointed", target=player, admin=admin)
    return player


def why_not_apart(moderator: Player, player: Player) -> str:
    """Empty if this moderator may act on this person."""
    if player.is_staff and not moderator.is_superuser:
        return _("Only an admin can do that to a moderator.")
    if permissions.share_a_game(moderator, player):
        return _("You are in a game with this player, so another moderator must do that.")
    return ""


def _check_apart(moderator: Player, player: Player, reason: str) -> None:
    moderation.check_moderator(moderator, reason)
    if why := why_not_apart(moderator, player):
        raise Refusal(why)


@transaction.atomic
def ban(address: str, moderator: Player, reason: str) -> None:
    """They cannot sign in, join or get mail, and bots stand in for them."""
    player = Player.objects.get_or_create(email=address)[0]
    accounts = list(player.accounts())
    if moderator in accounts:
        raise Refusal(_("You cannot ban yourself."))
    for account in accounts:
        _check_apart(moderator, account, reason)
    with locked_all(permissions.own_games(player)) as games:
        unbanned = player.accounts().filter(banned_at=None)
        if not unbanned.update(banned_at=timezone.now()):
            raise Refusal(_("That address is banned already."))
        audit.record("banned", actor=moderator, target=player, reason=reason)
        for game in games:
            bans.suspend(game, accounts, moderator, reason)
        for account in accounts:
            tokens.end_access(account)


def unban(player: Player, moderator: Player, reason: str) -> None:
    """Their mail names the games that they have back, and those that went on without them."""
    moderation.check_moderator(moderator, reason)
    with locked_all(bans.games_during_ban(player)) as games:
        banned = list(player.accounts().exclude(banned_at=None))
        if not player.accounts().exclude(banned_at=None).update(banned_at=None):
            raise Refusal(_("That address is not banned."))
        back, lost = [], []
        for game in games:
            if bans.give_back(game, banned, moderator, reason):
                back.append(game.name)
            else:
                lost.append(game.name)
        for account in banned:
            outbox.cancel_for_player(account, topics.Banned())
            lobby.invite_again(account)
        audit.record(
            "unbanned", actor=moderator, target=player, reason=reason, back=back, lost=lost
        )


def leave_lobbies(player: Player) -> None:
    for game in player.hosted.filter(status=Game.Status.LOBBY):
        lobby.cancel(game, player)
    places = player.invitations.filter(game__status=Game.Status.LOBBY)
    places.update(status=Invitation.Status.WITHDRAWN)


def change_address(player: Player, moderator: Player, address: str, reason: str) -> None:
    """Whoever reads the new mailbox learns their secrets, so in a live game it is an unsealing."""
    _check_apart(moderator, player, reason)
    with locked_all(permissions.games_of_account(player)) as games:
        if games and not moderator.has_perm("games.unseal"):
            raise Refusal(
                _("This player is in a live game, so this needs the permission to unseal.")
            )
        addresses.change(player, address, moderator, reason)


def mend_mail(player: Player, moderator: Player, reason: str) -> None:
    """Try the address again, with a word from us, and what each game or invitation has to say."""
    _check_apart(moderator, player, reason)
    with locked_all(permissions.games_of_account(player)) as games:
        player.refresh_from_db()
        if player.banned_at:
            raise Refusal(_("A moderator has barred this address from the site."))
        if player.mail_stopped_at:
            raise Refusal(_("That player has asked for no more mail."))
        preferences.clear_bounce(player)
        for game in games:
            if tenure := game.tenures.current().filter(player=player).first():
                moderation.send_again(game, tenure, moderator, reason)
        lobby.invite_again(player)
        outbox.hurry_all(player)
        audit.record("mail-mended", actor=moderator, target=player, reason=reason)


def set_signups(moderator: Player, reason: str, *, closed: bool) -> None:
    moderation.check_moderator(moderator, reason)
    checks.changes_something(Site.load().signups_closed != closed)
    Site.change(signups_closed=closed)
    audit.record("signups-closed" if closed else "signups-opened", actor=moderator, reason=reason)
