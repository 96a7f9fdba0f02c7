"""All that a channel besides email is given: a few public words, and where to read more."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Outbox
from games.notices.announcements import subject_of
from games.notices.topics import Ahead, Ask, Notice, Reminder
from games.presenters.text import questions


class Headline(NamedTuple):
    game: str
    title: str
    url: str  # The game's public address. It holds no token.


def is_question(row: Outbox) -> bool:
    """Whether it wants an answer, be it early."""
    return row.decision is not None or row.topic == Ahead().rule.topic


def title_of(notice: Notice, question: str = "") -> str:
    """`question` is the kind of the decision that awaits the reader."""
    if isinstance(notice, Ask):
        return questions.title(question)
    if isinstance(notice, Reminder):
        return fill(_("Reminder: {question}"), question=questions.title(question))
    return subject_of(notice)
