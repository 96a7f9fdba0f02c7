"""The recipes as a reader finds them: in the docs and the shipped files."""

import json
import re
import shutil
import subprocess
import textwrap

from tests.support.environment import clean_environment
from tests.support.live import ROOT
from tests.support.needs import need


def block(page, words):
    """The one code block on a page of the docs that holds these words."""
    blocks = re.findall(r"```\w*\n(.*?) *```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    (found,) = (each for each in blocks if words in each)
    return textwrap.dedent(found)


def swap(text, changes):
    """A recipe with the test's own names and paths. Each one that it replaces must be there."""
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


def compose_services(folder, dotenv=None):
    """The services of docker-compose.yml, as Compose reads them beside this `.env`."""
    need(shutil.which("docker-compose"), "docker-compose on the PATH")
    folder.mkdir()
    shutil.copy(ROOT / "docker-compose.yml", folder)
    if dotenv:
        (folder / ".env").write_text(dotenv)
    command = ["docker-compose", "--profile", "*", "config", "--format", "json"]
    config = subprocess.check_output(command, cwd=folder, env=clean_environment(), text=True)
    return json.loads(config.replace("$$", "$"))["services"]  # It prints a plain $ doubled.
