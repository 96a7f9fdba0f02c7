"""What a link's token opens, and where links point."""

from django.conf import settings
from django.db.models import QuerySet

from games.models import Player, Site, Tenure, Token
from games.models.prepared import prepared

DEFAULT_ADDRESS = "http://127.0.0.1:8000"


def base_url() -> str:
    return settings.TORTUGA_BASE_URL or Site.load().served_at or DEFAULT_ADDRESS


def tidy(key: str) -> str:
    """Keys are plain letters and digits; anything else must not reach the database."""
    return key.lower() if key.isascii() and key.isalnum() and len(key) < 64 else ""


def token(kind: Token.Kind, key: str) -> Token | None:
    found = Token.objects.live().filter(kind=kind, key=tidy(key))
    return found.select_related("player", "game").first()


_HELD = Tenure.objects.filter(
    ended_at=None, player__isnull=False, player__banned_at=None
).select_related("game", "seat", "player")


@prepared
def _seat(key: str) -> QuerySet[Tenure]:
    held = _HELD.filter(tokens__key=key, tokens__kind=Token.Kind.SEAT, tokens__spent_at=None)
    return held.select_related("game__group_chat")


def seat(key: str) -> Tenure | None:
    """The tenure that a seat token opens, with its game, seat and player."""
    return next(iter(_seat(tidy(key))), None)


@prepared
def _seat_of(player: int, slug: str) -> QuerySet[Tenure]:
    seats = Tenure.objects.filter(player=player, game__slug=slug).current()
    return seats.select_related("game__group_chat")


def seat_of(player: Player, slug: str) -> Tenure | None:
    """The same for someone who is signed in, and needs no link."""
    return next(iter(_seat_of(player.pk, slug)), None)


def seat_by_invitation(invitation: Token) -> Tenure | None:
    """The seat that an invitation led to, until that seat's links are replaced."""
    held = _HELD.filter(game=invitation.game_id, player=invitation.player_id)
    return held.exclude(tokens__spent_at__isnull=False).first()
