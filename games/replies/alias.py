"""The `name` command, by which a player says how their name is written in another script."""

from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.parsing.names import Players
from games.common.parsing.text import bare, fold
from games.common.text import fill, one_line
from games.models import Player, Tenure
from games.reader import words
from games.reader.situation import Situation
from games.reader.tagger import tag
from games.replies.context import Context
from games.services.accounts import preferences


def describe(context: Context, text: str) -> str:
    return fill(_("Let “{name}” mean you in replies."), name=one_line(text))


def set_alias(context: Context, text: str) -> None:
    alias = one_line(text)
    longest = Player._meta.get_field("alias").max_length or 0
    if not bare(alias) or len(alias) > longest:
        raise Refusal(fill(_("A name may have up to {count} letters."), count=longest))
    if _is_a_game_word(alias):
        raise Refusal(fill(_("“{name}” already means something in a reply."), name=alias))
    if _is_taken(alias, context.player):
        raise Refusal(fill(_("“{name}” could be another player at your table."), name=alias))
    preferences.change(context.player, alias=alias)
    context.receipt.tell(fill(_("In replies, “{name}” now means you too."), name=alias))


def _is_a_game_word(alias: str) -> bool:
    is_a_denial = words.pattern("denial").fullmatch(fold(alias))
    return bool(is_a_denial) or all(each.kind for each in tag(fold(alias), Situation()))


def _is_taken(alias: str, player: Player) -> bool:
    games = [each.game_id for each in player.tenures.current() if not each.game.is_over]
    others = list(Tenure.objects.current().filter(game__in=games).exclude(player=player))
    names = {each.pk: each.name for each in others}
    aliases = {each.pk: each.player.alias for each in others if each.player}
    return any(map(Players(names, aliases).seats, [bare(alias), *bare(alias).split()]))
