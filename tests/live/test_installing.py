"""The README's line for an organiser, away from the checkout."""

import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.support.environment import clean_environment
from tests.support.home import owners_page
from tests.support.live import ROOT, Crew, LiveSite
from tests.support.needs import need

pytestmark = pytest.mark.live

UV = Path(sys.executable).with_name("uv")
SYSTEMS = ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
SYSTEMS += ["x86_64-manylinux_2_28", "aarch64-manylinux_2_28"]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_system_needs_a_compiler(system):
    flags = ["--only-binary", ":all:", "--python-version", "3.11", "--python-platform", system]
    assert "cryptography==" in run(UV, "pip", "compile", *flags, ROOT / "requirements.txt")


def source_of(kind, folder):
    """Made from the files as they are now, committed or not."""
    need(shutil.which("git") and (ROOT / ".git").exists(), "a git checkout")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    if kind == "wheel":
        run(UV, "build", "--wheel", "--python", sys.executable, cwd=folder)
        return next(folder.glob("dist/*.whl"))
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "All"]):
        run("git", *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("kind", ["wheel", "git"])
def test_it_installs_and_plays_and_is_found_from_another_folder(kind, sink, tmp_path):
    (line,) = set(re.findall(r"^uvx (.*) serve$", (ROOT / "README.md").read_text(), re.MULTILINE))
    swaps = {".": source_of(kind, tmp_path / "source"), "3.11": sys.executable}
    for name in ("downloads", "desktop"):
        (tmp_path / name).mkdir()
    settings = {"EMAIL_URL": sink.url, "XDG_DATA_HOME": tmp_path / "home", "PYTHONPATH": ""}
    with LiveSite(tmp_path / "downloads", **settings) as site:
        site.tortuga = [UV, "tool", "run", *(swaps.get(word, word) for word in line.split())]
        assert "flush" not in site.run().stdout and "flush" in site.run("help", "--all").stdout
        web = site.serve()
        assert f"This is a new site. Its data is in {tmp_path}/home/tortuga/data" in site.log
        korean = {"Accept-Language": "ko"}
        assert "내 게임" in requests.get(owners_page(site), headers=korean, timeout=60).text
        site.newgame("--seed", 5, people=2)
        crew = Crew(sink, random.Random(1))
        crew.play(2)

        site.kill(web)
        site.folder = tmp_path / "desktop"
        site.serve()
        assert "new site" not in site.log
        crew.play()
        assert sink.to(kind="result") and not list(tmp_path.glob("d*/data"))


def test_an_updated_folder_runs_its_new_code(tmp_path):
    source_of("git", tmp_path)
    command = [UV, "tool", "run", "--python", sys.executable, "--from", ".", "tortuga"]
    options = {"cwd": tmp_path, "env": clean_environment(PYTHONPATH="")}
    assert "To run a site" in run(*command, **options)
    cli = tmp_path / "tortuga_site/cli.py"
    cli.write_text(cli.read_text().replace("To run a site", "Updated"))
    assert "Updated" in run(*command, **options)
