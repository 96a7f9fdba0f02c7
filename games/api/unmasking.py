"""What the API gives of a finished game's secrets, and of the running score."""

from typing import Literal

from django.utils.translation import gettext as _
from ninja import Field, Schema

from games.api.bodies import Body, stamp
from games.common.errors import NotOpen
from games.models import Tenure
from games.presenters.text.unmasking import Claim as ToldClaim
from games.presenters.text.unmasking import ToldVote, unmasking
from games.selectors import clubs, standings
from games.selectors.table import Table
from games.selectors.unmasking import secrets


class Standing(Schema):
    name: str
    wins: int
    played: int


class Series(Schema):
    games: int = Field(description="Finished games of the club, up to this; 0 in a first game.")
    standings: list[Standing]


class Unmasked(Schema):
    seat: int
    name: str
    began: str
    ended: str


class SideChange(Schema):
    version: int
    at: str
    seat: int
    before: str
    after: str
    other: int = Field(description="The other seat in the Cabin Fever.")


class Ballot(Schema):
    seat: int
    loyalty: str = Field(description="At the time.")
    cards: list[str] = Field(description="Empty for an abstention.")
    is_own: bool = Field(description="False if the clock or a stand-in chose.")
    is_against_side: bool


class OpenedVote(Schema):
    version: int
    at: str
    kind: str
    caller: int
    text: str
    ballots: list[Ballot]
    deck: str = Field(description="The card that came from the deck.")


class JudgedClaim(Schema):
    message: int
    at: str
    seat: int
    name: str
    claim: str
    verdict: Literal["lie", "mistake", "true", "open"]
    fact: str | None = Field(description="The nation, event card or part that it really was.")
    text: str


class OpenedWhisper(Schema):
    message: int
    at: str
    seat: int
    to: int
    text: str


class Unmasking(Schema):
    players: list[Unmasked]
    changes: list[SideChange]
    votes: list[OpenedVote] = Field(description="Up to four that mattered.")
    claims: list[JudgedClaim] = Field(description="Lies first.")
    whispers: list[OpenedWhisper]
    series: Series


def series_body(tenure: Tenure) -> Body:
    game, club = tenure.game, tenure.game.club
    if not (club and club.first_game != game and clubs.may_see_standings(game, tenure.player)):
        return {"games": 0, "standings": []}
    games = standings.finished(club, until=game.ended_at)
    table = sorted(standings.standings(games), key=lambda each: (-each.wins, each.name))
    return {"games": len(games), "standings": table}


def body(tenure: Tenure) -> Body:
    table = Table(tenure.game, tenure.number)
    if not (found := secrets(table)):
        raise NotOpen(_("Only a game that was played to its end is unmasked."))
    names = table.names
    told = unmasking(found, names)
    first, last = told.truth.states[0].loyalties, told.truth.states[-1].loyalties
    return {
        "players": [
            {"seat": seat, "name": name, "began": first[seat], "ended": last[seat]}
            for seat, name in names.items()
        ],
        "changes": [
            each.change._asdict() | {"version": each.change.move, "at": stamp(each.at)}
            for each in told.changes
        ],
        "votes": list(map(_vote, told.votes)),
        "claims": list(map(_claim, told.claims)),
        "whispers": [
            each.said._asdict() | {"message": each.said.id, "at": stamp(each.said.at)}
            for each in told.whispers
        ],
        "series": series_body(tenure),
    }


def _vote(told: ToldVote) -> Body:
    return {
        "version": told.vote.move,
        "at": stamp(told.at),
        "kind": told.vote.counted.kind,
        "caller": told.vote.counted.seat,
        "text": f"{told.title}: {told.outcome}",
        "ballots": [each._asdict() for each in told.vote.ballots],
        "deck": told.vote.deck,
    }


def _claim(claim: ToldClaim) -> Body:
    return {
        "message": claim.said.id,
        "at": stamp(claim.said.at),
        "seat": claim.said.seat,
        "name": claim.said.speaker,
        "claim": claim.code,
        "verdict": claim.finding.verdict,
        "fact": claim.finding.fact or None,
        "text": claim.truth,
    }
