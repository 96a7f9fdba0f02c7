"""A copy of the site that an unprivileged user can run.

The tests' own Python and checkout may lie in a home that no other user can enter. So this runs
on the system's Python, as the docs have it, with its own copy of the code and the requirements.
"""

import os
import re
import shutil
import subprocess
import sys
from importlib import metadata

from tests.support.live import ROOT
from tests.support.needs import need

PYTHON = "/usr/bin/python3"


def install(folder):
    """Returns the path of its `tortuga` command."""
    asking = [PYTHON, "-c", "import sys; print(sys.implementation.cache_tag, end='')"]
    theirs = shutil.which(PYTHON) and subprocess.check_output(asking, text=True)
    need(theirs == sys.implementation.cache_tag, f"the tests' version of Python at {PYTHON}")

    library = folder / "lib"
    for name in ("engine", "games", "tortuga_site"):
        shutil.copytree(ROOT / name, library / name)
    shutil.copytree(ROOT / "templates", library / "tortuga_site/templates")  # As in the wheel.
    required = re.findall(r"^([\w.-]+)==", (ROOT / "requirements.txt").read_text(), re.MULTILINE)
    for name in required:
        for package in list(metadata.distributions(name=name))[:1]:  # Some are for other systems.
            for file in package.files:
                if file.parts[0] != ".." and file.locate().exists():
                    _share(file.locate(), library / file)

    command = folder / "tortuga"
    command.write_text(
        f"#!{PYTHON} -IS\nimport sys\nsys.path.insert(0, {str(library)!r})\n"
        "from tortuga_site.cli import main\nmain()\n"
    )
    command.chmod(0o755)
    return command


def _share(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    if not target.exists():
        try:
            os.link(source, target)
        except OSError:  # Another file system.
            shutil.copy2(source, target)
