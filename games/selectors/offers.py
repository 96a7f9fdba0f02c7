"""Finding offers, and what has happened since one was made."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

import engine
from engine import events as e
from games.common.text import fill
from games.models import Game, Move, Offer, Player, Tenure, Token
from games.models.offers import Choice
from games.models.prepared import prepared
from games.orders.choosing import has_fever, nears_the_end
from games.orders.notation import Kind, ParsedOrder, Queued, is_action
from games.selectors import knowledge
from games.selectors.links import tidy
from games.selectors.log import steps

LIFE = timedelta(days=3)  # Of a read-back with no move. One with a move lasts as its question does.
_LONGEST_TURN = 60  # In moves.


@prepared
def _current(tenure: int) -> QuerySet[Tenure]:
    return Tenure.objects.filter(pk=tenure).current()


def current_tenure(pk: int | None) -> Tenure | None:
    """The one that a mail or an offer was for, unless it has ended."""
    return next(iter(_current(pk)), None) if pk else None


# A mail's buttons


def buttons_by_key(key: str) -> Offer | None:
    found = Offer.objects.filter(key=tidy(key), is_read_back=False)
    return found.select_related("player", "tenure__game", "tenure__seat").first()


def buttons_of(tenure: Tenure, pk: int) -> Offer | None:
    return tenure.offers.filter(pk=pk, is_read_back=False).first()


def seat_key(offer: Offer) -> str | None:
    """None once its mail is revoked. One query, so that it never gives a key made after that."""
    keys = Token.objects.live().filter(
        kind=Token.Kind.SEAT,
        tenure__ended_at=None,
        tenure__mails=offer.mail_id,
        tenure__mails__revoked_at=None,
    )
    return keys.values_list("key", flat=True).first()


def answer_to(offer: Offer, tenure: Tenure, *, is_atlantis: bool) -> Move | None:
    """The seat's own move that has used up a choice of this offer."""
    if is_atlantis:
        return tenure.moves.filter(text="atlantis", number__gt=offer.version or 0).first()
    if offer.decision is None:
        return None
    return tenure.moves.filter(decision=offer.decision).exclude(text="atlantis").first()


# Read-backs


def read_backs() -> QuerySet[Offer]:
    return Offer.objects.filter(is_read_back=True)


def read_back_by_key(key: str) -> Offer | None:
    found = read_backs().filter(key=tidy(key), player__banned_at=None)
    return found.select_related("player", "game", "tenure", "mail").first()


def waiting_read_back(tenure: Tenure) -> Offer | None:
    latest = read_backs().filter(tenure=tenure, state=Offer.State.OPEN).order_by("pk").last()
    return latest if latest and not why_read_back_closed(latest) else None


def meant_by_yes(read_back: Offer) -> Choice | None:
    """A. Among readings that were sent with numbers, it is the only one that is no extra."""
    readings: list[Choice] = read_back.choices
    if len(readings) == 1 or "letter" in readings[0]:
        return readings[0]
    plain = [each for each in readings if not each["plan"].get("is_extra")]
    return plain[0] if len(plain) == 1 else None


def words_to_post(reading: Choice) -> str:
    return "\n".join(text for name, text in reading["plan"]["commands"] if name == "say")


def unposted_words(player: Player, game: Game | None) -> str:
    """What the player's latest read-back offered to tell the table, unless it has been told."""
    recent = read_backs().filter(player=player, game=game, created_at__gt=timezone.now() - LIFE)
    latest = recent.order_by("pk").last()
    words = next(filter(None, map(words_to_post, latest.choices if latest else [])), "")
    is_told = game and game.messages.filter(tenure__player=player, text=words).exists()
    return "" if is_told else words


def holds_a_move(read_back: Offer) -> bool:
    """For now, or for the next turn."""
    plans = [each["plan"] for each in read_back.choices]
    return any(plan["move"] or Kind.QUEUE in dict(plan["commands"]) for plan in plans)


def why_read_back_closed(read_back: Offer) -> str:
    """A public sentence, or nothing while a yes would count."""
    match read_back.state:
        case Offer.State.DONE:
            return _("You have confirmed that already, and it was done once.")
        case Offer.State.DECLINED:
            return _("You said no to that, so it was not done.")
        case Offer.State.REPLACED:
            return _("A later reply of yours took the place of that one, so it was not done.")
    if is_revoked(read_back):
        return _("The seat has changed hands or has new links, so that was not done.")
    if read_back.decision is not None or read_back.version is not None:
        if not _is_still_asked(read_back):
            return _("That question is no longer open, so this move was not played.")
    elif timezone.now() - read_back.created_at > LIFE:
        return fill(_("We asked that over {days} days ago, so it was not done."), days=LIFE.days)
    return ""


def is_revoked(read_back: Offer) -> bool:
    """Whoever has a mail that carried it has its key."""
    return read_back.put_by.exclude(revoked_at=None).exists()


def _is_still_asked(read_back: Offer) -> bool:
    game = Game.objects.filter(pk=read_back.game_id or 0, status__in=Game.LIVE)
    if read_back.decision is None:
        return game.filter(version=read_back.version or 0).exists()
    return game.filter(
        decisions__number=read_back.decision, decisions__tenure=read_back.tenure_id
    ).exists()


# What has happened since, by public facts only


class Since(NamedTuple):
    is_played: bool  # The seat's next action, by whoever played it. A forced card is none.
    events: list[e.Event]


def since_asked(tenure: Tenure, version: int) -> Since:
    moves = Move.objects.filter(game=tenure.game_id, number__gt=version)
    events: list[e.Event] = []
    is_played = False
    for seat, text, stored in moves.values_list("seat", "text", "events"):
        if not is_played and seat == tenure.number and is_action(text):
            is_played = seat == (_last_to_begin(events) or _turn_at(tenure, version))
        events += knowledge.heard(stored, None)
    return Since(is_played, events)


def why_stale(tenure: Tenure, version: int, kind: Kind, order: ParsedOrder | None) -> str:
    """What would have ended the order, had it been given at `version`, refuses it now.

    `order` is None for a withdrawal. Empty while the offer holds.
    """
    is_played, events = since_asked(tenure, version)
    if is_played and kind in (Kind.QUEUE, Kind.THEN):
        return played_already()
    if order and has_fever(events, tenure.number):
        return _("Cabin Fever has struck you since that mail, so look at your side first.")
    if not isinstance(order, Queued):
        return ""
    if nears_the_end(events):
        return _("The row has been shuffled since that mail, and the end is near.")
    named = {slot for each in order.choices for slot in engine.parse_move(each[0]).slots}
    for event in events:
        if isinstance(event, e.Revealed) and event.slot in named:
            sentence = _("Card {slot} has been replaced since that mail. Please choose again.")
            return fill(sentence, slot=event.slot)
    return ""


def played_already() -> str:
    return _("That turn has been played already, so nothing was changed.")


def _last_to_begin(events: list[e.Event]) -> int | None:
    return next((each.seat for each in reversed(events) if isinstance(each, e.TurnBegan)), None)


def _turn_at(tenure: Tenure, version: int) -> int | None:
    recent = steps(tenure.game, None, version - _LONGEST_TURN)
    return _last_to_begin([x for step in recent if step.version <= version for x in step.events])
