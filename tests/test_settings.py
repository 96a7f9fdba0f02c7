import logging
import runpy
from pathlib import Path

import pytest
from celery import Celery
from django.conf import settings

from tortuga_site import values
from tortuga_site.environment import Environment, SettingError, read_env_file
from tortuga_site.logs import DiscreetFormatter


@pytest.mark.parametrize(
    "saved",
    [
        b"TORTUGA_SWEEP_EVERY=5s\n",
        b'\xef\xbb\xbf# note\r\nexport TORTUGA_SWEEP_EVERY = "5s"\r\n',
        b"tortuga_sweep_every=5s  # note",
        "TORTUGA_SWEEP_EVERY='5s'\r\n".encode("utf-16"),
        "\ufeffTORTUGA_SWEEP_EVERY=5s".encode("utf-16-be"),
    ],
)
def test_an_env_file_is_read_as_editors_save_it(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    assert read_env_file(tmp_path / ".env") == {"TORTUGA_SWEEP_EVERY": "5s"}


def test_a_broken_line_is_named(tmp_path):
    (tmp_path / ".env").write_text("A=1\n\nEMAIL_URL: smtp://x\n")
    with pytest.raises(SettingError, match="line 3"):
        read_env_file(tmp_path / ".env")


@pytest.mark.parametrize(
    ("url", "port", "security"),
    [
        ("smtp://127.0.0.1:2525", 2525, "none"),
        ("smtp://me:pw@mail.example.org", 587, "starttls"),
        ("smtp+tls://me:pw@mail.example.org", 587, "starttls"),
        ("smtps://me:pw@mail.example.org", 465, "tls"),
    ],
)
def test_a_password_never_crosses_a_network_in_the_clear(url, port, security):
    server = values.smtp_server(url)
    assert (server.port, server.security) == (port, security)


PASSWORDS = ["2024#Pirate", "1667/ahoy", "12?34", "a@b", "a:b", "[x]", "a b;c+d", "50%off", "ü＠/"]


@pytest.mark.parametrize("password", PASSWORDS)
def test_a_password_is_taken_as_it_is_pasted(password):
    for parse, scheme in (values.smtp_server, "smtps"), (values.imap_server, "imaps"):
        server = parse(f"{scheme}://play@mail.test:{password}@127.0.0.1:8264")
        assert (server.user, server.password) == ("play@mail.test", password)
        assert (server.host, server.port, server.folder) == ("127.0.0.1", 8264, "")
    found = values.database(f"postgres://me:{password}@db.test:5433/club?application_name=a@b")
    assert [found[each] for each in ("PASSWORD", "HOST", "NAME")] == [password, "db.test", "club"]
    assert found["OPTIONS"] == {"application_name": "a@b"}


@pytest.mark.parametrize("password", PASSWORDS)
def test_celery_gets_the_brokers_password_from_the_real_environment_too(monkeypatch, password):
    url = f"redis://:{password}@127.0.0.1:6380/2"
    monkeypatch.setenv("CELERY_BROKER_URL", url)
    app = Celery(set_as_current=False)
    app.config_from_object(settings_with(CELERY_BROKER_URL=url), namespace="CELERY")
    for line in app.connection_for_read(), app.connection_for_write():
        assert (line.password, line.hostname, line.port) == (password, "127.0.0.1", 6380)


@pytest.mark.parametrize(
    ("name", "url", "cause"),
    [
        ("EMAIL_URL", "smtps://play@mail.test:2024", "no password, or no host"),
        ("EMAIL_URL", "smtps://play:2024%ab@mail.test", "write % in the user or password as %25"),
        ("EMAIL_URL", "smtps://play:2024@mail.test:port", "should look like"),
        ("IMAP_URL", "imaps://play:2024@x/y@mail.test", "where the password ends"),
        ("DATABASE_URL", "postgres://me:2024@x/y@db.test/club", "where the password ends"),
        ("CELERY_BROKER_URL", "redis://:2024?x=y@cache.test", "should look like"),
        ("TORTUGA_BASE_URL", "https://me:2024#x@club.test", "only the scheme and the host"),
    ],
)
def test_a_doubtful_address_is_refused_with_its_cause_and_without_its_password(name, url, cause):
    with pytest.raises(SettingError, match=f"{name} is wrong: .*{cause}") as refusal:
        settings_with(**{name: url})
    assert "2024" not in str(refusal.value)


@pytest.mark.parametrize(("length", "in_subject"), [(37, False), (38, True)])
def test_the_token_goes_in_the_subject_if_the_address_has_no_room(length, in_subject):
    found = settings_with(TORTUGA_REPLY_ADDRESS="a" * length + "@example.org")
    assert found["TORTUGA_TOKEN_IN_SUBJECT"] == in_subject


def settings_with(**variables):
    with Environment.replaced({"TORTUGA_DATA_DIR": str(settings.TORTUGA_DATA_DIR), **variables}):
        return runpy.run_path(Path(values.__file__).with_name("settings.py"))


def test_the_log_holds_neither_tokens_nor_what_an_error_quotes():
    token, hand = "a" * 26, "cannon-" + "british-skull"
    try:
        raise KeyError(hand)
    except KeyError as error:
        trace = (KeyError, error, error.__traceback__)
    record = logging.LogRecord("x", logging.ERROR, "", 0, "GET /play/%s/", (token,), trace)
    line = DiscreetFormatter().format(record)
    assert "KeyError" in line and token not in line and hand not in line
