"""What a locked phone shows of a mail: public words, enough to keep the rest out of sight."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.notices.sections import LOCK_SCREEN, Section

BLANK = "\u2800"  # It shows as nothing, and unlike a space it is not skipped.


def split(sections: Sequence[Section]) -> tuple[list[Section], list[Section]]:
    """The public sections that open the text part, and the others in their own order."""
    front: list[Section] = []
    rest: list[Section] = []
    for section in sections:
        is_wanted = not section.secret and len(words(front)) < LOCK_SCREEN
        (front if is_wanted else rest).append(section)
    return front, rest


def words(sections: Sequence[Section]) -> str:
    return " ".join(" ".join(each.words for each in sections).split())


def padding(front: Sequence[Section]) -> str:
    """For the text part, which can hide nothing."""
    return BLANK * (LOCK_SCREEN - len(words(front)))


def hidden(front: Sequence[Section]) -> str:
    """For the HTML."""
    more = _(
        "A phone may show the start of a mail while it is locked, so private things come below."
    )
    text = words(front)
    while len(text) < LOCK_SCREEN + 50:
        text = f"{text} {more}".strip()
    return text[: LOCK_SCREEN + 50]
