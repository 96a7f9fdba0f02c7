"""Every way of quoting that we know, round our real turn mails."""

import re
from dataclasses import replace

import pytest

from games.channels.email.mime.message import read_message
from games.channels.email.mime.quotes import read_body, renderings
from games.channels.email.mime.text import html_to_text
from games.models import Player
from games.reader.reply import read_reply
from games.services.play import talk
from tests.support.decisions import SETUPS, reach
from tests.support.mail_programs import (
    PROGRAMS,
    WROTE,
    marked,
    public_samples,
    wrapped,
    write_reply,
)
from tests.support.post import html_of
from tests.support.situations import situation

SAMPLES = ("replies-talon/*.eml", "replies-talon/*.html", "replies-crisp/*.txt")


def around(path, mail):
    """The sample without its new text, and with our mail where its quote ended."""
    if path.suffix == ".html":
        markup = re.sub(r"Hi\.|I am fine\.|Thanks,|Alex\b", "", path.read_text())
        markup, count = re.subn(r"Hello! How are you\?", lambda _: html_of(mail), markup)
        assert count
        return html_to_text(markup)
    text = read_message(path.read_bytes()).text if path.suffix == ".eml" else path.read_text()
    last_typed = read_body(text).typed.splitlines()[-1]
    shape = text[text.index(last_typed) + len(last_typed) :].rstrip()
    return shape + "\n" + (marked(mail.body) if "\n>" in shape else mail.body)


@pytest.mark.parametrize("path", [each for pattern in SAMPLES for each in public_samples(pattern)])
def test_an_empty_reply_plays_nothing(table, post, path):
    table.lay()
    mail = post.one("ann", "turn")
    typed = read_body(around(path, mail), renderings(mail.body, html_of(mail))).typed
    reply = read_reply(typed, replace(situation("captain"), account_name="Ann"))
    assert not reply.sure


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", SETUPS)
def test_no_word_of_a_turn_mail_passes_for_typed(table, post, kind, language):
    Player.objects.update(language=language)
    talk.say(table.tenure(3), "Whatever else you do in this long game, never attack or vote 2")
    seat = reach(table, kind)
    mail = post.last(table.player(seat).email.partition("@")[0], "turn")
    sent = renderings(mail.body, html_of(mail))
    for program in set(PROGRAMS) - {"unknown-header"}:
        for typed in ("", "2"):
            raw = write_reply(program, mail.body, html_of(mail), above=typed).as_bytes()
            assert read_body(read_message(raw).text, sent).typed == typed, program
    for width in (20, 33, 72):  # A narrow program breaks one `>` line into many unmarked ones.
        assert read_body(f"{WROTE}\n{wrapped(marked(mail.body), width)}", sent).typed == "", width
