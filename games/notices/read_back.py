"""The parts of a mail that answers a reply: its public opening, and what it reads back."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices.letter import Letter, site_url
from games.notices.sections import Link, Option, Section


def subject() -> str:
    return _("Is this what you mean?")


def opening(letter: Letter) -> str:
    """The first sentence. It is public."""
    if letter.is_confirming:
        return _("Please check that we have understood your reply. Nothing has been done yet.")
    return letter.receipt.opening


def sections(letter: Letter) -> list[Section]:
    if not (read_back := letter.read_back):
        return [Section(lines=[letter.lapsed], look="warning", secret=True)]
    readings = read_back.readings
    url = site_url(letter, reverse("confirm_link", args=[read_back.key]))
    section = Section(look="sealed", secret=True)
    if not letter.is_confirming:
        section.lines.append(_("We asked about your last reply, and have had no answer."))
    if len(readings) == 1:
        section.lines += [
            fill(_("You mean: {reading}"), reading=readings[0]["words"]),
            _("Reply yes, or press this button. Nothing has been done yet."),
        ]
        section.options = [Option("yes", _("Yes, do that"))]
        label = _("Yes, do that")
    else:
        section.lines.append(
            _("Which do you mean? Reply with its number. Nothing has been done yet.")
        )
        section.options = [
            Option(str(each["number"]), each["words"], each["number"], href=url, is_notation=False)
            for each in readings
        ]
        plain = [each["number"] for each in readings if not each["plan"]["is_extra"]]
        if len(plain) == 1:
            section.lines.append(fill(_("A plain yes picks number {number}."), number=plain[0]))
        label = _("Choose on the web")
    section.link = Link(label, url) if url else None
    if url and len(readings) == 1:
        section.options = []  # One button is enough.
    section.after = [_("If that is wrong, reply no, or write what you meant.")]
    return [section, Section(lines=[read_back.warning], look="warning", secret=True)]
