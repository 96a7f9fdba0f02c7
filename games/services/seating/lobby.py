"""Gathering players for a game."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common import pace
from games.common.addresses import Addressee
from games.common.errors import Forbidden, Refusal
from games.common.text import fill
from games.models import Club, Game, Invitation, Member, Player, Token
from games.models.game import MOST_SEATS
from games.models.player import mailbox_of
from games.notices import topics
from games.selectors import clubs, permissions
from games.selectors.lobby import bots_for
from games.services import audit, checks, outbox, rate_limits, tokens
from games.services.accounts import preferences, signin
from games.services.locks import LockedGame, locked, needs_lock
from games.services.seating import group_chat, lobby_talk, members, starting

MOST_INVITATIONS = 30
MOST_SENDS = 2  # The invitation, and one more.
_WAIT_FOR_THE_UNREACHED = timedelta(days=1)
Status = Invitation.Status


@transaction.atomic
def create(host: Player, game: Game) -> Game:
    """Save a new game, with its host in the lobby."""
    if not host.confirmed_at or Player.objects.is_barred(host.email):
        raise Refusal(_("Sign in first, so that we know that your address is yours."))
    checks.may_host(host)
    rate_limits.new_game(host)
    game.host = host
    game.save()
    game.invitations.create(player=host, name=_name_of(host), status=Status.JOINED)
    tokens.for_joining(game)
    return game


@contextmanager
def gathering(game: Game, host: Player | None = None) -> Iterator[LockedGame]:
    """`host` is whoever acts, if only the host may."""
    with locked(game.pk) as fresh:
        if host:
            checks.host(fresh, host)
        checks.gathering(fresh)
        yield fresh


def _name_of(player: Player) -> str:
    return player.name or Addressee("", player.email or "").called


def joined(game: Game) -> QuerySet[Invitation]:
    return game.invitations.joined().select_related("player")


def invite(
    game: Game,
    host: Player,
    invitees: Sequence[Addressee],
    language: str = "",
    time_zone: str = "",
) -> int:
    """Returns how many were new: naming a mailbox again sends nothing, unless it was removed."""
    with gathering(game, host) as game:
        places = list(game.invitations.select_related("player"))
        known = {each.player.mailbox for each in places if each.status != Status.WITHDRAWN}
        removed = {each.player.mailbox: each for each in places if each.status == Status.WITHDRAWN}
        new = [each for each in _one_a_mailbox(invitees) if mailbox_of(each.address) not in known]
        if new:
            checks.may_host(host)
        if len(known) + len(new) > MOST_INVITATIONS:
            sentence = _("One game can invite at most {most} people.")
            raise Refusal(fill(sentence, most=MOST_INVITATIONS))
        rate_limits.invitations(game.host, [each.address for each in new])
        for each in new:
            if place := removed.get(mailbox_of(each.address)):
                place.typed_address = each.address
                _ask_back(game, place)
                continue
            player = signin.player_for(each.address)
            _send(
                Invitation(
                    game=game,
                    player=player,
                    name=each.called,
                    typed_address=each.address,
                    language=language,
                    time_zone=time_zone,
                )
            )
        if new:
            _wait_again(game)
        return len(new)


@needs_lock
def ask_members(game: LockedGame, asked: QuerySet[Member], by: Player | None) -> None:
    """Nobody is shown their addresses."""
    names = {each.player.email or "": each.name for each in asked}
    rate_limits.invitations(by, names, names)
    for each in asked:
        _send(Invitation(game=game, player=each.player, name=each.name))


@needs_lock
def ask_again(game: LockedGame, places: QuerySet[Invitation], by: Player) -> None:
    """For a club's call that has a new time."""
    names = {each.player.email or "": each.name for each in places}
    rate_limits.invitations(by, names, names)
    for place in places:
        outbox.cancel_for_player(place.player, topics.Invite(), game)
        _send(place)


def _wait_again(game: LockedGame) -> None:
    game.is_ready_told = False
    game.save(update_fields=["is_ready_told"])


