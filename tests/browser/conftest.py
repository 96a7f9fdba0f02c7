import pytest

from tests.support.browser import chromium
from tests.support.tables import Table


@pytest.fixture
def browser(monkeypatch):
    # Playwright runs an event loop in this thread, which Django would take for async code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    with chromium() as opened:
        yield opened


@pytest.fixture
def table(live_server, transactional_db):
    return Table().lay(row="pistol black-spot")
