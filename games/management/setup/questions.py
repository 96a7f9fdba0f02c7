"""Turns flags, or answers where flags are missing, into the settings of a plain mailbox."""

import getpass
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from django.core.management import CommandError

from games.common.errors import Refusal
from games.management.setup import mailboxes
from games.management.setup.mailboxes import Provider
from tortuga_site import values

T = TypeVar("T")


def settings_from(flags: dict[str, Any], base_url: str) -> dict[str, str]:
    """`base_url` is the one that the site has already. An empty value takes a setting out."""
    ask = partial(_answer, flags)
    asks_all = flags["address"] is None
    if asks_all:
        print("Use a mailbox made for the game: its owner could read the players' secrets.")
    address = ask("address", "The mailbox's address", mailboxes.own_address)
    domain = address.rpartition("@")[2]
    provider = mailboxes.PROVIDERS.get(flags["provider"]) or mailboxes.provider_of(domain)
    if mailboxes.is_outlook(domain) and not flags["smtp"]:
        raise CommandError(mailboxes.NO_OUTLOOK)

    smtp = _server(flags, "smtp", provider)
    provider = provider or mailboxes.provider_of(mailboxes.host_of(smtp))
    imap = _server(flags, "imap", provider)
    user = flags["user"] or ""
    if asks_all and not provider:
        user = ask("user", "User name (Enter for the address)", str.strip, may_be_empty=True)
    if provider:
        print(f"{provider.name}: {provider.advice} {provider.password_page}")
    password = ask("password", "App password", partial(mailboxes.clean_password, provider=provider))

    found = mailboxes.settings_for(address, password, provider, smtp, imap, user)
    if flags["per_day"] is not None or (asks_all and not provider):
        question = "Most mails a day (Enter for no limit)"
        per_day = ask("per_day", question, _or_none(values.daily_budget), may_be_empty=True)
        found["TORTUGA_MAIL_PER_DAY"] = str(per_day or "")
    if flags["private"]:
        found["TORTUGA_PRIVATE"] = "true"
    if flags["base_url"] is not None or (asks_all and not base_url):
        question = "The site's public address (Enter for none: all play is then by reply)"
        if public := ask("base_url", question, _or_none(values.base_url), may_be_empty=True):
            if asks_all and not agrees("May anyone who finds it host games, with your mailbox?"):
                found["TORTUGA_PRIVATE"] = "true"
            return found | {"TORTUGA_BASE_URL": public, "TORTUGA_MAIL_ONLY": ""}
    return found if base_url else found | {"TORTUGA_MAIL_ONLY": "true"}


def agrees(question: str) -> bool:
    return (_read(f"{question} [y/N]") or "").strip().lower() in ("y", "yes")


def _server(flags: dict[str, Any], protocol: str, provider: Provider | None) -> str:
    if provider and flags[protocol] is None:
        return provider.smtp if protocol == "smtp" else provider.imap
    question = f"Its {protocol.upper()} server, as HOST or HOST:PORT"
    url = _answer(flags, protocol, question, partial(mailboxes.server_url, protocol=protocol))
    if mailboxes.is_outlook(mailboxes.host_of(url)):
        raise CommandError(mailboxes.NO_OUTLOOK)
    return url


def _or_none(parse: Callable[[str], T]) -> Callable[[str], T | None]:
    return lambda text: parse(text.strip()) if text.strip() else None


def _answer(
    flags: dict[str, Any],
    name: str,
    question: str,
    parse: Callable[[str], T],
    may_be_empty: bool = False,
) -> T:
    """A person at a terminal is asked again after a slip."""
    flag = "--" + name.replace("_", "-")
    while True:
        text = flags[name] if flags[name] is not None else _read(question, name == "password")
        if text is None and not may_be_empty:
            raise CommandError(f"No answer came: give {flag}. Nothing was written.")
        try:
            return parse(text or "")
        except (ValueError, Refusal) as error:
            if flags[name] is not None or not sys.stdin.isatty():
                raise CommandError(f"{flag}: {error}") from None
            print(f"Try again: {error}")


def _read(question: str, is_secret: bool = False) -> str | None:
    """None at the end of the input."""
    if not sys.stdin.isatty():
        return sys.stdin.buffer.readline().decode("utf-8-sig", "replace") or None
    try:
        return getpass.getpass(f"{question} (not shown): ") if is_secret else input(f"{question}: ")
    except EOFError:
        return None
