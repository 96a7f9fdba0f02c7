"""Our real mails, quoted with no header and no marks, under each choice that they offer."""

import re
from urllib.parse import unquote

import pytest

from games.channels.email.mime.message import read_message
from games.channels.email.mime.quotes import read_body, renderings
from tests.support.decisions import SETUPS
from tests.support.gallery import gallery
from tests.support.mail_programs import write_reply
from tests.support.post import html_of


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_choice_is_read_even_where_the_mail_has_the_same_words(post, clock, settings, language):
    settings.TORTUGA_MAIL_ONLY = True
    for kind, mail in dict(gallery(post, clock, language, only=SETUPS)).items():
        text, html = mail.body, html_of(mail)
        choices = set(map(unquote, re.findall(r'href="mailto:[^"]*body=([^"]*)"', html)))
        assert choices, kind
        for choice in choices:
            for program in ("no-header", "bare"):
                body = read_message(write_reply(program, text, html, choice).as_bytes()).text
                typed = read_body(body, renderings(text, html)).typed
                assert typed == choice.strip(), (kind, program)  # A stem ends in a space.
