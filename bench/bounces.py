"""How well bounces are read, beside flufl.bounce: python -m bench.bounces FOLDER

FOLDER holds mails from sisimai/set-of-emails. The comparison needs `pip install flufl.bounce`.
"""

import os
import sys
from email import message_from_bytes
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from flufl.bounce import all_failures

from games.channels.email.mime.automatic import Automatic, classify
from games.channels.email.mime.message import read_message
from tests.support.reports import DEAD, UNCLEAR


def ours(raw: bytes) -> tuple[bool, bool]:
    """Whether it is taken for a bounce, and whether for a dead address."""
    kind = classify(read_message(raw))
    is_bounce = kind in (Automatic.HARD_BOUNCE, Automatic.SOFT_BOUNCE, Automatic.NOTICE)
    return is_bounce, kind is Automatic.HARD_BOUNCE


def flufl(raw: bytes) -> tuple[bool, bool]:
    temporary, permanent = all_failures(message_from_bytes(raw))
    return bool(temporary or permanent), bool(permanent)


def main(folder: Path) -> None:
    paths = sorted([*folder.glob("?host-*.eml"), *folder.glob("rfc3464-*.eml")])
    print("| Half | Reader | Bounces known | Dead addresses found | Others taken for dead |")
    for name, half in (("tuned on", paths[::2]), ("held out", paths[1::2])):
        for reader in (ours, flufl):
            read = {path.stem: reader(path.read_bytes()) for path in half}
            known = [is_bounce for is_bounce, _ in read.values()]
            dead = [read[stem][1] for stem in read if stem in DEAD]
            others = [read[stem][1] for stem in read if stem not in DEAD | UNCLEAR]
            counts = (f"{sum(each)} of {len(each)} |" for each in (known, dead, others))
            print(f"| {name} | {reader.__name__} |", *counts)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
