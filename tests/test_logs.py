import logging
import random
import sqlite3
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured

from tortuga_site import disk
from tortuga_site.logs import DiscreetFormatter, FullDiskFilter, describe, without_tokens


@pytest.mark.parametrize("name", ["AnymailImproperlyInstalled", "SMTPServerNotAnsweringHere"])
def test_a_class_name_is_no_token(name):
    assert len(name) == 26 and without_tokens(f"errors.{name}: x") == f"errors.{name}: x"
    assert without_tokens(f"play+{name}@example.org") == "play+[token]@example.org"


def test_a_token_is_masked_in_any_case():
    rng = random.Random(1)
    for letters in ("abcdefghijklmnopqrstuvwxyz234567", "abcdefghijklmnopqrstuvwxyz"):
        for _ in range(200):
            token = "".join(rng.choices(letters, k=26))
            for cased in (token, token.upper(), token.capitalize(), token.title()):
                assert without_tokens(f"no user {cased} here") == "no user [token] here"
            mixed = "".join(rng.choice([each, each.upper()]) for each in token)
            assert without_tokens(f"play+{mixed}@x /{mixed}/") == "play+[token]@x /[token]/"


def test_a_wrong_setting_keeps_its_text():
    error = ImproperlyConfigured("Set the region of https://me:secret@example.org")
    assert describe(error).endswith("ImproperlyConfigured: Set the region of https://example.org")


def test_a_full_disk_gets_one_line_and_other_errors_still_show():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("CREATE TABLE t (x); PRAGMA max_page_count = 2")
        with pytest.raises(sqlite3.OperationalError) as full:
            database.execute("INSERT INTO t VALUES (zeroblob(99999))")
    followed = RuntimeError()
    followed.__context__ = OSError(28, "No space left on device")
    records = [
        logging.LogRecord("x", logging.ERROR, "", 0, "%s failed", ("It",), (type(e), e, None))
        for e in (full.value, followed, full.value, KeyError())
    ]
    first, second = map(DiscreetFormatter().format, filter(FullDiskFilter().filter, records))
    assert first.endswith(f"x: {disk.FULL}") and second.endswith("KeyError")
