"""A set of replies, each with what its writer meant.

Columns, with tabs between: situation, language, text (`\\n` breaks a line), meant, talk, secret.
`meant` has alternatives with ` | ` between them, and each is deeds with ` + ` between them. A deed
is a move in the engine's notation, `order` and an order's notation, or one of `WORDS`; `*` stands
for anything. `talk` lists phrases that posted talk must have, and `secret` those that it must not.
Our mail is quoted below the text, or where that has the line `[QUOTE]`.
"""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import engine
from bench.examiner.situations import SITUATIONS, WRITER

QUOTE = "[QUOTE]"
NO_DEED = {"question", "nothing"}
SETTINGS = {"away", "stop", "pause", "resign", "setting", "notes"}
WORDS = {"talk", "whisper", "join", "decline", "start", *SETTINGS, *NO_DEED}


def is_move(deed: str) -> bool:
    return deed.partition(" ")[0] in set(engine.Verb)


@dataclass(frozen=True)
class Row:
    situation: str
    language: str
    text: str
    meant: tuple[tuple[str, ...], ...]
    talk: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()

    @property
    def means_move(self) -> bool:
        return is_move(self.meant[0][0])

    def allows(self, deed: str) -> bool:
        return any(fnmatchcase(deed, each) for deeds in self.meant for each in deeds)

    def is_met_by(self, done: list[str]) -> bool:
        """All of one alternative was done, and nothing that was not meant."""
        return all(map(self.allows, done)) and any(
            all(any(fnmatchcase(deed, each) for deed in done) for each in deeds)
            for deeds in self.meant
        )

    def check(self, legal_moves: list[str]) -> None:
        for first, *_ in self.meant:
            if is_move(first) and not any(fnmatchcase(move, first) for move in legal_moves):
                raise ValueError(f"{first!r} is not legal in {self.situation}: {self.text!r}")


def _parts(text: str, gap: str = "|") -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(gap) if part.strip())


def parse_row(line: str) -> Row:
    cells = line.split("\t")
    if not 4 <= len(cells) <= 6:
        raise ValueError(f"a row has 4 to 6 columns: {line!r}")
    situation, language, text, meant, talk, secret = cells + [""] * (6 - len(cells))
    if situation not in SITUATIONS or language not in WRITER:
        raise ValueError(f"no such situation or language: {line!r}")
    choices = tuple(_parts(each, "+") for each in _parts(meant))
    deeds = [deed for each in choices for deed in each]
    if not deeds or not all(is_move(d) or d in WORDS or d.startswith("order ") for d in deeds):
        raise ValueError(f"cannot tell what was meant: {line!r}")
    row = Row(situation, language, text.replace("\\n", "\n"), choices, _parts(talk), _parts(secret))
    if not all(phrase.casefold() in row.text.casefold() for phrase in row.talk + row.secret):
        raise ValueError(f"a phrase of talk or a secret is not in the text: {line!r}")
    return row


def read_rows(path: Path) -> list[Row]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [parse_row(line) for line in lines if line.strip() and not line.startswith("#")]
