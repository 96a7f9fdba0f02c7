"""Parsers for single settings. Their errors never quote a value that may hold a password."""

import ipaddress
import os
import re
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from email.utils import parseaddr
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, quote, unquote, urlsplit

import environ
from filelock import FileLock

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}
_SPAN = re.compile(
    r"(\d{1,6}(?:\.\d+)?)\s*(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)"
)


def duration(text: str) -> timedelta:
    match = _SPAN.fullmatch(text.strip().lower())
    if not match or not float(match[1]):
        raise ValueError(f"{text!r} is not a time such as 20s, 5m, 8h or 2d.")
    return timedelta(**{_UNITS[match[2][0]]: float(match[1])})


def flag(text: str) -> bool:
    if text.lower() in ("1", "true", "yes", "on"):
        return True
    if text.lower() in ("0", "false", "no", "off"):
        return False
    raise ValueError(f"write yes or no, not {text!r}.")


def count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError(f"write a whole number, not {text!r}.")
    return int(text)


def daily_budget(text: str) -> int:
    if (mails := count(text.replace(",", ""))) < 2:
        raise ValueError("write 2 or more, or leave it out for no limit.")
    return mails


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _url(text: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    with suppress(ValueError):
        url = urlsplit(text)
        if url.scheme in schemes and url.hostname and url.port != 0:
            return url
    raise ValueError(f"it should look like {example}")


def _with_login_escaped(text: str, *, has_path: bool = True) -> str:
    """People paste a password as it is. So the login is all up to the last @, whatever it holds."""
    scheme, slashes, rest = text.partition("://")
    options = re.search(r"\?\w+=.*", rest) if has_path else None
    login, at, _ = rest[: options.start() if options else None].rpartition("@")
    if has_path and re.match(r"[^/]*:[^/]*@[^/]*/", login):
        raise ValueError(
            "it is not clear where the password ends. Write / in the password as %2F, "
            "and @ after the host as %40."
        )
    try:
        unquote(login, errors="strict")
    except UnicodeDecodeError:
        raise ValueError("write % in the user or password as %25.") from None
    return f"{scheme}{slashes}{quote(login, safe='%:')}{at}{rest[len(login + at) :]}"


def base_url(text: str) -> str:
    url = _url(text, ("http", "https"), "https://tortuga.example.org")
    if url.path.strip("/") or url.query or url.fragment or url.username or " " in text:
        raise ValueError("give only the scheme and the host, as in https://tortuga.example.org")
    return f"{url.scheme}://{url.netloc.lower()}"


def broker_url(text: str) -> str:
    if text.startswith("redis+socket://"):
        return text
    urls = [_with_login_escaped(each) for each in re.split(";(?=rediss?://)", text)]
    for each in urls:
        _url(each, ("redis", "rediss"), "redis://localhost:6379/0")
    return ";".join(urls)


def database(text: str) -> dict[str, Any]:
    scheme = text.partition("://")[0]
    if scheme in ("postgres", "postgresql", "psql", "pgsql", "sqlite"):
        if scheme != "sqlite":
            text = _with_login_escaped(text)
        with suppress(ValueError):
            config: dict[str, Any] = environ.Env.db_url_config(text)
            if config.get("NAME") not in (None, "", ":memory:"):
                return config
    raise ValueError("it should look like postgres://user:password@localhost:5432/tortuga")


@dataclass(frozen=True)
class MailServer:
    host: str
    port: int
    user: str
    password: str
    security: str  # "tls" from the first byte, "starttls" or "none"
    folder: str = ""


def _mail_server(text: str, protocol: str, plain: int, tls: int, starttls: int) -> MailServer:
    schemes = (protocol, f"{protocol}s", f"{protocol}+ssl", f"{protocol}+tls")
    example = f"{protocol}s://user:password@mail.example.org"
    url = _url(_with_login_escaped(text, has_path=protocol == "imap"), schemes, example)
    if url.username and url.password is None:
        raise ValueError(
            f"it has a user but no password, or no host. It should look like {example}, in "
            "quotes if it holds a space."
        )
    host, password = url.hostname or "", unquote(url.password or "")
    if url.port == tls:
        security = "tls"
    elif url.scheme.endswith("+tls") or (url.scheme != protocol and url.port == starttls):
        security = "starttls"
    elif url.scheme != protocol:
        security = "tls"
    else:  # A password never crosses a network in the clear.
        security = "starttls" if password and not is_loopback(host) else "none"
    port = url.port or {"tls": tls, "starttls": starttls, "none": plain}[security]
    folder = unquote(url.path.strip("/"))
    return MailServer(host, port, unquote(url.username or ""), password, security, folder)


def smtp_server(text: str) -> MailServer:
    return _mail_server(text, "smtp", plain=25, tls=465, starttls=587)


def imap_server(text: str) -> MailServer:
    return _mail_server(text, "imap", plain=143, tls=993, starttls=143)


def anymail_backend(name: str) -> str:
    module = "anymail.backends." + re.sub(r"\W", "_", name.lower())
    if not find_spec(module):
        raise ValueError(f"Anymail knows no provider {name!r}; try postmark or mailgun.")
    return f"{module}.EmailBackend"


def address(text: str) -> str:
    found = parseaddr(text)[1]
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", found):
        raise ValueError(f"{text!r} is not an address such as play@example.org")
    return found


def addresses(text: str) -> list[str]:
    return [address(each).lower() for each in text.replace(",", " ").split()]


def has_room_for_a_token(address: str) -> bool:
    """An address has at most 64 bytes before its @ (RFC 5321), and `+TOKEN` takes 27."""
    return len(address.rpartition("@")[0].encode()) + 27 <= 64


def hosts(text: str) -> list[str]:
    found = text.lower().replace(",", " ").split()
    for each in found:
        if not re.fullmatch(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[1-9][0-9]{0,4})?", each):
            raise ValueError("give hosts only, as chat.example.org or *.example.org:8443")
    return found


def secret_key(folder: Path) -> str:
    """The site's key, made on first use. Processes that start together agree on it."""
    path = folder / "secret-key"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        with FileLock(folder / "secret-key.lock"):
            if not path.exists():
                handle, draft = tempfile.mkstemp(dir=folder)
                with os.fdopen(handle, "w") as file:
                    file.write(secrets.token_urlsafe(48))
                Path(draft).replace(path)
    return path.read_text().strip()


def password_flaw(password: str) -> str:
    """Python's SMTP and IMAP clients can send only ASCII."""
    if password.isascii() and password.isprintable():
        return ""
    is_unseen = any(each.isspace() or not each.isprintable() for each in password if each != " ")
    what = "a no-break space or another unseen character" if is_unseen else "a non-ASCII character"
    return f"holds {what}, which cannot be sent to a mail server"
