"""What `setup` makes of its answers. Nothing here opens a connection."""

import io
import os
from collections import defaultdict

import pytest
from django.core.management import CommandError

from games.management.setup import mailboxes, questions
from games.management.setup.env_file import EnvFile
from tortuga_site import values
from tortuga_site.environment import SettingError, read_env_file

BY_HAND = {"smtp": "mail.example.org", "imap": "mail.example.org"}


@pytest.fixture(autouse=True)
def _no_answers(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))


def wanted(address="play@example.org", site="", **flags):
    flags = {"address": address, "password": "secret"} | flags
    return questions.settings_from(defaultdict(lambda: None, flags), site)


@pytest.mark.parametrize(
    ("address", "smtp", "imap", "per_day", "in_subject"),
    [
        (
            "p@gmail.com",
            "p@gmail.com smtp.gmail.com 465 tls",
            "p@gmail.com imap.gmail.com",
            450,
            "",
        ),
        ("p@naver.com", "p smtp.naver.com 587 starttls", "p imap.naver.com", 450, "true"),
        ("p@me.com", "p@me.com smtp.mail.me.com 587 starttls", "p imap.mail.me.com", 900, ""),
        (
            "p@yahoo.co.uk",
            "p@yahoo.co.uk smtp.mail.yahoo.com 465 tls",
            "p@yahoo.co.uk imap.mail.yahoo.com",
            450,
            "true",
        ),
        (
            "p@fastmail.fm",
            "p@fastmail.fm smtp.fastmail.com 465 tls",
            "p@fastmail.fm imap.fastmail.com",
            2000,
            "",
        ),
    ],
)
def test_a_known_provider_needs_only_an_address_and_a_password(
    address, smtp, imap, per_day, in_subject
):
    found = wanted(address.upper())
    out, back = values.smtp_server(found["EMAIL_URL"]), values.imap_server(found["IMAP_URL"])
    assert f"{out.user} {out.host} {out.port} {out.security}" == smtp
    assert (f"{back.user} {back.host}", back.port, back.security) == (imap, 993, "tls")
    assert found["TORTUGA_MAIL_PER_DAY"] == str(per_day)
    assert found["TORTUGA_TOKEN_IN_SUBJECT"] == in_subject


@pytest.mark.parametrize("flags", [{"provider": "gmail"}, {"smtp": "smtp.gmail.com"}])
def test_a_domain_of_ones_own_can_be_at_a_known_provider(flags):
    found = wanted(password="abcd efgh", per_day="1,500", **flags)
    assert found["IMAP_URL"] == "imaps://play%40example.org:abcdefgh@imap.gmail.com:993"
    assert found["TORTUGA_MAIL_PER_DAY"] == "1500"


def test_a_bare_host_is_reached_encrypted():
    found = wanted(**BY_HAND)
    assert values.smtp_server(found["EMAIL_URL"]).security == "starttls"
    assert values.imap_server(found["IMAP_URL"]).security == "tls"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ({"address": "p@outlook.com"}, "Outlook.com .* cannot be the mailbox"),
        ({"address": "p@hotmail.co.uk"}, "Outlook.com .* cannot be the mailbox"),
        ({"smtp": "smtp-mail.outlook.com:587"}, "Outlook.com .* cannot be the mailbox"),
        ({"address": "p@yahoo.co.jp"}, "give --smtp"),
        ({"address": "p+x@gmail.com"}, r"no \+ part"),
        ({"address": "play"}, "not an email address"),
        ({"smtp": "mail.example.org:port"}, "--smtp: write a server as"),
        ({"smtp": "mail example org"}, "--smtp: write a server as"),
        ({"smtp": "mail..example.org"}, "--smtp: write a server as"),
        (BY_HAND | {"password": None}, "give --password"),
        (BY_HAND | {"password": " \u200b"}, "is empty"),
        (BY_HAND | {"password": "비밀"}, "non-ASCII"),
        (BY_HAND | {"per_day": "many"}, "--per-day: write a whole number"),
        (BY_HAND | {"base_url": "example.org"}, "--base-url: it should look like"),
    ],
)
def test_what_cannot_work_is_named(flags, words):
    with pytest.raises(CommandError, match=words):
        wanted(**flags)


@pytest.mark.parametrize("gap", [" ", "\xa0", "\u202f", "\u3000", "\u200b", "\t"])
def test_an_app_password_is_taken_as_it_is_shown(gap):
    pasted = "\ufeff" + gap.join(["abcd", "efgh", "ijkl", "mnop", "\r\n"])
    assert mailboxes.clean_password(pasted, mailboxes.PROVIDERS["gmail"]) == "abcdefghijklmnop"


@pytest.mark.parametrize(
    "password", ["a$b${C}", "a #b", "a@b:c/d", "100%25", "'a'", '"a\\"', "[?]"]
)
def test_any_password_survives_the_file(tmp_path, password):
    EnvFile(tmp_path / ".env").change(wanted(password=password, **BY_HAND))
    assert values.smtp_server(read_env_file(tmp_path / ".env")["EMAIL_URL"]).password == password
    assert not set("$#'\"\\ ") & set((tmp_path / ".env").read_text())


def test_mails_hold_links_only_if_the_site_can_be_reached():
    assert wanted(**BY_HAND)["TORTUGA_MAIL_ONLY"] == "true"
    assert "TORTUGA_MAIL_ONLY" not in wanted(site="https://example.org", **BY_HAND)
    found = wanted(base_url="https://example.org/", **BY_HAND)
    assert (found["TORTUGA_BASE_URL"], found["TORTUGA_MAIL_ONLY"]) == ("https://example.org", "")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"B=1", b"B=1\nA=new\n"),
        (b"\xef\xbb\xbf# A=0\r\n\r\nexport a = 'x'\r\nB=1\r\nA=y\r\n", b"# A=0\n\nA=new\nB=1\n"),
        ("B=1\r\nA=x\r\n".encode("utf-16"), b"B=1\nA=new\n"),
        (b'B="two\nA=lines"\nA="open\nGONE=1\n', b'B="two\nA=lines"\nA=new\n'),
        (b"# \xc7\xd1\xb1\xdb\nA=\n", b"# \xc7\xd1\xb1\xdb\nA=new\n"),
    ],
)
def test_other_lines_are_kept(tmp_path, before, after):
    (tmp_path / ".env").write_bytes(before)
    EnvFile(tmp_path / ".env").change({"A": "new", "GONE": ""})
    assert (tmp_path / ".env").read_bytes() == after


def test_only_a_different_value_counts_as_overwritten(tmp_path):
    (tmp_path / ".env").write_text("SAME=1\nEMPTY=\nOTHER=2\nBROKEN 1\n")
    changes = dict.fromkeys(["SAME", "EMPTY", "OTHER", "BROKEN", "NEW"], "1")
    assert EnvFile(tmp_path / ".env").overwritten_by(changes) == ["OTHER", "BROKEN"]


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def fail(handle):
        raise OSError(28, "No space left on device")

    (tmp_path / ".env").write_text("A=old\n")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        EnvFile(tmp_path / ".env").change({"A": "new"})
    assert [each.read_text() for each in tmp_path.iterdir()] == ["A=old\n"]


def test_a_link_is_followed_and_a_folder_refused(tmp_path):
    (tmp_path / ".env").symlink_to(tmp_path / "real")
    EnvFile(tmp_path / ".env").change({"A": "1"})
    assert (tmp_path / ".env").is_symlink() and (tmp_path / "real").read_text() == "A=1\n"
    with pytest.raises(SettingError, match="not a file"):
        EnvFile(tmp_path)
