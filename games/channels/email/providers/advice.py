"""What an operator should hear of their provider, in `doctor` and at the start."""

from importlib.util import find_spec

from django.conf import settings

# SMTP relays that track links unless told not to, by the domain of their host.
_RELAYS = {
    "brevo.com": "Brevo",
    "sendinblue.com": "Brevo",
    "mailersend.net": "MailerSend",
    "mailjet.com": "Mailjet",
    "mandrillapp.com": "Mandrill",
    "sendgrid.net": "SendGrid",
}
_SIGNING_KEYS = {
    "mailgun": "MAILGUN_WEBHOOK_SIGNING_KEY",
    "mailersend": "MAILERSEND_SIGNING_SECRET",
}
RESEND_KEY = "Resend hands over replies only if ANYMAIL_RESEND_API_KEY has full access."
_OF_REPLIES = {
    "resend": RESEND_KEY,
    "mailersend": "MailerSend offers each reply once: one sent while the site is down is lost.",
    "amazon_ses": (
        "SNS drops a reply after a minute of tries, and SES bounces one over 150 KB, unless you "
        "set a retry policy and the S3 action: see docs/providers.md."
    ),
}


def reply_advice() -> str:
    """What no setting of ours shows, so only `doctor` says it."""
    if not (settings.TORTUGA_REPLY_ADDRESS and settings.ANYMAIL.get("WEBHOOK_SECRET")):
        return ""
    return _OF_REPLIES.get(_esp(), "")


def warnings() -> list[str]:
    return [each for each in (tracker_warning(), _webhook_warning()) if each]


def tracker_warning() -> str:
    """Empty unless the provider passes links through its tracker."""
    if settings.TORTUGA_MAIL_ONLY:  # Its mails hold no links.
        return ""
    name = "Brevo" if _esp() in ("brevo", "sendinblue") else _relay()
    risk = "seat and sign-in links through its tracker, and whoever reads its logs can use them"
    if name == "Brevo":
        return f"Brevo passes {risk}. It has no switch for this: see docs/providers.md."
    if name:
        return f"{name}'s SMTP relay may pass {risk}. Switch off click tracking in that account."
    return ""


def _webhook_warning() -> str:
    esp, anymail = _esp(), settings.ANYMAIL
    if not anymail.get("WEBHOOK_SECRET"):
        return ""
    if (key := _SIGNING_KEYS.get(esp)) and not anymail.get(key):
        return f"The provider's webhooks will be refused: set ANYMAIL_{key}."
    is_signed = anymail.get("RESEND_SIGNING_SECRET") or anymail.get("RESEND_INBOUND_SECRET")
    if is_signed and not find_spec("svix"):
        return "Resend's signed webhooks will be refused: run `pip install svix`."
    return ""


def _esp() -> str:
    backend: str = settings.EMAIL_BACKEND
    return backend.split(".")[2] if backend.startswith("anymail.backends.") else ""


def _relay() -> str:
    if ".smtp." not in settings.EMAIL_BACKEND:
        return ""
    return _RELAYS.get(".".join(settings.EMAIL_HOST.lower().rstrip(".").split(".")[-2:]), "")
