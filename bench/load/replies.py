"""Moves by reply and every command that `help` lists, each with the mail that answers it."""

from functools import partial

from bench.load.measuring import Bench, before_and_after_talk, sandbox
from games.channels.email import delivery, intake
from games.models import Received
from games.notices import help
from tests.support.post import Post, raw_reply
from tests.support.tables import Table

_OTHERS = [
    "look 1 2",
    "attack with the water, chest to the British",
    "reveal 1 i guess",
    "what does a first mate do?",
    "Running late, feed the cat x",
    "1번이랑 2번 볼게요",
    "help",
]


def measure(bench: Bench) -> None:
    listed = [*help.commands(seated=True).options, *help.orders().options]
    with sandbox():
        Table(has_whispers=True, asks_early=True).lay()
        turn = Post().last("ann", "turn")
        texts = [*_OTHERS, *(option.reply for option in listed)]
        replies = {f"`{text}`": partial(_answer, raw_reply(turn, text)) for text in texts}
        bench.print_costs("Reply, and the mails that follow", before_and_after_talk(replies))


def _answer(raw: bytes) -> None:
    assert intake.receive_raw(raw, Received.Via.PIPE)
    delivery.send_due()
