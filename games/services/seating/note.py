"""The host's note, which goes out with each invitation."""

from django.utils.translation import gettext as _

from games.common import web_addresses
from games.common.errors import Refusal
from games.common.text import fill, one_line
from games.models import Game, Player
from games.models.game import NOTE_LIMIT
from games.services.seating import lobby


def checked(text: str) -> str:
    """The note as it is stored. Raises `Refusal`."""
    text = one_line(text)
    if len(text) > NOTE_LIMIT:
        sentence = _("A note can have {most} characters, and this one has {count}.")
        raise Refusal(fill(sentence, most=NOTE_LIMIT, count=len(text)))
    if found := web_addresses.first_in(text):
        sentence = _(
            "A note cannot hold a link or an address, and “{words}” looks like one. "
            "If it is not, reword it or put a space after the full stop."
        )
        raise Refusal(fill(sentence, words=found))
    return text


def write(game: Game, host: Player, text: str) -> str:
    """An empty one takes the note away."""
    with lobby.gathering(game, host) as game:
        place = game.invitations.get(player=host)
        if place.note_removed_at:
            raise Refusal(_("A moderator has removed your note, so this game cannot have one."))
        place.note = checked(text)
        place.save(update_fields=["note"])
        return place.note
