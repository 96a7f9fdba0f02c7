"""The API's routes. Each only calls a service or a selector."""

from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI, Query
from ninja.errors import AuthenticationError, ValidationError
from ninja.security import HttpBearer

from games.api import bodies, clubs, lobbies, schemas, unmasking
from games.api.bodies import Body
from games.common.errors import NotOpen, Refusal, UnreadableGame
from games.models import Game, Move, Player, Tenure, Token
from games.orders.notation import Kind
from games.presenters.text.clubs import call_news
from games.presenters.text.gazette import MOST_DAYS_AGO
from games.replies.clubs import rematch_from
from games.selectors import links
from games.selectors.game_lists import my_games
from games.selectors.table import Table
from games.selectors.talk import said_after
from games.services import tokens
from games.services.accounts import preferences
from games.services.play import orders, presence, talk
from games.services.play.submit import submit
from games.views import middleware
from games.views.access import read_as

MOST_MOVES, MOST_MESSAGES = 200, 100
_LARGEST_ID = 2**53


class SeatToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Tenure | None:
        tenure = links.seat(token.strip())
        if tenure and tenure.player:
            read_as(tenure.player)
        return tenure


class AccountToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Player | None:
        found = links.token(Token.Kind.ACCOUNT, token.strip())
        return found.player if found else None


api = NinjaAPI(
    title="Tortuga",
    version="1",
    description=(
        "Play a seat by program. Send `Authorization: Bearer TOKEN` with each request. "
        "Moments are in UTC, as `2027-01-05T09:00:00Z`, and days are as `2027-01-31`."
    ),
    auth=SeatToken(),
    docs_url=None,
    urls_namespace="api",
)
api.add_router("", lobbies.router, auth=AccountToken())
api.add_router("", clubs.router, auth=AccountToken())


def _answers(schema: Any, *problems: int) -> dict[int, Any]:
    return {200: schema} | dict.fromkeys((401, *problems), schemas.Problem)


@api.exception_handler(Refusal)
def _refused(request: HttpRequest, error: Any) -> HttpResponse:
    status = 409 if isinstance(error, NotOpen) else 422
    return api.create_response(request, {"detail": str(error)}, status=status)


@api.exception_handler(UnreadableGame)
def _broken(request: HttpRequest, error: Any) -> HttpResponse:
    return api.create_response(
        request, {"detail": middleware.explain_broken_game(error)}, status=503
    )


@api.exception_handler(ValidationError)
def _malformed(request: HttpRequest, error: Any) -> HttpResponse:
    detail = "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in error.errors)
    return api.create_response(request, {"detail": detail}, status=422)


@api.exception_handler(AuthenticationError)
def _unknown(request: HttpRequest, error: Any) -> HttpResponse:
    detail = "That token is missing, revoked, or of the wrong kind for this route."
    response = api.create_response(request, {"detail": detail}, status=401)
    response["WWW-Authenticate"] = "Bearer"
    return response


def _tenure(request: HttpRequest) -> Tenure:
    tenure: Tenure = request.auth  # type: ignore[attr-defined]
    return tenure


def _table(request: HttpRequest) -> Table:
    tenure = _tenure(request)
    return Table(tenure.game, tenure.number)


def _afterwards(request: HttpRequest) -> Body:
    tenure = _tenure(request)
    return bodies.seat(Table(Game.objects.get(pk=tenure.game_id), tenure.number))


@api.get("/seat", response=_answers(schemas.Seat))
def seat(request: HttpRequest) -> Body:
    """What the seat knows, what it is asked, and the moves that it may make."""
    return bodies.seat(_table(request))


@api.post("/seat/moves", response=_answers(schemas.Seat, 409, 422))
def move(request: HttpRequest, body: schemas.MoveIn) -> Body:
    """409 if that decision is not open for this seat, and 422 if the move is not legal."""
    made = submit(_tenure(request), body.move, body.decision, Move.Via.API)
    return bodies.seat(Table(made.game, made.seat))


@api.get("/seat/events", response=_answers(schemas.Events, 422))
def events(
    request: HttpRequest, since: Annotated[int | None, Query(ge=0, le=_LARGEST_ID)] = None
) -> Body:
    """What the seat saw after version `since`, or from the set-up on; 200 moves at a time."""
    first = 0 if since is None else since + 1
    return bodies.events(_table(request), first, first + MOST_MOVES - 1)


@api.get("/seat/gazette", response=_answers(schemas.Gazette, 422))
def gazette(
    request: HttpRequest, days_ago: Annotated[int, Query(ge=0, le=MOST_DAYS_AGO)] = 0
) -> Body:
    """The last 24 hours as a story, or an earlier 24, and when the seat's turn should come."""
    return bodies.gazette(_table(request), days_ago)


