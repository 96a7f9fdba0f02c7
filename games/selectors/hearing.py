"""A seat's history as a bot knows it: with what the table has claimed."""

from collections import defaultdict

from engine.bots import Claim
from engine.events import Event
from games.models import Game, Message
from games.selectors.knowledge import heard


def history_with_claims(game: Game, seat: int | None) -> list[Event]:
    """Each public claim follows the move after which it was made. Hidden ones are left out."""
    claims: defaultdict[int | None, list[Event]] = defaultdict(list)
    messages = Message.objects.filter(game=game.pk, hidden_at=None).exclude(heard=[])
    for version, speaker, codes in messages.values_list("version", "seat", "heard"):
        claims[version] += [Claim(speaker, code) for code in codes]
    moves = game.moves.filter(number__lte=game.version).values_list("number", "events")
    return [
        event
        for number, stored in ((0, game.opening), *moves)
        for event in (*heard(stored, seat), *claims[number])
    ]
