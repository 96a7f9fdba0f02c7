from django import template

from games.models import Player
from games.selectors import health, troubles

register = template.Library()


@register.simple_tag
def overview(moderator: Player) -> health.Overview:
    return health.overview(moderator)


@register.simple_tag
def current_troubles() -> list[troubles.Trouble]:
    return troubles.current()


@register.simple_tag
def latest_refusals(moderator: Player) -> list[str]:
    return troubles.latest_refusals(moderator)
