import ast
import gettext
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from django.utils.translation import to_locale

from games import languages
from games.common.text import fill
from tests.support.environment import clean_environment
from tests.support.live import ROOT
from tests.support.needs import need


def path_of(code):
    return Path("games/locale", to_locale(code), "LC_MESSAGES/django.po")


def messages(path):
    with path.open("rb") as file:
        return {first(each.id): each for each in read_po(file) if each.id}


def first(text):
    return text if isinstance(text, str) else text[0]


def fields(text):
    return set(re.findall(r"\{\w+\}|%\(\w+\)s", text))


@pytest.fixture(scope="module", params=languages.TRANSLATED, ids=lambda each: each.code)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def catalog(language):
    return messages(ROOT / path_of(language.code))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_each_catalog_has_its_module():
    found = {path.relative_to(ROOT) for path in (ROOT / "games/locale").rglob("*.po")}
    assert found == {path_of(each.code) for each in languages.TRANSLATED}


@pytest.mark.live
def test_every_sentence_in_the_source_is_in_the_catalog(language, catalog, tmp_path):
    need(shutil.which("xgettext"), "GNU gettext")
    for folder in ("engine", "games", "templates", "tortuga_site"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.otf"))
    environment = clean_environment(
        DJANGO_SETTINGS_MODULE="tortuga_site.settings", PYTHONPATH=tmp_path
    )
    locale = to_locale(language.code)
    command = [sys.executable, "-m", "django", "makemessages", "-l", locale, "--no-obsolete"]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    assert set(messages(tmp_path / path_of(language.code))) == set(catalog), "run `make messages`"


def test_each_is_translated_with_its_placeholders(language, catalog):
    for text, message in catalog.items():
        said, wanted = forms(message.string), fields(forms(message.id)[-1])
        assert all(said) and not message.fuzzy, text
        assert fields(said[-1]) == wanted, text
        for form in said:  # A singular may spell its number out.
            assert fields(form) <= wanted, text
            assert set(re.findall(r"\[(.*?)\]", form)) <= set(language.script.particles), text


def test_no_korean_particle_is_fixed_to_a_name():
    korean = messages(ROOT / path_of("ko"))
    fixed = re.compile(r"(\{\w+\}|%\(\w+\)s)”?(이|가|을|를|은|는|과|와|으로|로)(?![가-힣])")
    assert [text for text, each in korean.items() if fixed.search(first(each.string))] == []


def test_the_compiled_catalog_is_current(language, catalog):
    with (ROOT / path_of(language.code)).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for text, message in catalog.items():
        said = compiled.ngettext(*message.id, 1) if message.pluralizable else compiled.gettext(text)
        said = compiled.pgettext(message.context, text) if message.context else said
        assert said == first(message.string), "`make test` compiles it"


def test_no_sentence_hides_in_an_f_string_where_gettext_cannot_find_it():
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in (ROOT / "games").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.JoinedStr)
        for call in ast.walk(node)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "gettext")
    ]
    assert hidden == []


def test_no_particle_is_left_undecided(language, catalog):
    for message in catalog.values():
        for said in (each for each in forms(message.string) if "[" in each):
            values = dict.fromkeys(re.findall(r"\{(\w+)\}", said), "민수")
            assert "[" not in fill(said, **values), said
