"""What a moderator may do to a person, or to the site's doors."""

from contextlib import suppress

from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import Game, Invitation, Player, Site, Tenure
from games.selectors import permissions
from games.services import audit, outbox, tokens
from games.services.accounts import preferences
from games.services.locks import LockedGame, locked_all
from games.services.moderation import addresses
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
    """They cannot sign in, join or get mail, and bots take their seats."""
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
            for tenure in game.tenures.current().filter(player__in=accounts):
                successor = seats.hand_over(game, tenure)
                host.record_replacement(game, moderator, tenure, successor, reason)
            if game.status == Game.Status.LOBBY and game.host in accounts:
                moderation.end(game, moderator, reason)
        for account in accounts:
            leave_lobbies(account)
            tokens.end_access(account)


def leave_lobbies(player: Player) -> None:
    for game in player.hosted.filter(status=Game.Status.LOBBY):
        lobby.cancel(game, player)
    places = player.invitations.filter(game__status=Game.Status.LOBBY)
    places.update(status=Invitation.Status.WITHDRAWN)


def unban(player: Player, moderator: Player, reason: str) -> None:
    """Each seat that the ban gave to a bot is theirs again, unless a person has taken it since."""
    moderation.check_moderator(moderator, reason)
    with locked_all(permissions.own_games(player)) as games:
        lost = Tenure.objects.filter(
            player__in=player.accounts(), ended_at__gte=F("player__banned_at")
        )
        by_game = {each.game_id: each for each in lost.select_related("player")}
        if not player.accounts().exclude(banned_at=None).update(banned_at=None):
            raise Refusal(_("That address is not banned."))
        audit.record("unbanned", actor=moderator, target=player, reason=reason)
        for game in games:
            if tenure := by_game.get(game.pk):
                _give_back(game, tenure, moderator, reason)


def _give_back(game: LockedGame, tenure: Tenure, moderator: Player, reason: str) -> None:
    assert tenure.player and tenure.player.email
    if bot := game.tenures.current().filter(seat=tenure.seat_id, is_bot=True).first():
        with suppress(Refusal):  # Someone who has unsealed the game may not sit at it again.
            successor = seats.hand_over(game, bot, Addressee(tenure.name, tenure.player.email))
            host.record_replacement(game, moderator, bot, successor, reason)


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
    """Try the address again, with the news and the question of each game, and each invitation."""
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
    moderation.check_changes(Site.load().signups_closed != closed)
    Site.change(signups_closed=closed)
    audit.record("signups-closed" if closed else "signups-opened", actor=moderator, reason=reason)
