import shutil
import subprocess
import sys

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from tests.support.environment import clean_environment
from tests.support.live import ROOT


def test_data_files_and_a_catalog_are_all_that_a_language_needs(tmp_path):
    for folder in ("engine", "games", "templates", "tortuga_site", "tests", "bench", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("manage.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)

    folder = shutil.copytree(ROOT / "tests/languages/qx-zz", tmp_path / "games/languages/qx-zz")
    assert {each.suffix for each in folder.rglob("*")} == {".yaml", ".txt", ""}
    catalog = Catalog(fuzzy=False)
    catalog.add("Player’s guide", "Zorbguide")
    catalog.add("From now on we write to you in {language}.", "Zorb zorb {language}.")
    compiled = tmp_path / "games/locale/qx_ZZ/LC_MESSAGES/django.mo"
    compiled.parent.mkdir(parents=True)
    with compiled.open("wb") as file:
        write_mo(file, catalog)

    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--tb=short", "tests/languages/in_zorbish.py"],
        cwd=tmp_path,
        env=clean_environment(PYTHONPATH=tmp_path, TEST_DATABASE_URL=""),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0 and "7 passed" in run.stdout, run.stdout + run.stderr
