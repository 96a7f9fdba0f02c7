"""Guards the figures of docs/performance.md: each reply of a set is mailed to the site."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.live
ROOT = Path(__file__).parents[2]
NEVER = ["Wrong moves", "Wrong settings or orders", "Leaks", "Unmeant posts", "Silences"]


@pytest.mark.parametrize(
    ("name", "at_once", "with_a_yes", "falsely_read_back"),
    [("ordinary", 116, 191, 3), ("hard", 0, 166, 12)],
)
def test_a_set_is_understood_as_well_as_we_say(name, at_once, with_a_yes, falsely_read_back):
    command = [sys.executable, "-m", "bench.understanding", f"bench/sets/{name}.tsv"]
    table = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    rows = [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]
    count = {title: int(cell.split()[0]) for title, cell, *_ in rows}

    assert (count["Replies that mean a move"], count["Replies that mean no move"]) == (195, 105)
    assert [count[each] for each in NEVER] == [0] * len(NEVER)
    assert count["Played at once"] >= at_once
    assert count["Played at once or with one yes"] >= with_a_yes
    assert count["Had a move read back"] <= falsely_read_back
