"""One post to a webhook, and what came of it."""

import re
from collections.abc import Callable
from datetime import timedelta
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit

from django.utils.translation import gettext as _

from games.common import webhooks
from games.common.errors import Refusal
from games.common.text import fill
from games.notices.group_chat import Post
from tortuga_site.logs import without_tokens

if TYPE_CHECKING:  # Slow to import, and most sites have no group chat.
    from requests import Response

LONGEST = 2000  # Discord's limit, in UTF-16 units. Slack's is higher.
_NO_PREVIEWS = 1 << 2
_GAP = "\u200b"
# Where a mention or a link would form. Services that copy Slack's format find these in any text.
_JOINTS = re.compile(r"(?<=@)|(?<=:)(?=//)|(?<=\])(?=\()|(?<=\w\.)(?=\w)")
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#:-]|(?<=\d)\.")
_FIRST_SENTENCE = re.compile(r".*?(?:[.!] |\n|$)")


def for_discord(post: Post) -> dict[str, Any]:
    text = _fitted(post, lambda words: _MARKDOWN.sub(r"\\\g<0>", words))
    return {"content": text, "allowed_mentions": {"parse": []}, "flags": _NO_PREVIEWS}


def for_a_forum(post: Post) -> dict[str, Any]:
    """It starts a thread, whose name Discord takes up to 100 UTF-16 units."""
    return for_discord(post) | {"thread_name": without_tokens(post.title)[:50]}


def for_slack(post: Post) -> dict[str, Any]:
    text = _fitted(
        post, lambda words: words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    )
    return {"text": text, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}


def _fitted(post: Post, escape: Callable[[str], str]) -> str:
    """The oldest news gives way. The link leads to all of it."""
    news = "\n".join(post.news)
    kept = news[-2 * LONGEST :]
    while True:
        lines = [post.title, kept if kept == news else f"… {kept}", *post.standing]
        words = _JOINTS.sub(_GAP, without_tokens("\n".join(filter(None, lines))))
        text = f"{escape(words)}\n{post.link}"
        if not kept or len(text.encode("utf-16-le")) <= 2 * LONGEST:
            return text
        kept = _FIRST_SENTENCE.sub("", kept, count=1)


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
    from requests import RequestException

    try:
        if not webhooks.is_discord(url):
            return Result(url, _judge(_request(url, for_slack(post))))
        answer = _to_discord(url, for_discord(post))
        if _field(answer, "code") == _NEEDS_A_THREAD:
            answer = _to_discord(url, for_a_forum(post))
            if answer.ok and (thread := str(_field(answer, "channel_id"))).isdecimal():
                url = urlsplit(url)._replace(query=f"thread_id={thread}").geturl()
    except Refusal as refusal:
        return Result(url, Failure("host not allowed", str(refusal)))
    except RequestException as error:
        sentence = _("The chat service gave no answer, so the message may not have arrived.")
        return Result(url, Failure(type(error).__name__, sentence))
    return Result(url, _judge(answer))


def _to_discord(url: str, body: dict[str, Any]) -> "Response":
    # A copied address names no version and gets the oldest, whose Retry-After is in milliseconds.
    url = re.sub(r"/api(/v\d+)?/webhooks/", "/api/v10/webhooks/", url, count=1)
    return _request(url, body, wait="true")  # Or Discord says yes before it has tried.


def _request(url: str, body: dict[str, Any], **params: str) -> "Response":
    from games.common import outbound

    with outbound.session(webhooks.hosts()) as session:
        return session.post(url, json=body, params=params)


def _field(answer: "Response", name: str) -> object:
    try:
        found = answer.json()
    except ValueError:
        return None
    return found.get(name) if isinstance(found, dict) else None


def _judge(answer: "Response") -> Failure | None:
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


def _asked_wait(answer: "Response") -> timedelta:
    try:
        seconds = float(answer.headers.get("Retry-After", ""))
        return timedelta(seconds=min(max(seconds, 0), _LONGEST_WAIT))
    except ValueError:
        return timedelta()
