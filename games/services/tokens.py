"""Making and revoking the secrets in links."""

from django.utils import timezone

from games.models import Game, Mail, Player, Tenure, Token


def _standing(kind: Token.Kind, **owner: object) -> str:
    found = Token.objects.live().filter(kind=kind, **owner).values_list("key", flat=True).first()
    return found or Token.objects.create(kind=kind, **owner).key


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
    """End a seat's links and reply addresses. A browser holds the link's token, so it goes too."""
    now = timezone.now()
    Token.objects.filter(tenure=tenure, spent_at=None).update(spent_at=now)
    Mail.objects.filter(tenure=tenure, revoked_at=None).update(revoked_at=now)
