"""Asking for the zone that a waking clock needs."""

from django.utils.translation import gettext as _

from games.notices.scene import Scene
from games.notices.sections import Section
from games.selectors.readers import needs_a_zone


def question(scene: Scene) -> Section:
    """In a first mail, and in each that starts a clock, until they have answered."""
    if not (
        needs_a_zone(scene.letter.player, scene.table.game) and (scene.is_new or scene.is_asking)
    ):
        return Section()
    lines = [_("What is your time zone? Until you say, your waking hours are counted in UTC.")]
    if scene.letter.takes_replies:
        lines.append(_("Reply with a line such as “timezone Asia/Seoul”."))
    else:
        lines.append(_("Choose it on your seat’s page."))
    return Section(lines=[" ".join(lines)], look="warning", secret=True)
