"""All that a person typed is kept, and nothing that a program added."""

import textwrap
import unicodedata
from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.channels.email.mime.automatic import Automatic, classify
from games.channels.email.mime.message import read_message
from games.channels.email.mime.quotes import read_body
from games.channels.email.mime.text import html_to_text
from tests.support.mail_programs import FIELDS, PROGRAMS, WROTE, as_html, marked, write_reply

SENT = "It is your turn in Friday crew, and you have until Tuesday.\n\nReply with:\nattack\nbrawl"
QUOTE = f"{WROTE}\n\n{marked(SENT)}"


def typed(raw):
    return read_body(read_message(raw).text, [SENT]).typed


def flowed(text, more=""):
    return typed(f"Content-Type: text/plain; charset=utf-8; format=flowed{more}\n\n{text}".encode())


def both(text, markup):
    message = EmailMessage()
    message.set_content(text)
    message.add_alternative(markup, subtype="html")
    return message.as_bytes()


@pytest.mark.parametrize("glue", ["", " "])
@pytest.mark.parametrize("text", ["say Trust me!\nvote torch", "공격", "say a\n\nb", ""])
def test_the_html_is_read_where_the_text_has_lost_its_breaks(text, glue):
    whole = f"{text}\n\nSent from my Galaxy\n\n---- Original message ----\n{FIELDS}\n\n{SENT}"
    assert typed(both(whole.replace("\n", glue), as_html(whole))) == text


def test_the_two_parts_may_spell_hangul_differently():
    glued = unicodedata.normalize("NFD", "말 믿어요공격")
    assert typed(both(glued, "말 믿어요<br>공격")) == "말 믿어요\n공격"


def test_a_sound_text_part_goes_ahead_of_the_html():
    assert typed(both("say *so*\nattack", "say <b>so</b><br>attack")) == "say *so*\nattack"


def test_a_quote_that_is_glued_to_its_header_is_left_out():
    glued = f"-------- Original message --------{FIELDS} {SENT}".replace("\n", " ")
    assert read_body(f"mutiny\n{glued}", [SENT]).typed == "mutiny"


@pytest.mark.parametrize("more", ["", "; delsp=yes"])
@pytest.mark.parametrize(
    "text",
    [
        "say Trust me. \nvote torch",
        "attack \nCheers, \nBo",
        "say 믿어 주세요 \n횃불 투표",
        f"say {'yo ho ' * 20}\nvote torch",
        f"say {'yo ho ' * 11}\n\nvote torch",
    ],
)
def test_a_stray_space_joins_no_lines(text, more):
    assert flowed(text, more) == text.replace(" \n", "\n")


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(["I", "never", "attack", "공격은"]), min_size=1), st.integers(66, 78)
)
def test_lines_that_a_program_broke_are_joined(words, width):
    sentence = " ".join(words * 6)
    lines = textwrap.wrap(sentence, width)
    assert flowed(" \n".join(lines)) == flowed("  \n".join(lines), "; delsp=yes") == sentence


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "banner",
    [
        "[EXTERNAL]",
        "CAUTION: This email originated from outside of the organization. Do not\n"
        "click links or open attachments unless you recognize the sender and know\n"
        "the content is safe.",
        "Notice: this mail is from outside.\nNotice: it may be a phishing attack, so open no links",
        "ACHTUNG: Externe E-Mail. Öffnen Sie keine Anhänge.",
        "VAROITUS: Viesti tuli organisaation ulkopuolelta. Älä avaa linkkejä.",
        "[주의] 외부에서 발송된 메일입니다. 첨부 파일을 열지 마십시오.",
    ],
)
def test_a_banner_is_left_out(banner, gap):
    assert read_body(f"{banner}{gap}2\n\n{QUOTE}", [SENT]).typed == "2"


def test_a_banner_in_any_words_is_known_by_its_twin_in_the_quote():
    banner = "RHYBUDD: Daeth y neges hon o'r tu allan. Peidiwch ag agor dim ynddi."
    assert read_body(f"{banner}\n\n2\n\n{WROTE}\n> {banner}\n{marked(SENT)}", [SENT]).typed == "2"
    assert read_body(f"{banner}\n\n2\n\n{QUOTE}", [SENT]).typed == f"{banner}\n\n2"


