"""The one way in for mail: store it, and only then deal with it."""

import hashlib
import logging
import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.channels.email import addressing, handle
from games.channels.email.mime.automatic import Automatic, classify
from games.channels.email.mime.message import Incoming, TooLarge, read_headers, read_message
from games.models import Mail, Probe, Received
from games.services.clocks import faults
from games.services.locks import LockedGame, locked

logger = logging.getLogger(__name__)

_ADDRESSED = ("delivered-to", "x-original-to", "envelope-to", "to", "cc", "bcc")
_MESSAGE_ID = re.compile(r"<[^<>\s@]{1,200}@[^<>\s]{1,100}>")
_REPORTS = (Automatic.HARD_BOUNCE, Automatic.SOFT_BOUNCE, Automatic.COMPLAINT)


def receive_raw(raw: bytes, via: Received.Via, recipient: str = "") -> bool:
    try:
        return receive(read_message(raw), via, recipient)
    except TooLarge:
        return receive(read_headers(raw), via, recipient, too_large=True)


def receive(
    incoming: Incoming, via: Received.Via, recipient: str = "", *, too_large: bool = False
) -> bool:
    """True once the mail is safely stored; False if it answers no mail of ours, and is dropped.

    Raises only if it could not be stored, and then the sender must try again.
    """
    tokens = tokens_of(incoming, recipient)
    if Probe.objects.filter(token__in=tokens).update(arrived_via=via):
        return True
    if "x-tortuga-kind" in incoming.headers:
        return False  # One of our own, such as the host's turn in a mailbox that they share.
    automatic = classify(incoming)
    answered = _by_token(tokens) or (_returned(incoming) if automatic in _REPORTS else None)
    if not answered:
        return False
    text = "" if automatic else incoming.text
    if addressing.without_token(incoming.subject).lower() == "unsubscribe":
        automatic, text = None, "stop"  # A mail program's unsubscribe button marks it automatic.
    others = [
        address
        for address in incoming.addresses("to", "cc", "bcc")
        if not addressing.is_ours(address) and answered.reply_token not in address
    ]
    row, _is_new = Received.objects.get_or_create(
        fingerprint=_fingerprint(answered, incoming),
        defaults={
            "mail": answered,
            "game_id": answered.game_id,
            "via": via,
            "sender": incoming.sender,
            "recipients": others[:20],
            "automatic": automatic or "",
            "is_too_large": too_large,
            "text": text,
        },
    )
    try:
        for _ in _handle(Received.objects.filter(game=row.game_id)):
            pass
    except (OperationalError, InterfaceError):
        logger.warning("Received mail %s is stored, and left to the sweep.", row.pk)
    return True


def tokens_of(incoming: Incoming, recipient: str = "") -> list[str]:
    return addressing.tokens_in([recipient, *incoming.addresses(*_ADDRESSED)], incoming.subject)


def may_be_ours(headers: Incoming) -> bool:
    """Whether a mail is worth fetching whole."""
    return bool(tokens_of(headers)) or classify(headers) in _REPORTS


def handle_waiting(horizon: datetime) -> Iterator[None]:
    """The sweep's first step, so that no clock moves for someone whose reply is here."""
    return _handle(Received.objects.all())


def _handle(rows: QuerySet[Received]) -> Iterator[None]:
    waiting = rows.filter(handled_at=None, game__set_aside_at=None).order_by("pk")
    for pk, game_id in list(waiting.values_list("pk", "game")):
        if game_id:
            with faults.contained(game_id):
                _handle_in_a_game(pk, game_id)
        else:
            _handle_outside_a_game(pk)
        yield


def _handle_in_a_game(pk: int, game_id: int) -> None:
    """A reply that breaks its game is kept for one more try, and then stands in nobody's way."""
    try:
        with locked(game_id) as game:
            _handle_once(pk, game)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        row, failed = Received.objects.filter(pk=pk), Received.Outcome.FAILED
        row.filter(outcome=failed).update(handled_at=timezone.now(), text="")
        row.update(outcome=failed)
        raise


def _handle_outside_a_game(pk: int) -> None:
    try:
        with transaction.atomic():
            _handle_once(pk)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("Received mail %s could not be dealt with.", pk)
        failed = Received.Outcome.FAILED
        Received.objects.filter(pk=pk).update(handled_at=timezone.now(), outcome=failed, text="")


def _handle_once(pk: int, game: LockedGame | None = None) -> None:
    if Received.objects.filter(pk=pk, handled_at=None).update(handled_at=timezone.now()):
        row = Received.objects.select_related("mail__player").get(pk=pk)
        row.game = game
        handle.handle(row)
        row.text = ""
        row.save(update_fields=["text", "outcome", "is_answered"])


def _by_token(tokens: Sequence[str]) -> Mail | None:
    found = {mail.reply_token: mail for mail in Mail.objects.filter(reply_token__in=tokens[:10])}
    return next((found[token] for token in tokens if token in found), None)


def _returned(report: Incoming) -> Mail | None:
    """A bounce comes to our plain address, and counts only if it shows a mail that we sent."""
    quoted = "\n".join([report.enclosed, report.text, report.header("in-reply-to")])
    if mail := _by_token(addressing.tokens_in([quoted], quoted)):
        return mail
    return Mail.objects.filter(message_id__in=_MESSAGE_ID.findall(quoted)[:20]).first()


def _fingerprint(answered: Mail, incoming: Incoming) -> str:
    identity = incoming.header("message-id") or incoming.header("date")
    parts = (answered.reply_token, identity, incoming.sender, "".join(incoming.text.split()))
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()
