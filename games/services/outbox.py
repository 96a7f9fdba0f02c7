"""Writes down who must be told what. Nothing else adds or cancels a row; the channels send them."""

from collections.abc import Collection, Iterable
from dataclasses import asdict
from datetime import datetime, timedelta

from django.db.models import Exists, QuerySet
from django.utils import timezone

from games.models import Decision, Device, Game, GroupChat, Invitation, Outbox, Player, Tenure
from games.models.mail import EMAIL, GROUP_CHAT, PUSH
from games.models.prepared import insert, prepared
from games.notices import topics
from games.notices.topics import Notice, Speed, To
from games.selectors import permissions
from games.selectors.table import tenures_of
from games.services.jobs import Job, nudge

# A question that takes longer than this to go out, or than a twentieth of its time, stops its
# player's clock.
LATE = timedelta(seconds=5)
GATHER = timedelta(minutes=2)
MENTIONS_APART = timedelta(hours=1)
GROUP_GATHER = timedelta(minutes=10)


def tell(
    notice: Notice,
    game: Game | None = None,
    *,
    seat: Tenure | None = None,
    player: Player | None = None,
    delay: timedelta = timedelta(),
) -> list[Player]:
    """Owe a notice to those whom `topics.TOPICS` names for it, and return them.

    What a seat is owed becomes one mail. Anything else is a mail of its own.
    """
    seats: Iterable[Tenure] = ()
    people: Iterable[Player | None] = ()
    match notice.rule.to:
        case To.NAMED if seat or player:
            seats, people = ([seat], ()) if seat else ((), [player])
        case To.TABLE if game:
            seats = tenures_of(game)
        case To.OTHER_SEATS if game and seat:
            seats = game.tenures.current().exclude(pk=seat.pk)
        case To.HOST if game:
            people = [game.host]
        case To.LOBBY | To.GUESTS if game:
            places = game.invitations.filter(status=Invitation.Status.JOINED)
            if notice.rule.to is To.GUESTS:
                places = places.exclude(player=game.host_id)
            people = [each.player for each in places.select_related("player")]
        case To.MODERATORS:
            people, game = permissions.moderators(outside=game), None
        case _:
            raise ValueError(f"{type(notice).__name__} goes to {notice.rule.to}: say whose.")
    rows = [row for each in seats for row in _rows(notice, each.player, each.game_id, each, delay)]
    if seat and holds_up_a_question(notice):
        for decision in seat.decisions.filter(bot_at=None):
            _stop_clock_if_late(rows, decision)
    game_id = game.pk if game else None
    rows += [row for each in people for row in _rows(notice, each, game_id, None, delay)]
    _add(rows)
    return [row.player for row in rows if row.channel == EMAIL]


def ask(
    decisions: Iterable[Decision], *, reminder: bool = False, delay: timedelta = timedelta()
) -> None:
    """Put these questions, unless they have been answered by then."""
    notice, rows = topics.Reminder() if reminder else topics.Ask(), []
    for decision in decisions:
        seat = decision.tenure
        asking = _rows(notice, seat.player, seat.game_id, seat, delay)
        for row in asking:
            row.decision = decision.number
        _stop_clock_if_late(asking, decision)
        rows += asking
    _add(rows)


def holds_up_a_question(notice: Notice) -> bool:
    """Whether a player who has a question open needs this mail before they can answer it."""
    if isinstance(notice, topics.Receipt):
        return bool(notice.read_back or notice.problems or notice.opening or notice.show)
    return isinstance(notice, topics.NewLinks | topics.LinkAsked | topics.Resent)


def _stop_clock_if_late(rows: Iterable[Outbox], decision: Decision) -> None:
    late = min(LATE, decision.allowance / 20) if decision.allowance else LATE
    for row in rows:
        if row.channel == EMAIL:
            row.stop_clock_at = row.owed_at + late


def ask_again(decisions: QuerySet[Decision]) -> None:
    """Put each of these that a person must answer, even if it has been sent before."""
    asked = decisions.filter(bot_at=None)
    asked.update(is_told=False)
    ask(asked.select_related("tenure__player"))


def mention(seat: Tenure) -> None:
    """At most one an hour. The one that is waiting carries all the talk up to then."""
    owed = seat.owed.filter(topic=topics.Mention().rule.topic)
    if seat.player and seat.player.takes_mail:  # What another channel holds back delays no mail.
        owed = owed.filter(channel=EMAIL)
    if owed.filter(is_claimed=False).exists():
        return
    sent = seat.mails.filter(kind="chat").exclude(sent_at=None).order_by("sent_at").last()
    delay = timedelta()
    if owed.exists():  # It is being sent at this moment, without the new message.
        delay = MENTIONS_APART + GATHER
    elif sent and sent.sent_at:
        delay = min(sent.sent_at - timezone.now(), timedelta()) + MENTIONS_APART
    tell(topics.Mention(), seat=seat, delay=delay)


@prepared
def _chat_with_no_post_owed(game: int) -> QuerySet[GroupChat, int]:
    owed = Outbox.objects.filter(game=game, channel=GROUP_CHAT)
    return GroupChat.objects.filter(~Exists(owed), game=game).values_list("owner", flat=True)


def tell_group(game: Game) -> None:
    """Something public has happened. A post that is owed already will tell that too."""
    for owner in _chat_with_no_post_owed(game.pk):
        at, topic = timezone.now() + GROUP_GATHER, topics.GroupNews().rule.topic
        game.owed.create(topic=topic, channel=GROUP_CHAT, player_id=owner, owed_at=at, due_at=at)


@prepared
def _owed_to(seat: int) -> QuerySet[Outbox]:
    return Outbox.objects.filter(tenure=seat)


def owed_to(seat: Tenure) -> list[Outbox]:
    return _owed_to(seat.pk)


