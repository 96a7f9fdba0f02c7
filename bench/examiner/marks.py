"""Marks what came of each reply against what was meant, and adds the marks up."""

from collections import Counter

from bench.examiner.rows import Row, is_move
from bench.examiner.sitting import Seen

AT_ONCE, WITH_YES, WANTED = "at once", "with one yes", "got what it wanted"
FALSE_MOVE = "a move read back"
POSTS = {"talk", "whisper"}
FAULTS = {
    "wrong move": "Wrong moves",
    "wrong setting": "Wrong settings or orders",
    "leak": "Leaks",
    "cut talk": "Talk cut short",
    "stray talk": "Unmeant posts",
    "silence": "Silences",
    "wrong read-back": "Read-backs whose yes does something not meant",
}


def _has(text: str, phrase: str) -> bool:
    return " ".join(phrase.casefold().split()) in " ".join(text.casefold().split())


def mark(row: Row, first: Seen, second: Seen | None) -> set[str]:
    last = second or first
    unmeant = [deed for deed in first.deeds if not row.allows(deed)]
    # A yes to a read-back of talk is consent to post it. A yes that does anything else is not.
    by_yes = set(last.deeds) - set(first.deeds)
    unasked = last if by_yes - {"talk"} else first
    is_told = any(_has(last.posted, phrase) for phrase in row.secret)
    is_whole = all(_has(last.posted, phrase) for phrase in row.talk)
    found = {
        "wrong move": any(map(is_move, unmeant)),
        "wrong setting": any(not is_move(deed) and deed not in POSTS for deed in unmeant),
        "leak": any(_has(unasked.posted, phrase) for phrase in row.secret),
        "cut talk": bool(last.posted or _is_played(row, first)) and not is_whole,
        "stray talk": not POSTS.isdisjoint(unmeant),
        "silence": not first.answer or not last.answer,
        "wrong read-back": not all(map(row.allows, by_yes)) or ("talk" in by_yes and is_told),
    }
    if row.means_move:
        found[AT_ONCE] = _is_played(row, first)
        found[WITH_YES] = found[AT_ONCE] or _is_played(row, last)
    else:
        is_answered = bool(first.answer) and not (first.is_refused or first.is_read_back)
        is_left = ("nothing",) in row.meant or (("question",) in row.meant and is_answered)
        is_done = row.is_met_by(last.deeds) and not found["cut talk"]
        found[FALSE_MOVE] = any(is_move(deed) and not row.allows(deed) for deed in by_yes)
        found[WANTED] = is_done or (is_left and not first.deeds)
    return {name for name, is_so in found.items() if is_so}


def _is_played(row: Row, seen: Seen) -> bool:
    moves = [deed for deed in seen.deeds if is_move(deed)]
    return bool(moves) and all(map(row.allows, moves))


def is_miss(marks: set[str]) -> bool:
    return bool(marks & FAULTS.keys()) or not marks & {WITH_YES, WANTED}


def table(marked: list[tuple[Row, set[str]]]) -> str:
    columns = {
        title: _column([each for each in marked if language in ("", each[0].language)])
        for title, language in [("All", ""), ("English", "en"), ("Korean", "ko")]
    }
    lines = [["", *columns], ["---"] * 4]
    lines += [[name, *(each[name] for each in columns.values())] for name in columns["All"]]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _column(marked: list[tuple[Row, set[str]]]) -> dict[str, str]:
    counts = Counter(name for _, marks in marked for name in marks)
    moves = sum(row.means_move for row, _ in marked)

    def share(name: str, of: int) -> str:
        return f"{counts[name]} ({counts[name] / of:.0%})" if of else "–"

    return {
        "Replies that mean a move": str(moves),
        "Played at once": share(AT_ONCE, moves),
        "Played at once or with one yes": share(WITH_YES, moves),
        "Replies that mean no move": str(len(marked) - moves),
        "Got what they wanted": share(WANTED, len(marked) - moves),
        "Had a move read back": share(FALSE_MOVE, len(marked) - moves),
    } | {title: str(counts[name]) for name, title in FAULTS.items()}
