"""Every notice that the site sends, and the one table of who is told, and how.

A notice's fields are what its outbox row stores, so a released one keeps its topic and fields.
Its words are looked up only when it is sent, and can be reworded freely.
"""

from dataclasses import dataclass, field, fields
from datetime import timedelta
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext_noop


@dataclass(frozen=True)
class Notice:
    subject: ClassVar[str] = ""  # Public facts only. Its `{fields}` are filled in.

    @property
    def rule(self) -> "Rule":
        return TOPICS[type(self)]

    @property
    def even_if_stopped(self) -> bool:
        return self.rule.even_if_stopped


# Notices with a layout of their own, in `layouts.py` or `general.py`.


@dataclass(frozen=True)
class Ask(Notice):
    """A decision awaits its player."""


@dataclass(frozen=True)
class Reminder(Notice):
    """Its time is running out."""


@dataclass(frozen=True)
class Ahead(Notice):
    """The reader's turn is near, and they have not chosen it."""

    subject = gettext_noop("Choose your next turn now")


@dataclass(frozen=True)
class VoteAhead(Notice):
    """Such a vote may be called while the reader sleeps, and they have no order for it."""

    subject = gettext_noop("Choose your vote now")
    kinds: list[str] = field(default_factory=list)  # Of attack, mutiny and brawl.


@dataclass(frozen=True)
class Start(Notice):
    subject = gettext_noop("The game has begun")


@dataclass(frozen=True)
class Substitute(Notice):
    subject = gettext_noop("You have taken over a seat")


@dataclass(frozen=True)
class Result(Notice):
    subject = gettext_noop("The game is over")


@dataclass(frozen=True)
class Mention(Notice):
    subject = gettext_noop("You were mentioned at the table")


@dataclass(frozen=True)
class Talk(Notice):
    """Talk that no other mail has carried."""

    subject = gettext_noop("Talk at the table")


@dataclass(frozen=True)
class MoreTalk(Talk):
    """Talk for which the last mail had no room."""


@dataclass(frozen=True)
class Alert(Notice):
    """Something has happened to the reader."""

    first: int  # The move in which it did.
    is_mutiny: bool = False  # One was called against them.


@dataclass(frozen=True)
class Gazette(Notice):
    subject = gettext_noop("The day at the table")
    first: int = 0  # The first move that it tells of, or 0 for whatever is unheard by then.


@dataclass(frozen=True)
class GazetteForAll(Notice):
    seats: list[int] = field(default_factory=list)  # Tenures, in several games.


@dataclass(frozen=True)
class Receipt(Notice):
    """Our answer to a reply, in finished sentences."""

    lines: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)  # Kept off the lock screen, as problems are.
    problems: list[str] = field(default_factory=list)
    show: list[str] = field(default_factory=list)  # A command's name, `choices` or `missed`.
    played: list[int] = field(default_factory=list)  # The number of the move.
    move: str = field(default="", kw_only=True)  # In words.
    always: bool = False  # They asked for this very answer.
    opening: str = ""  # Why nothing was done, as far as that is public.
    read_back: int | None = None
    has_stopped: bool = False  # The reply stopped all their mail.
    ahead: int | None = None  # It answers a mail that asked early, at this version.

    @property
    def even_if_stopped(self) -> bool:
        return self.always


@dataclass(frozen=True)
class Nudge(Notice):
    """A read-back that holds a move has had no answer."""

    read_back: int = 0
    version: int = 0  # Of the game, when it was first put.
    queued: str = ""  # The reader's early choice then.


@dataclass(frozen=True)
class OrderNews(Notice):
    """A queued turn was played or dropped."""

    subject = gettext_noop("News of your turn")
    # It is stored as a receipt with this mark, so that the admin's lists show no one's orders.
    about_orders: bool = True


@dataclass(frozen=True)
class ScoreChanged(Notice):
    """Since the reader chose their turn early, so they may want to drop it."""

    subject = gettext_noop("The score has changed")


@dataclass(frozen=True)
class SignIn(Notice):
    subject = gettext_noop("Sign in to Tortuga")
    token: int


@dataclass(frozen=True)
class Invite(Notice):
    is_moved: bool = False  # To someone who had said yes to a club's call.


