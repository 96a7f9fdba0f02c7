import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import translation

from games import languages
from games.presenters.text.times import full_moment, moment_text, span_text
from games.replies.command_table import COMMANDS
from games.replies.grammar.values import read_language
from games.replies.grammar.vocabulary import MEANINGS
from games.replies.grammar.words import atoms
from tests.support.live import ROOT

each_language = pytest.mark.parametrize("language", languages.ALL, ids=lambda each: each.code)


def test_hangul_is_only_in_its_module_and_its_catalog():
    hangul = re.compile("[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]")
    found = {
        path.relative_to(ROOT).as_posix()
        for folder in ("engine", "games", "templates", "tortuga_site")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".txt", ".js", ".css", ".svg", ".po")
        and hangul.search(path.read_text())
    }
    outside = {path for path in found if not path.startswith("games/languages/ko/")}
    names_a_menu = "games/management/setup/mailboxes.py"  # Naver's, as its screen has it.
    assert outside == {"games/locale/ko/LC_MESSAGES/django.po", names_a_menu} != found


def test_no_word_of_a_move_means_two_things():
    first = {}
    for spelling, meaning in MEANINGS:
        assert first.setdefault(atoms(spelling), meaning) == meaning, spelling


@each_language
def test_its_words_mean_things_that_exist(language):
    assert set(language.commands) <= set(COMMANDS)
    for sort in ("verbs", "places", "nations", "parts", "numbers", "directions"):
        assert set(getattr(language.moves, sort)) <= set(getattr(languages.ALL[0].moves, sort))
    assert len(language.values.weekdays) in (0, 7) and len(language.values.months) in (0, 12)
    assert len(language.code) <= 8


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
