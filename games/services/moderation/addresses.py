"""A change of address, by its owner or by a moderator."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.models import Game, Invitation, Player, Token
from games.notices import topics
from games.selectors import permissions
from games.services import audit, outbox, rate_limits, tokens
from games.services.accounts import signin
from games.services.locks import LockedGame, locked_all
from games.services.seating import lobby, seats

Status = Invitation.Status


@transaction.atomic
def ask(player: Player, address: str) -> None:
    """Mail a link there. Only whoever reads that mailbox learns whether it is free."""
    if address == player.email:
        raise Refusal(_("That is the address already."))
    rate_limits.new_address(player, address)
    now = timezone.now()
    player.tokens.filter(kind=Token.Kind.ADDRESS, spent_at=None).update(spent_at=now)
    token = player.tokens.create(
        kind=Token.Kind.ADDRESS, data={"address": address}, expires_at=now + signin.SIGNIN_LIFE
    )
    if not Player.objects.is_barred(address):
        outbox.tell(topics.ConfirmAddress(address, token.pk), player=player)


def confirm(token: Token) -> Player:
    assert token.player
    with locked_all(permissions.games_of_account(token.player)):
        if not Token.objects.live().filter(pk=token.pk).update(spent_at=timezone.now()):
            raise Refusal(_("That link has been used, or is too old. Ask for a new one."))
        change(token.player, token.data["address"])
    return token.player


def change(player: Player, address: str, moderator: Player | None = None, reason: str = "") -> None:
    """All that was mailed to the old address stops working, and the new one gets it afresh."""
    # Games that they have left too: their mail remains.
    lobbies = player.invitations.filter(game__status=Game.Status.LOBBY).values("game")
    theirs = Q(pk__in=permissions.games_of_account(player)) | Q(pk__in=lobbies)
    with locked_all(Game.objects.filter(theirs)) as games:
        player.refresh_from_db()
        other = Player.objects.filter(email=address).first()
        _check(player, address, other, games)
        kind = "readdressed" if moderator else "moved"
        audit.record(kind, actor=moderator or player, target=player, reason=reason)
        tokens.end_access(player)
        if other and _is_only_invited(player):  # The host mistyped it.
            _move_invitations(player, other)
            lobby.invite_again(other, games)
            return
        if other:
            _absorb(other, player)
        _tell_old_address(player, reason if moderator else None)
        player.email, player.confirmed_at = address, None if moderator else timezone.now()
        player.bounced_at, player.mail_error, player.mail_error_at = None, "", None
        player.save()
        for game in games:
            _tell_table(game, player, moderator, reason)
        lobby.invite_again(player)
        outbox.hurry_all(player)


def _is_unused(player: Player) -> bool:
    """It has at most signed in, or been invited."""
    has_joined = player.invitations.filter(status=Status.JOINED).exists()
    return not (player.is_staff or has_joined or player.tenures.exists() or player.reports.exists())


def _is_only_invited(player: Player) -> bool:
    return not player.confirmed_at and _is_unused(player)


def _check(player: Player, address: str, other: Player | None, games: list[LockedGame]) -> None:
    if other == player:
        raise Refusal(_("That is the address already."))
    if player.banned_at or Player.objects.is_barred(address):
        raise Refusal(_("A moderator has barred this address from the site."))
    if other and not (_is_unused(other) or _is_only_invited(player)):
        raise Refusal(_("Another account has that address."))
    namesakes = Player.objects.at_mailbox(address).exclude(pk=player.pk).exclude(email=address)
    for game in games:
        seats.check_knows_no_secrets(game, address, but=player)
        places = game.invitations.filter(status__in=(Status.INVITED, Status.JOINED))
        if not game.started_at and places.filter(player__in=namesakes).exists():
            raise Refusal(_("That mailbox already has a place in one of the same games."))


def _move_invitations(giver: Player, taker: Player) -> None:
    """Where both were invited, the taker's answer stands."""
    for place in giver.invitations.select_related("game"):
        outbox.cancel_for_lobby(place.game, giver)
    giver.invitations.filter(game__in=taker.invitations.values("game")).delete()
    giver.invitations.update(player=taker)


def _absorb(unused: Player, player: Player) -> None:
    _move_invitations(unused, player)
    player.never_invite |= unused.never_invite
    unused.delete()


def _tell_old_address(player: Player, reason: str | None) -> None:
    """Not one that is dead, or that was only ever a slip of the host's."""
    if (old := player.email) and not (player.bounced_at or _is_only_invited(player)):
        notice = topics.AddressLeft(old) if reason is None else topics.AddressTaken(old, reason)
        outbox.tell(notice, player=player)


def _tell_table(game: LockedGame, player: Player, moderator: Player | None, reason: str) -> None:
    tenure = game.tenures.filter(player=player).last()
    if not (place := tenure or lobby.joined(game).filter(player=player).first()):
        return
    audit.record(
        "readdressed" if moderator else "moved",
        game,
        actor=moderator or player,
        target=player,
        reason=reason,
        name=place.name,
        mark=game.mark_of(player.email) if tenure else "",
    )
    if not tenure:
        outbox.tell(topics.NewLinks(), game, player=player)
    elif not tenure.ended_at:
        seats.send_new_links(tenure)
