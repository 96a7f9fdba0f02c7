"""Making and revoking the secrets in links."""

from django.utils import timezone

from games.models import Game, Mail, Player, Tenure, Token

_UNSPENT = Token.objects.filter(spent_at=None).values_list("pk", "key", "expires_at")


def _standing(kind: Token.Kind, **owner: object) -> str:
    # Each mail asks twice, and `live().first()` takes several times as long to build.
    now = timezone.now()
    for _pk, key, expires_at in sorted(_UNSPENT.filter(kind=kind, **owner)):
        if expires_at is None or expires_at > now:
            return key
    return Token.objects.create(kind=kind, **owner).key


def for_seat(tenure: Tenure) -> str:
    return _standing(Token.Kind.SEAT, tenure=tenure)


def for_invitation(game: Game, player: Player) -> str:
    return _standing(Token.Kind.INVITATION, game=game, player=player)


def for_joining(game: Game) -> str:
    return _standing(Token.Kind.JOIN, game=game)


def for_opting_out(player: Player) -> str:
    return _standing(Token.Kind.OPT_OUT, player=player)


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
