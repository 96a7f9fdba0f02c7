"""Another game that waits for the reader, in a line."""

from django.utils.translation import gettext as _

from games.common.text import fill
from games.presenters.text import questions
from games.presenters.text.times import moment_text
from games.selectors.game_lists import Waiting


def wanted(waiting: Waiting) -> str:
    title = questions.title(waiting.kind)
    if not waiting.deadline:
        return title
    return fill(_("{question}, by {when}"), question=title, when=moment_text(waiting.deadline))
