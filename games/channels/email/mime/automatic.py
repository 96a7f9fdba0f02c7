"""Mail that no person wrote: bounces, complaints and out-of-office replies."""

import re
from enum import StrEnum

from games import languages
from games.channels.email.mime.message import Incoming


class Automatic(StrEnum):
    HARD_BOUNCE = "hard-bounce"  # the address does not exist
    SOFT_BOUNCE = "soft-bounce"  # late, full, filtered or unexplained: it may work next time
    COMPLAINT = "complaint"
    AUTO_REPLY = "auto-reply"


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE | re.MULTILINE)


_DAEMON = _any_of(r"mailer.?daemon", r"\bpost_?master@", r"mail.delivery.(sub)?system")
_NO_REPLY = _any_of(r"^(no|do.?not).?reply[@+-]")
_BOUNCE_SUBJECT = _any_of(
    r"undeliver(able|ed)",
    r"returned mail",
    r"failure notice",
    r"(mail |message )?delivery (status|fail|has failed|notification|report|delayed)",
    r"\[?" + languages.any_of(lambda each: each.mail.bounce_subject),
    r"メールエラー",
)
_AWAY_SUBJECT = _any_of(
    r"\[?auto(matic|mated)?[ -]?(reply|response|answer)",
    r"auto:",
    r"\[?out of (the )?office",
    r"automatische antwort|abwesenheit|réponse automatique|respuesta automática",
    r"risposta automatica|resposta automática|automatisch antwoord|автоматический ответ",
    r"\[?(自動(返信|応答)|自动回复)",
    r"\[?" + languages.any_of(lambda each: each.mail.away_subject),
)
_AWAY_HEADERS = ("x-autoreply", "x-autorespond", "x-autoresponder", "x-tortuga-kind")
_RETURNED_MAIL = _any_of(r"^(received|x-tortuga-kind|reply-to):")
_DELAYED = _any_of(r"^action: ?delayed", r"will (be )?retr(y|ied)", r"warning (message )?only")
_STATUS = re.compile(r"(?<![\d.])([245])\.(\d)\.(\d{1,3})(?!\.?\d)")
_NO_SUCH_ADDRESS = _any_of(
    r"(user|recipient|mailbox|address|account|host|domain)( name)? (is )?"
    r"(unknown|not found|not listed|disabled|does ?n.t exist|does not exist)",
    r"(unknown|invalid|no such) (user|recipient|mailbox|address|domain)",
    r"no mailbox here|recipient name is not recognized|doesn.t have a \S{1,40} account",
    r"address couldn.t be found|unrouteable address",
    languages.any_of(lambda each: each.mail.no_such_address),
)


def classify(mail: Incoming) -> Automatic | None:
    """None for a mail that a person wrote."""
    content_type = mail.header("content-type").lower()
    if "feedback-report" in content_type or "feedback-type:" in mail.enclosed:
        return Automatic.COMPLAINT
    if "disposition-notification" in content_type:
        return Automatic.AUTO_REPLY
    if _AWAY_SUBJECT.match(mail.subject):
        return Automatic.AUTO_REPLY
    if (
        content_type.startswith("multipart/report")
        or "x-failed-recipients" in mail.headers
        or _DAEMON.search(mail.header("from"))
        or _BOUNCE_SUBJECT.match(mail.subject)
    ):
        report = _before_returned_mail(mail.text) + "\n" + _before_returned_mail(mail.enclosed)
        return Automatic.HARD_BOUNCE if is_permanent(report) else Automatic.SOFT_BOUNCE
    if (
        mail.header("auto-submitted").lower().partition(";")[0].strip() not in ("", "no")
        or mail.header("precedence").lower() in ("bulk", "junk", "auto_reply")
        or mail.header("return-path").lower().strip("<>") == "mailer-daemon"
        or mail.header("return-path") == "<>"
        or _NO_REPLY.match(mail.sender)
        or any(name in mail.headers for name in _AWAY_HEADERS)
    ):
        return Automatic.AUTO_REPLY
    return None


def is_permanent(report: str) -> bool:
    """Whether a mail server's words blame the address itself, and not this mail or this hour."""
    if _DELAYED.search(report):
        return False
    for outcome, subject, detail in _STATUS.findall(report):
        code = f"{subject}.{detail}"
        if outcome == "5" and code in ("1.1", "1.2", "1.3", "1.6", "1.10", "2.1"):  # RFC 3463
            return True
        if outcome == "4" or subject == "7" or code in ("1.7", "1.8", "2.2"):
            return False
    return bool(_NO_SUCH_ADDRESS.search(report))


def _before_returned_mail(text: str) -> str:
    """Our own mail holds table talk, which must not decide what kind of bounce this is."""
    returned = _RETURNED_MAIL.search(text)
    return text[: returned.start()] if returned else text