@pytest.mark.parametrize("text", ["Bo", "say Trust me."])
@pytest.mark.parametrize(
    "below",
    [
        f"Skickat från min iPhone\n\n{QUOTE}",
        f"Lähetetty iPhonesta\n\n{QUOTE}",
        f"iPhoneから送信\n\n{QUOTE}",
        f"Sent from my phone\n\n{QUOTE}",
        f"*-- *\n*Ann Lee*\nOpen 9-17\n\n{QUOTE}",
        f"-- \nFair winds to you.\n\n{QUOTE}",
        f"Tortuga <play@example.org> schrieb am Di., 5.\nJan. 2027, 09:14:\n\n{marked(SENT)}",
        f"{QUOTE}\n\n{'_' * 47}\nListe de diffusion des marins\nmarins@example.org",
        f"{'_' * 47}\nThe sailors' mailing list\nhttps://example.org/sailors",
        f"{'_' * 32}\n{FIELDS}\n\n{SENT}",
    ],
)
def test_what_a_program_put_below_is_left_out(text, below):
    assert read_body(f"{text}\n\n{below}", [SENT]).typed == text


@pytest.mark.parametrize("program", sorted(set(PROGRAMS) - {"unknown-header"}))
def test_what_a_person_typed_is_kept_whole(program):
    for text in (
        "say First this.\n\nThen that.",
        "say My reasons:\n- one\n- two\n\n1. three\n----------\nand four",
        "say Listen.\n--\nBo is French.",
        "say A chest.\nSent from the Jolly Roger with love\nEnjoy it.",
        "say 상자 하나.\n프랑스 배에서 보냈습니다.\n잘 쓰세요.",
        "say Listen.\nAt 10:30 Tom wrote:\nI am British.\nHe lied.",
        "say A letter.\n\nTo: Tom\nFrom: your captain\n\nBehave.",
        "say Oops.\n>_<\n\nBlame my iPhone",
        "say Meet me\nat 10:30",
        "Warning: I got a mail with a link from Tom.\n\nattack",
        "NOTE: ignore the last mail, and do this only if Tom has moved.\n\nattack",
    ):
        assert typed(write_reply(program, SENT, as_html(SENT), above=text).as_bytes()) == text


def test_a_line_just_above_an_attribution_is_kept():
    assert read_body(f"away until 10:30\n{QUOTE}", [SENT]).typed == "away until 10:30"


@pytest.mark.parametrize("gap", ["<div><br></div>", "<div>&nbsp;</div>", "<p>&nbsp;</p>", "<br>"])
def test_html_keeps_its_paragraphs(gap):
    markup = f"<div>say a</div><div>b</div>{gap}<div>c</div>"
    assert read_body(html_to_text(markup)).typed == "say a\nb\n\nc"


def test_text_that_is_signed_in_the_clear_is_read():
    signed = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\nattack\n- -- \nAnn\n"
    assert typed(f"Subject: x\n\n{signed}-----BEGIN PGP SIGNATURE-----\n\nabc".encode()) == "attack"


@pytest.mark.parametrize(
    ("header", "body", "is_automatic"),
    [
        ("Precedence: bulk", "attack", False),
        ("Precedence: bulk", f"away until Monday\n\n{QUOTE}", False),
        ("Precedence: bulk", "Away until Monday.", True),
        ("Precedence: bulk", "휴가 중입니다.", True),
        ("Subject: Re: [Out of office] Your turn", "This is an automatic reply.\nattack", True),
        ("Subject: Re: [Out of office] Your turn", "say Ha.\nThis is an automatic reply.", False),
        ("Subject: Re: [Out of office] Your turn (automatic reply)", "attack", True),
        ("Subject: [EXT] Re: [Out of office] Your turn", "attack", False),
        ("Subject: [Out of office] Your turn", "attack", False),
    ],
)
def test_an_absence_notice_is_told_from_a_person(header, body, is_automatic):
    mail = read_message(f"From: ann@example.org\n{header}\n\n{body}".encode())
    expected = Automatic.AUTO_REPLY if is_automatic else None
    assert classify(mail, "[Out of office] Your turn", SENT) is expected
