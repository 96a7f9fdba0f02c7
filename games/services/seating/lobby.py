"""Gathering players for a game."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common import pace
from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.common.text import fill
from games.models import Game, Invitation, Player
from games.models.game import MOST_SEATS
from games.services import audit, outbox, rate_limits, tokens
from games.services.accounts import signin
from games.services.locks import locked
from games.services.seating import starting

MOST_INVITATIONS = 30
MOST_SENDS = 2  # The invitation, and one more.
Status = Invitation.Status


@transaction.atomic
def create(host: Player, game: Game) -> Game:
    """Save a new game, with its host in the lobby."""
    if not host.confirmed_at or host.banned_at:
        raise Refusal(_("Sign in first, so that we know that your address is yours."))
    rate_limits.new_game(host)
    game.host = host
    game.save()
    game.invitations.create(player=host, name=_name_of(host), status=Status.JOINED)
    tokens.for_joining(game)
    return game


def check_gathering(game: Game) -> None:
    if game.started_at:
        raise Refusal(_("This game has already started."))
    if game.status != Game.Status.LOBBY:
        raise Refusal(_("This game was called off."))


@contextmanager
def _open(game: Game) -> Iterator[Game]:
    with locked(game.pk) as fresh:
        check_gathering(fresh)
        yield fresh


def _name_of(player: Player) -> str:
    return player.name or Addressee("", player.email or "").called


def joined(game: Game) -> QuerySet[Invitation]:
    return game.invitations.filter(status=Status.JOINED).select_related("player")


def invite(
    game: Game, invitees: Sequence[Addressee], language: str = "", time_zone: str = ""
) -> int:
    """Returns how many were new: naming an address again sends nothing."""
    with _open(game) as game:
        known = set(game.invitations.values_list("player__email", flat=True))
        new = [each for each in invitees if each.address not in known]
        if len(known) + len(new) > MOST_INVITATIONS:
            sentence = _("One game can invite at most {most} people.")
            raise Refusal(fill(sentence, most=MOST_INVITATIONS))
        rate_limits.invitations(game.host, [each.address for each in new])
        for each in new:
            player = signin.player_for(each.address)
            _send(
                Invitation(
                    game=game,
                    player=player,
                    name=each.called,
                    language=language,
                    time_zone=time_zone,
                )
            )
        return len(new)


def resend(invitation: Invitation) -> None:
    with _open(invitation.game):
        invitation.refresh_from_db()
        if invitation.status != Status.INVITED:
            raise Refusal(_("That invitation has been answered."))
        if invitation.times_sent >= MOST_SENDS:
            raise Refusal(_("An invitation can be sent again only once."))
        rate_limits.invitations(invitation.game.host, [invitation.player.email])
        _send(invitation)


def _send(invitation: Invitation) -> None:
    invitation.times_sent += 1
    invitation.save()
    # The host is not told: that someone wants no invitations is their own affair.
    if not invitation.player.never_invite:
        outbox.tell_player(invitation.player, "invite", invitation.game)


def join(game: Game, player: Player, name: str = "", time_zone: str = "") -> Invitation:
    """The caller has seen this player's invitation token, or the join link and their sign-in."""
    with _open(game) as game:
        place = game.invitations.filter(player=player).first() or Invitation(
            game=game, player=player
        )
        if player.banned_at:
            raise Refusal(_("A moderator has barred this address from the site."))
        if place.status == Status.WITHDRAWN:
            raise Refusal(_("The host has removed you from this game."))
        is_new = place.status != Status.JOINED
        if is_new and joined(game).count() >= MOST_SEATS:
            raise Refusal(_("All nine seats are taken."))
        place.name = name or player.name or place.name or _name_of(player)
        place.status = Status.JOINED
        place.save()
        player.time_zone = time_zone or player.time_zone
        signin.confirm(player, place.name, place.time_zone, place.language)
        if is_new:
            _tell_host_if_ready(game)
        return place


def decline(game: Game, player: Player) -> None:
    with _open(game) as game:
        if player == game.host:
            raise Refusal(_("A host cannot decline their own game, but can call it off."))
        places = game.invitations.filter(player=player)
        if places.filter(status=Status.INVITED).update(status=Status.DECLINED):
            _tell_host_if_ready(game)
        places.filter(status=Status.JOINED).update(status=Status.DECLINED)


def _tell_host_if_ready(game: Game) -> None:
    """One mail when no invitee is left to wait for, or the table is full. A rematch just starts."""
    unanswered = game.invitations.filter(status=Status.INVITED).exists()
    if game.rematch_of and not unanswered:
        start(game)
        return
    told = (
        game.mails.filter(player=game.host_id).exists()
        or game.owed.filter(topic="lobby-ready").exists()
    )
    if game.host and not told and (not unanswered or joined(game).count() >= MOST_SEATS):
        outbox.tell_player(game.host, "lobby-ready", game)


def remove(invitation: Invitation) -> None:
    with _open(invitation.game) as game:
        if invitation.player_id == game.host_id:
            raise Refusal(_("A host cannot decline their own game, but can call it off."))
        game.invitations.filter(pk=invitation.pk).update(status=Status.WITHDRAWN)
        game.owed.filter(player=invitation.player_id).delete()


def start(game: Game, bots: int | None = None) -> None:
    """Start with whoever has joined. People come before the bots that were ordered."""
    with _open(game) as game:
        people = [(each.player, each.name) for each in joined(game) if not each.player.banned_at]
        if game.rematch_of and bots is None:  # Bots sit in for those who are not back.
            game.bots = max(game.rematch_of.seats.count() - len(people), 0)
        game.bots = min(game.bots, MOST_SEATS - len(people)) if bots is None else bots
        starting.check_size(len(people) + game.bots)
        game.owed.all().delete()
        starting.start(game, _seating(game, people))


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


def cancel(game: Game) -> None:
    with _open(game) as game:
        game.status, game.ended_at = Game.Status.ABANDONED, timezone.now()
        game.save(update_fields=["status", "ended_at"])
        game.owed.all().delete()
        audit.record("cancelled", game, actor=game.host)
        for place in joined(game).exclude(player=game.host_id):
            outbox.tell_player(place.player, "cancelled", game)
