"""The mail that gathers what has been said in a lobby."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices.mail_context import MailContext, site_url
from games.notices.sections import Content, Item, Link, Option, Section
from games.presenters.text.terms import listing


def lobby_talk_mail(context: MailContext, subject: str) -> Content:
    speakers = listing(list(dict.fromkeys(each.speaker for each in context.lobby_talk)))
    line = fill(_("While the crew gathers, there is word from {names}."), names=speakers)
    url = site_url(context, reverse("invitation_link", args=[context.link_token]))
    answer = Section(link=Link(_("Answer in the lobby"), url), look="buttons", secret=True)
    if context.takes_replies:
        answer.after = [_("Or reply with “say” and your words. Everyone in the lobby reads them.")]
        answer.options = [] if url else [Option("say ", _("Answer in the lobby"))]
    items: list[str | Item] = [Item(each.text, who=each.speaker) for each in context.lobby_talk]
    talk = Section(items=items, look="quote", secret=True)
    return Content("chat", subject, [Section(lines=[line]), answer, talk])
