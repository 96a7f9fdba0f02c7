"""The real settings, shielded from this machine's. TEST_DATABASE_URL picks PostgreSQL."""

import atexit
import os
import shutil
import tempfile

from tests.support.environment import is_setting

for name in list(filter(is_setting, os.environ)):
    del os.environ[name]
_scratch = tempfile.mkdtemp(prefix="tortuga-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
os.environ |= {"TORTUGA_DATA_DIR": _scratch, "TORTUGA_ENV_FILE": os.devnull}
os.environ["XDG_DATA_HOME"] = f"{_scratch}/home"  # Or an installed copy finds this user's site.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from tortuga_site.settings import *  # noqa: E402, F403
from tortuga_site.settings import DATABASES  # noqa: E402

WHITENOISE_AUTOREFRESH = True  # Or each test's client lists every static file first.

_database = DATABASES["default"]
if _database["ENGINE"].endswith("sqlite3"):
    # A file, so that threads race as they do in earnest.
    _database["TEST"] = {"NAME": f"{_scratch}/test.sqlite3"}
    # One connection serves many tests, each in one long transaction, so its caches may be large.
    for pragma in ("synchronous=OFF", "cache_size=-16000", "temp_store=MEMORY"):
        _database["OPTIONS"]["init_command"] += f"; PRAGMA {pragma}"
    _database["OPTIONS"]["cached_statements"] = 4000
else:
    _database["TEST"] = {"NAME": f"tortuga_test_{os.getpid()}"}
