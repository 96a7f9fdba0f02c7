"""What the link of a mail's choice opens."""

from games.models import Mail, Move, Tenure, Token
from games.selectors.links import tidy

_MAILS = Mail.objects.defer("text", "html", "pictures")


def mail_by_key(key: str) -> Mail | None:
    found = _MAILS.filter(choice_key=tidy(key), tenure__isnull=False)
    return found.select_related("player", "tenure__game", "tenure__seat").first()


def mail_of(tenure: Tenure, pk: int) -> Mail | None:
    return _MAILS.filter(tenure=tenure, pk=pk).first()


def seat_key(mail: Mail) -> str | None:
    """None once the mail is revoked. One query, so that it never gives a key made after that."""
    keys = Token.objects.live().filter(
        kind=Token.Kind.SEAT,
        tenure__ended_at=None,
        tenure__mails=mail,
        tenure__mails__revoked_at=None,
    )
    return keys.values_list("key", flat=True).first()


def meaning(mail: Mail, number: int) -> str | None:
    return str(mail.offered[number - 1]) if 0 < number <= len(mail.offered) else None


def answer_to(mail: Mail, tenure: Tenure, *, is_atlantis: bool) -> Move | None:
    """The seat's own move that has used up a choice of this mail."""
    if is_atlantis:
        return tenure.moves.filter(text="atlantis", number__gt=mail.version or 0).first()
    if mail.decision is None:
        return None
    return tenure.moves.filter(decision=mail.decision).exclude(text="atlantis").first()
