"""A club's next game: calling it, and starting it when its time has come."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import Max, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Club, Game, GroupChat, Invitation, Member, Player, Tenure
from games.models.club import MOST_MEMBERS, RESTS_AFTER
from games.notices import topics
from games.presenters.text.times import full_moment
from games.selectors import clubs
from games.services import checks, outbox, rate_limits, tokens
from games.services.accounts import signin
from games.services.clocks import faults
from games.services.locks import LockedGame, locked
from games.services.seating import group_chat, lobby, members, starting

GOOD_SIZE = 5
FURTHEST = timedelta(days=60)
_LEAST_NOTICE = timedelta(days=1)  # Of a call that nobody made.
_MAY_STILL_JOIN = (Invitation.Status.INVITED, Invitation.Status.DECLINED)
Status = Member.Status


def rematch(tenure: Tenure, at: datetime | None = None) -> Game:
    """From a finished table, which becomes a club if it is in none."""
    with locked(tenure.game_id) as game:
        player = checks.holder(game, tenure).player
        assert player
        if not game.is_over:
            raise Refusal(_("A rematch has to wait until this game is over."))
        if not player.email:
            again = starting.like(game, name=game.name, host=player, bots=game.seats.count() - 1)
            starting.start_new(again, [(player, tenure.name), *[None] * again.bots])
            return Game.objects.get(pk=again.pk)
        club = game.club or _found(game)
        begun = club.games.filter(
            status__in=Game.LIVE, pk__gt=game.pk, started_at__gte=game.ended_at
        )
        if begun and not (at or club.call):
            if own := begun.filter(tenures__player=player, tenures__ended_at=None).first():
                return own
            raise Refusal(_("The rematch has started without you."))
        _list_its_players(club, game)
        signin.confirm(player, tenure.name)  # They came by a link or an address that we mailed.
        return call(club, player, tenure.name, at)


def _found(game: LockedGame) -> Club:
    chat = GroupChat.objects.filter(game=game, owner=game.host_id or 0).first()
    is_seated = game.tenures.current().filter(player=game.host_id or 0).exists()
    game.club = Club.objects.create(
        name=game.name, keeper=game.host if is_seated else None, chat_url=chat.url if chat else ""
    )
    game.save(update_fields=["club"])
    return game.club


def _list_its_players(club: Club, game: Game) -> None:
    for seat in game.tenures.current().filter(player__email__isnull=False):
        has_room = club.members.on_the_roster().count() < MOST_MEMBERS
        if seat.player and has_room and not members.at_mailbox(club, seat.player):
            members.put(club, seat.player, seat.name, Status.PLAYED)


@transaction.atomic
def call(club: Club, caller: Player, name: str, at: datetime | None = None) -> Game:
    """The first to call asks the rest, and whoever calls later says yes.

    With no time, the caller hosts it, and it starts once all have answered.
    """
    if at and not timezone.now() < at <= timezone.now() + FURTHEST:
        raise Refusal(_("Name a day, or a time, that is still to come and within 60 days."))
    if (game := club.call) and at:
        _move(club, game, caller, at)
    elif not game:
        rate_limits.new_game(caller)
        game = _open(club, caller, at)
    lobby.join(game, caller, name)
    game = club.games.filter(invitations__player=caller).latest("pk")  # It may have been split.
    if game.host == caller and not (game.started_at or game.starts_at or game.is_ready_told):
        Game.objects.filter(pk=game.pk).update(is_ready_told=True)
        outbox.tell(topics.RematchOpened(), game)
    return game


def _open(club: Club, caller: Player | None, at: datetime | None) -> Game:
    last = club.games.exclude(started_at=None).latest("pk")
    game = starting.like(last, name=starting.next_name(club), starts_at=at)
    game.host, game.fills_to = (None, GOOD_SIZE) if at else (caller, last.seats.count())
    try:
        with transaction.atomic():
            game.save()
    except IntegrityError:  # Another member has called it at this very moment.
        return club.games.get(status=Game.Status.LOBBY)
    club.change(caller=caller)
    tokens.for_joining(game)
    group_chat.from_the_club(game)
    with locked(game.pk) as game:
        if caller:
            game.invitations.create(player=caller, name="")
        lobby.ask_members(game, _free_on(club, at).exclude(player=caller), caller or club.keeper)
    return game


def _free_on(club: Club, at: datetime | None) -> QuerySet[Member]:
    asked = club.members.on_the_roster().exclude(status=Status.INVITED)
    return asked.exclude(out_until__gt=at or timezone.now())


def _move(club: Club, game: Game, by: Player, at: datetime) -> None:
    """Anyone may give it its first time. Only its caller and the keeper may change that."""
    keeper = clubs.keeper_of(club)
    if game.starts_at and by.pk not in (club.caller_id, keeper and keeper.player_id):
        if game.starts_at.astimezone(by.zone).date() == at.astimezone(by.zone).date():
            return
        sentence = _(
            "The next game is called for {when}. Only its caller or the keeper can move it."
        )
        raise Refusal(fill(sentence, when=full_moment(game.starts_at, by.zone)))
    if at == game.starts_at:
        return
    with lobby.gathering(game) as game:
        rate_limits.new_game(by)
        game.starts_at, game.fills_to = at, max(game.fills_to, GOOD_SIZE)
        game.save(update_fields=["starts_at", "fills_to"])
        club.change(caller=by)
        free = _free_on(club, at)
        for member in club.members.exclude(pk__in=free).exclude(player=by):
            lobby.release(game, member.player)
        for place in lobby.joined(game).exclude(player=by):
            outbox.cancel_for_player(place.player, topics.Invite(), game)
            outbox.tell(topics.Invite(is_moved=True), game, player=place.player)
        undecided = game.invitations.filter(
            status__in=_MAY_STILL_JOIN, player__in=free.values("player")
        )
        lobby.ask_again(game, undecided.exclude(player=by), by)
        asked = game.invitations.values("player")
        lobby.ask_members(game, free.exclude(player__in=asked).exclude(player=by), by)


def due(now: datetime) -> QuerySet[Game]:
    return Game.objects.filter(starts_at__lte=now, status=Game.Status.LOBBY, set_aside_at=None)


def start_due(horizon: datetime) -> Iterator[None]:
    for pk in due(horizon).values_list("pk", flat=True):
        with faults.contained(pk), locked(pk) as game:
            if due(horizon).filter(pk=pk).exists():
                _start_or_give_up(game)
        yield


def _start_or_give_up(game: LockedGame) -> None:
    assert game.club
    club = game.club
    willing = [each.player for each in lobby.joined(game).filter(player__banned_at=None)]
    is_alone = willing and _free_on(club, game.starts_at).count() == 1 == game.invitations.count()
    if len(willing) > 1 or is_alone:
        lobby.start_now(game)
        return
    lobby.close(game)
    group_chat.forget(game)
    notice: topics.ClubNews = topics.ClubRests() if club.is_resting else topics.TooFew()
    if club.every and not club.is_resting and _call_by_itself(club, timezone.now()):
        notice = topics.TooFewSoAgain()
    keeper = clubs.keeper_of(club)
    concerned = Q(player__in=[*willing, club.caller]) | Q(pk=keeper.pk if keeper else 0)
    for member in club.members.on_the_roster().filter(concerned):
        outbox.tell(notice, club.first_game, player=member.player)


def _call_by_itself(club: Club, since: datetime) -> Game | None:
    """None if a limit on invitations stands in the way."""
    assert club.every
    with suppress(Refusal), transaction.atomic():
        return _open(club, None, max(since + club.every, timezone.now() + _LEAST_NOTICE))
    return None


def keep_going() -> None:
    """A periodic job: starts the rematches that wait for nobody, and calls the regular games."""
    for game in Game.objects.filter(club__isnull=False, status=Game.Status.LOBBY, starts_at=None):
        if lobby.is_settled(game) and not game.set_aside_at:
            with faults.contained(game.pk), suppress(Refusal), locked(game.pk) as fresh:
                lobby.start_if_settled(fresh)
    idle = Club.objects.filter(every__isnull=False, missed_calls__lt=RESTS_AFTER).exclude(
        games__status__in=(Game.Status.LOBBY, *Game.LIVE)
    )
    for club in idle.annotate(last_end=Max("games__ended_at")):
        _call_by_itself(club, club.last_end)
