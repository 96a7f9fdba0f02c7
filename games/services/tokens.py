"""Making and revoking the secrets in links."""

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game, Mail, Player, Tenure, Token
from games.models.prepared import prepared


def _standing(kind: Token.Kind, **owner: object) -> str:
    keys = Token.objects.live().filter(kind=kind, **owner).order_by("pk")
    return (
        keys.values_list("key", flat=True).first() or Token.objects.create(kind=kind, **owner).key
    )


# Every mail has these two, and neither expires.


@prepared
def _seat_keys(tenure: int) -> QuerySet[Token, str]:
    unspent = Token.objects.filter(kind=Token.Kind.SEAT, tenure=tenure, spent_at=None)
    return unspent.order_by("pk").values_list("key", flat=True)


@prepared
def _opt_out_keys(player: int) -> QuerySet[Token, str]:
    unspent = Token.objects.filter(kind=Token.Kind.OPT_OUT, player=player, spent_at=None)
    return unspent.order_by("pk").values_list("key", flat=True)


def for_seat(tenure: Tenure) -> str:
    keys = _seat_keys(tenure.pk)
    return keys[0] if keys else Token.objects.create(kind=Token.Kind.SEAT, tenure=tenure).key


def for_opting_out(player: Player) -> str:
    keys = _opt_out_keys(player.pk)
    return keys[0] if keys else Token.objects.create(kind=Token.Kind.OPT_OUT, player=player).key


def for_invitation(game: Game, player: Player) -> str:
    return _standing(Token.Kind.INVITATION, game=game, player=player)


def for_joining(game: Game) -> str:
    return _standing(Token.Kind.JOIN, game=game)


def new_for_account(player: Player) -> str:
    """It takes the place of the last."""
    player.tokens.filter(kind=Token.Kind.ACCOUNT, spent_at=None).update(spent_at=timezone.now())
    return Token.objects.create(kind=Token.Kind.ACCOUNT, player=player).key


def revoke_seat(tenure: Tenure) -> None:
    """End a seat's links, reply addresses and notices. A browser holds a link, so it goes too."""
    now = timezone.now()
    Token.objects.filter(tenure=tenure, spent_at=None).update(spent_at=now)
    tenure.devices.all().delete()
    Mail.objects.filter(tenure=tenure, revoked_at=None).update(revoked_at=now)


def end_access(player: Player) -> None:
    """Every link, token, reply address and device of theirs, and every signed-in browser."""
    now = timezone.now()
    player.tokens.filter(spent_at=None).update(spent_at=now)
    for tenure in player.tenures.all():
        tenure.tokens.filter(spent_at=None).update(spent_at=now)
    player.mails.filter(revoked_at=None).update(revoked_at=now)
    player.devices.all().delete()
    player.end_sessions()
