import gc
import hashlib
from datetime import UTC, datetime

import pytest
import time_machine
from django.utils import translation
from hypothesis import settings as hypothesis_settings

import games.admin  # noqa: F401  # The site imports it on first use, and tests read its registry.
from games.notices import picture
from games.services.accounts import preferences
from games.services.moderation import people
from tests.support.dovecot import Dovecot
from tests.support.post import Post
from tests.support.servers import Redis, SmtpSink, postgres_database
from tests.support.tables import Clock, Table

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

PASSED = pytest.StashKey[bool]()
SERVERS = {"imap", "redis", "postgres_url", "browser"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SERVERS & set(item.fixturenames):
            item.add_marker("live")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A test that was skipped or has failed says nothing about the errors that it should log."""
    yield
    item.stash[PASSED] = True


def pytest_collection_finish():
    """Or the collector of garbage goes through every module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _english():
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def _no_hidden_errors(request, caplog):
    """The site contains its faults and logs them, which must not let a test pass."""
    yield
    if not request.node.stash.get(PASSED, False):
        return
    errors = [each for each in caplog.get_records("call") if each.levelname == "ERROR"]
    ours = [each for each in errors if each.name.startswith("games.")]
    assert bool(ours) == bool(request.node.get_closest_marker("logs_errors")), ours


@pytest.fixture(autouse=True)
def _quick_pictures(request, monkeypatch):
    """Drawing is a quarter of a mail's time. The stand-in still differs when the board does."""
    if not request.node.get_closest_marker("draws"):
        monkeypatch.setattr(picture, "_draw", lambda svg, _: hashlib.sha256(svg.encode()).digest())


@pytest.fixture
def post(db, settings):
    """The mail that has gone out, on a site that takes replies."""
    settings.TORTUGA_REPLY_ADDRESS = "play@example.org"
    return Post()


@pytest.fixture
def moderator(db):
    player = people.appoint("mo@example.org", admin=False)
    preferences.change(player, name="Mo")
    return player


@pytest.fixture
def clock():
    """Time stands still at noon UTC on Monday 4 January 2027, until a test moves it."""
    with time_machine.travel(datetime(2027, 1, 4, 12, tzinfo=UTC), tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture
def table(db, clock):
    """Five people, just started: both captains are asked to stow."""
    return Table()


@pytest.fixture
def sink():
    server = SmtpSink().start()
    yield server
    server.stop()


@pytest.fixture
def smtp(sink, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", sink.port
    settings.TORTUGA_LOCAL_MAILBOX = False
    return sink


@pytest.fixture
def imap():
    server = Dovecot()
    try:
        yield server.start()
    finally:
        server.remove()


@pytest.fixture
def redis():
    server = Redis().start()
    yield server
    server.stop()


@pytest.fixture
def postgres_url():
    with postgres_database() as url:
        yield url
