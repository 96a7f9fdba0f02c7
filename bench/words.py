"""How many words the mails of whole games have, apart from the players' own talk.

python -m bench.words [--games 2] [--players 6] [--mail-only] [--show FOLDER]
"""

import argparse
import re
import statistics
from collections import defaultdict
from html import unescape
from pathlib import Path
from typing import Any

import time_machine

from bench.understanding import MONDAY, set_up  # It sets Django up.

# isort: split
from django.core import mail as django_mail
from django.db import transaction
from django.test.utils import override_settings
from django.utils import translation
from django.utils.translation import gettext as _

from bench import mail_game
from games.models import Message
from tests.support.post import html_of, kind_of

_UNSEEN = re.compile(r"<head>.*?</head>|<div aria-hidden.*?</div>|<!--.*?-->", re.DOTALL)
GROUPS = {
    "questions": ("turn", "reminder", "ahead"),
    "read-backs and receipts": ("confirm", "receipt"),
    "news": ("notice", "chat"),
    "results": ("result",),
}


def count(text: str, talk: list[str]) -> int:
    """A word has a letter or a digit, and spaces round it. An address is none."""
    for line in talk:
        text = text.replace(line, " ")
    return sum(any(map(str.isalnum, each)) and "://" not in each for each in text.split())


def seen(mail: Any) -> str:
    return unescape(re.sub(r"<[^>]*>", " ", _UNSEEN.sub("", html_of(mail))))


def without_the_board(mail: Any) -> str:
    return re.sub(rf"== {_('The table')} ==\n(- .*\n)+", "", mail.body)


def measure(language: str, options: argparse.Namespace) -> None:
    html, text, games = defaultdict(list), defaultdict(list), []
    for seed in range(options.games):
        with time_machine.travel(MONDAY, tick=False) as clock, transaction.atomic():
            django_mail.outbox.clear()
            tenures = mail_game.start(["daily"] * options.players, language, seed)
            mail_game.play(tenures, seed, clock.move_to)
            talk = list(Message.objects.values_list("text", flat=True))
            transaction.set_rollback(True)
        totals: dict[str, list[int]] = defaultdict(list)
        for number, mail in enumerate(django_mail.outbox):
            group = next(name for name, kinds in GROUPS.items() if kind_of(mail) in kinds)
            html[group].append(count(seen(mail), talk))
            text[group].append(count(without_the_board(mail), talk))
            totals[mail.to[0]].append(html[group][-1])
            if options.show:
                name = f"{language}-{seed}-{mail.to[0][:2]}-{number:03}-{kind_of(mail)}"
                (options.show / f"{name}.html").write_text(html_of(mail))
                (options.show / f"{name}.txt").write_text(f"{mail.subject}\n\n{mail.body}")
        games += totals.values()
    for group in GROUPS:
        figures = (f"{statistics.median(e[group]):.0f}, {max(e[group])}" for e in (html, text))
        print(f"| {language} | {group} |", *(f"{each} |" for each in figures))
    whole, mails = [sum(each) for each in games], statistics.median(map(len, games))
    figure = f"{statistics.median(whole):.0f}, {max(whole)}"
    print(f"| {language} | a player's game, of {mails:.0f} mails | {figure} | |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--players", type=int, default=6)
    parser.add_argument("--languages", nargs="+", default=list(mail_game.NAMES))
    parser.add_argument("--mail-only", action="store_true")
    parser.add_argument("--show", type=Path, help="write each mail to this folder")
    options = parser.parse_args()
    set_up()
    override_settings(TORTUGA_MAIL_ONLY=options.mail_only).enable()
    print("| | Mails | HTML: median, most | Text: median, most |\n|---|---|---|---|")
    for language in options.languages:
        with translation.override(language):
            measure(language, options)


if __name__ == "__main__":
    main()
