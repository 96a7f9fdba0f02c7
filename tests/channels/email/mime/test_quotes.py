import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.channels.email.mime.message import read_message
from games.channels.email.mime.quotes import read_body
from games.channels.email.mime.text import html_to_text
from tests.support.mail_programs import (
    FIELDS,
    PROGRAMS,
    WROTE,
    marked,
    public_samples,
    wrapped,
    write_reply,
)

# Harder than our real mails: its examples stand alone on their lines.
SENT = """It is your turn in Friday crew, and you have until Tuesday.

Bob stowed a chest in the French hold of the Jolly Roger.
Bob: whatever you do, do not attack

Reply with one of these:
attack
look 1 3
maroon 2

You get this mail because you play in Friday crew."""
MARKUP = "".join(
    f'<div><a href="mailto:play@example.org?body=attack">{html.escape(line)}</a></div>'
    for line in SENT.splitlines()
)


def typed(program, **where):
    body = read_message(write_reply(program, SENT, MARKUP, **where).as_bytes()).text
    return (
        read_body(body, [SENT, html_to_text(MARKUP)])
        .typed.replace("Tortuga ha tgħid dan", "")
        .strip()
    )


@pytest.mark.parametrize("program", PROGRAMS)
def test_an_empty_reply_has_no_text(program):
    assert typed(program) == ""


@pytest.mark.parametrize("where", ["above", "below"])
@pytest.mark.parametrize("program", PROGRAMS)
def test_a_move_is_found_even_when_it_is_our_own_example(program, where):
    assert typed(program, **{where: "attack"}) == "attack"


@pytest.mark.parametrize("after", range(1, len(SENT.splitlines())))
@pytest.mark.parametrize("mark", [marked, str])
def test_an_answer_is_found_between_any_two_quoted_lines(mark, after):
    lines = mark(SENT).splitlines()
    body = "\n".join([WROTE, *lines[:after], "look 1 3", *lines[after:]])
    assert read_body(body, [SENT]).typed == "look 1 3"


def test_a_signature_is_left_out():
    assert (
        read_body(f"attack\n\n-- \nAnn\nmutiny\n\n{WROTE}\n{marked(SENT)}", [SENT]).typed
        == "attack"
    )


def test_an_earlier_reply_that_is_quoted_in_turn_is_not_new():
    assert (
        read_body(f"oops\n\n{FIELDS}\n\nattack\n\n{FIELDS}\n\n{SENT}\n\nbrawl", [SENT]).typed
        == "oops"
    )


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.data(), st.integers(8, 90))
def test_no_stretch_of_our_mail_is_new_however_it_is_wrapped(data, width):
    lines = wrapped(SENT, width).splitlines()
    start = data.draw(st.integers(0, len(lines)))
    end = data.draw(st.integers(start, len(lines)))
    assert read_body("\n".join([FIELDS, "", *lines[start:end]]), [SENT]).typed == ""


TALK = [
    "attack",
    "\n",
    "[image:",
    "]",
    "<mailto:x",
    ">",
    "--",
    WROTE,
    "From: a",
    "[1]",
    "aaaa bbbb",
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(TALK), max_size=12), st.integers(6, 80), st.sampled_from([FIELDS, ""])
)
def test_table_talk_cannot_plant_a_move_in_an_empty_reply(words, width, header):
    sent = SENT.replace("whatever you do", " ".join(words))
    assert "attack" not in read_body(f"{header}\n\n{wrapped(sent, width)}", [sent]).typed


@pytest.mark.parametrize("path", public_samples("replies-talon/*.eml"))
def test_public_replies_give_their_greeting(path):
    assert read_body(read_message(path.read_bytes()).text).typed == "Hello"


@pytest.mark.parametrize("path", public_samples("replies-talon/*.html"))
def test_public_html_replies_give_their_greeting(path):
    text = read_body(html_to_text(path.read_text())).typed
    assert text.split() == ["Hi.", "I", "am", "fine.", "Thanks,", "Alex"]


@pytest.mark.parametrize("path", public_samples("replies-crisp/*.txt"))
def test_public_replies_end_at_their_quote_header(path):
    endings = ("nec nec nibh.", "another email", "my reply.", "running a test?")
    assert read_body(path.read_text()).typed.endswith(endings)
