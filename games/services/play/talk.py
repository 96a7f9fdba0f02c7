"""Speaking at the table."""

import re
from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.parsing.names import Players, parts_of
from games.common.parsing.text import fold
from games.common.text import fill, one_line
from games.models import Game, Tenure
from games.models.talk import MESSAGE_LIMIT, Message, Whisper
from games.presenters.text.talk import claim_codes
from games.reader.claims import claims_in
from games.selectors.table import tenures_of
from games.services import checks
from games.services.locks import locked
from games.services.play import bot_talk, order_upkeep, talk_delivery

MESSAGES_PER_HOUR = 60
HOUR = timedelta(hours=1)
ECHO = timedelta(seconds=10)  # The same words again this soon are a double click.


def say(tenure: Tenure, text: str = "", *, claim: str = "", to: int | None = None) -> Message:
    """Say `text`, or make a stock claim, or whisper `text` `to` a seat. Raises `Refusal`."""
    if claim and to is not None:
        raise Refusal(_("A stock claim goes to the whole table. Whisper in your own words."))
    text = "" if claim else tidy(text)
    with locked(tenure.game_id) as game:
        tenures = tenures_of(game)
        checks.holder(game, tenure, tenures)
        talk_delivery.check_open(game)
        if claim and claim not in claim_codes(len(tenures)):
            raise Refusal(_("That is not one of the stock claims."))
        if to is not None:
            _check_whisper(game, tenure, to, tenures)
        now = timezone.now()
        recent = list(tenure.messages.filter(at__gt=now - HOUR, at__lte=now + ECHO))
        last = recent[-1] if recent else None
        # Not for a whisper: nothing that the table sees may depend on its words.
        if last and not to and (last.text, last.claim) == (text, claim) and now - last.at < ECHO:
            return last
        if len(recent) >= MESSAGES_PER_HOUR:
            sentence = _("You can send {most} messages an hour. Let the others get a word in.")
            raise Refusal(fill(sentence, most=MESSAGES_PER_HOUR))
        named = [each for each in tenures if each.number == to] if to else _mentioned(text, tenures)
        addressed = [each for each in named if each != tenure]
        names = {each.number: each.name for each in tenures}
        claimed = [claim] if claim else [each.code for each in claims_in(text, names)]
        message = game.messages.create(
            tenure=tenure,
            seat=tenure.number,
            text="" if to else text,
            to=to,
            claim=claim,
            mentions=[each.number for each in addressed],
            version=game.version,
            heard=[] if to or game.is_over else claimed,
        )
        if to:
            Whisper.objects.create(message=message, text=text)
        order_upkeep.hear_of_talk(game, addressed)
        talk_delivery.deliver(game, tenure, addressed if to else tenures, addressed)
        if message.text:
            bot_talk.answer(game, message, tenures)
        return message


def check_whispers_are_on(game: Game) -> None:
    if not game.has_whispers:
        raise Refusal(_("Whispers are off in this game, so nothing was posted."))
    if game.is_over:
        raise Refusal(_("The game is over and all whispers are open, so nothing was posted."))


def _check_whisper(game: Game, speaker: Tenure, to: int, tenures: Sequence[Tenure]) -> None:
    check_whispers_are_on(game)
    if to == speaker.number or not 1 <= to <= len(tenures):
        raise Refusal(_("A whisper goes to one of the other players at this table."))
    if (listener := tenures[to - 1]).is_bot:
        sentence = _(
            "{who} is a bot and hears no whispers, so nothing was posted. At the table, you can "
            "ask it by name what it saw or which side it is on."
        )
        raise Refusal(fill(sentence, who=listener.name))


def tidy(text: str) -> str:
    """Line breaks and paragraphs stay, but nothing that hides or reorders text."""
    if len(text) <= 4 * MESSAGE_LIMIT:
        text = re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, text.splitlines()))).strip()
    if len(text) > MESSAGE_LIMIT:
        sentence = _("A message can have {most} characters, and this one has {count}.")
        raise Refusal(fill(sentence, most=MESSAGE_LIMIT, count=len(text)))
    if not text:
        raise Refusal(_("Write something first."))
    return text


def _mentioned(text: str, tenures: Sequence[Tenure]) -> list[Tenure]:
    """Those named after an @: by seat, name or spelling. A name that two share calls both."""
    names = {each.number: fold(each.name) for each in tenures}
    owners: dict[str, set[int]] = {}
    for seat, name in names.items():
        for part in parts_of(name):
            owners.setdefault(part, set()).add(seat)
    handles = {fold(t.player.alias): {t.number} for t in tenures if t.player and t.player.alias}
    handles |= owners | {str(seat): {seat} for seat in names}
    handles |= {name: {seat for seat in names if names[seat] == name} for name in names.values()}
    longest_first = "|".join(map(re.escape, sorted(handles, key=len, reverse=True)))
    at = r"(?<![a-z0-9])@(?! \d|\d+[:.]\d) ?"  # "@ 5" and "@5:30" are times of day.
    # Korean puts a particle straight after a name, so only a Latin letter or digit spoils one.
    pattern = rf"{at}(?:({longest_first})(?![a-z0-9])|([a-z-]++|\w++))"
    players = Players(names)
    found: set[int] = set()
    for handle, other in re.findall(pattern, fold(text)):
        found.update(
            handles[handle] if handle else players.seats(players.opening(other.replace("-", "")))
        )
    return [each for each in tenures if each.number in found]