def take_back(invitation: Invitation, host: Player) -> None:
    """Undo a removal, for a host who may never have known the address."""
    with gathering(invitation.game, host) as game:
        invitation.refresh_from_db()
        checks.changes_something(invitation.status == Status.WITHDRAWN)
        if Player.objects.is_barred(invitation.player.email):
            raise Refusal(_("A moderator has barred this address from the site."))
        address = invitation.player.email or ""
        rate_limits.invitations(game.host, [address], {address: invitation.name})
        _ask_back(game, invitation)
        _wait_again(game)


def _ask_back(game: LockedGame, place: Invitation) -> None:
    outbox.cancel_for_player(place.player, topics.Removed(), game)
    place.status = Status.INVITED
    _send(place)


def _one_a_mailbox(invitees: Sequence[Addressee]) -> list[Addressee]:
    first: dict[str, Addressee] = {}
    for each in invitees:
        first.setdefault(mailbox_of(each.address), each)
    return list(first.values())


def resend(invitation: Invitation, host: Player) -> None:
    with gathering(invitation.game, host):
        invitation.refresh_from_db()
        if invitation.status != Status.INVITED:
            raise Refusal(_("That invitation has been answered."))
        if invitation.player.bounced_at or invitation.player.mail_stopped_at:
            raise Refusal(_("Our mail does not reach them. Send them the join link instead."))
        if invitation.times_sent >= MOST_SENDS:
            raise Refusal(_("An invitation can be sent again only once."))
        address = invitation.player.email or ""
        rate_limits.invitations(invitation.game.host, [address], {address: invitation.name})
        _send(invitation)


def invite_again(player: Player, games: Sequence[Game] | None = None) -> None:
    """Their unanswered invitations, which may never have arrived. It uses up no host's resend."""
    places = player.invitations.filter(status=Status.INVITED, game__status=Game.Status.LOBBY)
    for place in places if games is None else places.filter(game__in=games):
        if player.takes_invitations() and not outbox.is_waiting(
            topics.Invite(), player, place.game_id
        ):
            outbox.tell(topics.Invite(), place.game, player=player)


def _send(invitation: Invitation) -> None:
    invitation.times_sent += 1
    invitation.save()
    # The host is not told: that someone wants no invitations is their own affair.
    if invitation.player.takes_invitations():
        outbox.tell(topics.Invite(), invitation.game, player=invitation.player)


def check_may_join(game: Game, player: Player | None, link: Token | None) -> None:
    checks.gathering(game)
    if permissions.may_join(player, game, link):
        return
    if player and permissions.was_removed(player, game):
        raise Forbidden(_("The host has removed you from this game."))
    raise Forbidden(_("This game is by invitation. Ask its host for the join link."))


@transaction.atomic
def ask_to_join(game: Game, address: str, name: str, time_zone: str, link: Token | None) -> None:
    """For a stranger, who joins by using the sign-in link that this sends."""
    check_may_join(game, None, link)
    if settings.TORTUGA_PRIVATE:
        rate_limits.join_link(game.pk)
    signin.request_signin(address, join=game.pk, name=name, time_zone=time_zone)


def join(
    game: Game, player: Player, name: str = "", time_zone: str = "", link: Token | None = None
) -> Invitation:
    """Someone who was not invited needs a listed game, or the `link` that they came by."""
    with gathering(game) as game:
        if Player.objects.is_barred(player.email):
            raise Refusal(_("A moderator has barred this address from the site."))
        check_may_join(game, player, link)
        place = _place_for(game, player)
        is_new = place.status != Status.JOINED
        if is_new and not game.club and joined(game).count() >= MOST_SEATS:
            raise Refusal(_("All nine seats are taken."))
        place.name = name or player.name or place.name or _name_of(player)
        place.status = Status.JOINED
        place.save()
        if game.club:
            members.enrol(game.club, player, place.name)
        player.time_zone = time_zone or player.time_zone
        preferences.adopt_guess(player, game)
        signin.confirm(player, place.name, place.time_zone)
        if is_new:
            lobby_talk.owe(place)
            _tell_host_if_ready(game)
        return place


def _place_for(game: LockedGame, player: Player) -> Invitation:
    """A mailbox has one place, which goes to whichever of its accounts joins."""
    places = game.invitations.filter(player__in=player.accounts())
    if places.filter(status=Status.JOINED).exclude(player=player).exists():
        raise Refusal(_("You have already joined this game, under another form of your address."))
    place = places.filter(player=player).first() or places.first() or Invitation(game=game)
    if place.pk and place.player != player:
        outbox.cancel_for_lobby(game, place.player)
    place.player = player
    return place


