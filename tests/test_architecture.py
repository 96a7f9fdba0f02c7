"""Claims of docs/architecture.md that the import contracts cannot check."""

import re

import pytest

from tests.support.live import ROOT

SOURCE = {
    str(path.relative_to(ROOT / "games")): path.read_text()
    for path in (ROOT / "games").rglob("*.py")
    if not {"migrations", "models"} & set(path.parts)
}
PRESENCE = "missed|stand_in_since|away_until"


@pytest.mark.parametrize(
    ("pattern", "files"),
    [
        (r"\bOutbox\(|\.owed\b", ["services/outbox.py"]),
        (
            rf"\.({PRESENCE}) \+?= |\.({PRESENCE}), .* = |update\(.*\b({PRESENCE})=",
            ["services/play/presence.py"],
        ),
        (r"select_for_update\(no_key", ["services/locks.py"]),
        (r"This seat is no longer yours", ["services/checks.py"]),
        (r"\.has_chosen_language", ["selectors/readers.py"]),
    ],
)
def test_one_place_does_each_of_these(pattern, files):
    assert sorted(name for name, text in SOURCE.items() if re.search(pattern, text)) == files


def test_whatever_takes_a_locked_game_checks_it():
    found = [
        (name, bool(mark))
        for text in SOURCE.values()
        for mark, name in re.findall(r"(@needs_lock\n)?def ([a-z]\w+)\(\s*game: LockedGame", text)
    ]
    assert len(found) > 15 and {name for name, is_marked in found if not is_marked} == {"checked"}


def test_every_file_that_the_page_names_exists():
    page = (ROOT / "docs" / "architecture.md").read_text()
    named = set(re.findall(r"`((?:\w+/)+(?:\w+\.(?:py|md))?)`", page))
    assert len(named) > 5
    assert [n for n in named if not ((ROOT / n).exists() or (ROOT / "games" / n).exists())] == []
