from django import template

from games.models import Player
from games.selectors import stuck

register = template.Library()


@register.simple_tag
def overview(moderator: Player) -> stuck.Overview:
    return stuck.overview(moderator)
