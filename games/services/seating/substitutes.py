"""A seat goes to another person only once they have accepted it.

Until then its holder keeps it and a bot stands in, so a mistyped address learns and loses nothing.
"""

from datetime import timedelta

from django.db.models import Q
from django.utils.translation import gettext as _

from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import Game, Player, SeatOffer, Tenure
from games.notices import topics
from games.selectors import uptime
from games.selectors.clubs import vacancy_for
from games.selectors.substitutes import offer_to, open_offers
from games.services import audit, checks, outbox, rate_limits
from games.services.accounts import preferences, signin
from games.services.clocks import faults
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play import presence
from games.services.seating import host, seats

LIFE = timedelta(days=3)  # The mails name it.


def offer_own_seat(tenure: Tenure, friend: Addressee) -> SeatOffer:
    with locked(tenure.game_id) as game:
        tenure = checks.holder(game, tenure)
        assert tenure.player
        _check_no_moderator_offers(game, tenure)
        checks.may_host(tenure.player)
        rate_limits.invitations(tenure.player, [friend.address])
        return make(game, tenure, friend, tenure.player)


def withdraw(tenure: Tenure) -> None:
    """The holder plays on."""
    with locked(tenure.game_id) as game:
        _check_no_moderator_offers(game, tenure)
        withdrawn, _by_model = open_offers(game).filter(tenure=tenure).delete()
        checks.changes_something(withdrawn > 0)
        presence.come_back(tenure, on_page=True)


def _check_no_moderator_offers(game: Game, tenure: Tenure) -> None:
    if open_offers(game).filter(tenure=tenure).exclude(made_by=tenure.player_id).exists():
        raise Refusal(_("A moderator has offered this seat to someone else."))


@needs_lock
def make(
    game: LockedGame, tenure: Tenure, substitute: Addressee, by: Player, reason: str = ""
) -> SeatOffer:
    """In place of any other offer of this seat."""
    checks.live(game)
    seats.check_may_take(game, tenure, substitute.address)
    # Someone new to the site gets the language of whoever knows them, never a moderator's.
    friend = by if by == tenure.player else game.host or tenure.player
    player = signin.player_for(substitute.address, friend.language if friend else "en")
    if not (player.takes_mail and player.takes_invitations()):
        raise Refusal(_("We cannot write to that address, so it cannot have the seat."))
    if open_offers(game).filter(player__in=player.accounts()).exists():
        raise Refusal(_("That person has been offered a seat in this game already."))

    SeatOffer.objects.filter(tenure=tenure).delete()
    offer = SeatOffer.objects.create(
        tenure=tenure,
        player=player,
        name=substitute.called,
        made_by=by,
        typed_address=substitute.address,
        reason=reason,
    )
    outbox.cancel_for_player(player, topics.SeatOffered(), game)
    outbox.tell(topics.SeatOffered(), game, player=player)
    entry = audit.record("offered", game, actor=by, reason=reason, name=tenure.name)
    outbox.cancel_unsent(tenure, topics.OfferMade(""))
    outbox.tell(topics.OfferMade(offer.name_for(tenure.player), entry=entry.pk), seat=tenure)
    presence.stand_in(game, tenure)
    return offer


def _open_offer(game: LockedGame, player: Player) -> SeatOffer:
    if not (offer := offer_to(player, game)):
        raise Refusal(_("This game has already started, and no seat in it is on offer to you."))
    return offer


def accept(game: Game, player: Player, name: str = "", time_zone: str = "") -> Tenure:
    with locked(game.pk) as game:
        if not offer_to(player, game) and (vacant := vacancy_for(player, game)):
            return _fill(game, vacant, player)
        offer = _open_offer(game, player)
        old, by, name = offer.tenure, offer.made_by, name or player.name or offer.name
        # They may have read a report, or been banned, since it was made.
        seats.check_may_take(game, old, player.email or "")
        player.time_zone = time_zone or player.time_zone
        preferences.adopt_guess(player, game)
        signin.confirm(player, name)
        offer.delete()
        new = seats.hand_over(game, old, (player, name))
        if offer.is_by_holder:
            audit.record("left", game, actor=by, name=old.name, successor=new.name)
        else:
            host.record_replacement(game, by, old, new, offer.reason)
        outbox.tell(topics.OfferAccepted(offer.name_for(by)), game, player=by)
        return new


def _fill(game: LockedGame, vacant: Tenure, member: Player) -> Tenure:
    seats.check_may_take(game, vacant, member.email or "")
    name = member.memberships.get(club=game.club_id).name
    new = seats.hand_over(game, vacant, (member, name))
    audit.record("left", game, actor=member, name=vacant.name, successor=new.name)
    return new


def decline(game: Game, player: Player) -> None:
    with locked(game.pk) as game:
        _fail(game, _open_offer(game, player), topics.OfferDeclined)


def end_unanswered() -> None:
    """A periodic job: those that have bounced or lapsed, and those of games that are over."""
    SeatOffer.objects.filter(tenure__game__status__in=Game.OVER).delete()
    dead = SeatOffer.objects.filter(
        Q(player__bounced_at__isnull=False) | Q(created_at__lte=uptime.ago(LIFE))
    )
    for game_id in set(dead.values_list("tenure__game", flat=True)):
        with faults.contained(game_id), locked(game_id) as game:
            for offer in open_offers(game).filter(pk__in=dead):
                has_bounced = offer.player.bounced_at
                _fail(game, offer, topics.OfferBounced if has_bounced else topics.OfferLapsed)


def _fail(game: LockedGame, offer: SeatOffer, why: type[topics.OfferFailed]) -> None:
    offer.delete()
    holder = offer.tenure
    outbox.cancel_unsent(holder, topics.OfferMade(""))
    outbox.tell(why(offer.name_for(holder.player)), seat=holder)
    outbox.tell(topics.SeatKept(), seat=holder)
    if not offer.is_by_holder:
        outbox.tell(why(offer.name_for(offer.made_by)), game, player=offer.made_by)
