"""Turns "the last one" and "the second" into the numbers that the notation uses."""

from collections.abc import Sequence
from dataclasses import replace

from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Meaning, Sort
from games.replies.grammar.words import Word


def numbered(words: Sequence[Word], situation: Situation) -> list[Word] | None:
    """None if one of them can be counted in two ways, or in none."""
    counted = []
    for word in pointed(words, situation):
        if word.sort is not Sort.POSITION and not word.is_ordinal:
            counted.append(word)
        elif len(ways := countings(word, situation)) == 1:
            counted += [replace(word, meaning=(Sort.NUMBER, number)) for number in ways[0]]
        else:
            return None
    return counted


def pointed(words: Sequence[Word], situation: Situation) -> list[Word]:
    """With "our boat" and "my first mate" as the place and the player that they are."""
    meant: dict[str, Meaning] = {}
    if situation.kind == "wreck" and situation.ship:
        other = "dutchman" if situation.ship == "roger" else "roger"
        meant = {"ours": (Sort.PLACE, situation.ship), "theirs": (Sort.PLACE, other)}
    found = []
    for word in words:
        sort, value = word.meaning or (Sort.UNKNOWN, "")
        if sort is Sort.FILLER and value in ("mate", "cabin boy"):
            seats = situation.crew[1:2] if value == "mate" else situation.crew[-1:]
            is_writer = seats == (situation.seat,)  # "As first mate, I call a mutiny."
            found.append(word if is_writer else Word(word.text, None, seats))
        elif sort is Sort.FILLER and value in meant:
            found.append(replace(word, meaning=meant[value]))
        else:
            found.append(word)
    return found


def countings(word: Word, situation: Situation) -> list[tuple[str, ...]]:
    """Of two forced slots, 2 and 4, "the second" may be either."""
    assert word.meaning
    value, row = word.meaning[1], _row(situation)
    if not word.is_ordinal:
        middle = row[len(row) // 2 :][: len(row) % 2]
        picked = {"first": row[:1], "last": row[-1:], "middle": middle}
        picked |= {"first two": row[:2], "last two": row[-2:]}
        return [tuple(picked[value])] if picked[value] else []
    if situation.kind == "forced":
        ways = [*row[int(value) - 1 : int(value)], *([value] if value in row else [])]
        return [(way,) for way in dict.fromkeys(ways)] or [(value,)]
    # Players are listed without the writer, so the second of them need not be in seat 2.
    return [] if situation.kind in ("shoot", "give", "swap", "inspect") else [(value,)]


def _row(situation: Situation) -> list[str]:
    if situation.cards:
        return [str(number) for number in range(1, len(situation.cards) + 1)]
    return sorted(move.split()[1] for move in situation.legal if move.startswith("reveal "))
