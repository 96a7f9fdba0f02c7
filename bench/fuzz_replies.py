"""Feeds the reply reader with mutated text and mail. It needs `pip install atheris`.

python -m bench.fuzz_replies -runs=100000
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(
    include=["games.reader", "games.common", "games.channels.email.mime"]
):
    import bench.replies  # First, since it sets Django up.
    from bench.examiner.situations import SITUATIONS
    from games.channels.email.mime.automatic import classify
    from games.channels.email.mime.message import read_message
    from games.channels.email.mime.quotes import read_body
    from games.reader.answers import read_answer
    from games.reader.claims import claims_in, questions_in
    from games.reader.reply import MAX_TYPED, read_reply
    from tests.support.situations import situation
    from tools import ranker_examples

NAMES = list(SITUATIONS)
HEADER = b"Content-Type: text/plain; charset=utf-8\n\n"


def read(raw: bytes) -> None:
    """The first byte picks the question, and the rest is the mail."""
    asked = situation(NAMES[sum(raw[:1]) % len(NAMES)])
    mail = read_message(raw[1:])
    classify(mail)
    # What is stored must be text that a database takes.
    assert b"\0" not in f"{mail.text}{mail.sender}{mail.addresses('to', 'cc')}".encode()
    text = read_body(mail.text, [bench.replies.SENT]).typed
    assert any(read_reply(text, asked))
    # A word that no template has must never leave a move sure.
    assert not read_reply(f"qzx {text}", asked).sure.choice
    read_answer(text[:MAX_TYPED], asked)
    claims_in(text[:2000], asked.names)
    questions_in(text[:2000], asked.names)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, each in enumerate(ranker_examples.read()[::10]):
            asked = NAMES.index(each.situation) if each.situation in NAMES else 0
            Path(corpus, str(number)).write_bytes(bytes([asked]) + HEADER + each.text.encode())
        atheris.Setup([*sys.argv, corpus], read)
        atheris.Fuzz()
