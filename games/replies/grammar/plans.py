"""What a reply asks for: one plan that is sure, some that are likely, or a doubt."""

from dataclasses import dataclass

from games.replies.grammar.commands import Command
from games.replies.grammar.situation import Choice, Doubt


@dataclass(frozen=True)
class Plan:
    """Things that are done together, or not at all."""

    choice: Choice | None = None
    follow_ups: tuple[str, ...] = ()  # the moves after each `then`
    commands: tuple[Command, ...] = ()
    is_extra: bool = False  # Only its number picks it, never a plain yes.


@dataclass(frozen=True)
class Reply:
    """Beside `likely` or `doubt`, `commands` holds only those that are always done."""

    choice: Choice | None = None
    follow_ups: tuple[str, ...] = ()
    commands: tuple[Command, ...] = ()
    doubt: Doubt | None = None  # why nothing is done; beside `likely`, a warning worth telling
    likely: tuple[Plan, ...] = ()  # to be read back, the likeliest first
    has_aside: bool = False  # There were words beside a sure move, which nobody is told.