@dataclass(frozen=True)
class SeatOffered(Notice):
    """An invitation to a game that is under way."""

    subject = gettext_noop("A seat is offered to you")


@dataclass(frozen=True)
class LobbyTalk(Notice):
    subject = gettext_noop("New talk in the lobby")


@dataclass(frozen=True)
class LobbyReady(Notice):
    subject = gettext_noop("Your game can start")


@dataclass(frozen=True)
class RematchOpened(Notice):
    subject = gettext_noop("The others are invited to your rematch")


@dataclass(frozen=True)
class Cancelled(Notice):
    subject = gettext_noop("The game is called off")


@dataclass(frozen=True)
class Bounced(Notice):
    name: str


@dataclass(frozen=True)
class GroupNews(Notice):
    """Public news for the game's group chat. See `group_post.py`."""


# Notices of one sentence. These need no code anywhere else.


@dataclass(frozen=True)
class Announcement(Notice):
    text: ClassVar[str]
    shows_table: ClassVar[bool] = False  # With the board and all that the seat has missed.


@dataclass(frozen=True)
class Audited(Announcement):
    """It gives its audit entry's reason. With no text, it says what the game's log does."""

    text = ""
    names_deadline: ClassVar[bool] = False  # As it stands when the mail is sent.
    entry: int = field(default=0, kw_only=True)


@dataclass(frozen=True)
class StillPaused(Audited):
    subject = gettext_noop("The game is still paused")
    text = gettext_noop("This game is still paused. Any player may now resume it.")


@dataclass(frozen=True)
class Resumed(Audited):
    subject = gettext_noop("The game goes on")
    names_deadline = True


@dataclass(frozen=True)
class Extended(Audited):
    subject = gettext_noop("There is more time")
    names_deadline = True


@dataclass(frozen=True)
class BroughtBack(Audited):
    subject = gettext_noop("The game goes on")
    names_deadline = True


@dataclass(frozen=True)
class TimedOut(Audited):
    subject = gettext_noop("The clock has played for you")
    shows_table = True


@dataclass(frozen=True)
class NewHost(Audited):
    subject = gettext_noop("You are the host now")
    text = gettext_noop("The host is out of the game, so you are the host now, and can pause it.")


@dataclass(frozen=True)
class HostBack(Audited):
    subject = gettext_noop("The host is back")


@dataclass(frozen=True)
class Removed(Audited):
    subject = gettext_noop("You are no longer in this game")
    text = gettext_noop(
        "The host has removed you from this game before it began. If that is a mistake, they can "
        "invite you again."
    )


@dataclass(frozen=True)
class Ended(Audited):
    subject = gettext_noop("The game is over")


@dataclass(frozen=True)
class LobbyEnded(Audited):
    subject = gettext_noop("The game is called off")
    text = gettext_noop("A moderator has called this game off before it began.")


@dataclass(frozen=True)
class LobbyReopened(Audited):
    subject = gettext_noop("The game is on again")
    text = gettext_noop("A moderator has opened this game’s lobby again, and your place is kept.")


@dataclass(frozen=True)
class Hidden(Audited):
    subject = gettext_noop("A message of yours is hidden")


@dataclass(frozen=True)
class Unhidden(Audited):
    subject = gettext_noop("Your message is shown again")


@dataclass(frozen=True)
class NoteRemoved(Audited):
    subject = gettext_noop("Your note is removed")


@dataclass(frozen=True)
class ReportClosed(Audited):
    subject = gettext_noop("Your report is closed")
    text = gettext_noop("A moderator has read your report, and has closed it.")


@dataclass(frozen=True)
class Banned(Audited):
    subject = gettext_noop("You are banned from this site")
    text = gettext_noop(
        "A moderator has banned you from this site. While the ban lasts you cannot sign in or "
        "play, bots stand in for you, and we will not write again."
    )


@dataclass(frozen=True)
class Unbanned(Audited):
    subject = gettext_noop("Your ban is lifted")
    text = gettext_noop("A moderator has lifted your ban. You can sign in and play again.")
    # The names of the games that they had when it began.
    back: list[str] = field(default_factory=list, hash=False)
    lost: list[str] = field(default_factory=list, hash=False)


