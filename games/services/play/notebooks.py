"""A player's private notes, guesses and mutes."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from engine.cards import Nation
from games.common.errors import Refusal
from games.common.text import fill
from games.models import Tenure
from games.models.talk import NOTES_LIMIT, Notebook
from games.notices import topics
from games.selectors.talk import unheard
from games.services import outbox
from games.services.locks import locked


def tidy(notes: str) -> str:
    return notes.replace("\r\n", "\n").replace("\0", "").rstrip()


def write(tenure: Tenure, notes: str, guesses: Mapping[int, str]) -> None:
    """Replace both. A blank guess is no guess."""
    notes = tidy(notes)
    if len(notes) > NOTES_LIMIT:
        sentence = _("Notes can have {most} characters, and these have {count}.")
        raise Refusal(fill(sentence, most=NOTES_LIMIT, count=len(notes)))
    kept = {str(seat): guess for seat, guess in guesses.items() if guess}
    if not set(kept.values()) <= set(Nation):
        raise Refusal(_("A guess is British, French or Dutch."))
    Notebook.objects.update_or_create(tenure=tenure, defaults={"notes": notes, "guesses": kept})


def mute(listener: Tenure, speaker_id: int, *, muted: bool = True) -> None:
    """Stop or start showing one player's talk. They are not told."""
    with locked(listener.game_id) as game:
        if speaker_id == listener.pk or not game.tenures.filter(pk=speaker_id).exists():
            raise Refusal(_("You can mute only another player at this table."))
        book, _created = Notebook.objects.get_or_create(tenure=listener)
        book.muted = sorted({*book.muted, speaker_id} if muted else {*book.muted} - {speaker_id})
        book.save(update_fields=["muted"])
        _drop_muted_mention(game.tenures.get(pk=listener.pk))


def _drop_muted_mention(listener: Tenure) -> None:
    waiting = unheard(listener, listener.told_message)
    if not any(listener.number in each.mentions for each in waiting):
        outbox.cancel_unsent(listener, topics.Mention())
