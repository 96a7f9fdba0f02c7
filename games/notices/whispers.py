"""What a seat's mail says about whispers, besides their words."""

from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices.scene import Scene
from games.notices.sections import Section
from games.presenters.text import terms, whispers


def house_rule(scene: Scene) -> Section:
    """In a player's first mail, before they can have whispered."""
    if not (scene.is_new and scene.table.game.has_whispers) or scene.table.game.is_over:
        return Section()
    return Section(_("Whispers"), [*whispers.house_rule(scene.table.game), whispers.how_to()])


def heading(scene: Scene) -> str:
    """Who has whispered to the reader, which the whole table knows."""
    speakers = dict.fromkeys(
        each.speaker for each in scene.letter.talk if each.to == scene.table.seat
    )
    return fill(_("{who} whispered to you"), who=terms.listing(speakers)) if speakers else ""