@dataclass(frozen=True)
class Granted(Audited):
    subject = gettext_noop("Your permissions have changed")
    text = gettext_noop("An admin has changed what you may do as a moderator of this site.")


@dataclass(frozen=True)
class Paused(Audited):
    subject = gettext_noop("The game is paused")
    text = gettext_noop("The game has been paused. Every clock keeps the time that it has left.")


@dataclass(frozen=True)
class StartedWithout(Announcement):
    subject = gettext_noop("The game has started without you")
    text = gettext_noop("The game that you were invited to has started. You need do nothing.")


@dataclass(frozen=True)
class InvitationOff(Announcement):
    subject = Cancelled.subject
    text = gettext_noop("The host has called this game off before it began. You need do nothing.")


@dataclass(frozen=True)
class StoodIn(Announcement):
    subject = gettext_noop("A bot is standing in for you")
    text = gettext_noop("You have missed two decisions in a row, so a bot now plays for you.")


@dataclass(frozen=True)
class StoodInUnreached(Announcement):
    subject = StoodIn.subject
    text = gettext_noop("For two days our mail to you was refused, so a bot now plays for you.")


@dataclass(frozen=True)
class WelcomeBack(Announcement):
    subject = gettext_noop("Welcome back")
    text = gettext_noop("Your time away is over, and the seat is yours again.")
    shows_table = True


@dataclass(frozen=True)
class Restored(Announcement):
    text = gettext_noop("The site was restored from a backup, so a recent move may be asked again.")


@dataclass(frozen=True)
class NewSiteAddress(Announcement):
    text = gettext_noop("The game has a new web address. This mail’s links and buttons lead there.")
    subject = gettext_noop("Your link to the game")
    shows_table = True


@dataclass(frozen=True)
class LinkAsked(Announcement):
    text = gettext_noop("Someone asked for this seat’s link. If it was not you, ignore this mail.")
    subject = gettext_noop("Your link to the game")
    shows_table = True


@dataclass(frozen=True)
class Resent(Audited):
    text = gettext_noop("A moderator has sent you this again.")
    shows_table = True


@dataclass(frozen=True)
class NewLinks(Audited):
    text = gettext_noop("Our earlier mails no longer work. Use this one from now on.")
    shows_table = True


@dataclass(frozen=True)
class SeatGiven(Audited):
    text = gettext_noop("A moderator has given the seat of {name} to {successor}.")
    name: str
    successor: str


@dataclass(frozen=True)
class SeatLost(Audited):
    subject = gettext_noop("Your seat has been given away")
    text = gettext_noop("{successor} has taken your seat, and our earlier mails no longer work.")
    successor: str


@dataclass(frozen=True)
class OfferMade(Audited):
    subject = gettext_noop("Your seat is on offer")
    text = gettext_noop(
        "We are asking {who} to take your seat. It is yours until they accept, and a bot stands "
        "in for you. We will tell you what comes of it within three days."
    )
    who: str


@dataclass(frozen=True)
class OfferAccepted(Announcement):
    subject = gettext_noop("The seat has changed hands")
    text = gettext_noop("{who} has accepted the seat, and plays it from now on.")
    who: str


@dataclass(frozen=True)
class OfferFailed(Announcement):
    subject = gettext_noop("The seat was not taken")
    who: str


@dataclass(frozen=True)
class OfferDeclined(OfferFailed):
    text = gettext_noop("{who} has declined the seat.")


@dataclass(frozen=True)
class OfferBounced(OfferFailed):
    text = gettext_noop("Our mail to {who} came back. It held none of the seat’s secrets.")


@dataclass(frozen=True)
class OfferLapsed(OfferFailed):
    text = gettext_noop("{who} did not accept the seat in time, so the offer has lapsed.")


@dataclass(frozen=True)
class SeatKept(Announcement):
    text = gettext_noop(
        "The seat is still yours. You can play on, offer it to someone else, or leave it to a bot."
    )


@dataclass(frozen=True)
class Called(Announcement):
    """To play live. The time is the game's, when the mail is sent."""

    who: str


