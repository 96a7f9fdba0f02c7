"""What we say back to a reply. It goes to the player's own address, whoever sent the reply."""

from dataclasses import dataclass, field
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.text import fill, one_line
from games.models import Game, Offer, Player, Tenure
from games.notices import topics
from games.reader.plans import Cause, Doubt
from games.reader.reply import MAX_TYPED
from games.selectors.offers import read_backs
from games.services import outbox

# Their sentences quote nothing, so they may show on a lock screen.
PUBLIC_CAUSES = (Cause.EMPTY, Cause.TOO_LONG, Cause.TOO_MANY)
_QUOTED = 60
_QUIET_FOR = timedelta(hours=1)  # After a receipt for talk.

_CAUSES = {
    Cause.EMPTY: gettext_noop("We found no new text in your reply. Write above the quoted mail."),
    Cause.NOT_UNDERSTOOD: gettext_noop("We found no move or command in “{line}”."),
    Cause.TAKEN_BACK: gettext_noop(
        "Your other words seem to take your move back. If you do mean it, send it by itself."
    ),
    Cause.LATE: gettext_noop("That question is no longer open, so this move was not played."),
    Cause.NO_ANSWER: gettext_noop("We have no answer to that. “rules” sends the rules."),
    Cause.UNCLEAR_NAME: gettext_noop(
        "More than one player fits “{line}”. Give the whole name or the seat number."
    ),
    Cause.UNKNOWN_NAME: gettext_noop(
        "No player fits “{line}”. Give the name as it is at the table, or the seat number."
    ),
    Cause.INCOMPLETE: gettext_noop(
        "“{line}” is not one whole move. Say just which card, player or place you mean."
    ),
    Cause.NO_SUCH_CARD: gettext_noop("No card that you can play now fits “{line}”."),
    Cause.PRIVATE: gettext_noop(
        "Whispers are off here. There are no private messages: the whole table reads all talk."
    ),
    Cause.NOT_A_WHISPER: gettext_noop(
        "Only a whisper is private. Write “whisper”, the player’s name, and then your words."
    ),
    Cause.STRAY: gettext_noop("We were not sure what to make of “{line}”, so we ask first."),
    Cause.AFTER_WHISPER: gettext_noop(
        "You answered a whisper, but the whole table would read this."
    ),
    Cause.TOO_MANY: gettext_noop("A reply can hold at most ten commands."),
    Cause.TOO_LONG: gettext_noop("A reply can hold at most {most} characters of new text."),
}


@dataclass
class Receipt:
    """Finished sentences, in the player's language."""

    lines: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)  # Kept off the lock screen, as problems are.
    problems: list[str] = field(default_factory=list)
    show: list[str] = field(default_factory=list)  # A command's name, `choices` or `missed`.
    played: list[int] = field(default_factory=list)  # The number of the move.
    move: str = ""  # That move, in words.
    is_plain_talk: bool = False  # The reply was only talk, and was posted as it was typed.
    is_needed: bool = False  # Even by someone who has turned receipts off.
    always: bool = False  # Even by someone who has stopped all mail.
    is_for_its_writer: bool = False  # So it goes even if they have stopped all mail.
    opening: str = ""  # Why nothing was done, as far as that is public.
    is_explained: bool = False  # The opening is the whole reason.
    read_back: Offer | None = None  # A new one is not saved yet.
    has_acted: bool = False  # Beyond the commands that are always done.
    has_stopped: bool = False  # All their mail.
    is_confirmed: bool = False  # It did what had been read back.
    ahead: int | None = None  # As the answered mail asked, while that turn is still to play.

    @property
    def reasons(self) -> list[str]:
        return [self.opening, *self.problems] if self.is_explained else self.problems

    def refuse(self, reason: str, *, is_public: bool = False) -> None:
        if is_public:
            self.opening, self.is_explained = reason, True
            return
        self.opening = self.opening or _("Your reply could not be done. The reason is just below.")
        self.problems.append(reason)

    def add(self, other: "Receipt") -> None:
        """Take over the lines of a part that has succeeded."""
        self.lines += other.lines
        self.secrets += other.secrets
        self.problems += other.problems
        self.show += other.show
        self.played += other.played
        self.move = other.move or self.move
        self.is_needed |= other.is_needed
        self.always |= other.always

    def tell(self, line: str) -> None:
        self.lines.append(line)
        self.is_needed = True


def explain(doubt: Doubt) -> str:
    line = one_line(doubt.text[: 2 * _QUOTED])
    line = line if len(line) <= _QUOTED else f"{line[:_QUOTED]}…"
    return fill(_(_CAUSES[doubt.cause]), line=line, most=MAX_TYPED)


def send(receipt: Receipt, player: Player, game: Game | None, tenure: Tenure | None) -> None:
    """Unless it is a mere receipt for someone who has turned those off."""
    if read_back := receipt.read_back:
        if not read_back.pk:
            replace_read_backs(player, game)
            read_back.save()
    elif not (receipt.reasons or receipt.lines or receipt.secrets or receipt.show or receipt.move):
        if player.takes_mail and outbox.is_about_to_tell(player, game):
            return  # As after `start` or `pause`, whose news is the answer.
        receipt.tell(_("We have done as you asked."))
    is_wanted = player.wants_receipts or receipt.is_needed or receipt.always
    if not (is_wanted or receipt.reasons or read_back):
        return
    if receipt.is_plain_talk and not (receipt.reasons or receipt.show) and player.takes_mail:
        now = timezone.now()
        if player.talk_receipt_at and now - _QUIET_FOR < player.talk_receipt_at <= now:
            return
        Player.objects.filter(pk=player.pk).update(talk_receipt_at=now)
        receipt.lines.append(_("For the next hour, we post your talk without a receipt."))
    if player.mail_stopped_at and not receipt.has_stopped:
        receipt.lines.append(
            _("Your mail is stopped, so we write only to answer you. “resume” starts it again.")
        )
    notice = topics.Receipt(
        receipt.lines,
        receipt.secrets,
        receipt.problems,
        receipt.show,
        receipt.played,
        receipt.always or receipt.is_for_its_writer,
        move=receipt.move,
        opening=receipt.opening,
        read_back=read_back.pk if read_back else None,
        has_stopped=receipt.has_stopped,
        ahead=receipt.ahead,
    )
    outbox.tell(notice, game, seat=tenure, player=player)


def replace_read_backs(player: Player, game: Game | None) -> None:
    waiting = read_backs().filter(player=player, game=game, state=Offer.State.OPEN)
    waiting.update(state=Offer.State.REPLACED)
