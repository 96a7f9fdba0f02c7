"""One request to a webhook, and what came of it."""

from datetime import timedelta
from typing import NamedTuple

import requests
from django.utils.translation import gettext as _

from games.channels.group_chat import wording
from games.common import outbound, webhooks
from games.common.errors import Refusal
from games.common.text import fill
from games.notices.group_post import Post

_GONE = (401, 404, 410)  # Discord answers 401 once a webhook's token has been replaced.
_LONGEST_WAIT = 3600  # Seconds.


class Failure(NamedTuple):
    """Neither text quotes the address or the answer's body, which may repeat it."""

    code: str  # For the operator.
    sentence: str  # For the host.
    is_gone: bool = False
    wait: timedelta = timedelta()  # What the service asked for.


def send(url: str, post: Post) -> Failure | None:
    is_discord = webhooks.is_discord(url)
    try:
        with outbound.session(webhooks.hosts()) as session:
            answer = session.post(
                url,
                json=wording.for_discord(post) if is_discord else wording.for_slack(post),
                # Without it, Discord says yes before it has tried.
                params={"wait": "true"} if is_discord else None,
            )
    except Refusal as refusal:
        return Failure("host not allowed", str(refusal))
    except requests.RequestException as error:
        sentence = _("The chat service gave no answer, so the message may not have arrived.")
        return Failure(type(error).__name__, sentence)
    return _judge(answer)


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