def awaits(seat: Tenure, notice: Notice) -> bool:
    """Whether such a mail is owed to the seat, and no sender has taken it yet."""
    return seat.owed.filter(topic=notice.rule.topic, channel=EMAIL, is_claimed=False).exists()


def earliest(rule: topics.Rule, player: Player, at: datetime) -> datetime:
    """`at`, or the player's morning if this must not wake them."""
    if rule.waits_for_morning:
        return player.hours.next_awake(at)
    if rule.at_night or not player.has_night or (morning := player.hours.next_awake(at)) == at:
        return at
    return morning + GATHER if player.gazette_at else morning  # The gazette may carry it.


def withdraw(notice: Notice, game: Game, seat: Tenure | None = None) -> None:
    """It has stopped being true while it waited for the morning."""
    rows = game.owed.filter(topic=notice.rule.topic, is_claimed=False, owed_at__gt=timezone.now())
    (rows.filter(tenure=seat) if seat else rows).delete()


def is_still_to_ask(decision: Decision) -> bool:
    """Only a mail counts as having asked."""
    rows = Outbox.objects.filter(game=decision.game_id, decision=decision.number, channel=EMAIL)
    return rows.filter(topic=topics.Ask().rule.topic).exists()


def is_about_to_tell(player: Player, game: Game | None) -> bool:
    """Whether a mail that no sender has taken yet is due to them."""
    rows = player.owed.filter(game=game, channel=EMAIL, is_claimed=False)
    return rows.filter(due_at__lte=timezone.now()).exclude(topic__in=topics.ALONE).exists()


def is_waiting(notice: Notice, player: Player, game: int) -> bool:
    """Whether one like it is owed, which no sender has taken yet."""
    return player.owed.filter(game=game, topic=notice.rule.topic, is_claimed=False).exists()


def hurry(seat: Tenure) -> None:
    """Try at once what is waiting for its next try."""
    seat.owed.update(due_at=timezone.now())


def hurry_what_is_owed(seat: Tenure) -> None:
    """Likewise its questions, and all else that is not meant for later."""
    now, untried = timezone.now(), seat.owed.filter(tried_at=None)
    untried.filter(owed_at__gt=now, decision__isnull=False).update(owed_at=now)
    untried.filter(owed_at__lte=now).update(due_at=now)


def let_clock_run(seat: Tenure, decision: int) -> bool:
    """Whether that question's mail is still owed. Its lateness now stops no clock."""
    return bool(seat.owed.filter(decision=decision, channel=EMAIL).update(stop_clock_at=None))


def hurry_all(player: Player) -> None:
    """Likewise, for all that has failed to reach this person."""
    player.owed.filter(channel=EMAIL).exclude(tried_at=None).update(due_at=timezone.now())


@prepared
def _unclaimed_questions(game: int) -> QuerySet[Outbox, tuple[int, int | None]]:
    rows = Outbox.objects.filter(game=game, is_claimed=False, decision__isnull=False)
    return rows.values_list("pk", "decision")


def cancel_questions(game: Game, numbers: Collection[int] | None = None) -> None:
    """These decisions, or all. A row that is being sent stays, or a second sender might take up
    its seat."""
    questions = _unclaimed_questions(game.pk)
    if ids := [pk for pk, number in questions if numbers is None or number in numbers]:
        Outbox.objects.filter(pk__in=ids, is_claimed=False).delete()


def cancel_all(notice: Notice) -> None:
    Outbox.objects.filter(topic=notice.rule.topic, is_claimed=False).delete()


def cancel_unsent(seat: Tenure, notice: Notice) -> None:
    seat.owed.filter(topic=notice.rule.topic, is_claimed=False).delete()


def cancel_for_player(player: Player, notice: Notice, game: Game | None = None) -> None:
    player.owed.filter(game=game, topic=notice.rule.topic, is_claimed=False).delete()


def cancel_for_seat(seat: Tenure) -> None:
    seat.owed.all().delete()


def cancel_for_group(game: Game) -> None:
    game.owed.filter(channel=GROUP_CHAT).delete()


def cancel_for_lobby(game: Game, player: Player | None = None) -> None:
    """When it closes, or closes to this player. Receipts and audit notices are still owed."""
    kept = (topics.Receipt, topics.Audited)
    rows = game.owed.exclude(
        topic__in=[rule.topic for kind, rule in topics.TOPICS.items() if issubclass(kind, kept)]
    )
    (rows.filter(player=player) if player else rows).delete()


@prepared
def _devices(player: int) -> QuerySet[Device, int]:
    return Device.objects.filter(player=player, lapsed_at=None).values_list("pk", flat=True)


def _rows(
    notice: Notice, player: Player | None, game: int | None, seat: Tenure | None, delay: timedelta
) -> list[Outbox]:
    if not player or (notice.rule.followers_only and not player.follows_games):
        return []
    at = _when(notice.rule, player, delay)
    channels = [EMAIL] if player.email else []
    if notice.rule.pushed and _devices(player.pk):
        channels.append(PUSH)
    return [
        Outbox(
            topic=notice.rule.topic,
            data=asdict(notice),
            channel=channel,
            player=player,
            game_id=game,
            tenure=seat,
            owed_at=at,
            due_at=at,
        )
        for channel in channels
    ]


def _when(rule: topics.Rule, player: Player, delay: timedelta) -> datetime:
    at = timezone.now() + max(delay, GATHER if rule.speed is Speed.GATHERED else timedelta())
    return earliest(rule, player, at)


def _add(rows: list[Outbox]) -> None:
    for row in rows:
        insert(row)
    for channel in {row.channel for row in rows}:
        nudge(Job.MAIL if channel == EMAIL else Job.PUSH)
