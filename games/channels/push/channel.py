"""Which devices get a headline, when, and how a question is taken down again."""

import logging
from collections.abc import Container, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager
from datetime import datetime, timedelta
from functools import partial
from urllib.parse import urlsplit

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.channels import parallel, queue, senders
from games.channels.parallel import Delivery
from games.channels.push import keys, sending
from games.channels.push.sending import Message, Outcome, Outcomes
from games.models import Decision, Device, Game, Order, Outbox, Player, Pushed, Tenure
from games.models.mail import PUSH
from games.models.prepared import prepared
from games.notices import topics
from games.notices.announcements import title_of
from games.orders.notation import Kind
from games.services.accounts import devices

logger = logging.getLogger(__name__)

_TRIES, _TRY_AGAIN = 3, timedelta(minutes=1)
_LONGEST_LIFE = timedelta(days=1)

# Questions on show that no longer wait. Derived, so that no way of answering can be overlooked.
_OPEN = Decision.objects.filter(tenure=OuterRef("tenure"), number=OuterRef("decision"))
_CHOSEN = Order.objects.filter(tenure=OuterRef("tenure"), kind=Kind.QUEUE)
_SETTLED = Pushed.objects.filter(
    ~Q(tenure__game__status=Game.Status.PLAYING)
    | Q(tenure__ended_at__isnull=False)
    | Q(~Exists(_OPEN), decision__isnull=False)
    | Q(Exists(_CHOSEN), decision__isnull=True),
    is_showing=True,
)


class Undelivered(Exception):
    """Some device is worth another try."""


def to_take_down(now: datetime) -> QuerySet[Pushed]:
    return _SETTLED


def send_due(most: int | None = None) -> int:
    with senders.alone_with(PUSH) as is_alone:
        return parallel.run(_due_deliveries, most) if is_alone else 0


def _due_deliveries(busy: Container[int | None]) -> Iterator[Delivery]:
    # New questions first, since each replaces the last by itself.
    for row in queue.in_line(PUSH, parallel.AT_ONCE):
        if row.tenure_id not in busy and (delivery := _take_up(row)):
            yield delivery
    for pushed in _settled():
        if pushed.tenure_id not in busy and (delivery := _take_down(pushed)):
            yield delivery


@prepared
def _settled() -> QuerySet[Pushed]:
    return _SETTLED.select_related("device__player", "tenure__game", "tenure__seat")


def _take_up(row: Outbox) -> Delivery | None:
    with _tried_again(row):
        with queue.claiming(row) as claim:
            if not claim:
                return None
            now = timezone.now()
            if (morning := claim.rows[0].player.hours.next_awake(now)) > now:
                claim.stored.update(owed_at=morning, due_at=morning, is_claimed=False)
                return None
            told = _headline(claim)
        with _tried_again(row, claim):
            if told and (delivery := _delivery(claim, *told)):
                return delivery
            queue.settle(claim)
    return None


def _tried_again(row: Outbox, claim: queue.Claim | None = None) -> AbstractContextManager[None]:
    """An error in the block puts the rows back, or drops them after their last try."""
    rows = claim or queue.Claim([row], None)

    def failed(error: Exception) -> None:
        logger.warning("Notice %s failed on %s (%s).", row.pk, row.channel, type(error).__name__)
        if row.attempts + 1 < _TRIES:
            queue.put_back(rows, type(error).__name__, _TRY_AGAIN)
        else:
            queue.settle(rows)

    return parallel.contained(failed)


def _headline(claim: queue.Claim) -> tuple[Outbox, str] | None:
    """The one notice to push, and its public title: an open question, or else the latest news."""
    game = claim.game
    is_running = game and game.status == Game.Status.PLAYING
    asked = dict(game.decisions.values_list("number", "kind")) if game and is_running else {}
    rows = [row for row in claim.rows if row.decision is None or row.decision in asked]
    rows = [row for row in rows if is_running or not _is_question(row)]
    if not rows:
        return None
    row = max(rows, key=lambda each: (each.decision is not None, _is_question(each), each.pk))
    with translation.override(row.player.language):
        return row, title_of(topics.load(row.topic, row.data), asked.get(row.decision or 0, ""))


