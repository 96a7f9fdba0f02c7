"""The routes of games that have not started. They take an account's token."""

from typing import Annotated

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema
from ninja.errors import HttpError

from games.api.bodies import Body, stamp
from games.api.schemas import Problem
from games.models import Game, Invitation, Player
from games.selectors import lobby
from games.services.seating import lobby_talk, note
from games.views.access import read_as

MOST_MESSAGES = 100
router = Router()
_PROBLEMS = dict.fromkeys((401, 404, 422), Problem)


class Lobby(Schema):
    slug: str
    name: str
    has_joined: bool
    is_host: bool
    joined: list[str] = Field(description="The names of those who have joined.")
    note: str = Field(description="The host's own words.")
    asks_early: bool = Field(description="Whether players are asked for turns before they come.")


class LobbyText(Schema):
    text: str


class LobbyMessage(Schema):
    id: int
    name: str
    text: str = Field(description="Empty if a moderator has hidden it.")
    at: str


def _places(request: HttpRequest) -> list[Invitation]:
    player: Player = request.auth  # type: ignore[attr-defined]
    read_as(player)
    places = player.invitations.filter(game__status=Game.Status.LOBBY).select_related("game")
    return list(filter(lobby.may_read, places))


def _place(request: HttpRequest, slug: str) -> Invitation:
    for place in _places(request):
        if place.game.slug == slug:
            return place
    raise HttpError(404, "You are in no such lobby. Its game may have started.")


def _lobby(place: Invitation) -> Body:
    game = place.game
    joined = game.invitations.filter(status=Invitation.Status.JOINED)
    return {
        "slug": game.slug,
        "name": game.name,
        "has_joined": place.status == Invitation.Status.JOINED,
        "is_host": place.player_id == game.host_id,
        "joined": [each.name for each in joined],
        "note": lobby.note_for(place.player, game),
        "asks_early": game.asks_early,
    }


def _message(line: lobby.Line) -> Body:
    return {"id": line.id, "name": line.speaker, "text": line.text, "at": stamp(line.at)}


@router.get("/lobbies", response={200: list[Lobby], 401: Problem})
def lobbies(request: HttpRequest) -> list[Body]:
    """The games that you have joined or are invited to, and that have not started."""
    return [_lobby(place) for place in _places(request)]


@router.post("/lobbies/{slug}/note", response={200: Lobby, **_PROBLEMS})
def write_note(request: HttpRequest, slug: str, body: LobbyText) -> Body:
    """For the host: the note in the invitation, in at most 280 characters and with no links."""
    place = _place(request, slug)
    note.write(place.game, place.player, body.text)
    return _lobby(place)


@router.get("/lobbies/{slug}/chat", response={200: list[LobbyMessage], **_PROBLEMS})
def lobby_chat(
    request: HttpRequest, slug: str, after: Annotated[int, Query(ge=0, le=2**53)] = 0
) -> list[Body]:
    """Up to 100 messages after the one with this id, oldest first."""
    return list(map(_message, lobby.said(_place(request, slug), MOST_MESSAGES, after=after)))


@router.post("/lobbies/{slug}/chat", response={200: LobbyMessage, **_PROBLEMS})
def lobby_say(request: HttpRequest, slug: str, body: LobbyText) -> Body:
    """Speak in a lobby that you have joined, in at most 2,000 characters."""
    place = _place(request, slug)
    said = lobby_talk.say(place.game, place.player, body.text)
    return _message(lobby.Line(said.pk, place.name, said.text, said.at))
