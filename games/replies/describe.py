"""What a command would do, for a read-back. Nothing here changes anything."""

from games.replies.command_table import COMMANDS
from games.replies.context import Context
from games.replies.grammar.commands import Command


def describe(command: Command, context: Context) -> str:
    """One sentence, with its full stop. Raises the handler's `Refusal` if the text is malformed."""
    wording = COMMANDS[command.name].describe
    return wording(context, command.text) if callable(wording) else str(wording)


def pin(command: Command, context: Context) -> Command:
    """The same command, in words that will mean the same on another day."""
    fix = COMMANDS[command.name].pin
    return Command(command.name, fix(context, command.text)) if fix else command
