"""A post as each service takes it. Any line may hold users' text, so none of it is markup."""

import re
from collections.abc import Callable
from typing import Any

from games.notices.group_chat import Post
from tortuga_site.logs import without_tokens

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
