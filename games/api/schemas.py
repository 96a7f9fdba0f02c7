"""What the API takes and gives. These are promises, so none of them is a class of the engine."""

from datetime import date
from typing import Any, Literal

from ninja import Field, Schema

Status = Literal["playing", "paused", "asleep", "finished", "abandoned"]
_TEST_GAME = "A test game: its seed was chosen, so its secrets can be worked out."


class Problem(Schema):
    detail: str = Field(description="What is wrong, in the player's language.")


class MailSettings(Schema):
    level: Literal["needed", "daily", "everything"]
    one_gazette: bool = Field(description="One gazette for all the player's games.")


class MailSettingsIn(Schema):
    level: Literal["needed", "daily", "everything"] | None = None
    one_gazette: bool | None = None


class Holds(Schema):
    british: int
    french: int


class Player(Schema):
    seat: int
    name: str
    is_bot: bool = Field(description="A bot holds the seat, or stands in.")
    place: str = Field(description="roger, dutchman, tortuga, roger-boat or dutchman-boat.")
    roles: list[str] = Field(description="Of captain, first-mate, cabin-boy and governor.")
    holds: list[str] = Field(description="The event cards in front of them.")
    hand_size: int
    code_votes: int = Field(description="Votes left under the Pirate Code.")
    sick: bool
    loyalty: str | None = Field(description="Null unless it is yours or the game is over.")


class Slot(Schema):
    slot: int
    filled: bool
    card: str | None = Field(description="Null unless you have looked at it.")
    seen_by: list[int]


class Awaited(Schema):
    seat: int
    kind: str


class Scurvy(Schema):
    place: str
    seat: int


class UnderWay(Schema):
    """The public facts of what is being settled. All are null between actions."""

    vote: str | None = Field(description="attack, mutiny or brawl.")
    forced_slots: list[int] | None
    card: str | None = Field(description="The event card that is being resolved.")


class View(Schema):
    """All that the seat may know of the table."""

    loyalty: str
    hand: list[str]
    sealed: str | None = Field(description="Your vote or first chest, until all have answered.")
    crows_nest: list[str] | None = Field(description="The cards that you may deal from.")
    turn: int
    actions_left: int
    players: list[Player]
    lines: dict[str, list[int]] = Field(description="The seats at each place, front first.")
    wrecked: list[str]
    galleon: int
    chests: dict[str, Holds]
    score: Holds
    row: list[Slot]
    deck_size: int
    armada_in_row: bool
    discards: list[str]
    scurvy: Scurvy | None
    sudden_death: bool
    awaited: list[Awaited]
    answered: list[int]
    under_way: UnderWay
    is_test: bool = Field(description=_TEST_GAME)
    has_whispers: bool = Field(description="Whether the host has turned whispers on.")
    asks_early: bool = Field(description="Whether players are asked for turns before they come.")


class Decision(Schema):
    id: int
    kind: str
    deadline: str | None = Field(description="As 2027-01-05T09:00:00Z; null while no clock runs.")


class Seat(Schema):
    seat: int
    status: Status
    version: int = Field(description="The number of moves made in the game.")
    decision: Decision | None
    legal_moves: list[str]
    winner: Literal["british", "french", "dutch", "draw"] | None
    view: View


class MoveIn(Schema):
    decision: int | None = Field(None, description="The open decision's id. Atlantis needs none.")
    move: str = Field(description="One of legal_moves, with any follow-ups after `then`.")


class Event(Schema):
    version: int = Field(description="Of the move that told it. The set-up is 0.")
    type: str
    secret: bool
    by_clock: bool
    text: str = Field(description="In the player's language. Empty if it goes without saying.")
    data: dict[str, Any]


class Events(Schema):
    version: int = Field(description="The last move included. Ask again from here.")
    events: list[Event]


class MessageIn(Schema):
    text: str = ""
    claim: str = Field("", description="Instead of text: `i-am british`, `slot 2 pistol`, ….")
    to: int | None = Field(None, description="Whisper the text to this seat, if whispers are on.")


class Message(Schema):
    id: int
    seat: int
    name: str
    text: str
    at: str
    to: int | None = Field(description="A whisper's listener. Other seats get an empty `text`.")
    claims: list[str] = Field(description="The stock claims that it makes, pressed or typed.")
    gloss: str = Field(description="Those typed in another language, in the reader's.")


class StoryPart(Schema):
    kind: str = Field(description="`heading`, `prose`, `rule`, or `talk`, which has a `message`.")
    text: str
    message: Message | None


class Gazette(Schema):
    headline: str
    story: list[StoryPart]
    waiting: str
    turn_at: str | None = Field(description="A guess from the game's pace, to the hour.")


class OrderIn(Schema):
    order: str = Field(description="Such as `queue attack else look 1 2` or `always vote skull`.")


class Order(Schema):
    kind: str
    order: str
    is_early: bool = Field(False, description="True for the next turn, which is chosen early.")


class OrderReport(Schema):
    version: int
    kind: str
    outcome: str = Field(description="`played`, or why it was dropped.")
    text: str = Field(description="The move that it played, or the order that was dropped.")
    part: str = Field(
        "", description="`first` or `fallback` if only that choice of a turn was dropped."
    )


class Orders(Schema):
    orders: list[Order]
    reports: list[OrderReport]


class AwayIn(Schema):
    back_on: date = Field(description="In the player's time zone.")
    stop_clock: bool = Field(
        False, description="Otherwise a bot stands in, or with nobody left the game sleeps."
    )


class MyGame(Schema):
    name: str
    url: str
    status: Status
    seat: int
    is_test: bool = Field(description=_TEST_GAME)
    awaited: bool
    deadline: str | None
    token: str = Field(description="For the seat routes.")
