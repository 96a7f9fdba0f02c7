import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import translation

from engine import EventCard, Verb
from games import languages
from games.common.parsing.text import fold
from games.common.parsing.tongues import read_language
from games.presenters.text.cards import card_name
from games.presenters.text.times import full_moment, moment_text, span_text
from games.reader import words
from games.reader.tagger import terms_in
from games.replies.command_table import COMMANDS
from games.replies.explaining import TERMS
from tests.support.environment import clean_environment
from tests.support.live import ROOT

each_language = pytest.mark.parametrize("language", languages.ALL, ids=lambda each: each.code)


def test_hangul_is_only_in_its_folder_and_its_catalog():
    hangul = re.compile("[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]")
    found = {
        path.relative_to(ROOT).as_posix()
        for folder in ("engine", "games", "templates", "tortuga_site")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".txt", ".js", ".css", ".svg", ".po", ".yaml")
        and hangul.search(path.read_text())
    }
    outside = {
        path
        for path in found
        if not path.startswith(("games/languages/ko/", "games/languages/en/examples/"))
    }
    assert outside == {"games/locale/ko/LC_MESSAGES/django.po"} != found


def test_without_its_data_files_the_reader_knows_only_the_notation(tmp_path):
    for folder in ("engine", "games"):
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("static", "*.txt")
        )
    script = (
        "from games.reader.answers import read_answer\n"
        "from games.reader.claims import claims_in\n"
        "from games.reader.situation import Situation\n"
        "from games.reader.strict import read_line\n"
        "lines = 'look 1 2', 'look at 1 and 2', 'attack please', 'unsubscribe', 'away for 3 days'\n"
        "found = [read_line(each, Situation(names={1: 'Ann'})) for each in lines]\n"
        "found += read_answer('yes', Situation()), claims_in('I am French', {})\n"
        "print(sum(map(bool, found)))"
    )

    def understood():
        command = [sys.executable, "-c", script]
        return int(
            subprocess.check_output(
                command, cwd=tmp_path, env=clean_environment(PYTHONPATH=tmp_path)
            )
        )

    assert understood() == 7
    for path in (tmp_path / "games/languages").glob("*/*.yaml"):
        if path.name != "language.yaml":
            path.unlink()
    assert understood() == 1


def test_no_word_means_two_things():
    first = {}
    for word, *meaning in [*words.meanings("things"), *words.meanings("hints")]:
        assert first.setdefault(fold(word).replace(" ", ""), meaning) == meaning, word


def test_its_words_mean_things_that_exist():
    assert set(words.openings().values()) <= set(COMMANDS)
    assert {term for _, term in words.terms("terms") + words.terms("vague terms")} <= set(TERMS)
    for said in languages.data("templates").values():
        assert {key.split()[0] for key in said["moves"]} <= set(Verb)
        for key in set(said["commands"]) - {"post"}:
            assert key in COMMANDS or key.split()[0] in words.openings().values(), key


@each_language
def test_each_event_card_is_known_by_the_name_that_we_give_it(language):
    with translation.override(language.code):
        assert [terms_in(fold(card_name(card))) for card in EventCard] == [
            [each] for each in EventCard
        ]


@each_language
def test_it_is_chosen_by_its_code_or_its_name(language):
    assert read_language(language.code.upper()) == language.code
    assert read_language(language.name.split()[0]) in languages.BY_CODE


@pytest.mark.parametrize(
    ("code", "month", "span"),
    [
        ("pt-br", "janeiro", "2 horas"),
        ("zh-hans", "1月", "2小时"),
        ("de", "Januar", "2 Stunden"),
        ("qx", "4 January", "2 hours"),
    ],
)
def test_times_are_written_for_any_code(code, month, span):
    noon = datetime(2027, 1, 4, 12, tzinfo=UTC)
    with translation.override(code):
        assert month in full_moment(noon, ZoneInfo("UTC"))
        assert "12:00" in moment_text(noon)
        assert span_text(timedelta(hours=2)) == span
