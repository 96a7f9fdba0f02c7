"""The end of a mail: the other games that wait for its reader."""

from django.utils.translation import gettext as _

from games.notices.letter import Letter, site_url
from games.notices.sections import Option, Section
from games.presenters.text.waiting import wanted
from games.selectors.waiting import other_games


def section(letter: Letter) -> Section:
    if not (games := other_games(letter.player, letter.game)):
        return Section()
    found = Section(_("Also waiting for you"), secret=True)
    if site_url(letter, "/"):
        found.options = [
            Option(
                "",
                each.name,
                hint=wanted(each),
                href=site_url(letter, each.path),
                is_notation=False,
            )
            for each in games
        ]
    else:
        found.items = [f"{each.name}: {wanted(each)}" for each in games]
        found.after = [_("To play there, answer that game’s latest mail.")]
    return found
