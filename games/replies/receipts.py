"""What we say back to a reply. It goes to the player's own address, whoever sent the reply."""

from dataclasses import dataclass, field
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.text import fill, one_line
from games.models import Received, Tenure
from games.notices import topics
from games.replies.grammar.reply import MAX_TYPED
from games.replies.grammar.situation import Cause, Doubt
from games.services import outbox

# Not counting those for moves. It ends a loop with an auto-responder that we failed to know.
PER_HOUR = 10
_QUOTED = 60

_CAUSES = {
    Cause.EMPTY: gettext_noop("We found no new text in your reply. Write above the quoted mail."),
    Cause.NOT_UNDERSTOOD: gettext_noop("We found no move or command in “{line}”."),
    Cause.SENTENCE: gettext_noop(
        "“{line}” leaves room for doubt, and we never guess. Write your move on a line by "
        "itself, and begin any table talk with “say”."
    ),
    Cause.TWO_MOVES: gettext_noop("Your reply holds two different moves. Send just one."),
    Cause.UNCLEAR_NAME: gettext_noop(
        "More than one player fits “{line}”. Give the whole name or the seat number."
    ),
    Cause.UNKNOWN_NAME: gettext_noop(
        "No player fits “{line}”. Give the name as it is at the table, or the seat number."
    ),
    Cause.INCOMPLETE: gettext_noop("“{line}” has too few or too many parts for that move."),
    Cause.NO_SUCH_CARD: gettext_noop("No card that you can play now fits “{line}”."),
    Cause.PRIVATE: gettext_noop("There are no private messages: the whole table reads all talk."),
    Cause.MOVE_IN_TALK: gettext_noop(
        "“{line}” could be your move, or part of your talk. A move is safest above “say”."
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
    show: list[str] = field(default_factory=list)  # A command's name, `plans` or `missed`.
    played: list[int] = field(default_factory=list)  # The number of the move.
    is_needed: bool = False  # Even by someone who has turned receipts off.
    always: bool = False  # Even by someone who has stopped all mail.

    def tell(self, line: str) -> None:
        self.lines.append(line)
        self.is_needed = True


def explain(doubt: Doubt) -> str:
    line = one_line(doubt.text[: 2 * _QUOTED])
    line = line if len(line) <= _QUOTED else f"{line[:_QUOTED]}…"
    return fill(_(_CAUSES[doubt.cause]), line=line, most=MAX_TYPED)


def send(receipt: Receipt, row: Received, tenure: Tenure | None, *, limited: bool) -> None:
    player = row.mail.player
    is_wanted = player.wants_receipts and (receipt.played or receipt.lines or receipt.secrets)
    if not (is_wanted or receipt.is_needed or receipt.always or receipt.problems):
        return
    if limited:
        left = PER_HOUR - _sent_this_hour(row)
        if left <= 0:
            return
        if left == 1:
            receipt.tell(_("That is a lot of replies, so for an hour only moves get a receipt."))
        row.is_answered = True
    notice = topics.Receipt(
        receipt.lines,
        receipt.secrets,
        receipt.problems,
        receipt.show,
        receipt.played,
        receipt.always,
    )
    outbox.tell(notice, row.game, seat=tenure, player=player)


def _sent_this_hour(row: Received) -> int:
    return Received.objects.filter(
        game=row.game_id,
        mail__player=row.mail.player_id,
        is_answered=True,
        handled_at__gt=timezone.now() - timedelta(hours=1),
        handled_at__lt=timezone.now() + timedelta(hours=1),  # The system clock may have been fast.
    ).count()
