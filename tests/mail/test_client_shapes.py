"""Each public sample's way of quoting, round our real turn mail, with nothing typed."""

import re

import pytest

from games.mail.reading.html_text import html_to_text
from games.mail.reading.message import read_message
from games.mail.reading.quotes import new_text
from games.mail.reading.reply import read_reply
from games.mail.reading.situation import Situation
from tests.support.mail_programs import marked, public_samples
from tests.support.post import html_of

SAMPLES = ("replies-talon/*.eml", "replies-talon/*.html", "replies-crisp/*.txt")


def around(path, mail):
    """The sample without its new text, and with our mail where its quote ended."""
    if path.suffix == ".html":
        markup = re.sub(r"Hi\.|I am fine\.|Thanks,|Alex\b", "", path.read_text())
        markup, count = re.subn(r"Hello! How are you\?", lambda _: html_of(mail), markup)
        assert count
        return html_to_text(markup)
    text = read_message(path.read_bytes()).text if path.suffix == ".eml" else path.read_text()
    last_typed = new_text(text).splitlines()[-1]
    shape = text[text.index(last_typed) + len(last_typed) :].rstrip()
    return shape + "\n" + (marked(mail.body) if "\n>" in shape else mail.body)


@pytest.mark.parametrize("path", [each for pattern in SAMPLES for each in public_samples(pattern)])
def test_an_empty_reply_plays_nothing(table, post, path):
    table.lay()
    mail = post.one("ann", "turn")
    typed = new_text(around(path, mail), [mail.body, html_to_text(html_of(mail))])
    reply = read_reply(typed, Situation("action", tuple(table.moves(1)), (), {1: "Ann"}, 1))
    assert (reply.choice, reply.commands) == (None, ())
