"""A mail's context to a finished mail, in its reader's language."""

import hashlib
import re
from dataclasses import dataclass, field

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.channels.email import addressing
from games.common.text import one_line
from games.models.mail import Question
from games.models.offers import Choice
from games.notices import offers, other_games, preview, read_backs
from games.notices.general import general_mail
from games.notices.layouts import seat_content
from games.notices.mail_context import MailContext, seat_url, unsubscribe_url
from games.notices.sections import BARE, Content, Link, Section
from games.selectors.readers import language_of

PICTURE_ID = "table@tortuga"


@dataclass
class Draft:
    kind: str  # X-Tortuga-Kind.
    subject: str
    text: str
    html: str = ""
    reply_to: str = ""
    headers: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)  # Inline PNGs by Content-ID.
    files: dict[str, str] = field(default_factory=dict)  # Attachments, by name.
    question: Question = field(default_factory=Question)
    choices: list[Choice] = field(default_factory=list)  # Of the offer that its buttons make.


def compose(context: MailContext) -> Draft | None:
    """None when there is nothing left to say."""
    language = language_of(context.player, context.game, context.tenure)
    context.lessons = []
    with translation.override(language), timezone.override(context.player.zone):
        if context.is_only_read_back:
            return draft_of(read_backs.content(context), context)
        content = seat_content(context) if context.tenure else general_mail(context)
        return draft_of(content, context) if content else None


def draft_of(content: Content, context: MailContext) -> Draft:
    subject = f"[{context.game.name}] {content.subject}" if context.game else content.subject
    subject = one_line(subject).replace("=?", "= ?")  # or a name could pass for encoded text
    choices = offers.attach(content.sections, context)
    text, html, pictures = _render(content, context, subject)
    answerable = addressing.takes_replies() and content.kind not in BARE
    return Draft(
        kind=content.kind,
        subject=addressing.reply_subject(subject, context.reply_token) if answerable else subject,
        text=text,
        html=html,
        reply_to=addressing.reply_address(context.reply_token) if answerable else "",
        headers=_headers(context, content.kind),
        pictures=pictures,
        files=content.files,
        question=content.question._replace(whisperers=context.whisperers),
        choices=choices,
    )


def _headers(context: MailContext, kind: str) -> dict[str, str]:
    headers = {"X-Auto-Response-Suppress": "OOF, AutoReply"}
    if kind in BARE:
        return headers
    ways = []
    if url := unsubscribe_url(context):
        ways.append(url)
    if url.startswith("https:"):  # RFC 8058 allows no other.
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    if addressing.takes_replies():
        ways.append(addressing.mailto(context.reply_token, "unsubscribe", "stop"))
    headers["List-Unsubscribe"] = ", ".join(f"<{way}>" for way in ways)
    if context.game:
        domain = settings.TORTUGA_FROM_ADDRESS.rpartition("@")[2]
        headers["List-Id"] = f"<{context.game.slug}.tortuga.{domain}>"
        # Every mail of a game answers one root that was never sent. That makes one thread, except
        # in Gmail, where each new subject starts another.
        headers["References"] = headers["In-Reply-To"] = f"<game.{context.game.slug}@{domain}>"
    return headers


def _render(
    content: Content, context: MailContext, subject: str
) -> tuple[str, str, dict[str, bytes]]:
    sections = [each for each in (*content.sections, _elsewhere(context, content.kind)) if each]
    if content.files:  # Beside a picture, mail programs hide an attachment.
        sections = [each for each in sections if not each.picture]
    if addressing.takes_replies():
        for option in (option for section in sections for option in section.options):
            if not option.href:
                option.href = addressing.mailto(context.reply_token, f"Re: {subject}", option.reply)
    front, rest = preview.split([each for each in sections if each.only != "html"])
    values = {
        "language": translation.get_language(),
        "subject": subject,
        "front": front,
        "padding": preview.padding(front),
        "rest": rest,
        "preview": preview.hidden(front),
        "masthead": context.game.name if context.game else "Tortuga",
        "heading": content.heading or content.subject,
        "sections": [each for each in sections if each.only != "text"],
        "picture_id": PICTURE_ID,
        **_footer(context, content.kind, sections),
    }
    text = render_to_string("mail/letter.txt", values)
    html = re.sub(r"\n\s+", "\n", render_to_string("mail/letter.html", values)).strip()
    picture = next((each.picture for each in sections if each.picture), b"")
    plain = re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"
    return plain, html, {PICTURE_ID: picture} if picture else {}


def _elsewhere(context: MailContext, kind: str) -> Section:
    is_for_a_player = kind not in BARE and context.player.pk  # A test mail is for nobody.
    if not is_for_a_player or context.is_brief:
        return Section()
    return other_games.section(context)


def _footer(context: MailContext, kind: str, sections: list[Section]) -> dict[str, object]:
    """One line. It ends on plain words, which show where an unmarked quote of this mail ends."""
    # Gmail folds away whatever ends one mail as it ended the last.
    mark = hashlib.sha256(context.reply_token.encode()).hexdigest()[:6].upper()
    links, notes = [], [f"#{mark}"]
    if context.game and context.game.is_test:
        notes.insert(0, _("Test game"))
    if context.tenure and not any(e.link and e.link.url == seat_url(context) for e in sections):
        links.append(Link(_("Your seat"), seat_url(context)))
    if kind not in BARE and not context.is_brief:
        label = _("Never invite me") if kind == "invite" else _("Less mail")
        links.append(Link(label, unsubscribe_url(context)))
        if settings.TORTUGA_MAIL_ONLY:
            notes.insert(0, _("Reply “rules”, “talk”, “help” or “stop”"))
    return {"links": [each for each in links if each.url], "notes": " · ".join(notes)}
