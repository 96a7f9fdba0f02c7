"""The time to read a reply, as it grows: python -m bench.replies"""

import os
import time

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from games.channels.email.mime.message import read_message
from games.channels.email.mime.quotes import read_body
from games.reader.reply import read_reply
from tests.support.situations import situation

SENT = "".join(f"Line {n} of our own mail, which lists attack and look 1 2.\n" for n in range(80))
SITUATION = situation("captain")
PLAIN, HTML = "Content-Type: text/plain\n\n", "Content-Type: text/html\n\n"
FLOWED = "Content-Type: text/plain; format=flowed\n\n"
BOTH = "Content-Type: multipart/alternative; boundary=b\n\n--b\n{}\n--b\n{}\n--b--\n"
SIZES = (30_000, 90_000, 270_000)

SHAPES = {
    "prose": lambda size: PLAIN + "I might attack, or then again not.\n" * (size // 35),
    "one line": lambda size: PLAIN + "attack " * (size // 7),
    "deep marks": lambda size: PLAIN + ("> " * 500 + "attack\n") * (size // 1007),
    "our mail, repeated": lambda size: PLAIN + SENT * (size // len(SENT)),
    "quote headers": lambda size: PLAIN + "On 5 Jan 2027, a@b.c wrote:\n> x\n" * (size // 32),
    "nested HTML": lambda size: HTML + "<blockquote><div>x" * (size // 18),
    "unclosed tags": lambda size: HTML + "<a <!-- " * (size // 8),
    "flowed": lambda size: FLOWED + ("yo ho " * 12 + "\n") * (size // 73),
    "lost line breaks": lambda size: BOTH.format(
        PLAIN + "yo ho" * (size // 21), HTML + "<div>yo ho</div>" * (size // 21)
    ),
    "talk like headers": lambda size: PLAIN + "say hi\n" + "Tom wrote:\nso\n" * (size // 14),
    "dashes in talk": lambda size: PLAIN + "say hi\n" + "--\nand so.\n__________\n" * (size // 22),
    "banners": lambda size: PLAIN + "CAUTION: external mail, with links\n" * (size // 35),
    "between quotes": lambda size: PLAIN + "> x\n__________\nlist@example.org\n" * (size // 32),
    "one long rule": lambda size: PLAIN + "-" * size + "x",
}


def seconds(raw: bytes) -> float:
    began = time.process_time()
    read_reply(read_body(read_message(raw).text, [SENT]).typed, SITUATION)
    return time.process_time() - began


# What the reader itself gets is at most MAX_TYPED long.
TYPED = {
    "words": "attack look 1 2 Tom ",
    "lines": "thanks\nlook 1 2\n",
    "Hangul": "민수한테1번2번강요",
    "sentences of talk": "say 1 is safe. ",
    "dates": "until 3 Jan, Seoul ",
    "marks": "-.,:! ",
}


def seconds_to_read(text: str) -> float:
    began = time.process_time()
    read_reply(text, SITUATION)
    return time.process_time() - began


if __name__ == "__main__":
    print("| Text | 1,000 | 3,000 | 9,000 characters |")
    for name, piece in TYPED.items():
        texts = ((piece * size)[:size] for size in (1000, 3000, 9000))
        times = (min(seconds_to_read(text) for _ in range(3)) for text in texts)
        print(f"| {name} |", *(f"{1000 * each:.0f} ms |" for each in times))
    print("| Shape |", *(f"{size // 1000} KB |" for size in SIZES))
    for name, make in SHAPES.items():
        times = (min(seconds(make(size).encode()) for _ in range(3)) for size in SIZES)
        print(f"| {name} |", *(f"{1000 * each:.0f} ms |" for each in times))
