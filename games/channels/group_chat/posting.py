"""One post to a webhook, and what came of it."""

import re
from datetime import timedelta
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import requests
from django.utils.translation import gettext as _

from games.channels.group_chat import wording
from games.common import outbound, webhooks
from games.common.errors import Refusal
from games.common.text import fill
from games.notices.group_chat import Post

_GONE = (401, 404, 410)  # Discord answers 401 once a webhook's token has been replaced.
_LONGEST_WAIT = 3600  # Seconds.
_NEEDS_A_THREAD = 220001  # Discord's error for a post to a forum channel.


class Failure(NamedTuple):
    """Neither text quotes the address or the answer's body, which may repeat it."""

    code: str  # For the operator.
    sentence: str  # For the host.
    is_gone: bool = False
    wait: timedelta = timedelta()  # What the service asked for.


class Result(NamedTuple):
    url: str  # Where the next post goes.
    failure: Failure | None


def send(url: str, post: Post) -> Result:
    try:
        if not webhooks.is_discord(url):
            return Result(url, _judge(_request(url, wording.for_slack(post))))
        answer = _to_discord(url, wording.for_discord(post))
        if _field(answer, "code") == _NEEDS_A_THREAD:
            answer = _to_discord(url, wording.for_a_forum(post))
            if answer.ok and (thread := str(_field(answer, "channel_id"))).isdecimal():
                url = urlsplit(url)._replace(query=f"thread_id={thread}").geturl()
    except Refusal as refusal:
        return Result(url, Failure("host not allowed", str(refusal)))
    except requests.RequestException as error:
        sentence = _("The chat service gave no answer, so the message may not have arrived.")
        return Result(url, Failure(type(error).__name__, sentence))
    return Result(url, _judge(answer))


def _to_discord(url: str, body: dict[str, Any]) -> requests.Response:
    # A copied address names no version and gets the oldest, whose Retry-After is in milliseconds.
    url = re.sub(r"/api(/v\d+)?/webhooks/", "/api/v10/webhooks/", url, count=1)
    return _request(url, body, wait="true")  # Or Discord says yes before it has tried.


def _request(url: str, body: dict[str, Any], **params: str) -> requests.Response:
    with outbound.session(webhooks.hosts()) as session:
        return session.post(url, json=body, params=params)


def _field(answer: requests.Response, name: str) -> object:
    try:
        found = answer.json()
    except ValueError:
        return None
    return found.get(name) if isinstance(found, dict) else None


def _judge(answer: requests.Response) -> Failure | None:
    status = answer.status_code
    code = f"HTTP {status}"
    if 200 <= status < 300:
        return None
    if status in _GONE:
        sentence = _("The chat service does not know that webhook, so we have removed it.")
        return Failure(code, sentence, is_gone=True)
    if status == 429:
        sentence = _("The chat service is busy, and did not take the message. Try again soon.")
        return Failure(code, sentence, wait=_asked_wait(answer))
    sentence = _("The chat service did not take the message (error {status}).")
    return Failure(code, fill(sentence, status=status))


def _asked_wait(answer: requests.Response) -> timedelta:
    try:
        seconds = float(answer.headers.get("Retry-After", ""))
        return timedelta(seconds=min(max(seconds, 0), _LONGEST_WAIT))
    except ValueError:
        return timedelta()