@dataclass(frozen=True)
class CalledNow(Called):
    subject = gettext_noop("{who} is at the table: come and play")
    text = gettext_noop("{who} asks everyone to come and play live, now.")


@dataclass(frozen=True)
class CalledLater(Called):
    subject = gettext_noop("{who} calls the table together")
    text = gettext_noop("{who} asks everyone to play live. A calendar file is attached.")


@dataclass(frozen=True)
class Unsealed(Announcement):
    subject = gettext_noop("A moderator has unsealed the game")
    text = gettext_noop("A moderator has looked at all this game’s secrets. Why: {reason}")
    reason: str


@dataclass(frozen=True)
class Readdressed(Announcement):
    text = gettext_noop("A moderator has changed the address of {name}. Why: {reason}")
    name: str
    reason: str


@dataclass(frozen=True)
class Moved(Announcement):
    text = gettext_noop("{name} has a new email address.")
    name: str


@dataclass(frozen=True)
class MovedInLobby(Moved):
    pass


@dataclass(frozen=True)
class Redirected(Announcement):
    """For an address that is not yet, or no longer, the player's. It takes no reply."""

    address: str


@dataclass(frozen=True)
class ConfirmAddress(Redirected):
    subject = gettext_noop("Confirm your new address")
    text = gettext_noop(
        "Someone, we hope you, has asked to get their Tortuga mail at this address. The link "
        "below works once, within an hour, in the browser in which you asked for it. If you did "
        "not ask, ignore this mail and nothing will happen."
    )
    token: int


@dataclass(frozen=True)
class AddressLeft(Redirected):
    subject = gettext_noop("Your address has been changed")
    text = gettext_noop(
        "Your Tortuga account has moved to another address. We no longer write to this one, and "
        "our earlier mails no longer work. If that was not you, tell your host "
        "or whoever runs the site at once."
    )


@dataclass(frozen=True)
class AddressTaken(Redirected):
    subject = gettext_noop("Your address has been changed")
    text = gettext_noop(
        "A moderator has moved your Tortuga account to another address. We no longer write to "
        "this one, and our earlier mails no longer work. Why: {reason}"
    )
    reason: str


@dataclass(frozen=True)
class MailHeld(Announcement):
    subject = gettext_noop("Mail to your table is delayed")
    text = gettext_noop(
        "Our mail is not reaching some players. Their clocks stand still while we keep trying."
    )


@dataclass(frozen=True)
class Unreached(Announcement):
    subject = gettext_noop("Mail does not reach {who}")
    text = gettext_noop(
        "Our mail to {who} is being refused. Please tell them some other way. If it is their "
        "move, their clock stands still, and after two days a bot stands in."
    )
    who: str
    player: int = 0  # Whom it does not reach.


@dataclass(frozen=True)
class GroupChatGone(Announcement):
    subject = gettext_noop("The group chat is off")
    text = gettext_noop(
        "Your group chat’s webhook no longer exists, so we have stopped posting there. "
        "You can paste a new one under “More” on your page of the game."
    )


@dataclass(frozen=True)
class GroupChatLeft(Announcement):
    subject = gettext_noop("The group chat is off")
    text = gettext_noop(
        "You are the host now. The group chat’s webhook was the last host’s, so we have stopped "
        "posting there. You can paste your own under “More” on your page of the game."
    )


@dataclass(frozen=True)
class DeviceLapsed(Announcement):
    subject = gettext_noop("Notices have stopped on one of your devices")
    text = gettext_noop(
        "Our notices no longer reach one of your phones or computers. To get them again, open "
        "your game on that device, and press “Turn on notices” if it asks. Your mail comes as "
        "before."
    )


@dataclass(frozen=True)
class ReplyFailed(Announcement):
    subject = gettext_noop("We could not deal with your reply")
    text = gettext_noop(
        "A fault of ours kept us from dealing with your reply about “{game}”, so nothing was "
        "done. Please answer the game’s latest mail again, in other words."
    )
    game: str


@dataclass(frozen=True)
class Plain(Announcement):
    """A sentence that was stored whole."""

    text = "{words}"
    words: str


@dataclass(frozen=True)
class ClubNews(Announcement):
    """It goes to a person, not a seat, with a link to the club's page. See `clubs.py`."""


