"""How someone comes onto a club's roster."""

from django.utils.translation import gettext as _

from games.common.errors import Forbidden, Refusal
from games.common.text import fill
from games.models import Club, Member, Player
from games.models.club import MOST_MEMBERS
from games.services.seating.starting import distinct_name

Status = Member.Status


def at_mailbox(club: Club, player: Player) -> Member | None:
    """A mailbox has one row, whichever of its accounts that is for."""
    return club.members.filter(player__in=player.accounts()).first()


def put(club: Club, player: Player, name: str, status: Member.Status) -> Member:
    """Under a name that nobody else on the roster has, so that the keeper can tell them apart."""
    row = at_mailbox(club, player) or Member(club=club)
    others = club.members.on_the_roster().exclude(pk=row.pk or 0)
    if len(others) >= MOST_MEMBERS:
        raise Refusal(fill(_("A club can have at most {most} members."), most=MOST_MEMBERS))
    row.name = distinct_name(name.partition("@")[0] or name, [each.name for each in others])
    row.player, row.status, row.out_until = player, status, None
    row.save()
    return row


def enrol(club: Club, player: Player, name: str) -> Member:
    """They have said yes. The caller knows that they were asked."""
    row = at_mailbox(club, player)
    if row and row.status == Status.REMOVED:
        raise Forbidden(_("The keeper has removed you from this club."))
    if not club.keeper_id:
        club.change(keeper=player)
    return put(club, player, name, Status.JOINED)
