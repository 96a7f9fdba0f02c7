"""Whether an order that a mail offered is still the one that its reader was shown."""

from django.utils.translation import gettext as _

import engine
from engine import events as e
from games.models import Mail, Tenure
from games.orders.notation import Kind, ParsedOrder, Queued, is_action
from games.orders.safeguards import has_fever, nears_the_end
from games.selectors import knowledge


def why_stale(mail: Mail, tenure: Tenure, kind: Kind, order: ParsedOrder | None) -> str:
    """`order` is None for a withdrawal. Empty while the offer holds."""
    game, seat = tenure.game, tenure.number
    if not game.is_live:
        return _("The game is over.")
    since = list(game.moves.filter(number__gt=mail.version or 0))
    is_one_turn = kind in (Kind.QUEUE, Kind.THEN)
    if is_one_turn and any(each.seat == seat and is_action(each.text) for each in since):
        return _("That was for a turn which has been played since.")
    if not order:
        return ""
    events = [event for move in since for event in knowledge.heard(move.events, seat)]
    if has_fever(events, seat):
        return _("Cabin Fever has struck you since that mail, so look at your side first.")
    if not isinstance(order, Queued):
        return ""
    if nears_the_end(events):
        return _("The row has been shuffled since that mail, and the end is near.")
    gone = {each.slot for each in events if isinstance(each, e.Revealed)}
    if any(gone.intersection(engine.parse_move(steps[0]).slots) for steps in order.choices):
        return _("A card that this order names has left the row since that mail.")
    return ""
