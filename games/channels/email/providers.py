"""What differs between the providers that Anymail speaks to."""

from anymail.exceptions import AnymailError
from django.core.mail import EmailMessage

from games.channels.email.failures import Down, Refused, Undelivered
from games.channels.email.judging import Blame, judge


def prepare(message: EmailMessage) -> None:
    """Leave out what this provider refuses."""


def check_status(message: EmailMessage) -> None:
    status = getattr(message, "anymail_status", None)
    if status and not (status.status and status.status <= {"sent", "queued"}):
        raise Refused(f"The provider did not take the mail ({status.status}).", Blame.UNKNOWN)


def failure_of(error: AnymailError) -> Undelivered:
    status = getattr(error, "status_code", None)
    if not status or status >= 500 or status in (401, 403, 429):
        return Down(f"The provider is not taking mail: {error}")
    return Refused(str(error), judge(str(error)))
