"""Table talk, ready for a template."""

from functools import lru_cache
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.models import Tenure
from games.models.talk import MESSAGE_LIMIT
from games.presenters import pieces, talk
from games.presenters.times import moment_text
from games.selectors.talk import said
from games.views.tabletop import Tabletop


def talk_context(tenure: Tenure, top: Tabletop, most: int, before: int = 0) -> dict[str, Any]:
    messages = said(tenure, most + 1, before=before)
    shown = messages[-most:]
    others = {seat: name for seat, name in top.names.items() if seat != tenure.number}
    with_dutch, language = len(top.names) % 2 == 1, get_language()
    about = (talk.claims_about(seat, name, with_dutch=with_dutch) for seat, name in others.items())
    return {
        "talk": [
            (each, pieces.pawn(each.seat), talk.speech(each, top.names), moment_text(each.at))
            for each in shown
        ],
        "older_talk": shown[0].id if len(messages) > most else None,
        "message_limit": MESSAGE_LIMIT,
        "claims": mark_safe(_stock_claims(with_dutch, language) + "".join(map(_group, about))),
    }


@lru_cache
def _stock_claims(with_dutch: bool, language: str) -> str:
    """Nearly a hundred buttons that are the same at every table."""
    return "".join(map(_group, talk.stock_claims(with_dutch=with_dutch)))


def _group(group: talk.ClaimGroup) -> SafeString:
    markup = '<details name="claim"><summary>{}</summary><div>{}</div></details>'
    return format_html(markup, group.title, _buttons(*group.endings))


@lru_cache
def _buttons(*endings: tuple[str, str]) -> SafeString:
    return format_html_join(
        "", '<button class="small" name="claim" value="{}">{}</button>', endings
    )
