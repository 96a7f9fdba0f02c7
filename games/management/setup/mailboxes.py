"""The mailbox providers that `setup` knows, and how an account becomes settings."""

import re
import unicodedata
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.common.addresses import clean_address
from games.common.errors import Refusal
from tortuga_site import values


@dataclass(frozen=True)
class Provider:
    name: str
    domains: str  # A pattern.
    smtp: str
    imap: str
    per_day: int  # Below its limit, since test mails and the owner's own count too.
    advice: StrOrPromise
    password_page: str
    has_plus_addressing: bool = True
    smtp_wants_name: bool = False  # Signs in with the part before the @.
    imap_wants_name: bool = False


PROVIDERS = {
    each.name.lower(): each
    for each in (
        Provider(
            "Gmail",
            r"gmail\.com|googlemail\.com",
            "smtps://smtp.gmail.com:465",
            "imaps://imap.gmail.com:993",
            450,
            _("Turn on 2-Step Verification first. Then make an app password, under any name."),
            "https://myaccount.google.com/apppasswords",
        ),
        Provider(
            "Naver",
            r"naver\.com",
            "smtp+tls://smtp.naver.com:587",
            "imaps://imap.naver.com:993",
            450,
            _(
                "Switch on IMAP/SMTP in the mail settings, under POP3/IMAP. Then turn on 2-step "
                "verification, and make an application password."
            ),
            "https://nid.naver.com/user2/help/myInfoV2?m=viewSecurity",
            has_plus_addressing=False,
            smtp_wants_name=True,
            imap_wants_name=True,
        ),
        Provider(
            "iCloud",
            r"icloud\.com|me\.com|mac\.com",
            "smtp+tls://smtp.mail.me.com:587",
            "imaps://imap.mail.me.com:993",
            900,
            _("Make an app-specific password in your Apple Account, under Sign-In and Security."),
            "https://account.apple.com/account/manage",
            imap_wants_name=True,
        ),
        Provider(
            "Yahoo",
            # Yahoo Japan is another company, with other servers.
            r"yahoo\.(?!co\.jp)(?:com?\.)?[a-z]{2,3}|ymail\.com|rocketmail\.com",
            "smtps://smtp.mail.yahoo.com:465",
            "imaps://imap.mail.yahoo.com:993",
            450,
            _(
                "Make an app password on the Account Security page, in a browser that has been "
                "signed in for several days. If Yahoo will not make one, use another provider."
            ),
            "https://login.yahoo.com/account/security",
            has_plus_addressing=False,
        ),
        Provider(
            "Fastmail",
            r"fastmail\.(?:com?\.)?[a-z]{2,3}",
            "smtps://smtp.fastmail.com:465",
            "imaps://imap.fastmail.com:993",
            2000,
            _(
                "Make an app password for IMAP and SMTP under Privacy & Security. The Basic plan "
                "has none, and a trial account sends only 120 mails a day."
            ),
            "https://app.fastmail.com/settings/security",
        ),
    )
}

NO_OUTLOOK = _(
    "Outlook.com (Hotmail, Live, MSN) cannot be the mailbox: it no longer lets programs sign in "
    "with a password. Make one at Gmail, Naver, iCloud, Yahoo or Fastmail. Players can use Outlook."
)
_OUTLOOK = re.compile(
    r"(?:outlook|hotmail|live|msn)\.(?:com?\.)?[a-z]{2,3}|.+\.(?:outlook|office365)\.com"
)


def is_outlook(domain_or_host: str) -> bool:
    return bool(_OUTLOOK.fullmatch(domain_or_host))


def provider_of(domain_or_host: str) -> Provider | None:
    for each in PROVIDERS.values():
        if re.fullmatch(each.domains, domain_or_host) or domain_or_host == host_of(each.smtp):
            return each
    return None


def host_of(url: str) -> str:
    return urlsplit(url).hostname or ""


def server_url(text: str, protocol: str) -> str:
    """From `host`, `host:port` or a URL. The port decides the encryption, as in the settings."""
    text = text.strip()
    if "@" in text:
        raise ValueError("give the server alone, with no user or password.")
    if "://" not in text:
        text = (
            f"imaps://{text}" if protocol == "imap" and ":" not in text else f"{protocol}://{text}"
        )
    try:
        server = (values.smtp_server if protocol == "smtp" else values.imap_server)(text)
        if not re.fullmatch(r"[\w.:-]+", server.host) or re.search(r"\s", text):
            raise ValueError
        server.host.encode("idna")
    except ValueError:
        example = f"{protocol}.example.org"
        raise ValueError(f"write a server as {example} or {example}:PORT.") from None
    return text


def own_address(text: str) -> str:
    address = clean_address(text)
    if "+" in address:
        raise Refusal(_("Give the mailbox’s own address, with no + part."))
    return address


def settings_for(
    address: str, password: str, provider: Provider | None, smtp: str, imap: str, user: str = ""
) -> dict[str, str]:
    """An empty value takes a setting out."""
    name = address.rpartition("@")[0]
    smtp_user = user or (name if provider and provider.smtp_wants_name else address)
    imap_user = user or (name if provider and provider.imap_wants_name else address)
    found = {
        "EMAIL_URL": with_login(smtp, smtp_user, password),
        "IMAP_URL": with_login(imap, imap_user, password),
        "TORTUGA_REPLY_ADDRESS": address,
        "TORTUGA_TOKEN_IN_SUBJECT": "true" if provider and not provider.has_plus_addressing else "",
        "TORTUGA_FROM_ADDRESS": "",  # A mailbox sends only as itself.
        "ANYMAIL_ESP": "",
    }
    if provider:
        found["TORTUGA_MAIL_PER_DAY"] = str(provider.per_day)
    return found


def with_login(url: str, user: str, password: str) -> str:
    """Escaped, so that no shell, Compose or `.env` reader finds a character of its own."""
    return url.replace("://", f"://{quote(user, safe='')}:{quote(password, safe='')}@", 1)


def clean_password(pasted: str, provider: Provider | None) -> str:
    """Web pages add unseen characters, and show app passwords in groups."""
    seen = (each for each in pasted if unicodedata.category(each) != "Cf")
    password = "".join(" " if each.isspace() else each for each in seen).strip()
    if provider:
        password = password.replace(" ", "")
    if not password:
        raise ValueError("the password is empty.")
    if flaw := values.password_flaw(password):
        raise ValueError(f"the password {flaw}.")
    return password
