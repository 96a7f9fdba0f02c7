"""Signing in by emailed link."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.models import Player, Site, Token
from games.notices import topics
from games.services import outbox, rate_limits
from games.services.accounts import preferences

SIGNIN_LIFE = timedelta(hours=1)


def player_for(address: str, language: str = "") -> Player:
    """The player with this clean address, who is made if sign-ups are open."""
    if player := Player.objects.filter(email=address).first():
        return player
    if Site.load().signups_closed:
        raise Refusal(_("This site is not taking new players at the moment."))
    banned = Player.objects.at_mailbox(address).exclude(banned_at=None).first()
    language = language or translation.get_language() or "en"
    defaults = {"language": language, "banned_at": banned and banned.banned_at}
    return Player.objects.get_or_create(email=address, defaults=defaults)[0]


@transaction.atomic
def request_signin(address: str, **wishes: object) -> None:
    """Mail a link. `wishes` (name, zone, page to go to) count once the link has been used."""
    rate_limits.signin(address)
    if settings.TORTUGA_PRIVATE and "join" not in wishes and _is_a_stranger(address):
        return
    player = player_for(address)
    if Player.objects.is_barred(address):
        return  # The answer is the same as for anyone, so that it tells a stranger nothing.
    token = new_signin_token(player, **wishes)
    outbox.tell(topics.SignIn(token.pk), player=player)


def _is_a_stranger(address: str) -> bool:
    """To have asked for a link makes nobody known."""
    if address in settings.TORTUGA_MAY_HOST:
        return False
    if not (player := Player.objects.filter(email=address).first()):
        return True
    places = (player.invitations, player.tenures, player.memberships)
    return not (player.confirmed_at or player.is_staff or any(each.exists() for each in places))


def new_signin_token(player: Player, **wishes: object) -> Token:
    expires_at = timezone.now() + SIGNIN_LIFE
    return Token.objects.create(
        kind=Token.Kind.SIGNIN, player=player, data=wishes, expires_at=expires_at
    )


def start_signin_clock(token_id: int) -> str:
    """A link's life counts from when it is sent, however long its mail was held."""
    unspent = Token.objects.filter(pk=token_id, spent_at=None)
    unspent.update(expires_at=timezone.now() + SIGNIN_LIFE)
    return unspent.values_list("key", flat=True).first() or ""


@transaction.atomic
def sign_in(token: Token) -> Player:
    player = token.player
    assert player
    spent = Token.objects.live().filter(pk=token.pk).update(spent_at=timezone.now())
    if not spent:
        raise Refusal(_("That link has been used, or is too old. Ask for a new one."))
    if Player.objects.is_barred(player.email):
        raise Refusal(_("A moderator has barred this address from the site."))
    rate_limits.signed_in(player.email or "")
    confirm(player, token.data.get("name", ""), token.data.get("time_zone", ""))
    return player


def confirm(player: Player, name: str = "", time_zone: str = "") -> None:
    """They have shown that they read this address. Their own settings win over these."""
    player.name = player.name or name
    player.time_zone = player.time_zone or time_zone
    player.confirmed_at = player.confirmed_at or timezone.now()
    player.save(update_fields=["name", "time_zone", "confirmed_at"])
    preferences.clear_bounce(player)