def _is_question(row: Outbox) -> bool:
    """Whether it wants an answer, be it early."""
    return row.decision is not None or row.topic == topics.Ahead().rule.topic


def _delivery(claim: queue.Claim, row: Outbox, title: str) -> Delivery | None:
    if not (seat := row.tenure) or not (owed := _still_owed(row)):
        return None
    is_news = not _is_question(row)
    is_early = not is_news and row.decision is None
    if is_early and seat.orders.filter(kind=Kind.QUEUE).exists():
        return None

    def finish(answer: Future[Outcomes]) -> bool:
        with _tried_again(row, claim):
            taken = _taken(seat, answer)
            facts = {"notice": row.pk, "decision": row.decision, "is_showing": not is_news}
            for device in taken:
                device.pushed.update_or_create(tenure=seat, is_news=is_news, defaults=facts)
            if Outcome.FAILED in answer.result().values():
                raise Undelivered
            queue.settle(claim)
            return bool(taken)
        return False

    message = Message(title, seat.game.name, _door(seat), tag_of(seat, is_news=is_news))
    request = partial(sending.send, owed, message, _life(row.player), keys.private_key())
    return Delivery(seat.pk, request, finish)


def _taken(seat: Tenure, answer: Future[Outcomes]) -> list[Device]:
    """The devices whose services have the message. Those that are gone are marked as lapsed."""
    outcomes = answer.result()
    for device, outcome in outcomes.items():
        if outcome is Outcome.GONE:
            devices.note_lapsed(device, seat)
    taken = [device.pk for device, outcome in outcomes.items() if outcome is Outcome.TAKEN]
    return list(Device.objects.filter(pk__in=taken))  # Some may have been turned off meanwhile.


def tag_of(seat: Tenure, *, is_news: bool = False) -> str:
    """News has its own, so that it never hides a question."""
    return f"{seat.game.slug}-{seat.number}{'-news' if is_news else ''}"


def _door(seat: Tenure) -> str:
    """It holds no token. A browser that has lost the seat's cookie is offered its link there."""
    return reverse("open_seat", args=[seat.game.slug, seat.number])


def _still_owed(row: Outbox) -> list[Device]:
    """One row for each browser, though it may have subscribed for the seat and the account."""
    covering = row.player.devices.filter(Q(tenure=None) | Q(tenure=row.tenure), lapsed_at=None)
    done = set(covering.filter(pushed__notice=row.pk).values_list("endpoint", flat=True))
    by_address = {device.endpoint: device for device in covering.order_by("pk")}
    return [device for address, device in by_address.items() if address not in done]


def _life(player: Player) -> timedelta:
    """Until bedtime, so that a phone which was off does not ring in the night."""
    now = timezone.now()
    bedtime = next(sleeps for _wakes, sleeps in player.hours.days(now) if now < sleeps)
    return min(bedtime - now, _LONGEST_LIFE)


def _take_down(pushed: Pushed) -> Delivery | None:
    """Browsers insist that every push shows something, so a silent notice replaces the question,
    and then closes itself. Apple's would ring, so there the seat's page closes the question."""
    as_read = Pushed.objects.filter(pk=pushed.pk, notice=pushed.notice, is_showing=True)
    device, seat = pushed.device, pushed.tenure
    is_apple = (urlsplit(device.endpoint).hostname or "").endswith(".push.apple.com")
    if not as_read.update(is_showing=False) or is_apple:
        return None
    with translation.override(device.player.language):
        title = _("No need to answer now")
    message = Message(title, seat.game.name, _door(seat), tag_of(seat), is_over=True)
    request = partial(sending.send, [device], message, _life(device.player), keys.private_key())
    return Delivery(seat.pk, request, lambda answer: bool(_taken(seat, answer)))
