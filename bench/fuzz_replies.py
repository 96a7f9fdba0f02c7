"""Feeds the reply reader with mutated mail. It needs `pip install atheris`.

python -m bench.fuzz_replies CORPUS_FOLDER -max_total_time=300
"""

import sys
from datetime import date

import atheris

with atheris.instrument_imports(include=["games"]):
    from bench.replies import KNOWN, SENT, SITUATION  # First, since it sets Django up.
    from games.channels.email.mime.automatic import classify
    from games.channels.email.mime.message import read_message
    from games.channels.email.mime.quotes import read_body
    from games.replies.grammar import orders, values
    from games.replies.grammar.answers import read_answer
    from games.replies.grammar.reply import MAX_TYPED, read_reply
    from games.replies.grammar.situation import Situation

HAND = ("cannon-british-skull", "water-french-wheel")
VOTE = Situation("vote", tuple(f"vote {card}" for card in HAND), HAND, {1: "Ann", 2: "Bo"}, 1)


def read(raw: bytes) -> None:
    mail = read_message(raw)
    classify(mail)
    # What is stored must be text that a database takes.
    assert b"\0" not in f"{mail.text}{mail.sender}{mail.addresses('to', 'cc')}".encode()
    assert isinstance(mail.subject, str)
    text = read_body(mail.text, [SENT]).typed
    read_answer(text[:MAX_TYPED], KNOWN, VOTE)
    read_reply(text, VOTE, KNOWN)
    reply = read_reply(text, SITUATION, KNOWN)
    for command in (each for plan in (reply, *reply.likely) for each in plan.commands):
        orders.read_queue(command.text, SITUATION)
        orders.read_standing(command.text)
        orders.read_jump(command.text, SITUATION)
        values.read_absence(command.text, date(2027, 1, 4))
        values.read_hours(command.text)


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
