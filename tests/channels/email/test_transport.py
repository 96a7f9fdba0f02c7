from email import message_from_bytes, policy

import pytest

from games.channels.email.compose import Draft
from games.channels.email.transport import Transport


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("해적 선장\n" * 400, "8bit"),
        ("해적 선장 " * 400 + "\n끝\n", "base64"),
        ("A pirate… " + "and a captain " * 400 + "\nend\n", "quoted-printable"),
    ],
    ids=["short lines", "a long Korean line", "a long English line"],
)
def test_text_goes_in_its_shortest_encoding_and_arrives_whole(mailoutbox, words, encoding):
    draft = Draft("turn", "Your turn", words, words, pictures={"table@tortuga": b"png"})
    Transport().send(draft, "ann@example.org", "<1@example.org>")
    wire = mailoutbox[0].message().as_bytes(linesep="\r\n")
    assert max(map(len, wire.splitlines())) <= 998
    assert len(wire) < 2 * 1.45 * len(words.encode()) + 1000
    mail = message_from_bytes(wire, policy=policy.default)
    text, html, picture = (part for part in mail.walk() if not part.is_multipart())
    for part in (text, html):
        assert part["Content-Transfer-Encoding"] == encoding
        assert part.get_content().replace("\r\n", "\n") == words
    assert picture.get_content() == b"png"