@api.get("/seat/chat", response=_answers(list[schemas.Message], 422))
def chat(
    request: HttpRequest, after: Annotated[int, Query(ge=0, le=_LARGEST_ID)] = 0
) -> list[Body]:
    """Up to 100 messages after the one with this id, oldest first."""
    tenure, names = _tenure(request), _table(request).names
    return [bodies.message(each, names) for each in said_after(tenure, after, MOST_MESSAGES)]


@api.post("/seat/chat", response=_answers(schemas.Message, 422))
def say(request: HttpRequest, body: schemas.MessageIn) -> Body:
    """Speak to the table, or whisper to one seat, in at most 2,000 characters."""
    tenure = _tenure(request)
    message = talk.say(tenure, body.text, claim=body.claim, to=body.to)
    return bodies.message(said_after(tenure, message.pk - 1, 1)[0], _table(request).names)


@api.get("/seat/unmasking", response=_answers(unmasking.Unmasking, 409))
def unmask(request: HttpRequest) -> Body:
    """Sides, votes, and each claim beside the truth. 409 unless the game is finished."""
    return unmasking.body(_tenure(request))


@api.get("/seat/series", response=_answers(unmasking.Series))
def series(request: HttpRequest) -> Body:
    """Each person's wins in the club's games up to this one, over all seasons."""
    return unmasking.series_body(_tenure(request))


@api.post("/seat/rematch", response=_answers(clubs.ClubWords, 409, 422))
def rematch(request: HttpRequest, body: clubs.ClubWords) -> Body:
    """Call the next game, or say yes to it. `text` is when it starts, as in a reply, or empty."""
    tenure = _tenure(request)
    assert tenure.player
    return {"text": call_news(rematch_from(tenure, body.text), tenure.player.zone)}


@api.get("/seat/orders", response=_answers(schemas.Orders))
def list_orders(request: HttpRequest) -> Body:
    """The orders that stand, and what became of the latest."""
    return bodies.orders(_tenure(request))


@api.post("/seat/orders", response=_answers(schemas.Orders, 422))
def give_order(request: HttpRequest, body: schemas.OrderIn) -> Body:
    """It takes the place of the order of the same kind, and never answers an open decision."""
    orders.give(_tenure(request), body.order)
    return bodies.orders(_tenure(request))


@api.delete("/seat/orders/{kind}", response=_answers(schemas.Orders, 422))
def withdraw_order(request: HttpRequest, kind: Kind) -> Body:
    """Withdraw the order of this kind, if there is one."""
    orders.withdraw(_tenure(request), kind)
    return bodies.orders(_tenure(request))


@api.post("/seat/away", response=_answers(schemas.Seat, 422))
def go_away(request: HttpRequest, body: schemas.AwayIn) -> Body:
    """Be away until the morning of a day."""
    presence.go_away(_tenure(request), body.back_on, stop_clock=body.stop_clock)
    return _afterwards(request)


@api.post("/seat/back", response=_answers(schemas.Seat, 422))
def come_back(request: HttpRequest) -> Body:
    """Take the seat back from a stand-in, end an absence, and wake the game."""
    presence.come_back(_tenure(request))
    return _afterwards(request)


@api.get("/seat/mail", response=_answers(schemas.MailSettings))
def mail_settings(request: HttpRequest) -> Body:
    """How much mail the seat's player gets, in all their games."""
    player = _tenure(request).player
    assert player
    return {"level": str(player.mail_level), "one_gazette": player.one_gazette}


@api.post("/seat/mail", response=_answers(schemas.MailSettings, 422))
def change_mail_settings(request: HttpRequest, body: schemas.MailSettingsIn) -> Body:
    """What is left out stays as it is."""
    player = _tenure(request).player
    assert player
    if body.level:
        preferences.set_level(player, body.level)
    if body.one_gazette is not None:
        preferences.change(player, one_gazette=body.one_gazette)
    return mail_settings(request)


@api.get("/games", response=_answers(list[schemas.MyGame]), auth=AccountToken())
def games(request: HttpRequest) -> list[Body]:
    """Your seats, those that wait for you first. It takes the token from your account page."""
    mine, base = my_games(request.auth), links.base_url()  # type: ignore[attr-defined]
    deadlines = {decision.tenure: decision.deadline for decision in mine.waiting}
    return [
        {
            "name": tenure.game.name,
            "url": base + tenure.game.get_absolute_url(),
            "status": tenure.game.status,
            "seat": tenure.number,
            "is_test": tenure.game.is_test,
            "awaited": tenure in deadlines,
            "deadline": bodies.stamp(deadlines.get(tenure)),
            "token": tokens.for_seat(tenure),
        }
        for tenure in (*deadlines, *mine.under_way, *mine.ended)
    ]


urlpatterns = api.urls[0]
