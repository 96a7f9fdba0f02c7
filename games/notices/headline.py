"""A notice in a few public words, for a subject or a push."""

from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices.announcements import subject_of
from games.notices.topics import Ask, Notice, Reminder
from games.presenters.text import questions


def title_of(notice: Notice, question: str = "") -> str:
    """`question` is the kind of the decision that awaits the reader."""
    if isinstance(notice, Ask):
        return questions.title(question)
    if isinstance(notice, Reminder):
        return fill(_("Reminder: {question}"), question=questions.title(question))
    return subject_of(notice)
