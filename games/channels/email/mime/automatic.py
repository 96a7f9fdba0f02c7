"""Mail that no person wrote: bounces, complaints and out-of-office replies."""

import re
from enum import StrEnum

from games import languages
from games.channels.email.judging import Blame
from games.channels.email.mime.message import Incoming
from games.channels.email.mime.reports import read_report


class Automatic(StrEnum):
    HARD_BOUNCE = "hard-bounce"  # the address does not exist
    SOFT_BOUNCE = "soft-bounce"  # full, filtered or unexplained: it may work next time
    NOTICE = "notice"  # a report of no failure: the mail is late, has arrived, or failed a check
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
_FAILED = _any_of(r"^action: ?failed")
_FEEDBACK = _any_of(r"^feedback-type:\s*([\w-]+)")
_NOT_COMPLAINTS = ("auth-failure", "not-spam")  # RFC 6591 and RFC 6430
_HOTMAIL_COMPLAINT = _any_of(r"^complaint about message from [\d.:a-f]+$")
_LIST_ROBOT = _any_of(r"^owner-|-(admin|owner|bounces?|request|help)[@+]")
_LIST_HEADERS = ("list-id", "mailing-list", "x-beenthere", "x-mailman-version", "x-mlserver")


def classify(mail: Incoming, subject: str = "", sent: str = "") -> Automatic | None:
    """None for a mail that a person wrote. `subject` and `sent` are of the mail that it answers."""
    content_type = mail.header("content-type").lower()
    feedback = _FEEDBACK.search(mail.enclosed)
    if feedback and feedback[1].lower() in _NOT_COMPLAINTS:
        return Automatic.NOTICE
    if feedback or "feedback-report" in content_type or _HOTMAIL_COMPLAINT.match(mail.subject):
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
        or _is_from_a_list_robot(mail)
        or (mail.header("return-path") == "<>" and _FAILED.search(mail.enclosed))
    ):
        report = read_report(mail, subject, sent)
        if not report.is_failure:
            return Automatic.NOTICE
        return Automatic.HARD_BOUNCE if report.blame is Blame.ADDRESS else Automatic.SOFT_BOUNCE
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


def _is_from_a_list_robot(mail: Incoming) -> bool:
    """A mailing list that turns our mail away. What it passes on has its author as the sender."""
    is_list = any(name in mail.headers for name in _LIST_HEADERS)
    return "x-list-administrivia" in mail.headers or bool(
        is_list and _LIST_ROBOT.search(mail.sender)
    )
