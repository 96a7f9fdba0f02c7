from datetime import timedelta

import pytest
from django.utils import timezone, translation

from games.common.errors import Refusal
from games.models.mail import Question
from games.presenters.text.briefing import loyalty_line
from games.replies.command_table import COMMANDS
from games.replies.context import Context
from games.replies.grammar.commands import Command
from games.replies.grammar.questions import FACTS, TERMS
from games.replies.readings import describe, pin
from games.replies.receipts import Receipt
from games.replies.situations import Typed, situation_of
from games.selectors import knowledge


@pytest.fixture
def context(table):
    """Ann's. She is captain, and asked for her action."""
    table.lay()
    game = table.game
    game.refresh_from_db()
    seat = next(each for each in game.tenures.current() if each.number == 1)
    situation = situation_of(Typed("", seat.player, game, seat, Question()))
    return Context(seat.player, game, seat, situation, Receipt())


def ask(context, text):
    context.receipt = Receipt()
    COMMANDS["explain"].handler(context, text)
    return context.receipt


def test_every_topic_is_answered_in_both_languages(context):
    for topic in (*TERMS, *FACTS):
        english = ask(context, topic)
        with translation.override("ko"):
            korean = ask(context, topic)
        assert english.always and (english.lines or english.secrets), topic
        assert not {*english.lines, *english.secrets} & {*korean.lines, *korean.secrets}, topic


def test_secrets_and_what_hints_at_them_stay_off_the_lock_screen(context):
    for topic in (*TERMS, "side", "hand", "seen", "goal"):
        receipt = ask(context, topic)
        assert receipt.secrets and not receipt.lines, topic
    loyalty = knowledge.view(context.game, 1).loyalty
    assert ask(context, "side").secrets[0].startswith(loyalty_line(loyalty))
    assert ask(context, "turn").lines == ["The game is waiting for you."]


def test_an_answer_follows_the_house_rules(context):
    assert "free to abstain" in ask(context, "pirate code").secrets[0]
    context.game.options = {"pirate_code_binding": True}
    assert "must sit out" in ask(context, "pirate code").secrets[0]


def test_an_answer_reaches_the_mail(table, post):
    table.lay()
    post.reply(post.one("ann", "turn"), "explain first mate")
    body = post.one("ann").body
    assert body.index("The first mate is second in line") > 200 and table.log == []


def test_every_command_can_be_read_back(context):
    context.seat.game.has_whispers = True
    for name, declared in COMMANDS.items():
        examples = [str(line.example) for line in declared.help if declared.most_words]
        text = {"away": "tomorrow", "early": "off", "jump": "me", "name": "Annie"}.get(name)
        text = text or (examples[0].partition(" ")[2] if examples else "")
        assert describe(Command(name, text), context).endswith((".", "”")), name
    order = describe(Command("always", "vote cannon"), context)
    assert order == "Give a secret order. In an attack: Play cannon."


@pytest.mark.parametrize(
    "typed", ["away soon", "queue dance", "queue maroon 9", "always", "timezone Mars", "hours 7"]
)
def test_a_malformed_command_is_refused_and_not_read_back(context, typed):
    with pytest.raises(Refusal):
        describe(Command(*typed.split(maxsplit=1)), context)


def test_what_is_relative_is_pinned(context):
    day = timezone.now().astimezone(context.player.zone).date() + timedelta(days=3)
    typed = Command("away", "for 3 days, pause")
    assert pin(typed, context) == Command("away", f"{day} pause")
    assert describe(pin(typed, context), context) == describe(typed, context)
    shipmate = context.situation.names[2]
    assert pin(Command("queue", f"maroon {shipmate}"), context).text == "maroon 2"
