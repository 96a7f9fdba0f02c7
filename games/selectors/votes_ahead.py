"""Which of the votes that a seat was to be asked ahead are still worth asking."""

from collections.abc import Collection, Iterable

from games.models import Game, Tenure
from games.orders.notation import Kind
from games.selectors import knowledge
from games.selectors.foresight import callers


def still_to_ask(
    game: Game, tenure: Tenure, kinds: Iterable[str], given: Collection[Kind]
) -> list[Kind]:
    """Their own switch and orders count too. A vote that is open is asked for in its own mail."""
    is_here = tenure.player and tenure.player.wants_early_asks and not tenure.is_played_by_bot
    if not is_here or game.status != Game.Status.PLAYING:
        return []
    view = knowledge.view(game, tenure.number)
    if view.me and view.me.code_votes and view.options.pirate_code_binding:
        return []
    open_now = view.vote.kind if view.vote and tenure.number in view.vote.voters else None
    possible = {Kind(kind) for kind, _caller in callers(view, tenure.number)}
    wanted = (Kind(each) for each in dict.fromkeys(kinds) if each != open_now)
    return [kind for kind in wanted if kind not in given and kind in possible]
