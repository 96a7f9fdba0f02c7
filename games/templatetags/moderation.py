from django import template

from games.models import Player
from games.selectors import health

register = template.Library()


@register.simple_tag
def overview(moderator: Player) -> health.Overview:
    return health.overview(moderator)
