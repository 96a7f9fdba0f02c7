import pytest

from games.notices import help
from games.replies.command_table import COMMANDS, KNOWN
from games.replies.grammar.commands import Command, Commands, Syntax
from games.replies.grammar.reply import read_reply
from games.replies.grammar.situation import Situation


@pytest.mark.parametrize("command", COMMANDS.values(), ids=list(COMMANDS))
def test_each_spelling_and_example_is_read_as_its_command(command):
    word = {"mail": " less", "early": " off"}.get(command.name, " queue")
    text = word if command.most_words else ""
    lines = [spelling + text for listed in command.spellings for spelling in listed]
    for line in [*lines, *(str(each.example) for each in command.help)]:
        assert KNOWN.read(line).name == command.name, line


def test_every_line_of_help_is_shown():
    sections = [help.commands(seated=True), help.commands(seated=False), help.orders()]
    shown = {(option.reply, option.label) for each in sections for option in each.options}
    declared = {
        (str(line.example), str(line.label)) for each in COMMANDS.values() for line in each.help
    }
    assert shown == declared and ("back", "Take your seat back") in shown


def test_the_grammar_needs_only_the_declaration():
    bury = Syntax(name="bury", english="bury, dig", most_words=1, in_signatures=True)
    known = Commands([bury, Syntax(name="sing", english="sing")])

    def read(text):
        return read_reply(text, Situation(), known).commands

    assert read("Dig gold, please") == (Command("bury", "gold"),)
    assert read("dig a deep hole") == read("status") == ()
    assert read("sing\ndig gold\n\nno wait") == () != read("sing\ndig gold")
    (plan,) = read_reply("sing\nThanks\ndig gold", Situation(), known).likely
    assert plan.commands == (Command("sing"),)
