"""The words of a notice that carries its own."""

from dataclasses import asdict

from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices.letter import Letter, site_url
from games.notices.sections import Link, Section
from games.notices.topics import Alert, Announcement, Notice


def subject_of(notice: Notice) -> str:
    return fill(_(notice.subject), **asdict(notice)) if notice.subject else ""


def subject(letter: Letter) -> str:
    """Of the latest announcement that has one."""
    return next(filter(None, map(subject_of, reversed(letter.all(Announcement)))), "")


def sections(letter: Letter) -> list[Section]:
    found = []
    for notice in dict.fromkeys(letter.all(Announcement)):
        url = site_url(letter, notice.path) if isinstance(notice, Alert) else ""
        line = fill(_(notice.text), **asdict(notice))
        found.append(Section(lines=[line], link=Link(_("Open the admin"), url)))
    return found
