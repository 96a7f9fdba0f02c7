from datetime import UTC, datetime

import pytest
import time_machine
from django.utils import translation
from hypothesis import settings as hypothesis_settings

from tests.support.servers import Redis, SmtpSink, postgres_database
from tests.support.tables import Clock, Table

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english():
    yield
    translation.deactivate()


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
def redis():
    server = Redis().start()
    yield server
    server.stop()


@pytest.fixture
def postgres_url():
    with postgres_database() as url:
        yield url
