"""What a mail tells its reader to type really works, and its news is told once."""

from dataclasses import replace

import pytest
from django.utils import translation

from games.models import Player
from games.notices import help
from games.notices.choices import is_plain
from games.presenters.text import order_suggestions
from games.presenters.text.order_suggestions import typed_order
from games.reader import orders
from games.reader.reply import read_reply
from tests.support.decisions import reach
from tests.support.situations import situation

READERS = {
    "queue": lambda text: orders.read_queue(text, situation("captain")),
    "jump": lambda text: orders.read_jump(text, situation("captain")),
    "always": orders.read_standing,
    "cancel": orders.read_kind,
}


def meaning(text):
    (command,) = read_reply(text, replace(situation("captain"), has_whispers=True)).sure.commands
    name, rest = command.name, command.text
    return READERS[name](rest) if name in READERS else name


def examples(language):
    with translation.override(language):
        sections = [help.commands(seated=True), help.commands(seated=False), help.orders()]
    return [option.reply for each in sections for option in each.options]


def test_korean_help_has_korean_commands_that_mean_the_same():
    for english, korean in zip(examples("en"), examples("ko"), strict=True):
        assert meaning(korean) == meaning(english) is not None, korean
        assert korean != english or english.startswith("language")


def test_the_korean_examples_set_the_zone_and_the_hours(table, post):
    Player.objects.update(language="ko")
    mail = post.last("cy")
    settings = [each for each in examples("ko") if each.startswith(("시간대", "활동"))]
    post.reply(mail, "\n".join(dict.fromkeys(settings)))
    player = table.player(3)
    assert (player.zone.key, player.wakes_at.hour, player.sleeps_at.hour) == ("Asia/Seoul", 7, 22)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_offered_order_is_read_as_itself(language):
    standing = [
        order
        for kind in order_suggestions.STANDING
        for order in order_suggestions.presets(kind, None)
    ]
    for order in standing:
        with translation.override(language):
            text = typed_order(order)
        assert meaning(text) == str(order), text
        assert language == "en" or not text.isascii()


def test_after_cabin_fever_the_mail_says_whether_you_changed_sides(table, post):
    post.new()
    first = {"ann": table.view(1).loyalty, "bo": table.view(2).loyalty}
    reach(table, "swap")
    post.reply(post.last("ann", "turn"), "swap 2")
    for seat, name in enumerate(first, 1):
        changed, body = table.view(seat).loyalty != first[name], post.last(name).body
        assert ("You changed sides" in body, "You are still" in body) == (changed, not changed)


def test_a_subject_does_not_tell_you_what_you_revealed(table, post):
    reach(table, "shoot")
    assert "] Fire the Pistol (move " in post.last("ann", "turn").subject


def test_a_name_with_a_hyphen_or_an_apostrophe_is_used():
    assert is_plain(1, {1: "Mary-Jane O'Connor", 2: "Bo"})
    assert not is_plain(1, {1: "Mary-Jane", 2: "Mary Jane"})
