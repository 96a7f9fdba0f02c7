"""What members do to their own place in a club, and what its keeper does to the club."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common import webhooks
from games.common.addresses import Addressee
from games.common.errors import Forbidden, Refusal
from games.common.text import fill
from games.models import Club, Game, Member, Player
from games.notices import topics
from games.selectors import clubs, standings
from games.services import checks, outbox, rate_limits
from games.services.accounts import signin
from games.services.locks import locked_all
from games.services.seating import group_chat, lobby, members

Status = Member.Status
LONGEST_GAP, LONGEST_BREAK = 60, 366  # Days.


def insider(club: Club, player: Player) -> Member:
    row = clubs.row_of(club, player)
    if not (row and clubs.is_inside(row)):
        raise Forbidden(_("Only the club’s members can do that."))
    return row


def _keeper(club: Club, player: Player) -> Member:
    keeper = clubs.keeper_of(club)
    if not keeper or keeper.player != player:
        raise Forbidden(_("Only the club’s keeper can do that."))
    return keeper


def _tell(club: Club, notice: topics.ClubNews, player: Player) -> None:
    outbox.tell(notice, club.first_game, player=player)


@transaction.atomic
def invite(club: Club, by: Player, friend: Addressee) -> None:
    """They are asked once, and hear no more until they accept."""
    asker = insider(club, by)
    checks.may_host(by)
    player = signin.player_for(friend.address, by.language)
    row = members.at_mailbox(club, player)
    if row and row.status in (Status.JOINED, Status.INVITED, Status.PLAYED):
        raise Refusal(fill(_("{who} is in the club, or has been asked."), who=friend.called))
    if row and row.status == Status.REMOVED:
        _keeper(club, by)
    rate_limits.invitations(by, [friend.address])
    members.put(club, player, friend.called, Status.INVITED)
    if player.takes_invitations():
        _tell(club, topics.ClubInvite(asker.name, club.name), player)


@transaction.atomic
def join(club: Club, player: Player) -> Game | None:
    """For anyone who was ever asked. It also says yes to the game that is called, if any is."""
    if not (row := clubs.row_of(club, player)) or Player.objects.is_barred(player.email):
        raise Forbidden(_("Only the club’s members can do that."))
    name = player.name if row.status == Status.INVITED and player.name else row.name
    if game := club.call:
        lobby.join(game, player, name)
        return club.games.filter(invitations__player=player).latest("pk")
    members.enrol(club, player, name)
    signin.confirm(player, name)
    return None


@transaction.atomic
def sit_out(club: Club, player: Player, until: datetime) -> None:
    row = insider(club, player)
    if not timezone.now() < until <= timezone.now() + timedelta(days=LONGEST_BREAK):
        raise Refusal(_("Name a day that is still to come, and within a year."))
    if (game := club.call) and (game.starts_at or timezone.now()) < until:
        lobby.release(game, player)
    club.members.filter(pk=row.pk).update(out_until=until)


@transaction.atomic
def leave(club: Club, player: Player, status: Member.Status = Status.LEFT) -> None:
    """Their games under way go on."""
    rows = club.members.filter(player=player).exclude(status__in=(status, Status.REMOVED))
    checks.changes_something(rows.exists())
    if game := club.call:
        lobby.release(game, player)
    rows.update(status=status, out_until=None)
    club.refresh_from_db()
    if club.keeper_id == player.pk:
        _hand_to(club, clubs.members_of(club).first())


@transaction.atomic
def remove(club: Club, by: Player, member: Member) -> None:
    if _keeper(club, by) == member:
        raise Refusal(_("You cannot remove yourself, but you can leave the club."))
    leave(club, member.player, Status.REMOVED)
    if member.status == Status.JOINED:
        _tell(club, topics.ClubRemoved(), member.player)


@transaction.atomic
def pass_on(club: Club, by: Player, member: Member) -> None:
    checks.changes_something(_keeper(club, by) != member)
    if member.status != Status.JOINED:
        raise Refusal(fill(_("{who} has not joined the club yet."), who=member.name))
    _hand_to(club, member)


def _hand_to(club: Club, member: Member | None) -> None:
    """The group chat's address was the last keeper's, and never passes to another."""
    had_chat = bool(club.chat_url)
    _set_chat(club, "")
    club.change(keeper=member.player if member else None)
    if member:
        _tell(club, topics.NewKeeperNoChat() if had_chat else topics.NewKeeper(), member.player)


def set_rhythm(club: Club, by: Player, days: int) -> None:
    """0 turns it off."""
    _keeper(club, by)
    if not 0 <= days <= LONGEST_GAP:
        raise Refusal(_("Give a number of days from 1 to 60, or “off”."))
    club.change(every=timedelta(days=days) if days else None, missed_calls=0)


@transaction.atomic
def end_season(club: Club, by: Player) -> None:
    """A game under way counts for the next."""
    _keeper(club, by)
    club.refresh_from_db(from_queryset=Club.objects.select_for_update(no_key=True))
    now, since = timezone.now(), club.season_began_at
    if not standings.finished(club, since):
        raise Refusal(_("No game of this season has ended yet."))
    notice = topics.SeasonEnded(club.season, since.isoformat() if since else "", now.isoformat())
    club.change(season=club.season + 1, season_began_at=now)
    for member in filter(clubs.is_inside, club.members.on_the_roster()):
        _tell(club, notice, member.player)


def set_chat(club: Club, by: Player, pasted: str) -> None:
    """For its games under way, and all later ones. Nothing pasted turns it off."""
    if _keeper(club, by).player_id != club.keeper_id and pasted:
        raise Forbidden(_("Only the club’s keeper can do that."))
    _set_chat(club, webhooks.checked(pasted) if pasted else "")


def _set_chat(club: Club, url: str) -> None:
    with locked_all(club.games.exclude(status__in=Game.OVER, group_chat=None)) as games:
        club.change(chat_url=url)
        for game in games:
            group_chat.forget(game)
            if not game.is_over:
                group_chat.from_the_club(Game.objects.get(pk=game.pk))
