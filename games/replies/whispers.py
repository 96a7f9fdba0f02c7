"""The `whisper` command."""

from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import fill
from games.reader.plans import Cause, Doubt
from games.reader.talk import read_listener, whisper_to
from games.replies import receipts
from games.replies.context import Context
from games.services.play import talk


def whisper(context: Context, text: str) -> None:
    seat, words = _parsed(context, text)
    talk.say(context.seat, words, to=seat)
    who = context.situation.names[seat]
    context.receipt.secrets.append(fill(_("You whispered to {who}: {words}"), who=who, words=words))


def describe(context: Context, text: str) -> str:
    seat, words = _parsed(context, text)
    return fill(_("Whisper to {who}: “{words}”"), who=context.situation.names[seat], words=words)


def pin(context: Context, text: str) -> str:
    return whisper_to(*_parsed(context, text)).text


def _parsed(context: Context, text: str) -> tuple[int, str]:
    talk.check_whispers_are_on(context.seat.game)
    if not text:
        raise Refusal(receipts.explain(Doubt(Cause.NOT_A_WHISPER)))
    found = read_listener(text, context.situation)
    if isinstance(found, Cause):
        raise Refusal(receipts.explain(Doubt(found, text.split()[0].rstrip(":,"))))
    return found
