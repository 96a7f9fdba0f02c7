"""The parts of a mail that answers a reply: its public opening, and what it reads back."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.common.text import fill
from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Link, Option, Section


def subject() -> str:
    return _("Is this what you mean?")


def opening(context: MailContext) -> str:
    """The first sentence. It is public."""
    if context.is_confirming:
        return _("Please check that we have understood your reply. Nothing has been done yet.")
    return context.receipt.opening


def sections(context: MailContext) -> list[Section]:
    if not (read_back := context.read_back):
        return [Section(lines=[context.lapsed], look="warning", secret=True)]
    readings = read_back.choices
    url = site_url(context, reverse("confirm_link", args=[read_back.key]))
    section = Section(look="sealed", secret=True)
    if not context.is_confirming:
        section.lines.append(_("We asked about your last reply, and have had no answer."))
    plain = [each for each in readings if not each["plan"]["is_extra"]]
    candidates = readings if len(readings) == 1 else plain
    meant = candidates[0] if len(candidates) == 1 else None
    others = [
        Option(str(each["number"]), each["words"], each["number"], href=url, is_notation=False)
        for each in readings
        if each is not meant
    ]
    warning = Section(lines=[read_back.warning], look="warning", secret=True)
    if not meant:
        section.lines.append(
            _("Which do you mean? Reply with its number. Nothing has been done yet.")
        )
        section.options = others
        section.link = Link(_("Choose on the web"), url) if url else None
        return [section, warning, _way_out([])]
    section.lines += [
        fill(_("You mean: {reading}"), reading=meant["words"]),
        _("Reply yes, or press this button. Nothing has been done yet."),
    ]
    if url:
        section.link = Link(_("Yes, do that"), url)
    else:
        section.options = [Option(pgettext("to type", "yes"), _("Yes, do that"))]
    return [section, warning, _way_out(others)]


def _way_out(others: list[Option]) -> Section:
    lines = [_("For one of these instead, reply with its number:")] if others else []
    after = [_("If that is wrong, reply no, or write what you meant.")]
    return Section(lines=lines, options=others, after=after, secret=True)
