"""The routes of clubs. They take an account's token."""

from enum import StrEnum

from django.http import HttpRequest
from ninja import Field, Router, Schema
from ninja.errors import HttpError

from games.api.bodies import Body, stamp
from games.api.schemas import Problem
from games.models import Game, Member, Player
from games.presenters.text.clubs import honour_lines
from games.replies.clubs import ACTS, do
from games.selectors import clubs, standings
from games.selectors.links import tidy
from games.views.access import read_as

router = Router()
_PROBLEMS = dict.fromkeys((401, 404, 422), Problem)
Act = StrEnum("Act", {name: name for name in ACTS})  # type: ignore[misc]


class ClubName(Schema):
    slug: str = Field(description="That of its first game.")
    name: str
    is_member: bool = Field(description="False while you are only invited.")


class ClubMember(Schema):
    name: str
    is_keeper: bool
    out_until: str | None


class ClubGame(Schema):
    slug: str
    name: str
    status: str = Field(description="`lobby` for the game that is called.")
    starts_at: str | None = Field(description="When a lobby starts by itself.")
    has_a_seat_for_you: bool


class ClubStanding(Schema):
    name: str
    played: int
    wins: int
    wins_by_side: dict[str, int]
    mu: float
    sigma: float
    rating: float = Field(description="openskill's ordinal: mu less three times sigma.")


class Club(ClubName):
    every_days: int | None
    season: int
    members: list[ClubMember]
    games: list[ClubGame]
    standings: list[ClubStanding]
    honours: list[str]


class ClubWords(Schema):
    text: str = ""


def _player(request: HttpRequest) -> Player:
    player: Player = request.auth  # type: ignore[attr-defined]
    read_as(player)
    return player


def _row(request: HttpRequest, slug: str) -> Member:
    if not (row := _player(request).memberships.filter(club__games__slug=tidy(slug)).first()):
        raise HttpError(404, "You are in no such club.")
    return row


def _name(row: Member) -> Body:
    slug = row.club.first_game.slug
    return {"slug": slug, "name": row.club.name, "is_member": clubs.is_inside(row)}


def _game(game: Game, reader: Player) -> Body:
    return {
        "slug": game.slug,
        "name": game.name,
        "status": game.status,
        "starts_at": stamp(game.starts_at),
        "has_a_seat_for_you": bool(clubs.vacancy_for(reader, game)),
    }


@router.get("/clubs", response={200: list[ClubName], 401: Problem})
def my_clubs(request: HttpRequest) -> list[Body]:
    """The clubs that you are in, or are invited to."""
    return [_name(row) for row in clubs.clubs_of(_player(request))]


@router.get("/clubs/{slug}", response={200: Club, **_PROBLEMS})
def club(request: HttpRequest, slug: str) -> Body:
    """For members. The slug of any of its games names it."""
    if not clubs.is_inside(row := _row(request, slug)):
        raise HttpError(404, "You are in no such club.")
    club, keeper = row.club, clubs.keeper_of(row.club)
    finished = standings.finished(club, club.season_began_at)
    table = standings.standings(finished)
    games = club.games.exclude(started_at=None, status=Game.Status.ABANDONED).order_by("pk")
    return _name(row) | {
        "every_days": club.every.days if club.every else None,
        "season": club.season,
        "members": [
            {"name": each.name, "is_keeper": each == keeper, "out_until": stamp(each.out_until)}
            for each in filter(clubs.is_inside, club.members.on_the_roster())
        ],
        "games": [_game(each, row.player) for each in games.defer("state", "opening")],
        "standings": table,
        "honours": honour_lines(standings.honours(finished), table),
    }


@router.post("/clubs/{slug}/{act}", response={200: ClubWords, **_PROBLEMS})
def act_on_club(request: HttpRequest, slug: str, act: Act, body: ClubWords) -> Body:
    """`text` is what follows the command in a reply. The answer says what came of it."""
    row = _row(request, slug)
    return {"text": do(act, row.club, row.player, body.text)}