def decline(game: Game, player: Player) -> None:
    with gathering(game) as game:
        if player == game.host and not game.starts_at:
            raise Refusal(_("A host cannot decline their own game, but can call it off."))
        places = game.invitations.filter(player=player)
        if places.filter(status=Status.INVITED).update(status=Status.DECLINED):
            _tell_host_if_ready(game)
        places.filter(status=Status.JOINED).update(status=Status.DECLINED)


def release(game: Game, player: Player) -> None:
    """From a club's call, which goes on even if they host it."""
    with gathering(game) as game:
        if player == game.host:
            game.host = None
            game.save(update_fields=["host"])
        outbox.cancel_for_lobby(game, player)
        decline(game, player)


def _tell_host_if_ready(game: LockedGame) -> None:
    """One mail when no invitee is left to wait for, or the table is full. A rematch just starts."""
    if game.club_id:
        start_if_settled(game)
        return
    unanswered = game.invitations.unanswered().exists()
    if not game.is_ready_told and (not unanswered or joined(game).count() >= MOST_SEATS):
        game.is_ready_told = True
        game.save(update_fields=["is_ready_told"])
        outbox.tell(topics.LobbyReady(), game)


@needs_lock
def start_if_settled(game: LockedGame) -> None:
    if is_settled(game) and joined(game).exists():
        start_now(game)
    elif is_settled(game):
        close(game)


def is_settled(game: Game) -> bool:
    """A rematch with no time waits for every answer, but only a day for those it cannot reach.

    In a club that plays regularly, it waits no longer than the club does between games.
    """
    if not game.club_id or game.starts_at or game.status != Game.Status.LOBBY:
        return False
    silent = game.invitations.unanswered().count()
    waited = timezone.now() - game.created_at
    if not silent or (game.club and game.club.every and waited > game.club.every):
        return True
    return waited > _WAIT_FOR_THE_UNREACHED and len(clubs.unreached(game)) == silent


def remove(invitation: Invitation, host: Player) -> None:
    with gathering(invitation.game, host) as game:
        if invitation.player_id == game.host_id:
            raise Refusal(_("A host cannot decline their own game, but can call it off."))
        invitation.refresh_from_db()
        checks.changes_something(invitation.status != Status.WITHDRAWN)
        player = invitation.player
        # Not someone who has declined, or has never heard of the game.
        minds = invitation.status == Status.JOINED or (
            invitation.status == Status.INVITED and _has_heard(invitation)
        )
        game.invitations.filter(pk=invitation.pk).update(status=Status.WITHDRAWN)
        outbox.cancel_for_lobby(game, player)
        audit.record("removed", game, actor=host, about=player if minds else None)
        start_if_settled(game)


def _has_heard(place: Invitation) -> bool:
    return place.player.mails.filter(game=place.game_id).exists()


def _tell_the_unanswered(game: LockedGame, notice: topics.Notice) -> None:
    """That their invitation has lapsed, if it ever reached them."""
    for place in game.invitations.unanswered().select_related("player"):
        if _has_heard(place) and place.player.takes_invitations():
            outbox.tell(notice, game, player=place.player)


def set_bots(game: Game, host: Player, count: int) -> None:
    """How many stand among those who have joined so far."""
    with gathering(game, host) as game:
        people = joined(game).count()
        if people + count > MOST_SEATS:
            raise Refusal(_("All nine seats are taken."))
        game.bots, game.fills_to = (0, people + count) if game.club_id else (count, 0)
        game.save(update_fields=["bots", "fills_to"])


def start(game: Game, host: Player, bots: int | None = None) -> None:
    with gathering(game, host) as game:
        start_now(game, bots)


@needs_lock
def start_now(game: LockedGame, bots: int | None = None) -> None:
    """With whoever has joined. People come before the bots that were ordered."""
    places = [each for each in joined(game) if not Player.objects.is_barred(each.player.email)]
    _check_one_seat_each(places)
    outbox.cancel_for_lobby(game)
    _tell_the_unanswered(game, topics.StartedWithout())
    if game.club:
        _start_for_a_club(game, game.club, places, bots)
    else:
        _seat(game, places, bots)


