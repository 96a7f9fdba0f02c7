"""The `name` command, by which a player says how their name is written in another script."""

from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.spellings import is_everyday_word
from games.common.text import fill, one_line
from games.models import Player, Tenure
from games.replies.context import Context
from games.replies.grammar import remarks
from games.replies.grammar.words import Lexicon, atoms, fold
from games.services.accounts import preferences

_DOUBTS = (remarks.DENIAL, remarks.HEDGE, remarks.CONDITION, remarks.LATER, remarks.CORRECTION)


def could_be_a_name(text: str) -> bool:
    """Unlike the end of "call me later", or of "call me 555 0100"."""
    words = fold(text).replace("-", " ").split()
    if remarks.QUESTION.search(fold(text)):
        return False
    return bool(words) and all(word.isalpha() and not is_everyday_word(word) for word in words)


def describe(context: Context, text: str) -> str:
    return fill(_("Let “{name}” mean you in replies."), name=one_line(text))


def set_alias(context: Context, text: str) -> None:
    alias = one_line(text)
    longest = Player._meta.get_field("alias").max_length or 0
    if not atoms(alias) or len(alias) > longest:
        raise Refusal(fill(_("A name may have up to {count} letters."), count=longest))
    if _is_a_game_word(alias):
        raise Refusal(fill(_("“{name}” already means something in a reply."), name=alias))
    if _is_taken(alias, context.player):
        raise Refusal(fill(_("“{name}” could be another player at your table."), name=alias))
    preferences.change(context.player, alias=alias)
    context.receipt.tell(fill(_("In replies, “{name}” now means you too."), name=alias))


def _is_a_game_word(alias: str) -> bool:
    is_known = all(word.meaning for word in Lexicon({}).words(alias))
    return is_known or any(pattern.fullmatch(fold(alias)) for pattern in _DOUBTS)


def _is_taken(alias: str, player: Player) -> bool:
    games = [each.game_id for each in player.tenures.current() if not each.game.is_over]
    others = list(Tenure.objects.current().filter(game__in=games).exclude(player=player))
    names = {each.pk: each.name for each in others}
    aliases = {each.pk: each.player.alias for each in others if each.player}
    return any(word.seats for word in Lexicon(names, aliases).words(alias))