@dataclass(frozen=True)
class ClubInvite(ClubNews):
    subject = gettext_noop("{who} invites you to a club")
    text = gettext_noop(
        "{who} invites you to “{club}”, a club that plays Tortuga 1667. Members are asked to each "
        "game, and say yes or no. Unless you join, you hear no more."
    )
    who: str
    club: str


@dataclass(frozen=True)
class SeatOpen(ClubNews):
    subject = gettext_noop("A seat is free")
    text = gettext_noop(
        "A player has left “{game}”. The first member to say yes gets the seat, with the story so "
        "far. If that is not for you, do nothing."
    )
    game: str


@dataclass(frozen=True)
class TooFew(ClubNews):
    subject = gettext_noop("Too few said yes")
    text = gettext_noop("Fewer than two said yes, so the game has not started. Name another day?")


@dataclass(frozen=True)
class TooFewSoAgain(ClubNews):
    subject = TooFew.subject
    text = gettext_noop("Fewer than two said yes, so we are asking everyone for a later day.")


@dataclass(frozen=True)
class ClubRests(ClubNews):
    subject = gettext_noop("The club is resting")
    text = gettext_noop(
        "Too few answered its last two calls, so the club rests until someone calls."
    )


@dataclass(frozen=True)
class LeftOut(ClubNews):
    subject = gettext_noop("Someone could not be asked")
    text = gettext_noop("“{game}” has started without {names}, whom our invitation did not reach.")
    names: str
    game: str


@dataclass(frozen=True)
class NewKeeper(ClubNews):
    subject = gettext_noop("You are the club’s keeper")
    text = gettext_noop(
        "You keep the club now. You can remove members, set how often it plays, and end a season."
    )


@dataclass(frozen=True)
class NewKeeperNoChat(NewKeeper):
    text = gettext_noop(
        "You keep the club now. Its group chat was the last keeper’s, so we have stopped posting "
        "there. You can set your own."
    )


@dataclass(frozen=True)
class ClubChatGone(ClubNews):
    subject = gettext_noop("The group chat is off")
    text = gettext_noop("The club’s webhook no longer exists, so we have stopped posting there.")


@dataclass(frozen=True)
class ClubRemoved(ClubNews):
    subject = gettext_noop("You are no longer in the club")
    text = gettext_noop("The keeper has removed you from this club. Games under way go on.")


@dataclass(frozen=True)
class SeasonEnded(ClubNews):
    subject = gettext_noop("Season {season} is over")
    text = gettext_noop("The keeper has ended the season. From the next result, all start afresh.")
    season: int
    since: str  # In ISO 8601. The first season has none.
    until: str


@dataclass(frozen=True)
class ModeratorAlert(Announcement):
    """For moderators, with a button."""

    path: str  # In the admin.


@dataclass(frozen=True)
class NewReport(ModeratorAlert):
    subject = gettext_noop("A new report")
    text = gettext_noop("A player has sent a report about the game “{game}”.")
    game: str


@dataclass(frozen=True)
class GamesStuck(ModeratorAlert):
    subject = gettext_noop("Games are stuck")
    text = gettext_noop("Games that need a look: {count}. Among them: {names}.")
    count: int
    names: str


class To(Enum):
    """Who is told. It never depends on a secret."""

    NAMED = auto()  # The seat or the person that `outbox.tell` is given.
    TABLE = auto()  # Everyone with a seat.
    OTHER_SEATS = auto()  # All but the seat that is given.
    HOST = auto()
    LOBBY = auto()  # Everyone who has joined.
    GUESTS = auto()  # The same, but for the host.
    GROUP = auto()  # The game's group chat, through `outbox.tell_group`.
    MODERATORS = auto()  # Those from outside the game, if one is given.


class Speed(Enum):
    FIRST = auto()  # Ahead of the queue: someone is sitting and waiting for it.
    NOW = auto()
    GATHERED = auto()  # After a short wait for more to follow.


class Need(Enum):
    """What goes first when mail is scarce."""

    QUESTION = auto()  # The game waits for its answer.
    NEWS = auto()  # It may be late, but is never lost.
    OPTIONAL = auto()  # It may be dropped: the next mail says the same.


