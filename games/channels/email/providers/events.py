"""Reads a tracking webhook's event: whether a mail failed, and whose fault that is."""

import re
from typing import Any, NamedTuple

from games.channels.email.judging import Blame, judge
from games.channels.email.providers.quirks import MAIL_KEY
from games.models import Mail, Player


class _Layout(NamedTuple):
    labels: str  # Dotted paths to the provider's own labels, the most telling first.
    answer: str = ""  # To the words of the recipient's server, where Anymail misses them.
    address: str = ""  # The labels that mean each blame, with commas between them.
    us: str = ""
    passing: str = ""


# By Anymail's name for the provider.
_LAYOUTS = {
    "Amazon SES": _Layout(
        "bounce.bounceSubType bounce.bounceType eventType",
        address="Permanent",
        us="ContentRejected,AttachmentRejected,MessageTooLarge,Reject",
        passing="Transient",
    ),
    "Brevo": _Layout("event", address="hard_bounce,invalid_email", passing="soft_bounce"),
    "MailerSend": _Layout(
        "data.meta.suppression_reason type",
        answer="data.meta.bounce_reason data.morph.reason",
        address="activity.hard_bounced,hard_bounced,blocklisted",
        passing="activity.soft_bounced,on_hold",
    ),
    "Mailgun": _Layout(
        "event-data.reason",
        answer="event-data.delivery-status.description",
        address="bounce,suppress-bounce",
        us="espblock",
        passing="old,greylisted",
    ),
    "Mailjet": _Layout(
        "error hard_bounce",
        answer="comment",
        address="user unknown,mailbox inactive,invalid domain,no mail host,typofix,True",
        us="sender blocked,content blocked,policy issue,spam preblocked",
        passing="quota exceeded,connection issue",
    ),
    "Mailtrap": _Layout("event", address="bounce"),
    "Mandrill": _Layout("event", address="hard_bounce", passing="soft_bounce"),
    "Postmark": _Layout(
        "Type SuppressionReason",
        address="HardBounce,BadEmailAddress,ManuallyDeactivated",
        us="Blocked,DMARCPolicy,SpamNotification,VirusNotification",
        passing="SoftBounce",
    ),
    "Resend": _Layout(
        "data.failed.reason data.bounce.type type",
        answer="data.bounce.diagnosticCode",
        address="Permanent,email.suppressed",
        us="reached_daily_quota,reached_monthly_quota",
        passing="Transient,Temporary",
    ),
    "SendGrid": _Layout(
        "reason type",
        address="bounce,Bounced Address,Invalid",
        us="blocked,Spam Content,Recipient List over Package Quota,Invalid SMTPAPI header",
        passing="expired",
    ),
}
# Failures that Anymail files as something else.
_ALSO_FAILED = {"email.failed", "email.suppressed", "SpamNotification"}
# Why a provider would not even try an address.
_OPTED_OUT = re.compile(
    r"(?:suppress-|blocked\W+due to )?(?:unsubscribed?|(?:spam.)?complaint|spam report(?:ing|er))"
    r"(?: address| user| contact)?",
    re.I,
)
_BOUNCED_BEFORE = re.compile(r"hard.?bounce|bl[ao]cklist(?:ed)? (?:user|contact)", re.I)


def is_opt_out(provider: str, event: Any) -> bool:
    labels = _labels(provider, event)
    if event.event_type in ("complained", "unsubscribed"):
        is_other_feedback = event.description in ("not-spam", "auth-failure")
        return not is_other_feedback and not _ALSO_FAILED & set(labels)
    if event.event_type not in ("bounced", "rejected"):
        return False
    return any(_OPTED_OUT.fullmatch(each) for each in (*labels, str(event.mta_response)))


def failure_in(provider: str, event: Any) -> tuple[Blame, str] | None:
    """The blame and the provider's words. None if the mail went, or will be tried again."""
    layout = _LAYOUTS.get(provider, _Layout(""))
    labels = _labels(provider, event)
    if event.event_type not in ("bounced", "rejected", "failed") and not _ALSO_FAILED & set(labels):
        return None
    answer = " ".join(filter(None, [event.mta_response, *_at(event.esp_event, layout.answer)]))
    if provider == "Amazon SES" and labels[:2] == ["General", "Transient"] and not answer:
        return None  # How it reports an out-of-office reply.
    said = answer or str(event.description or "")
    named = ", ".join(each for each in labels if each not in (said, "True", "False"))
    words = f"{provider} reports {named or event.event_type}: {said or 'no more is said.'}"

    labelled = _blame_of(layout, labels)
    if event.event_type == "rejected" and _BOUNCED_BEFORE.search(answer):
        return Blame.ADDRESS, words
    # A label is a guess from the server's words, so they come first. A description is only
    # the provider's stock text for its label.
    judged = judge(answer if labelled else said)
    return (labelled or judged) if judged == Blame.UNKNOWN else judged, words


def mail_of(event: Any, player: Player) -> Mail | None:
    """The mail that the event names, or if it names none, the latest to that address."""
    mails = Mail.objects.filter(player=player, to=player.email or "").order_by("-pk")
    if isinstance(event.metadata, dict) and (key := event.metadata.get(MAIL_KEY)):
        return mails.filter(message_id__startswith=f"<{key}@").first()
    return mails.filter(message_id=str(event.message_id)).first() or mails.first()


def _labels(provider: str, event: Any) -> list[str]:
    return _at(event.esp_event, _LAYOUTS[provider].labels) if provider in _LAYOUTS else []


def _blame_of(layout: _Layout, labels: list[str]) -> Blame | None:
    meanings = {Blame.ADDRESS: layout.address, Blame.US: layout.us, Blame.PASSING: layout.passing}
    for label in labels:
        for blame, known in meanings.items():
            if label.lower() in known.lower().split(","):
                return blame
    return None


def _at(event: Any, paths: str) -> list[str]:
    found = []
    for path in paths.split():
        value = event
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        found += [str(each) for each in (value if isinstance(value, list) else [value]) if each]
    return found
