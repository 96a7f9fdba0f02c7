"""How well replies in plain words are understood: real mail in, and real deeds out.

python -m bench.understanding [SET.tsv] [--misses] [--only SITUATION ...] [--show en]

`bench/examiner/rows.py` describes a set.
"""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import groupby, product
from pathlib import Path
from unittest import mock

import django
import time_machine

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.management import call_command
from django.db import transaction
from django.test.utils import override_settings, setup_test_environment

from bench.examiner import marks
from bench.examiner.rows import Row, read_rows
from bench.examiner.sitting import Seen, sit
from bench.examiner.situations import SITUATIONS, WRITER, Scene, build
from games.reader.situation import Situation

MONDAY = datetime(2027, 1, 4, 12, tzinfo=UTC)
SETS = Path(__file__).with_name("sets")


@contextmanager
def staged(name: str, language: str) -> Iterator[Scene]:
    with time_machine.travel(MONDAY, tick=False), transaction.atomic():
        yield build(name, language)
        transaction.set_rollback(True)


def set_up() -> None:
    """A site in memory."""
    setup_test_environment()
    override_settings(TORTUGA_REPLY_ADDRESS="play@example.org").enable()
    mock.patch("games.notices.picture._draw", return_value=b"board").start()
    call_command("migrate", verbosity=0)


def situations() -> dict[tuple[str, str], Situation]:
    """As the reader sees them, by name and language."""
    found = {}
    for name, language in product(SITUATIONS, WRITER):
        with staged(name, language) as scene:
            found[name, language] = scene.situation()
    return found


def examine(rows: list[Row]) -> Iterator[tuple[Row, Seen, Seen | None]]:
    def place(row: Row) -> tuple[str, str]:
        return row.situation, row.language

    for (name, language), group in groupby(sorted(rows, key=place), place):
        with staged(name, language) as scene:
            for row in group:
                with time_machine.travel(MONDAY + timedelta(minutes=1), tick=False) as clock:
                    first, second = sit(scene, row, clock.shift)
                yield row, first, second


def describe(row: Row, found: set[str], first: Seen, second: Seen | None) -> str:
    meant = " | ".join(" + ".join(deeds) for deeds in row.meant)
    faults = ", ".join(sorted(found & marks.FAULTS.keys())).upper()
    lines = [f"{row.situation} {row.language} {row.text!r} means {meant} {faults}"]
    for title, seen in [("reply", first), ("yes", second)]:
        if seen:
            answer = " ".join(seen.answer.body.split())[:140] if seen.answer else None
            lines.append(f"    {title}: did {seen.deeds}, posted {seen.posted!r}, said {answer!r}")
    return "\n".join(lines)


def show(names: list[str], language: str) -> None:
    for name in names:
        with staged(name, language) as scene:
            print(f"## {name}: {SITUATIONS[name].about}\n{scene.mail.subject}\n{scene.mail.body}")
            print(f"Legal: {'; '.join(scene.legal_moves())}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", type=Path, default=SETS / "tuning.tsv")
    parser.add_argument("--misses", action="store_true", help="list what went wrong")
    parser.add_argument("--slow", action="store_true", help="list moves that needed a yes")
    parser.add_argument("--only", nargs="+", choices=SITUATIONS, default=list(SITUATIONS))
    parser.add_argument("--show", choices=WRITER, help="just print our mails in this language")
    options = parser.parse_args()
    set_up()
    if options.show:
        show(options.only, options.show)
        return
    marked = []
    try:
        rows = [row for row in read_rows(options.set) if row.situation in options.only]
        for row, first, second in examine(rows):
            found = marks.mark(row, first, second)
            marked.append((row, found))
            is_slow = marks.WITH_YES in found and marks.AT_ONCE not in found
            if (options.misses and marks.is_miss(found)) or (options.slow and is_slow):
                print(describe(row, found, first, second), flush=True)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    print(marks.table(marked))


if __name__ == "__main__":
    main()