def _seat(game: LockedGame, places: list[Invitation], bots: int | None = None) -> None:
    people = [(each.player, each.name) for each in places]
    game.bots = bots_for(game, len(people)) if bots is None else bots
    starting.check_size(len(people) + game.bots)
    if people and game.host not in dict(people):
        keeper = game.club.keeper if game.club else None
        game.host = keeper if keeper in dict(people) else people[0][0]
    lobby_talk.carry_over(game, starting.start(game, _seating(game, people)))


def _start_for_a_club(
    game: LockedGame, club: Club, places: list[Invitation], bots: int | None
) -> None:
    """More than nine are dealt to several tables, by lot. A host keeps the table that they have."""
    unheard = [each for each in game.invitations.unanswered() if not _has_heard(each)]
    if unreached := ", ".join(each.name for each in dict.fromkeys(clubs.unreached(game) + unheard)):
        for player in filter(None, {club.caller, club.keeper}):
            outbox.tell(topics.LeftOut(unreached, game.name), club.first_game, player=player)
    # Someone who was asleep until now has not had their say.
    spared = [each.player_id for each in unheard if each not in clubs.unreached(game)]
    asked = game.invitations.exclude(player__in=[club.keeper_id or 0, *spared]).values("player")
    club.members.filter(status=Member.Status.PLAYED, player__in=asked).update(
        status=Member.Status.LEFT
    )
    club.change(missed_calls=0)
    count = math.ceil(len(places) / MOST_SEATS) or 1
    random.SystemRandom().shuffle(places)
    places.sort(key=lambda each: each.player_id != game.host_id)
    _seat(game, places[::count], bots if count == 1 else 0)
    for number in range(1, count):
        table, moved = starting.like(game, name=starting.next_name(club)), places[number::count]
        table.save()
        game.lobby_messages.filter(writer__in=moved).update(game=table)
        game.tokens.filter(player__in=[each.player for each in moved]).update(game=table)
        game.invitations.filter(pk__in=[each.pk for each in moved]).update(game=table)
        group_chat.from_the_club(table)
        with locked(table.pk) as table:
            _seat(table, moved, 0)


def _check_one_seat_each(places: list[Invitation]) -> None:
    first: dict[str, Invitation] = {}
    for place in places:
        if (other := first.setdefault(place.player.mailbox or place.player.slug, place)) != place:
            sentence = _("{name} and {other} share a mailbox, so the host must remove one of them.")
            raise Refusal(fill(sentence, name=place.name, other=other.name))


def _seating(game: Game, people: list[tuple[Player, str]]) -> list[starting.Entrant]:
    """By lot, or with the turn following the sun. Bots answer at once, so they sit anywhere."""
    rng = random.SystemRandom()
    rng.shuffle(people)
    if game.follow_the_sun:
        now = timezone.now()
        people.sort(key=lambda person: pace.place_in_the_day(person[0].hours, now))
    entrants: list[starting.Entrant] = [*people]
    for _bot in range(game.bots):
        entrants.insert(rng.randint(0, len(entrants)), None)
    return entrants


def cancel(game: Game, host: Player) -> None:
    with gathering(game, host) as game:
        close(game)
        group_chat.forget(game)
        audit.record("cancelled", game, actor=host)
        _tell_the_unanswered(game, topics.InvitationOff())


@needs_lock
def close(game: LockedGame) -> None:
    """Call a lobby off, for its host or for a moderator. The caller audits it."""
    game.status, game.ended_at = Game.Status.ABANDONED, timezone.now()
    game.save(update_fields=["status", "ended_at"])
    if game.club:
        game.club.change(missed_calls=game.club.missed_calls + 1)
    outbox.cancel_for_lobby(game)


@needs_lock
def reopen(game: LockedGame) -> None:
    """Undo `close`. The caller audits it."""
    game.status, game.ended_at = Game.Status.LOBBY, None
    game.save(update_fields=["status", "ended_at"])
    outbox.withdraw(topics.LobbyEnded(), game)
    for place in game.invitations.unanswered().select_related("player"):
        invite_again(place.player, [game])
