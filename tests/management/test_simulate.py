"""These tests have no database, and neither does the command need one."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


class Terminal(StringIO):
    def isatty(self):
        return True


def simulate(flags, stderr=None):
    out, err = StringIO(), stderr or StringIO()
    call_command("simulate", *flags.split(), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def test_the_table_has_wins_roles_length_and_votes():
    out, _ = simulate("--players 5 --games 4")
    for words in ("5 players, easy", "95% interval", "dutch", "cabin boy", "turns", "attack"):
        assert words in out


def test_the_json_has_every_size_and_shares_that_add_up():
    report = json.loads(simulate("--games 5 --level random --json")[0])
    assert [size["players"] for size in report["sizes"]] == list(range(2, 10))
    for size in report["sizes"]:
        assert size["games"] == size["turns"]["cases"] == 5
        assert sum(won["value"] for won in size["wins"].values()) == pytest.approx(1)
        assert all(won["low"] <= won["value"] <= won["high"] for won in size["wins"].values())
        assert size["wins_by_role"]["captain"]["cases"] == 10
        for by_voters in size["votes_won"].values():
            assert by_voters.pop("all")["cases"] == sum(won["cases"] for won in by_voters.values())


def test_a_seed_repeats_its_games_and_another_does_not():
    first, again, other = (simulate(f"--players 4 --games 3 --seed {seed}")[0] for seed in "aab")
    assert first == again != other


def test_a_ruling_reaches_the_games():
    flags = "--players 6 --games 5 --level random"
    assert simulate(flags)[0] != simulate(f"{flags} --letter-moves-anyone")[0]


def test_a_terminal_gets_a_bar_that_is_redrawn():
    _, err = simulate("--players 2 --games 30 --level random", Terminal())
    assert (err.count("\r"), err.count("\n")) == (29, 1)
    assert err.endswith("#] 30/30 games\n")


def test_a_log_gets_ten_lines_of_progress_and_verbosity_zero_none():
    assert len(simulate("--players 2 --games 30 --level random")[1].splitlines()) == 10
    assert simulate("--players 2 --games 30 --level random -v 0")[1] == ""


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--players 1", "2 to 9 players, not '1'"),
        ("--players 4 10", "2 to 9 players, not '10'"),
        ("--players five", "2 to 9 players, not 'five'"),
        ("--games 0", "from 2 up, not '0'"),
        ("--games -3", "from 2 up, not '-3'"),
        ("--games 1.5", "from 2 up, not '1.5'"),
        ("--level hard", "invalid choice: 'hard'"),
    ],
)
def test_a_bad_flag_is_named(flags, complaint):
    with pytest.raises(CommandError, match=complaint):
        simulate(flags)
