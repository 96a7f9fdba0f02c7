"""Reads the ranker's examples, and varies them. docs/contributing.md has their format."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from importlib.resources import files
from typing import NamedTuple

from engine import Verb
from games import languages
from games.common.parsing.text import fold
from games.reader import talk
from games.reader.candidates import END, may_follow
from games.reader.features import Problem, problem
from games.reader.situation import Situation
from games.reader.tagger import tag

WRITERS = ("en", "ko")  # The benchmark has a writer's name for each of these.
COPIES = 3  # Of each example: as it was written, and then varied.
TURNS = ("captain", "mate", "cabin-boy", "governor", "boat", "early")
VOTES = ("attack", "mutiny", "brawl", "special-vote")
QUIET = ("idle", "talk", "whisper", "stale")
OTHERS = ("forced", "first-chest", "stow", "steal", "letter", "fountain", "wreck", "deal")
PLAYING = (*TURNS, *VOTES, *QUIET, *OTHERS, "shoot", "give", "swap", "inspect")
# What means the same whatever the mail asked.
_SETTINGS = ("away", "timezone", "language", "hours", "mail", "receipts", "early")
_ANYWHERE = (
    *_SETTINGS,
    "stop",
    "leave",
    "back",
    "pause",
    "explain",
    "status",
    "log",
    "rules",
    "post",
)
_WORDS = ("talk", "claim", "private")
_WRAPPINGS = ("before", "after", "undone")
_VOTE_AHEAD = "vote-ahead"  # An idle mail that asks for a card in case of an attack.


class Example(NamedTuple):
    language: str
    situation: str
    text: str
    meant: tuple[tuple[str, ...], ...]  # Alternatives, each of one or more deeds.

    @property
    def verb(self) -> str:
        return self.meant[0][0].split()[0]


class Lesson(NamedTuple):
    problem: Problem
    steps: list[tuple[list[int], list[int]]]  # Which candidates may come next, and which should.


def read() -> list[Example]:
    found = []
    for language in languages.ALL:
        folder = files(languages) / language.code / "examples"
        for path in sorted(folder.iterdir(), key=str) if folder.is_dir() else ():
            for line in filter(None, path.read_text("utf-8").splitlines()):
                if line.startswith("# "):
                    situation, _, meaning = line[2:].partition(": ")
                    meant = tuple(tuple(each.split(" + ")) for each in meaning.split(" | "))
                else:
                    found.append(
                        Example(language.code, situation, line.replace("\\n", "\n"), meant)
                    )
    return found


def lessons(
    examples: Sequence[Example], situations: Mapping[tuple[str, str], Situation], seed: int
) -> Iterator[Lesson]:
    varied = _Variations(examples, random.Random(seed))
    for example in (each for each in examples if each.situation not in _WRAPPINGS):
        for each in (example, *(varied.of(example) for _ in range(COPIES - 1))):
            language = each.language if each.language in WRITERS else languages.SOURCE
            if each.situation == _VOTE_AHEAD:
                situation = replace(situations["idle", language], votes=("attack",))
            else:
                situation = situations[each.situation, language]
            if found := lesson(each, situation):
                yield found


def lesson(example: Example, situation: Situation) -> Lesson | None:
    """None if what it means is no candidate, as when it names a city that we do not know."""
    posed = problem(talk.split(example.text, situation).text, situation)
    candidates, chosen, steps = posed.candidates, [], []
    firsts = [each[0] for each in example.meant]
    for meant in (firsts, *([each] for each in example.meant[0][1:]), [END.label]):
        possible = [n for n, each in enumerate(candidates) if may_follow(chosen, each)]
        right = [
            n for n in possible if any(fnmatchcase(candidates[n].label, each) for each in meant)
        ]
        if not right:
            break
        if len(possible) > 1:
            steps.append((possible, right))
        chosen.append(candidates[right[0]])
    return Lesson(posed, steps) if steps else None


def _asked_ahead(example: Example) -> Example | None:
    """An answer to an attack's vote, given before the attack. There the cards have no numbers."""
    if example.verb != "vote":
        is_about_the_vote = example.verb in ("abstain", "explain")
        return None if is_about_the_vote else example._replace(situation=_VOTE_AHEAD)
    part = example.meant[0][0].split()[1].partition("-")[0]
    kinds = {each.kind for each in tag(fold(example.text), Situation())}
    if len(example.meant[0]) > 1 or "part" not in kinds or kinds & {"number", "ordinal"}:
        return None
    return example._replace(situation=_VOTE_AHEAD, meant=((f"always vote {part}",),))


