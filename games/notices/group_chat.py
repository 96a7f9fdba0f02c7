"""What a game's group chat is told: no more than a spectator sees, and none of the talk."""

from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from games.models import AuditEntry, Game, GroupChat, Player
from games.presenters.text import gazette, questions
from games.presenters.text.table import standing_line
from games.selectors import log
from games.selectors.links import base_url
from games.selectors.story import Story
from games.selectors.table import Table

# The acts that change who plays, or whether anyone does.
AUDIT_KINDS = (
    *("offered", "suspended", "unreached"),
    *("left", "replaced", "stand-in", "away", "away-bot", "away-asleep", "back"),
    *("fell-asleep", "woke", "paused", "resumed", "ended"),
)


class Post(NamedTuple):
    title: str
    news: list[str]  # The oldest first.
    standing: list[str]
    link: str


class Mark(NamedTuple):
    """How far a chat has been told, as `GroupChat` stores it."""

    next_step: int
    told_entry: int


def reached(game: Game) -> Mark:
    audit_entries = (
        game.audit_entries.filter(kind__in=AUDIT_KINDS).order_by("pk").values_list("pk", flat=True)
    )
    return Mark(game.version + 1 if game.started_at else 0, audit_entries.last() or 0)


def news(game: Game, chat: GroupChat) -> Post | None:
    if reached(game) == (chat.next_step, chat.told_entry):
        return None
    steps = [
        step._replace(
            events=step.events if step.version >= chat.next_step else [],
            audit_entries=[
                _without_reason(entry) for entry in step.audit_entries if _is_news(entry, chat)
            ],
        )
        for step in log.steps(game, None, chat.next_step - 1)  # Acts may have followed the last.
    ]
    table = Table(game)
    with translation.override(chat.owner.language):
        parts = gazette.parts(Story(table, steps))
        return _post(table, [part.text for part in parts if part.kind == "prose"])


def test(game: Game, host: Player) -> Post:
    with translation.override(host.language):
        return _post(
            Table(game), [_("This is a test. The game’s public news will be posted here.")]
        )


def _is_news(entry: AuditEntry, chat: GroupChat) -> bool:
    return entry.pk > chat.told_entry and entry.kind in AUDIT_KINDS


def _without_reason(entry: AuditEntry) -> AuditEntry:
    """A reason is someone's own words to the table."""
    return AuditEntry(kind=entry.kind, data=entry.data)


def _post(table: Table, lines: list[str]) -> Post:
    game = table.game
    return Post(f"⚓ {game.name}", lines, _standing(table), base_url() + game.get_absolute_url())


def _standing(table: Table) -> list[str]:
    game = table.game
    if not game.started_at:
        return []
    halts: dict[str, str] = {
        Game.Status.PAUSED: _("The game is paused, so no move can be made now."),
        Game.Status.ASLEEP: _("The game is asleep until someone wakes it."),
        Game.Status.ABANDONED: _("The game has ended without a result."),
    }
    waiting = halts.get(game.status) or questions.waiting_for(table.view, table.names)
    return [standing_line(table.view), waiting]
