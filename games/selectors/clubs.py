"""Who is in a club, and what they may see and take."""

from django.db.models import QuerySet

from games.models import Club, Game, Invitation, Member, Player, Tenure

Status = Member.Status


def row_of(club: Club, player: Player | None) -> Member | None:
    """Whatever its status."""
    return club.members.filter(player=player).first() if player else None


def keeper_of(club: Club) -> Member | None:
    """While the keeper is banned, the oldest member acts for them."""
    roster = club.members.on_the_roster()
    return roster.filter(player=club.keeper_id).first() or members_of(club).first()


def members_of(club: Club) -> QuerySet[Member]:
    return club.members.on_the_roster().filter(status=Status.JOINED)


def is_inside(row: Member | None) -> bool:
    """A keeper who has not yet said yes to a game is no member, but runs the club."""
    if not row or row.player.banned_at:
        return False
    return row.status == Status.JOINED or row.player_id == row.club.keeper_id


def clubs_of(player: Player) -> list[Member]:
    """Those that they are in, or are invited to."""
    rows = player.memberships.on_the_roster().select_related("club")
    return [each for each in rows if is_inside(each) or each.status == Status.INVITED]


def may_see_standings(game: Game, player: Player | None) -> bool:
    """Members may, and whoever sat at this table, unless the keeper has removed them."""
    if not (game.club and player):
        return False
    row = row_of(game.club, player)
    if row and row.status == Status.REMOVED:
        return False
    return is_inside(row) or game.tenures.filter(player=player).exists()


def unreached(call: Game) -> list[Invitation]:
    """Those who have not answered, and whom its invitation cannot reach."""
    silent = call.invitations.unanswered().select_related("player")
    return [e for e in silent if not (e.player.takes_mail and e.player.takes_invitations())]


def vacancy_for(player: Player | None, game: Game) -> Tenure | None:
    """A seat that was left to a bot, and that this member may ask for."""
    if not (game.club and game.is_live and is_inside(row_of(game.club, player))):
        return None
    seats = game.tenures.current()
    return None if seats.filter(player=player).exists() else seats.filter(is_vacant=True).first()
