import base64
import quopri
from email import message_from_string
from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.channels.email.mime.automatic import classify
from games.channels.email.mime.message import TooLarge, addresses_in, read_message, read_parsed
from games.channels.email.mime.parts import MAX_BYTES
from games.channels.email.mime.text import html_to_text

ENCODINGS = {"8bit": bytes, "base64": base64.encodebytes, "Quoted-Printable ": quopri.encodestring}


def raw(body, content_type="text/plain", encoding="8bit"):
    head = (
        f"From: a@example.org\nContent-Type: {content_type}\nContent-Transfer-Encoding: {encoding}"
    )
    return head.encode() + b"\n\n" + ENCODINGS[encoding](body)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    ("text", "codec", "label"),
    [
        ("민수 유배", "utf-8", "UTF-8"),
        ("똠방각하 유배", "cp949", "euc-kr"),
        ("민수 유배", "cp949", "ks_c_5601-1987"),
        ("민수 유배", "cp949", "windows-949"),
        ("민수 유배", "utf-8", "no-such-charset"),
        ("민수 유배", "utf-8", "zlib"),
        ("maroon José’s", "cp1252", "iso-8859-1"),
        ("ｌｏｏｋ １ ３", "cp932", "shift_jis"),
    ],
)
def test_any_common_charset_and_encoding_gives_the_text(text, codec, label, encoding):
    mail = raw(text.encode(codec), f'text/plain; charset="{label}"', encoding)
    assert read_message(mail).text == text


def test_bytes_that_do_not_fit_their_label_are_marked_and_not_guessed_at():
    assert read_message(raw("don’t".encode("cp1252"))).text == "don\ufffdt"


def test_text_that_a_provider_has_decoded_is_not_decoded_again():
    message = message_from_string("Content-Type: text/plain; charset=euc-kr\n\n공격")
    assert read_parsed(message).text == "공격"


def test_utf_16_is_read_by_its_mark():
    assert read_message(raw("공격".encode("utf-16"), encoding="base64")).text == "공격"


def test_attachments_are_not_text():
    message = EmailMessage()
    message.set_content("attack")
    message.add_attachment("mutiny", filename="notes.txt")
    message.add_attachment(b"\xff\xd8" * 500, maintype="image", subtype="jpeg")
    inner = EmailMessage()
    inner.set_content("brawl")
    message.add_attachment(inner)
    assert read_message(message.as_bytes()).text.strip() == "attack"


def test_html_stands_in_for_a_blank_text_part():
    message = EmailMessage()
    message.set_content(" ")
    message.add_alternative("<p>look&nbsp;1 &amp; 3</p>", subtype="html")
    assert read_message(message.as_bytes()).text == "look\xa01 & 3"


def test_html_keeps_only_what_a_reader_sees():
    markup = (
        "<head><title>brawl</title><style>p {}</style></head><!-- mutiny -->"
        "<div><s>keep</s>at<b>tack</b></div><blockquote>old<br>mail</blockquote>"
    )
    assert html_to_text(markup) == "attack\n\n> old\n> mail"


def test_an_encoded_subject_is_decoded():
    assert read_message(b"Subject: Re: =?ks_c_5601-1987?B?sPiw3Q==?=\n\n").subject == "Re: 공격"


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Ann <Ann@Example.org>, bob@example.org", ["ann@example.org", "bob@example.org"]),
        ('"bob@example.org" <ann@example.org>', ["ann@example.org"]),
        ("play@example.org <play+abc@example.org>", ["play+abc@example.org"]),
        ("Lee, Ann <a@example.org>; b@example.org (Bob)", ["a@example.org", "b@example.org"]),
        ("o'neil@example.org", ["o'neil@example.org"]),
        ("undisclosed-recipients:;", []),
    ],
)
def test_addresses_are_told_from_display_names(header, expected):
    assert addresses_in(header) == expected


def test_mail_over_the_limit_is_refused():
    with pytest.raises(TooLarge):
        read_message(b"x" * (MAX_BYTES + 1))


def test_endless_nesting_still_gives_the_headers():
    nested = b"".join(
        b"Content-Type: multipart/mixed; boundary=b%d\n\n--b%d\n" % (n, n) for n in range(3000)
    )
    assert read_message(b"From: ann@example.org\n" + nested).sender == "ann@example.org"


PIECES = [
    *(b"\n", b"\r\n", b"\n\n", b"--b\n", b"--b--\n", b"\x00", b"\xff", b"=?utf-8?b?", b"?=", b";"),
    *(b"From: ", b"Subject: ", b"Content-Type: ", b"multipart/mixed; boundary=b", b"text/html"),
    *(b"message/rfc822", b"message/delivery-status", b"; charset=", b"; name*=", b"utf-16", b"''"),
    *(
        b"Content-Transfer-Encoding: base64\n",
        b"&#99999999999;",
        b"<a",
        b"<!--",
        b"utf-7",
        b"+2AA-",
    ),
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.binary(max_size=8), max_size=40).map(b"".join))
def test_broken_mail_gives_text_that_a_database_can_store(data):
    mail = read_message(data)
    classify(mail)
    assert b"\x00" not in (mail.text + mail.subject + mail.sender + mail.enclosed).encode()
