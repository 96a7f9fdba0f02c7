"""What a locked phone shows of a mail: public words, enough to keep the rest out of sight."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.notices.sections import LOCK_SCREEN, Section


def split(sections: Sequence[Section]) -> tuple[list[Section], list[Section]]:
    """The public sections that open the text part, and the others in their own order."""
    front: list[Section] = []
    rest: list[Section] = []
    for section in sections:
        is_wanted = len(words(front)) < LOCK_SCREEN and not section.secret
        (front if is_wanted else rest).append(section)
    if any(each.secret for each in rest):
        front += _filling(LOCK_SCREEN - len(words(front)))
    return front, rest


def words(sections: Sequence[Section]) -> str:
    return " ".join(" ".join(each.words for each in sections).split())


def _filling(missing: int) -> list[Section]:
    section = Section()
    for line in (
        _("A phone may show the start of a mail while it is locked, so private things come below."),
        _("You can reply in your own words. When we are not sure what you mean, we ask first."),
        _("Nothing that you write reaches the other players, unless you ask us to tell them."),
        _("If any part of a reply cannot be done, we do none of it, and we tell you the reason."),
        _("To see all that you can ask for by mail, send a reply with just the word “help”."),
    ):
        if len(section.words) < missing:
            section.after.append(line)
    return [section] if section else []
