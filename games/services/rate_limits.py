"""How often an address or a client may do the things that cost others something.

A window opens with the first use. The counts are rows, so all processes share them, and they
are rolled back with the caller's transaction, so what is refused costs nothing.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Player
from games.models.player import mailbox_of
from games.models.site import RateCount

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


class OverLimit(Refusal):
    def __init__(self, cause: str, wait: timedelta) -> None:
        super().__init__(f"{cause} {_try_again(wait)}")
        self.seconds = math.ceil(wait.total_seconds())


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    window: timedelta
    cause: str


_CALLS_PER_SEAT = Limit("call", 4, DAY, gettext_noop("You have called the table four times today."))
_JOINERS_PER_GAME = Limit(
    "join-game", 20, DAY, gettext_noop("Too many people have used this join link today.")
)
SIGNINS_PER_ADDRESS = Limit(
    "signin-address",
    5,
    HOUR,
    gettext_noop("We have sent this address several links within the hour. Use one of those."),
)
SIGNINS_PER_CLIENT = Limit(
    "signin-client", 40, HOUR, gettext_noop("Your network has asked for too many sign-in links.")
)
NEW_ADDRESSES_PER_PLAYER = Limit(
    "address-player", 5, DAY, gettext_noop("You have asked to change your address too often today.")
)
# Apart from sign-ins, whose count would show that someone uses the address.
NEW_ADDRESSES_PER_MAILBOX = Limit(
    "address-mailbox",
    5,
    HOUR,
    gettext_noop("We have sent this address several links within the hour. Use one of those."),
)
INVITATIONS_PER_HOST = Limit(
    "invite-host",
    100,
    DAY,
    gettext_noop("That is more invitations than one host may send in a day. Share the join link."),
)
INVITATIONS_PER_CLIENT = Limit(
    "invite-client", 200, DAY, gettext_noop("Your network has sent too many invitations.")
)
INVITATIONS_PER_INVITEE = Limit(
    "invite-invitee",
    20,
    DAY,
    gettext_noop("{address} has had too many invitations today. Give them the join link."),
)
GAMES_PER_ADDRESS = Limit(
    "game-address", 20, DAY, gettext_noop("You have set up as many games as one may in a day.")
)
GAMES_PER_CLIENT = Limit(
    "game-client", 60, DAY, gettext_noop("Your network has set up too many games.")
)
PRACTICE_PER_CLIENT = Limit(
    "practice-client", 40, HOUR, gettext_noop("Your network has started too many practice games.")
)
REPORTS_PER_ADDRESS = Limit(
    "report-address", 10, DAY, gettext_noop("You have sent as many reports as one may in a day.")
)
REPORTS_PER_CLIENT = Limit(
    "report-client", 30, DAY, gettext_noop("Your network has sent too many reports.")
)
LINKS_PER_SEAT = Limit(
    "link-seat", 2, DAY, gettext_noop("This link was asked for twice today. Look in your inbox.")
)
LINKS_PER_CLIENT = Limit(
    "link-client", 20, DAY, gettext_noop("Your network has asked for too many seats’ links.")
)
CHAT_TESTS_PER_HOST = Limit(
    "chat-test-host", 10, HOUR, gettext_noop("You have sent too many test messages.")
)
CHAT_TESTS_PER_CLIENT = Limit(
    "chat-test-client", 30, HOUR, gettext_noop("Your network has sent too many test messages.")
)
BAD_TOKENS_PER_CLIENT = Limit(
    "token-client",
    20,
    timedelta(minutes=10),
    gettext_noop("Your network has tried too many links that do not work."),
)
_UNREACHED_PER_PLAYER = Limit("unreached", 1, 2.5 * DAY, "")  # Longer than we go on trying.

# Blank outside a request: a reply by mail and a command have no client.
_client: ContextVar[str] = ContextVar("client", default="")


@contextmanager
def serving(client: str) -> Iterator[None]:
    mark = _client.set(client)
    try:
        yield
    finally:
        _client.reset(mark)


# Each of these counts one use, or raises `OverLimit` and counts nothing.


@transaction.atomic
def signin(address: str) -> None:
    _spend(SIGNINS_PER_ADDRESS, mailbox_of(address), shown=address)
    _spend(SIGNINS_PER_CLIENT, _client.get())


@transaction.atomic
def new_address(player: Player, address: str) -> None:
    _spend(NEW_ADDRESSES_PER_PLAYER, player.slug)
    _spend(NEW_ADDRESSES_PER_MAILBOX, mailbox_of(address), shown=address)
    _spend(SIGNINS_PER_CLIENT, _client.get())


@transaction.atomic
def invitations(
    host: Player | None, addresses: Iterable[str | None], names: Mapping[str, str] | None = None
) -> None:
    """`names` are what a refusal calls those whose address the host did not type."""
    # One order of locks for all hosts.
    if invitees := sorted(filter(None, addresses), key=mailbox_of):
        _spend(INVITATIONS_PER_HOST, _subject(host), len(invitees))
        _spend(INVITATIONS_PER_CLIENT, _client.get(), len(invitees))
        for address in invitees:
            shown = (names or {}).get(address, address)
            _spend(INVITATIONS_PER_INVITEE, mailbox_of(address), shown=shown)


@transaction.atomic
def new_game(host: Player) -> None:
    _spend(GAMES_PER_ADDRESS, _subject(host))
    _spend(GAMES_PER_CLIENT, _client.get())


def join_link(game_id: int) -> None:
    _spend(_JOINERS_PER_GAME, str(game_id))


def practice_game() -> None:
    _spend(PRACTICE_PER_CLIENT, _client.get())


@transaction.atomic
def report(reporter: Player | None) -> None:
    _spend(REPORTS_PER_ADDRESS, _subject(reporter))
    _spend(REPORTS_PER_CLIENT, _client.get())


@transaction.atomic
def seat_link(seat_id: int) -> None:
    _spend(LINKS_PER_SEAT, str(seat_id))
    _spend(LINKS_PER_CLIENT, _client.get())


@transaction.atomic
def call(tenure_id: int) -> None:
    _spend(_CALLS_PER_SEAT, str(tenure_id))


def chat_test(host: Player) -> None:
    _spend(CHAT_TESTS_PER_HOST, _subject(host))
    _spend(CHAT_TESTS_PER_CLIENT, _client.get())


def bad_token() -> None:
    _spend(BAD_TOKENS_PER_CLIENT, _client.get())


def may_tell_of_unreached(game_id: int, player_id: int) -> bool:
    """A host hears once of each friend whom our mail does not reach, and not at every try."""
    try:
        _spend(_UNREACHED_PER_PLAYER, f"{game_id} {player_id}")
    except OverLimit:
        return False
    return True


def signed_in(address: str) -> None:
    """The links were wanted, so the address starts afresh."""
    RateCount.objects.filter(key=_key(SIGNINS_PER_ADDRESS, mailbox_of(address))).delete()


def _subject(player: Player | None) -> str:
    """The mailbox where there is one, so that deleting an account resets nothing."""
    return (player.mailbox or player.slug) if player else ""


def _key(limit: Limit, subject: str) -> str:
    return salted_hmac(limit.name, subject, algorithm="sha256").hexdigest()


def _spend(limit: Limit, subject: str, uses: int = 1, shown: str = "") -> None:
    if not subject:
        return
    key, now = _key(limit, subject), timezone.now()
    # A flood is turned away by a read, so that it never queues for the write lock.
    if counted := RateCount.objects.filter(key=key, ends_at__gt=now).first():
        _check(limit, shown, counted, uses, now)
    with transaction.atomic():
        fresh = {"ends_at": now + limit.window}
        counted = RateCount.objects.select_for_update().get_or_create(key=key, defaults=fresh)[0]
        if counted.ends_at <= now:
            counted.count, counted.ends_at = 0, now + limit.window
        _check(limit, shown, counted, uses, now)
        counted.count += uses
        counted.save()


def _check(limit: Limit, shown: str, counted: RateCount, uses: int, now: datetime) -> None:
    if counted.count + uses > limit.most:
        raise OverLimit(fill(_(limit.cause), address=shown), counted.ends_at - now)


def _try_again(wait: timedelta) -> str:
    if wait > HOUR:
        count = math.ceil(wait / HOUR)
        sentence = ngettext("Try again in {count} hour.", "Try again in {count} hours.", count)
    else:
        count = math.ceil(wait / timedelta(minutes=1))
        sentence = ngettext("Try again in {count} minute.", "Try again in {count} minutes.", count)
    return fill(sentence, count=count)