class Rule(NamedTuple):
    topic: str  # As stored, in at most 24 characters.
    to: To = To.NAMED
    speed: Speed = Speed.NOW
    need: Need = Need.NEWS
    waits_for_morning: bool = False  # Even for someone without `Player.has_night`.
    at_night: bool = False  # A question, or what someone is waiting for. All else waits.
    followers_only: bool = False  # Not at the level "needed".
    carried: int = 0  # Any other mail tells it too. Among such, the highest names the mail.
    alone: bool = False  # A mail of its own at its own time, which moves no other and no clock.
    even_if_stopped: bool = False  # It goes to someone who has stopped their mail.
    pushed: bool = False  # Its subject also goes to their devices.
    on_page: bool = False  # An open page shows it too, so it waits while its reader is watching.


TOPICS: dict[type[Notice], Rule] = {
    Ask: Rule("ask", need=Need.QUESTION, pushed=True, at_night=True, on_page=True),
    Reminder: Rule("reminder", need=Need.QUESTION, pushed=True, at_night=True),
    Ahead: Rule("ahead", need=Need.OPTIONAL, waits_for_morning=True, pushed=True, on_page=True),
    VoteAhead: Rule("vote-ahead", need=Need.OPTIONAL, waits_for_morning=True, on_page=True),
    Start: Rule("start", To.TABLE, pushed=True),
    Substitute: Rule("substitute", at_night=True),
    Result: Rule("result", To.TABLE, pushed=True),
    Mention: Rule(
        "mention", speed=Speed.GATHERED, need=Need.OPTIONAL, pushed=True, carried=2, on_page=True
    ),
    Talk: Rule("talk", need=Need.OPTIONAL, followers_only=True, carried=1, on_page=True),
    MoreTalk: Rule("more-talk", carried=1, on_page=True),
    Alert: Rule(
        "touched",
        speed=Speed.GATHERED,
        need=Need.OPTIONAL,
        followers_only=True,
        carried=3,
        on_page=True,
    ),
    Gazette: Rule("digest", need=Need.OPTIONAL, waits_for_morning=True, on_page=True),
    GazetteForAll: Rule("gazette-for-all", need=Need.OPTIONAL, waits_for_morning=True),
    Receipt: Rule("receipt", at_night=True),
    Nudge: Rule("nudge", need=Need.OPTIONAL, waits_for_morning=True, alone=True),
    OrderNews: Rule("receipt", need=Need.OPTIONAL, on_page=True),
    ScoreChanged: Rule(
        "score-changed",
        speed=Speed.GATHERED,
        need=Need.OPTIONAL,
        waits_for_morning=True,
        on_page=True,
    ),
    SignIn: Rule("signin", speed=Speed.FIRST, even_if_stopped=True, at_night=True),
    Invite: Rule("invite"),
    SeatOffered: Rule("seat-offered"),
    LobbyTalk: Rule("lobby-talk", speed=Speed.GATHERED, need=Need.OPTIONAL, waits_for_morning=True),
    LobbyReady: Rule("lobby-ready", To.HOST),
    RematchOpened: Rule("rematch", To.HOST, at_night=True),
    Cancelled: Rule("cancelled", To.GUESTS),
    InvitationOff: Rule("invitation-off"),
    StartedWithout: Rule("started-without"),
    Bounced: Rule("bounced", To.HOST),
    Unreached: Rule("unreached", at_night=True),
    GroupNews: Rule("group-news", To.GROUP, need=Need.OPTIONAL, at_night=True),
    GroupChatGone: Rule("group-chat-gone", To.HOST),
    GroupChatLeft: Rule("group-chat-left", To.HOST),
    DeviceLapsed: Rule("device-lapsed"),
    MailHeld: Rule("mail-held", need=Need.OPTIONAL, at_night=True),
    Paused: Rule("paused", To.TABLE, pushed=True),
    StillPaused: Rule("still-paused", To.TABLE, waits_for_morning=True),
    Resumed: Rule("resumed", To.TABLE),
    Extended: Rule("extended", To.TABLE),
    BroughtBack: Rule("brought-back", To.TABLE),
    TimedOut: Rule("timed-out"),
    NewHost: Rule("new-host"),
    HostBack: Rule("host-back"),
    Removed: Rule("removed"),
    Ended: Rule("ended", To.TABLE),
    LobbyEnded: Rule("lobby-ended", To.LOBBY),
    LobbyReopened: Rule("lobby-reopened", To.LOBBY),
    Hidden: Rule("hidden"),
    Unhidden: Rule("unhidden"),
    NoteRemoved: Rule("note-removed", To.HOST),
    ReportClosed: Rule("report-closed"),
    Banned: Rule("banned", even_if_stopped=True, at_night=True),
    Unbanned: Rule("unbanned", at_night=True),
    Granted: Rule("granted"),
    StoodIn: Rule("stood-in"),
    StoodInUnreached: Rule("stood-in-unreached"),
    WelcomeBack: Rule("welcome-back"),
    Restored: Rule("restored"),
    NewSiteAddress: Rule("new-site-address", To.TABLE),
    LinkAsked: Rule("link-asked", at_night=True),
    Resent: Rule("resent", at_night=True),
    NewLinks: Rule("new-links", even_if_stopped=True, at_night=True),
    SeatGiven: Rule("seat-given", To.OTHER_SEATS),
    SeatLost: Rule("seat-lost"),
    OfferMade: Rule("offer-made", at_night=True),
    OfferAccepted: Rule("offer-accepted"),
    OfferDeclined: Rule("offer-declined"),
    OfferBounced: Rule("offer-bounced"),
    OfferLapsed: Rule("offer-lapsed"),
    SeatKept: Rule("seat-kept"),
    CalledNow: Rule("called-now", To.OTHER_SEATS, need=Need.OPTIONAL, pushed=True, on_page=True),
    CalledLater: Rule("called-later", To.OTHER_SEATS, pushed=True),
    Unsealed: Rule("unsealed", To.TABLE),
    Readdressed: Rule("readdressed", To.TABLE),
    Moved: Rule("moved", To.TABLE),
    MovedInLobby: Rule("moved-in-lobby", To.LOBBY),
    ConfirmAddress: Rule("confirm-address", speed=Speed.FIRST, even_if_stopped=True, at_night=True),
    AddressLeft: Rule("address-left", even_if_stopped=True, at_night=True),
    AddressTaken: Rule("address-taken", even_if_stopped=True, at_night=True),
    ReplyFailed: Rule("reply-failed", at_night=True),
    ClubInvite: Rule("club-invite"),
    SeatOpen: Rule("seat-open"),
    TooFew: Rule("too-few"),
    TooFewSoAgain: Rule("too-few-so-again"),
    ClubRests: Rule("club-rests"),
    LeftOut: Rule("left-out"),
    NewKeeper: Rule("new-keeper"),
    NewKeeperNoChat: Rule("new-keeper-no-chat"),
    ClubChatGone: Rule("club-chat-gone"),
    ClubRemoved: Rule("club-removed"),
    SeasonEnded: Rule("season-ended"),
    Plain: Rule("notice"),
    NewReport: Rule("new-report", To.MODERATORS, at_night=True),
    GamesStuck: Rule("games-stuck", To.MODERATORS, at_night=True),
}


def load(topic: str, data: dict[str, Any]) -> Notice:
    """From an outbox row back to its notice."""
    kind = OrderNews if data.get("about_orders") else _BY_TOPIC[topic]
    return kind(**{each.name: data[each.name] for each in fields(kind) if each.name in data})


ALONE = [rule.topic for rule in TOPICS.values() if rule.alone]
_BY_TOPIC = {rule.topic: kind for kind, rule in TOPICS.items() if kind is not OrderNews}


class Pace(NamedTuple):
    """How often `Talk` goes in a mail of its own."""

    wait: timedelta  # For another mail to carry it.
    apart: timedelta  # In waking hours.
    most_a_day: int | None = None


TALK = {  # By mail level.
    "daily": Pace(timedelta(hours=4), timedelta(hours=4), most_a_day=2),
    "everything": Pace(timedelta(minutes=15), timedelta(hours=3)),
}
LAST_WORDS = timedelta(minutes=30)  # The longest wait once the game is over.
