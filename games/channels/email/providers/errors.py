"""Reads a provider's answer to a mail: whether it went, and if not, whose fault that is.

Anymail and urllib3 are imported only on a failure, so a site that sends by SMTP never loads them.
"""

import re
import traceback
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.conf import settings

from games.channels.email.failures import Down, InDoubt, Refused, Undelivered
from games.channels.email.judging import Blame, judge

# Documented codes, by Anymail's name for the provider. The first that an answer holds decides.
_CODES: dict[str, dict[Blame, str]] = {
    "Amazon SES": {
        Blame.US: "AccountSuspendedException SendingPausedException LimitExceededException "
        "MailFromDomainNotVerifiedException"
    },
    "Brevo": {Blame.US: "not_enough_credits account_under_validation permission_denied"},
    "MailerSend": {
        Blame.US: "MS42204 MS42207 MS42225 MS42233",
        Blame.ADDRESS: "hard_bounced spam_complaint unsubscribed blocklisted",
        Blame.PASSING: "on_hold",
    },
    "Mailjet": {Blame.US: "mj-0001 send-0007 send-0008 send-0011"},
    "Mandrill": {Blame.US: "unsigned invalid-sender", Blame.ADDRESS: "hard-bounce spam unsub"},
    "Postmark": {Blame.US: "10 400 401 405 412 413 1235", Blame.ADDRESS: "406"},
}
# Where providers keep their codes and their sentences, in lower case.
_CODE_KEYS = {"code", "errorcode", "name", "reasons", "reject_reason"}
_WORD_KEYS = {"message", "errormessage", "error", "errors", "field", "errorrelatedto"}

_ADDRESS = re.compile(r"[^\s<>\"'`(),;:]+@[^\s<>\"'`(),;:]*\w")
_FIELD = r"['\"`]{0}['\"`]|\b{0}(?:\.\w|\[)|\b{0} (?:address|field|param)|\bin {0}$"
_OUR_FIELD = re.compile(_FIELD.format("(?:from(?:_email)?|reply[-_]?to|headers)"), re.I)
_TO_FIELD = re.compile(_FIELD.format("to"), re.I)
_INVALID = re.compile(r"invalid|error parsing|\b(?:not|must)\b.{0,20}\bvalid\b", re.I)


class _Answer(NamedTuple):
    status: int  # Of HTTP.
    codes: list[str]
    words: str


def check_status(message: Any) -> None:
    """Anymail raises nothing for some refusals, so only `sent` and `queued` count as sent."""
    status = getattr(message, "anymail_status", None)
    if status is None or (status.status and status.status <= {"sent", "queued"}):
        return
    raise _refusal(message.connection.esp_name, _read(status.esp_response))


def is_from_anymail(error: Exception) -> bool:
    from anymail.exceptions import AnymailError

    return isinstance(error, AnymailError)


def failure_of(error: Exception) -> Undelivered:
    """For whatever Anymail or boto3 raise, on opening a backend or on sending."""
    from anymail.exceptions import AnymailAPIError, AnymailInvalidAddress, AnymailRecipientsRefused

    if isinstance(error, AnymailInvalidAddress):
        return Refused(str(error), _blame("", _Answer(0, [], str(error))))
    if not isinstance(error, AnymailAPIError | AnymailRecipientsRefused):
        return Down(_set_up_badly(error))
    provider = error.esp_name or "The provider"
    if error.response is not None:
        return _refusal(provider, _read(error.response))
    causes = list(_causes(error))
    if _was_handed_over(causes):
        return InDoubt(f"{provider} was given the mail, and did not answer: {causes[-1]}")
    if not any(isinstance(each, OSError) for each in causes):
        return Down(_set_up_badly(error.__cause__ or error))
    return Down(f"Cannot reach {provider}: {causes[-1]}")


def _set_up_badly(error: BaseException) -> str:
    if missing := re.match(r"You must set .*?(ANYMAIL_\w+)", str(error)):
        return f"The provider needs a setting: set {missing[1]}."
    if type(error).__module__.startswith("botocore"):
        return (
            f"Amazon SES: {str(error).rstrip('.')}. AWS_DEFAULT_REGION, AWS_ACCESS_KEY_ID and "
            "AWS_SECRET_ACCESS_KEY are read from the environment, not from .env."
        )
    return f"Sending is not set up rightly: {error}"


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _was_handed_over(causes: list[BaseException]) -> bool:
    """urllib3 has the same two errors for a TLS handshake that fails, when nothing has gone."""
    from urllib3.exceptions import ProtocolError, ReadTimeoutError

    frames = (frame for each in causes for frame, _ in traceback.walk_tb(each.__traceback__))
    if any(frame.f_code.co_name == "connect" for frame in frames):
        return False
    return any(isinstance(each, ProtocolError | ReadTimeoutError) for each in causes)


def _refusal(provider: str, answer: _Answer) -> Undelivered:
    codes = [code for code in answer.codes if code not in answer.words]
    label = ", ".join([f"HTTP {answer.status}", *codes])
    words = f"{provider} did not take the mail ({label}): {answer.words or 'it gave no reason.'}"
    if answer.status in (401, 402, 404, 408, 429) or answer.status >= 500:
        return Down(words)
    # A 403 is our fault too, but a trial account may still write to some addresses.
    return Refused(words, Blame.US if answer.status == 403 else _blame(provider, answer))


def _blame(provider: str, answer: _Answer) -> Blame:
    for blame, codes in _CODES.get(provider, {}).items():
        if set(codes.split()) & set(answer.codes):
            return blame
    named = {each.lower() for each in _ADDRESS.findall(answer.words)}
    words = _ADDRESS.sub("", answer.words)
    # "Invalid address" about our own must not pass for a dead player.
    if settings.TORTUGA_FROM_ADDRESS.lower() in named or _OUR_FIELD.search(words):
        return Blame.US
    if _TO_FIELD.search(words) and _INVALID.search(words):
        return Blame.ADDRESS
    if provider == "Amazon SES" and named:  # Its sandbox, which refuses this one recipient.
        return Blame.UNKNOWN
    return judge(answer.words)


def _read(response: Any) -> _Answer:
    if isinstance(response, dict):  # From boto3.
        status = response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0)
        body = response.get("Error")
    elif response is None:
        return _Answer(0, [], "")
    else:
        status = response.status_code
        try:
            body = response.json()
        except ValueError:
            return _Answer(status, [], re.sub(r"<[^<>]*>", " ", response.text[:2000]).strip())
    found = list(dict.fromkeys(_values(body, "message")))
    words = " ".join(dict.fromkeys(_shown(key, text) for key, text in found if key in _WORD_KEYS))
    codes = [text for key, text in found if key in _CODE_KEYS] + re.findall(r"#(MS\d+)", words)
    return _Answer(status, codes, words)


def _shown(key: str, text: str) -> str:
    return f"'{text}'" if key in ("field", "errorrelatedto") else text


def _values(body: Any, key: str) -> Iterator[tuple[str, str]]:
    """Each plain value in a JSON answer, with the name that it stands under."""
    if isinstance(body, dict):
        for name, value in body.items():
            yield from _values(value, name.lower())
    elif isinstance(body, list):
        for value in body:
            yield from _values(value, key)
    elif body:
        yield key, str(body)
