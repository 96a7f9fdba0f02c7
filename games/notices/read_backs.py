"""A read-back: as a mail of its own, and as part of one that has more to tell."""

from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.common.text import fill
from games.models import Offer
from games.models.offers import Choice
from games.notices.mail_context import MailContext, site_url
from games.notices.seat_mail import SeatMail
from games.notices.sections import Content, Option, Section
from games.selectors.offers import holds_a_move, meant_by_yes, words_to_post


def content(context: MailContext) -> Content:
    """It shows no table, so a reply to it is read as one to the mail that was answered."""
    read_back, receipt = context.read_back, context.receipt
    assert read_back
    parts = [
        Section(lines=[opening(context)], only="text"),
        Section(lines=[receipt.opening, *receipt.problems], look="warning", secret=True),
        Section(lines=[*receipt.secrets, *receipt.lines], secret=True),
        *sections(context),
    ]
    return Content("confirm", subject(read_back), parts, read_back.mail.question)


def subject(read_back: Offer) -> str:
    return _("Your move is not in yet") if holds_a_move(read_back) else _("Is this what you mean?")


def opening(context: MailContext) -> str:
    """The first sentence. It is public."""
    if context.is_confirming:
        return _("Nothing has been done yet.")
    return context.receipt.opening


def waiting(mail: SeatMail) -> list[Section]:
    return sections(mail.context)


def sections(context: MailContext) -> list[Section]:
    if not (read_back := context.read_back):
        return [Section(lines=[context.lapsed], look="warning", secret=True)]
    meant = meant_by_yes(read_back)
    others = [each for each in read_back.choices if each is not meant]
    options = [_button(context, each, _name(each), _label(each)) for each in others]
    answers = [_name(each) for each in others]
    question = _("Which do you mean?")
    if meant:
        yes = pgettext("to type", "yes")
        label = _("Yes")
        if others and "letter" in meant:
            label = f"{_name(meant)}. {label}"
        options.insert(0, _button(context, meant, meant.get("letter", yes), label))
        answers.insert(0, yes)
        # Translators: {reading} is what we would do, such as "Call an attack".
        question = fill(_("{reading}?"), reading=_words(meant))
    again = "" if context.receipt.read_back else _("We have had no answer to this yet.")
    how = fill(_("Reply {answers} or no."), answers=", ".join(answers))
    tip = ""
    if holds_a_move(read_back) and not any(map(words_to_post, read_back.choices)):
        tip = context.once(
            "banter", _("Any other words are not posted. To talk, begin with “say”.")
        )
    return [
        Section(lines=[again], secret=True),
        Section(lines=[question], look="quote", secret=True),
        Section(lines=[read_back.warning], look="warning", secret=True),
        Section(options=options, after=[how, tip], look="buttons", secret=True),
    ]


def _name(reading: Choice) -> str:
    """One that was first sent with a number keeps it."""
    return str(reading.get("letter", reading["number"]))


def _words(reading: Choice) -> str:
    return str(capfirst(reading["words"])).removesuffix(".")


def _label(reading: Choice) -> str:
    words = _words(reading)
    if talk := reading.get("added_talk"):
        words = fill(_("Yes, and tell the table: “{words}”"), words=talk)
    return f"{_name(reading)}. {words}"


def _button(context: MailContext, reading: Choice, reply: str, label: str) -> Option:
    """It opens the page with this reading chosen. With no page, it mails `reply`."""
    assert context.read_back
    path = reverse("confirm_link", args=[context.read_back.key, reading["number"]])
    url = site_url(context, path)
    return Option("" if url else reply, label, href=url, is_notation=False)
