"""A letter's facts to a finished mail, in its reader's language."""

from django.conf import settings
from django.utils import timezone, translation

from games.mail import addressing
from games.mail.letters import Draft, Letter
from games.mail.writing.layout import render
from games.mail.writing.links import unsubscribe_url
from games.mail.writing.outside import invitation_of, outside_mail
from games.mail.writing.seat import seat_mail
from games.text import one_line


def compose(letter: Letter) -> Draft | None:
    """None when there is nothing left to say."""
    with translation.override(_language(letter)), timezone.override(letter.player.zone):
        content = seat_mail(letter) if letter.tenure else outside_mail(letter)
        if content is None:
            return None
        subject = f"[{letter.game.name}] {content.subject}" if letter.game else content.subject
        subject = one_line(subject).replace("=?", "= ?")  # or a name could pass for encoded text
        text, html, pictures = render(content, letter, subject)
    answerable = addressing.takes_replies() and content.kind != "signin"
    return Draft(
        kind=content.kind,
        subject=addressing.reply_subject(subject, letter.reply_token) if answerable else subject,
        text=text,
        html=html,
        reply_to=addressing.reply_address(letter.reply_token) if answerable else "",
        headers=_headers(letter, content.kind),
        pictures=pictures,
        decision=content.decision,
        choices=content.cards,
    )


def _language(letter: Letter) -> str:
    """The host's guess counts until the player has confirmed their address."""
    invitation = None if letter.player.confirmed_at or letter.tenure else invitation_of(letter)
    return (invitation and invitation.language) or letter.player.language


def _headers(letter: Letter, kind: str) -> dict[str, str]:
    headers = {"X-Auto-Response-Suppress": "OOF, AutoReply"}
    if kind == "signin":
        return headers
    ways = []
    if url := unsubscribe_url(letter):
        ways.append(url)
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    if addressing.takes_replies():
        ways.append(addressing.mailto(letter.reply_token, "unsubscribe", "stop"))
    headers["List-Unsubscribe"] = ", ".join(f"<{way}>" for way in ways)
    if letter.game:
        domain = settings.TORTUGA_FROM_ADDRESS.rpartition("@")[2]
        headers["List-Id"] = f"<{letter.game.slug}.tortuga.{domain}>"
        # Every mail of a game answers one root that was never sent, which makes one thread.
        headers["References"] = headers["In-Reply-To"] = f"<game.{letter.game.slug}@{domain}>"
    return headers
