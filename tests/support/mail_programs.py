"""Replies as the common mail programs write them, around any mail."""

import html
import re
import textwrap
from email.message import EmailMessage
from pathlib import Path

import pytest

from games.channels.email.mime.text import html_to_text

SAMPLES = Path(__file__).parents[3] / "shared" / "mail-samples"
WROTE = "On Tue, 5 Jan 2027 at 09:14, Tortuga <play@example.org> wrote:"
FIELDS = (
    "From: Tortuga <play@example.org>\nSent: Tuesday, January 5, 2027 9:14 AM\n"
    "To: Ann <ann@example.org>\nSubject: [Friday crew] Your turn"
)


def public_samples(pattern):
    """Third parties' test mails, which are not ours to ship."""
    missing = pytest.param(None, marks=pytest.mark.skip(reason="the public samples are not here"))
    return [pytest.param(path, id=path.name) for path in sorted(SAMPLES.glob(pattern))] or [missing]


def marked(text):
    return "\n".join(f"> {line}".rstrip() for line in text.splitlines())


def wrapped(text, width):
    return "\n".join(
        textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False)
        for line in text.splitlines()
    )


def outlook_text(markup):
    """Outlook quotes our HTML as text, with each link's address behind it."""
    markup = re.sub(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', r"\2&lt;\1&gt;", markup, flags=re.S)
    return html_to_text(re.sub(r'<img [^>]*alt="([^"]*)"[^>]*>', r"<p>[\1]</p>", markup))


# Each takes our text and HTML parts, and gives the quote as plain text.
TEXT_QUOTES = {
    "gmail": lambda text, _: f"{WROTE}\n\n{marked(text)}",
    "gmail-folded": lambda text, _: f"{wrapped(WROTE, 50)}\n\n{marked(wrapped(text, 70))}",
    "korean-gmail": lambda text, _: (
        f"2027년 1월 5일 (화) 오전 9:14, Tortuga <play@example.org>님이 작성:\n\n{marked(text)}"
    ),
    "iphone": lambda text, _: "Sent from my iPhone\n\n" + marked(f"{WROTE}\n\n{text}"),
    "comb": lambda text, _: f"{WROTE}\n{wrapped(marked(text), 40)}",
    "outlook": lambda text, _: f"{'_' * 32}\n{FIELDS}\n\n{text}",
    "outlook-from-html": lambda _, markup: f"{'_' * 32}\n{FIELDS}\n\n{outlook_text(markup)}",
    "outlook-narrow": lambda text, _: (
        f"-----Original Message-----\n{FIELDS}\n\n{wrapped(text, 24)}"
    ),
    "naver": lambda text, _: (
        '-----Original Message-----\nFrom: "Tortuga"<play@example.org>\nTo: <ann@example.org>;\n'
        f"Cc:\nSent: 2027-01-05 (화) 09:14:00 (GMT+09:00)\nSubject: 차례입니다\n\n{text}"
    ),
    "samsung": lambda text, _: (
        "내 Galaxy에서 보냄\n\n"
        "-------- 원본 이메일 --------\n보낸 사람: Tortuga <play@example.org>\n"
        f"날짜: 27/1/5 오전 9:14 (GMT+09:00)\n받는 사람: ann@example.org\n제목: 차례\n\n{text}"
    ),
    "zoho": lambda text, _: (
        f"---- On Tue, 05 Jan 2027 09:14:00 play@example.org wrote ----\n{text}"
    ),
    "yahoo": lambda text, _: f"   {WROTE}  \n \n{textwrap.indent(text, ' ')}",
    "no-header": lambda text, _: text,
    "unknown-header": lambda text, _: f"Tortuga ha tgħid dan\n\n{text}",
}
# The same for programs that send HTML only.
HTML_QUOTES = {
    "blockquote": lambda _, markup: (
        f'<div>{html.escape(WROTE)}</div><blockquote type="cite">{markup}</blockquote>'
    ),
    "ruled": lambda _, markup: f"<hr><div>{as_html(FIELDS)}</div><br>{markup}",
    "preformatted": lambda text, _: f"<hr>{as_html(FIELDS)}<pre>{html.escape(text)}</pre>",
    "bare": lambda _, markup: markup,
}
PROGRAMS = [*TEXT_QUOTES, *HTML_QUOTES]


def as_html(text):
    return html.escape(text).replace("\n", "<br>")


def write_reply(program, text, markup, above="", below=""):
    """A message with no addresses yet."""
    message = EmailMessage()
    if program in TEXT_QUOTES:
        message.set_content(f"{above}\n\n{TEXT_QUOTES[program](text, markup)}\n\n{below}")
    else:
        quote = HTML_QUOTES[program](text, markup)
        body = f"<div>{as_html(above)}</div><br>{quote}<br><div>{as_html(below)}</div>"
        message.set_content(body, subtype="html")
    return message
