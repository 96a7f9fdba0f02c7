"""Takes rows out of the outbox for one mail, and settles them when it has gone or failed."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import Case, Q, QuerySet, When
from django.utils import timezone

from games.channels.email import addressing
from games.models import Decision, Game, Mail, Outbox, Pause, Player, Tenure
from games.notices.letter import Letter, Note
from games.selectors import orders
from games.selectors.links import base_url
from games.selectors.talk import unheard
from games.services import tokens
from games.services.accounts import signin
from games.services.clocks import deadlines
from games.services.locks import locked

# If a sender dies, another takes over after this long. It outlasts the mail server's time-out.
LEASE = timedelta(seconds=45)


@dataclass
class Bag:
    rows: list[Outbox]
    letter: Letter | None  # None: there is nothing to say, or no one to say it to.

    @property
    def stored(self) -> QuerySet[Outbox]:
        return Outbox.objects.filter(pk__in=[row.pk for row in self.rows])


def due() -> QuerySet[Outbox]:
    now = timezone.now()
    free = Q(claimed_until=None) | Q(claimed_until__lte=now)
    return Outbox.objects.filter(free, due_at__lte=now)


def in_line() -> QuerySet[Outbox]:
    """Oldest first, but for sign-in links: someone is sitting and waiting for those."""
    return due().order_by(Case(When(topic="signin", then=0), default=1), "due_at", "pk")


def release_all() -> None:
    """For the only sender of a site, when it starts: the claims are those of its last life."""
    Outbox.objects.exclude(claimed_until=None).update(claimed_until=None)


def _lock(row: Outbox) -> AbstractContextManager[Game | None]:
    return locked(row.game_id) if row.game_id else transaction.atomic()


def claim(row: Outbox) -> Bag | None:
    """This row and all else that its seat is owed, unless another sender has them."""
    now = timezone.now()
    with _lock(row) as game:
        if not due().filter(pk=row.pk).update(claimed_until=now + LEASE):
            return None
        rows = [row]
        if row.tenure_id:
            others = list(Outbox.objects.filter(tenure=row.tenure_id).exclude(pk=row.pk))
            is_claimed = any(each.claimed_until and each.claimed_until > now for each in others)
            if is_claimed or _awaits_orders(row, game):
                transaction.set_rollback(True)
                return None
            rows += [each for each in others if each.owed_at <= now]
        bag = Bag(sorted(rows, key=lambda each: each.pk), None)
        if len(rows) > 1:
            bag.stored.update(claimed_until=now + LEASE)
        late = [each.owed_at for each in rows if each.stop_clock_at and each.stop_clock_at <= now]
        if game and late:  # The sweep has not seen these yet.
            deadlines.stop_clocks(game, Pause.Cause.MAIL, row.tenure, since=min(late))
        bag.letter = _letter(bag.rows, game)
        return bag


def _awaits_orders(row: Outbox, game: Game | None) -> bool:
    """Nobody is mailed a question that an order is about to answer."""
    waiting = Decision.objects.filter(tenure=row.tenure_id, orders_at__isnull=False)
    return bool(game and game.status == Game.Status.PLAYING and waiting.exists())


def _letter(rows: list[Outbox], game: Game | None) -> Letter | None:
    first = rows[0]
    player = Player.objects.get(pk=first.player_id)
    if not player.takes_mail:
        # They asked for this one themselves, so it goes even where mail has been stopped.
        rows = [row for row in rows if row.data.get("always") and player.email]
    if not rows:
        return None
    letter = Letter(
        player, [], base_url(), tokens.for_opting_out(player), addressing.takes_replies(), game=game
    )
    if game and first.tenure_id:
        letter.tenures = list(game.tenures.current())
        letter.tenure = next((each for each in letter.tenures if each.pk == first.tenure_id), None)
        if not letter.tenure:
            return None
        letter.link_token = tokens.for_seat(letter.tenure)
        letter.decisions = list(game.decisions.all())
        letter.talk = unheard(letter.tenure, letter.tenure.told_message)
        letter.reports = orders.reports(letter.tenure, after=letter.tenure.told_report)
        letter.orders = orders.orders_of(letter.tenure)
        # This mail ends the player's wait, so it names the deadline that they will then have.
        deadlines.derive([letter.decision] if letter.decision else [], resumed=Pause.Cause.MAIL)
        rows = [row for row in rows if _still_holds(row, letter)]
    elif first.topic == "signin":
        letter.link_token = signin.start_signin_clock(first.data["token"])
        rows = rows if letter.link_token else []
    elif game and not game.started_at:
        letter.link_token = tokens.for_invitation(game, player)
    letter.notes = [Note(row.topic, row.data) for row in rows]
    return letter if rows else None


def _still_holds(row: Outbox, letter: Letter) -> bool:
    assert letter.game and letter.tenure
    if row.topic == "result":
        return not letter.tenure.told_result
    if row.topic == "start":
        return letter.tenure.told_version is None
    if row.topic == "mention":
        return bool(letter.talk)
    if row.data.get("about_orders"):
        return bool(letter.reports)
    if row.decision is None:
        return True
    decision = letter.decision
    if not decision or decision.number != row.decision or letter.game.status != Game.Status.PLAYING:
        return False
    return row.topic != "ask" or not decision.is_told


def settle(bag: Bag, sent: Mail | None = None) -> None:
    """These rows are done with: `sent` has gone, or nothing will."""
    with _lock(bag.rows[0]) as game:
        bag.stored.delete()
        if sent:
            Mail.objects.filter(pk=sent.pk).update(sent_at=timezone.now())
        if game and (tenure := bag.rows[0].tenure):
            if sent and bag.letter:
                _mark_told(bag.letter, sent)
            deadlines.start_clocks(game, Pause.Cause.MAIL, tenure)


def _mark_told(letter: Letter, sent: Mail) -> None:
    """Only as far as this mail went: more may have happened while it was being sent."""
    assert letter.game and letter.tenure
    tenure = letter.tenure
    Tenure.objects.filter(pk=tenure.pk).update(
        told_version=sent.version,
        told_result=letter.game.is_over,
        told_message=letter.talk[-1].id if letter.talk else tenure.told_message,
        told_report=letter.reports[-1].pk if letter.reports else tenure.told_report,
    )
    if sent.decision is not None:
        tenure.decisions.filter(number=sent.decision).update(is_told=True)


def put_back(bag: Bag, error: str, delay: timedelta) -> None:
    attempts = max(row.attempts for row in bag.rows) + 1
    bag.stored.update(
        claimed_until=None, attempts=attempts, error=error[:200], due_at=timezone.now() + delay
    )
