"""What someone who has sent a report is told."""

from django.utils.translation import gettext as _

from games.models import Game
from games.selectors import permissions


def thanks(game: Game) -> str:
    if permissions.moderators(outside=game):
        return _("Thank you. The moderators have your report.")
    return _(
        "Your report is saved, but nobody can read it yet: this site has no moderator outside "
        "this game. Please tell whoever runs the site."
    )