class _Variations:
    def __init__(self, examples: Sequence[Example], dice: random.Random) -> None:
        self.dice = dice
        self.by_kind: dict[tuple[str, str], list[Example]] = {}
        for each in (each for each in examples if len(each.meant) == len(each.meant[0]) == 1):
            kinds = {"setting": _SETTINGS, "order": ("always",), "talk": ("talk", "claim")}
            kind = next(
                (name for name, verbs in kinds.items() if each.verb in verbs), each.situation
            )
            if not talk.split(each.text, Situation()).talk or kind in _WRAPPINGS:
                self.by_kind.setdefault((each.language, kind), []).append(each)

    def of(self, example: Example) -> Example:
        example = self._moved(example)
        if (
            example.verb in ("always", "queue", "look", "vote", "join")
            and self.dice.random() < 0.06
        ):
            kind = "order" if example.verb == "queue" else "setting"
            if other := self._any(example, kind):
                meant = tuple(each + other.meant[0] for each in example.meant)
                example = example._replace(text=f"{example.text}\n{other.text}", meant=meant)
        text = example.text
        is_move = example.verb in set(Verb) and len(text) < 40
        if is_move and self.dice.random() < 0.05 and (undoing := self._any(example, "undone")):
            text += self.dice.choice([". ", "\n", "\n"]) + undoing.text
            example = example._replace(meant=(("nothing",),))
        is_plain = not talk.split(text, Situation()).talk
        if (
            is_plain
            and (is_move or example.verb in _WORDS)
            and (banter := self._any(example, "talk"))
        ):
            pair = [text.rstrip("."), banter.text][:: self.dice.choice([1, 1, -1])]
            text = self.dice.choice([". ", "\n"]).join(pair) if self.dice.random() < 0.15 else text
        if is_plain and example.verb in _WORDS and self.dice.random() < 0.25:
            return example._replace(text=f"say {text}")
        if self.dice.random() < 0.25 and (before := self._any(example, "before")):
            text = before.text + self.dice.choice(" \n" if is_plain else "\n") + text
        if self.dice.random() < 0.25 and (after := self._any(example, "after")):
            text += self.dice.choice([" " if text[-1] in "?!." else ". ", "\n"]) + after.text
        if self.dice.random() < 0.15:  # As on a phone.
            text = text.translate(str.maketrans("", "", ",.!?'"))
        return example._replace(text=text)

    def _any(self, example: Example, kind: str) -> Example | None:
        listed = self.by_kind.get((example.language, kind))
        return self.dice.choice(listed) if listed else None

    def _moved(self, example: Example) -> Example:
        """The same words in answer to another mail."""
        choice, verb, situation = self.dice.choice, example.verb, example.situation
        if situation not in PLAYING or self.dice.random() < 0.3:
            return example
        if situation == "attack" and self.dice.random() < 0.3 and (ahead := _asked_ahead(example)):
            return ahead
        if verb in _ANYWHERE and example.meant[0][0] not in ("explain unknown", "explain options"):
            return example._replace(situation=choice([*PLAYING, "over"]))
        if verb in _WORDS and situation != "whisper":
            return example._replace(situation=choice([*TURNS, *VOTES, *QUIET, *QUIET, "over"]))
        if verb in ("look", "reveal", "force") and situation in TURNS:
            if self.dice.random() < 0.15 and len(example.meant[0]) == 1:
                meant = tuple((f"queue {each[0]}",) for each in example.meant)
                return example._replace(situation="idle", meant=meant)
            return example._replace(situation=choice(TURNS))
        if verb in ("vote", "stow", "attack", "shoot") and self.dice.random() < 0.08:
            return example._replace(situation="stale", meant=(("late",),))
        return example
