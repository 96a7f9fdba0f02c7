"""The one way in for mail: store it, and only then deal with it."""

import hashlib
import logging
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from email.message import Message

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.channels.email import addressing, handle
from games.channels.email.mime.automatic import Automatic, classify
from games.channels.email.mime.message import (
    Incoming,
    parsed_headers,
    read_headers,
    read_message,
    read_parsed,
)
from games.channels.email.mime.parts import MAX_BYTES, Problem
from games.channels.email.mime.reports import read_report
from games.models import Mail, Probe, Received
from games.models.received import WAITING
from games.notices import topics
from games.services import outbox
from games.services.clocks import faults
from games.services.locks import LockedGame, locked

logger = logging.getLogger(__name__)

_ADDRESSED = ("delivered-to", "x-original-to", "envelope-to", "to", "cc", "bcc")
_MESSAGE_ID = re.compile(r"<[^<>\s@]{1,200}@[^<>\s]{1,100}>")
_BOUNCES = (Automatic.HARD_BOUNCE, Automatic.SOFT_BOUNCE)
_REPORTS = (*_BOUNCES, Automatic.COMPLAINT, Automatic.NOTICE)
_MOST_TOKENS = 10


def receive_raw(raw: bytes, via: Received.Via, recipient: str = "") -> bool:
    """True once the mail is safely stored; False if it answers no mail of ours, and is dropped.

    Raises only if it could not be stored, and then the sender must try again.
    """
    return receive(read_headers(raw), lambda: read_message(raw), via, recipient, size=len(raw))


def receive_parsed(message: Message, via: Received.Via, recipient: str = "") -> bool:
    return receive(parsed_headers(message), lambda: read_parsed(message), via, recipient)


def receive(
    headers: Incoming,
    read_whole: Callable[[], Incoming],
    via: Received.Via,
    recipient: str = "",
    *,
    size: int = 0,
) -> bool:
    """`read_whole` is called only for a mail whose headers show that it may be for us."""
    tokens = _tokens(headers, recipient)
    if tokens and Probe.objects.filter(token__in=tokens).update(arrived_via=via):
        return True
    if "x-tortuga-kind" in headers.headers:
        return False  # One of our own, such as the host's turn in a mailbox that they share.
    answered = _by_token(tokens)
    if not answered and (named := _by_thread(headers, recipient)):
        if named.to == headers.sender:
            answered = named
        elif not _is_report(headers):
            # Logs hold Message-IDs, so one proves nothing. But the player must hear of it.
            answered, read_whole = named, lambda: replace(headers, problem=Problem.UNPROVEN)
    if not answered and not _is_report(headers):
        return False
    incoming = replace(headers, problem=Problem.SIZE) if size > MAX_BYTES else read_whole()
    try:
        answered = answered or _returned(incoming)
        row = _store(answered, incoming, via) if answered else None
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("A mail that came by %s could not be read.", via)
        row = _store_unread(answered, headers, via) if answered else None
    if not row:
        return False
    try:
        for _ in _handle(Received.objects.filter(game=row.game_id)):
            pass
    except (OperationalError, InterfaceError):
        logger.warning("Received mail %s is stored, and left to the sweep.", row.pk)
    return True


def _tokens(headers: Incoming, recipient: str) -> list[str]:
    try:
        subject = headers.subject
    except Exception:
        subject = headers.headers["subject"][0]
    addresses = [recipient, *headers.addresses(*_ADDRESSED)]
    return addressing.tokens_in(addresses, subject)[:_MOST_TOKENS]


def _is_report(headers: Incoming) -> bool:
    try:
        return classify(headers) in _REPORTS or headers.header("return-path") == "<>"
    except Exception:
        logger.exception("A mail that names no token could not be read.")
        return False


def _store(answered: Mail, incoming: Incoming, via: Received.Via) -> Received:
    automatic = classify(incoming, answered.subject, answered.text)
    text = "" if automatic else incoming.text
    if automatic in _BOUNCES:
        text = read_report(incoming, answered.subject, answered.text).words
    if addressing.without_token(incoming.subject).lower() == "unsubscribe":
        automatic, text = None, "stop"  # A mail program's unsubscribe button marks it automatic.
    if automatic in _REPORTS and incoming.problem:
        logger.warning("A report on mail %s is not read (%s).", answered.pk, incoming.problem)
        automatic = Automatic.NOTICE
    identity = incoming.header("message-id") or incoming.header("date")
    return _row(answered, incoming, identity, via=via, automatic=automatic or "", text=text)


def _store_unread(answered: Mail, headers: Incoming, via: Received.Via) -> Received:
    """So that the player hears of it. Nothing in the mail is decoded again."""
    unread = replace(headers, problem=Problem.UNREADABLE)
    return _row(answered, unread, repr(headers.headers), via=via)


def _row(answered: Mail, incoming: Incoming, identity: str, **fields: str) -> Received:
    others = [
        address
        for address in incoming.addresses("to", "cc", "bcc")
        if not addressing.is_ours(address) and answered.reply_token not in address
    ]
    return Received.objects.get_or_create(
        fingerprint=_fingerprint(answered, incoming, identity),
        defaults={
            "mail": answered,
            "game_id": answered.game_id,
            "sender": incoming.sender,
            "recipients": others[:20],
            "is_too_large": incoming.problem is Problem.SIZE,
            "problem": incoming.problem or "",
            **fields,
        },
    )[0]


def handle_waiting(horizon: datetime) -> Iterator[None]:
    """The sweep's first step, so that no clock moves for someone whose reply is here."""
    return _handle(Received.objects.all())


def _handle(rows: QuerySet[Received]) -> Iterator[None]:
    waiting = rows.filter(WAITING).order_by("pk")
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
        if row.filter(outcome=failed).update(handled_at=timezone.now(), text=""):
            _apologise(row.select_related("mail__player", "game").get())
        row.update(outcome=failed)
        raise


def _apologise(row: Received) -> None:
    """Outside the game, so that an automatic answer cannot break it again."""
    if row.game and not row.automatic:
        outbox.tell(topics.ReplyFailed(row.game.name), player=row.mail.player)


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
    mails = Mail.objects.filter(reply_token__in=tokens[:_MOST_TOKENS])
    found = {mail.reply_token: mail for mail in mails}
    return next((found[token] for token in tokens if token in found), None)


def _by_thread(headers: Incoming, recipient: str) -> Mail | None:
    """Some programs ignore Reply-To, and some forwarders drop it."""
    if not any(map(addressing.is_ours, filter(None, [recipient, *headers.addresses(*_ADDRESSED)]))):
        return None
    thread = (" ".join(headers.headers.get(name, [])) for name in ("in-reply-to", "references"))
    named = addressing.message_ids_in(*thread)[:_MOST_TOKENS]
    mails = Mail.objects.filter(message_id__in=named)
    return min(mails, key=lambda mail: named.index(mail.message_id), default=None)


def _returned(report: Incoming) -> Mail | None:
    """A bounce comes to our plain address, and counts only if it shows a mail that we sent."""
    if classify(report) not in _REPORTS:
        return None
    quoted = "\n".join([report.enclosed, report.text, report.header("in-reply-to")])
    if mail := _by_token(addressing.tokens_in([quoted], quoted)):
        return mail
    return Mail.objects.filter(message_id__in=_MESSAGE_ID.findall(quoted)[:20]).first()


def _fingerprint(answered: Mail, incoming: Incoming, identity: str) -> str:
    parts = (answered.reply_token, identity, incoming.sender, "".join(incoming.text.split()))
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()
