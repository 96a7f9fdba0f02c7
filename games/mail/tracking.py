"""Whether a provider's bounce event is a hard one. Anymail calls many soft ones `bounced` too."""

from typing import Any

from games.mail.reading.automatic import is_permanent

# By Anymail's name for the provider: where its own event says so, and what it says then.
_HARD: dict[str, tuple[tuple[str, ...], tuple[object, ...]]] = {
    "Amazon SES": (("bounce", "bounceType"), ("Permanent",)),
    "Brevo": (("event",), ("hard_bounce", "invalid_email")),
    "MailerSend": (("type",), ("activity.hard_bounced",)),
    "Mailgun": (("event-data", "reason"), ("bounce", "suppress-bounce")),
    "Mailjet": (("hard_bounce",), (True,)),
    "Mailtrap": (("event",), ("bounce",)),
    "Mandrill": (("event",), ("hard_bounce",)),
    "Postmark": (("Type",), ("HardBounce", "BadEmailAddress")),
    "Resend": (("data", "bounce", "type"), ("Permanent",)),
    "SendGrid": (("type",), ("bounce",)),
}


def is_hard_bounce(provider: str, event: Any) -> bool:
    if event.event_type not in ("bounced", "rejected"):
        return False
    path, hard = _HARD.get(provider, ((), ()))
    value = event.esp_event
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    if path and value is not None and value != "generic":
        return value in hard
    return is_permanent(str(event.mta_response or event.description or ""))
