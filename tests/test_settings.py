import logging

import pytest

from tortuga_site import values
from tortuga_site.environment import SettingError, read_env_file
from tortuga_site.logs import DiscreetFormatter


@pytest.mark.parametrize(
    "saved",
    [
        b"TORTUGA_SWEEP_EVERY=5s\n",
        b'\xef\xbb\xbf# note\r\nexport TORTUGA_SWEEP_EVERY = "5s"\r\n',
        b"tortuga_sweep_every=5s  # note",
        "TORTUGA_SWEEP_EVERY='5s'\r\n".encode("utf-16"),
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


def test_the_log_holds_neither_tokens_nor_what_an_error_quotes():
    token, hand = "a" * 26, "cannon-" + "british-skull"
    try:
        raise KeyError(hand)
    except KeyError as error:
        trace = (KeyError, error, error.__traceback__)
    record = logging.LogRecord("x", logging.ERROR, "", 0, "GET /play/%s/", (token,), trace)
    line = DiscreetFormatter().format(record)
    assert "KeyError" in line and token not in line and hand not in line
