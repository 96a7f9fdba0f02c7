from django import template

from games.models import Tenure
from games.presenters.text.waiting import wanted
from games.selectors.game_lists import other_games

register = template.Library()


@register.inclusion_tag("table/elsewhere.html")
def elsewhere(tenure: Tenure) -> dict[str, object]:
    """The other games that wait for this seat's holder."""
    games = other_games(tenure.player, tenure.game) if tenure.player else []
    return {"games": [(each, wanted(each)) for each in games]}
