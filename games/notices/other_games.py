"""The end of a mail: the other games that wait for its reader."""

from django.utils.translation import gettext as _

from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Option, Section
from games.presenters.text.other_games import wanted
from games.selectors.game_lists import other_games


def section(context: MailContext) -> Section:
    if not (games := other_games(context.player, context.game)):
        return Section()
    found = Section(_("Also waiting for you"), secret=True)
    if site_url(context, "/"):
        found.options = [
            Option(
                "",
                each.name,
                hint=wanted(each),
                href=site_url(context, each.path),
                is_notation=False,
            )
            for each in games
        ]
    else:
        found.items = [f"{each.name}: {wanted(each)}" for each in games]
        found.after = [_("To play there, answer that game’s latest mail.")]
    return found
