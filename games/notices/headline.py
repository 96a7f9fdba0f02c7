"""All that a channel besides email is given: a few public words, and where to read more."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices.announcements import subject_of
from games.notices.topics import Ask, Notice, Reminder
from games.presenters.text import questions


class Headline(NamedTuple):
    game: str
    title: str
    url: str  # The game's public address. It holds no token.


def title_of(notice: Notice, question: str = "") -> str:
    """`question` is the kind of the decision that awaits the reader."""
    if isinstance(notice, Ask):
        return questions.title(question)
    if isinstance(notice, Reminder):
        return fill(_("Reminder: {question}"), question=questions.title(question))
    return subject_of(notice)
