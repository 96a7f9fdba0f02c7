from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone, translation

from engine import Verb
from games.common.errors import Refusal
from games.models.mail import Question
from games.models.talk import Message, Notebook
from games.presenters.text.briefing import loyalty_line
from games.reader.plans import Command
from games.reader.words import openings
from games.replies.command_table import COMMANDS
from games.replies.context import Context
from games.replies.explaining import FACTS, TERMS, explain
from games.replies.readings import describe, pin
from games.replies.receipts import Receipt
from games.replies.situations import Typed, situation_of
from games.selectors import knowledge
from games.services.play import talk
from games.services.seating import host
from tests.engine.tables import CANNON, TORCH, WATER
from tests.support.decisions import SETUPS, reach
from tests.support.tables import Table


@pytest.fixture
def context(table):
    """Ann's. She is captain, and asked for her action."""
    return context_of(table.lay(), 1)


def context_of(table, seat, ahead=None):
    game, tenure = table.game, table.tenure(seat)
    situation = situation_of(Typed("", tenure.player, game, tenure, Question(ahead=ahead)))
    return Context(tenure.player, game, tenure, situation, Receipt())


def answer(table, seat, text, ahead=None):
    receipt = ask(context_of(table, seat, ahead), text)
    return [*receipt.lines, *receipt.secrets]


def ask(context, text):
    context.receipt = Receipt()
    explain(context, text)
    return context.receipt


def test_every_topic_is_answered_in_both_languages(context):
    for topic in (*TERMS, *FACTS):
        english = ask(context, topic)
        with translation.override("ko"):
            korean = ask(context, topic)
        assert english.always and (english.lines or english.secrets), topic
        assert not {*english.lines, *english.secrets} & {*korean.lines, *korean.secrets}, topic


def test_secrets_and_what_hints_at_them_stay_off_the_lock_screen(context):
    for topic in (*TERMS, "side", "hand", "seen", "goal", "left", "claims"):
        receipt = ask(context, topic)
        assert receipt.secrets and not receipt.lines, topic
    loyalty = knowledge.view(context.game, 1).loyalty
    assert ask(context, "side").secrets[0].startswith(loyalty_line(loyalty))
    assert ask(context, "turn").lines == ["The game is waiting for you."]


def test_an_answer_follows_the_house_rules(context):
    assert "free to abstain" in ask(context, "pirate-code").secrets[0]
    context.game.options = {"pirate_code_binding": True}
    assert "must sit out" in ask(context, "pirate-code").secrets[0]


def test_topics_are_parted_by_commas_or_in_stored_texts_by_spaces(context):
    both = ask(context, "pistol, turn")
    assert both.lines and both.secrets and ask(context, "pistol turn") == both
    assert ask(context, "why attack, turn").lines == ["You can do that now.", *both.lines]
    assert ask(context, "why, attack").secrets == ask(context, "attack").secrets
    for text in ("", ",", "parrot", "why dance", "claims Bo", "claims " + "9" * 5000):
        with pytest.raises(Refusal):
            ask(context, text)


def test_what_is_left_counts_reveals_and_the_readers_own_looks(table):
    table.lay(row="black-spot scurvy pistol")
    assert answer(table, 1, "left")[0] == "No event card has been revealed yet."
    table.play(1, "look 2 3")
    table.play(2, "reveal 1")
    gone, sure, possible, *known = answer(table, 1, "left")
    assert gone == "Revealed so far: Black Spot."
    assert all(each in sure for each in ("Black Spot ×2", "Pistol ×3", "Armada", "Scurvy"))
    assert possible.startswith("Also 2 of these") and "Scurvy" not in possible and len(known) == 2
    _gone, sure, possible = answer(table, 3, "left")
    assert possible.startswith("Also 3 of these") and "Scurvy" in possible and "Scurvy" not in sure


def test_lookers_are_named_by_slot(table):
    table.lay().play(1, "look 1 2")
    table.play(2, "look 2 3")
    assert answer(table, 1, "lookers") == [
        "Slot 1 has been seen by you.",
        "Slot 2 has been seen by you and Bo.",
        "Slot 3 has been seen by Bo.",
        "Nobody has seen slots 4 and 5.",
    ]


@pytest.mark.parametrize("kind", SETUPS)
def test_who_sees_a_choice_is_a_yes_or_a_no(table, kind):
    (line,) = answer(table, reach(table, kind), "secrets")
    assert line.startswith("No. " if kind in ("vote", "deal") else "Yes. ")


def test_who_sees_a_first_chest_a_sealed_vote_or_an_early_choice(table):
    assert "once both captains" in answer(table, table.decision.seat, "secrets")[0]
    table.lay()
    assert answer(table, 2, "secrets")[0].startswith("Your loyalty, your hand")
    assert answer(table, 2, "secrets", ahead=0)[0].startswith("Not until your turn")
    table.play(1, "attack")
    table.play(1)
    assert answer(table, 1, "secrets")[0].startswith("No. ")
    assert answer(table, 4, "secrets")[0].startswith("Your loyalty, your hand")


def test_the_end_says_how_and_how_near(table):
    rule, how, near, score = answer(table.lay(), 2, "end")
    assert "most chests wins" in rule and "reveal it or force it" in how
    assert f"after {table.view().deck_size} more reveals" in near and score.startswith("Score")
    assert answer(table.play_until(), 2, "end") == ["The game is over."]


@pytest.mark.parametrize(
    ("seat", "text", "words"),
    [
        (1, "why attack", "You can do that now."),
        (1, "why mutiny", "Only a first mate"),
        (2, "why attack", "Only a captain"),
        (2, "why mutiny", "not waiting for you right now. As things stand, you can"),
        (2, "why atlantis", "You do not hold the Atlantis map."),
        (2, "why", "Look, Reveal, Force, Move, Mutiny."),
    ],
)
def test_why_gives_the_reason_or_says_that_one_can(table, seat, text, words):
    assert words in answer(table.lay(), seat, text)[-1]
    host.pause(table.game, table.player(1))
    assert "paused" in answer(table, seat, text)[0]


def test_claims_are_only_the_public_ones_that_the_reader_may_read(db, clock):
    table = Table(has_whispers=True).lay()
    assert answer(table, 1, "claims") == ["We know of no public claim yet."]
    talk.say(table.tenure(2), "I am French. Slot 2 is safe.")
    talk.say(table.tenure(3), "I am British", to=1)
    hidden = talk.say(table.tenure(4), claim="i-am dutch")
    talk.say(table.tenure(5), claim="trust 2")
    assert len(answer(table, 1, "claims")) == 4
    Message.objects.filter(pk=hidden.pk).update(hidden_at=timezone.now())
    Notebook.objects.create(tenure=table.tenure(1), muted=[table.tenure(5).pk])
    bos = ["Bo said “I am French.”", "Bo said “Slot 2 is safe.”"]
    assert answer(table, 1, "claims") == answer(table, 3, "claims 2") == bos
    assert answer(table, 1, "claims 3") == ["We know of no public claim by Cy."]
    assert answer(table, 1, "claims 9") == ["No player has that seat."]


@pytest.mark.parametrize("has_version", [True, False])
def test_a_claim_about_a_card_that_has_gone_says_so(table, clock, has_version):
    table.lay(row="albatross")
    talk.say(table.tenure(2), "Slot 1 is safe. Slot 2 is safe.")
    clock.jump(minutes=1)
    table.play(1, "reveal 1")
    clock.jump(minutes=1)
    talk.say(table.tenure(3), claim="slot 1 safe")
    if not has_version:
        Message.objects.update(version=None)
    assert answer(table, 4, "claims") == [
        "Bo said “Slot 1 is safe.” Slot 1 has changed since.",
        "Bo said “Slot 2 is safe.”",
        "Cy said “Slot 1 is safe.”",
    ]


def test_no_answer_changes_with_what_its_reader_cannot_see(db, clock):
    topics = [*TERMS, *FACTS, "claims 2", *(f"why {verb}" for verb in Verb)]
    worlds = []
    for row, sides, hand in [
        ("pistol facade scurvy atlantis", ["french", "british"], f"{CANNON} {WATER}"),
        ("pistol facade cabin-fever pistol", ["british", "french"], f"{TORCH} {TORCH}"),
    ]:
        with transaction.atomic():
            loyalties = ["british", *sides, "french", "dutch"]
            hands = {1: "cannon-french-wheel torch-french-wheel water-french-wheel", 2: hand}
            table = Table(has_whispers=True).lay(row=row, loyalties=loyalties, hands=hands)
            table.play(1, "look 1 2")
            table.play(2, "look 3 4")
            talk.say(table.tenure(2), "I am French. Slot 3 is safe.")
            talk.say(table.tenure(2), f"I am {sides[0]}", to=3)
            worlds.append({n: [answer(table, n, each) for each in topics] for n in (1, 2)})
            transaction.set_rollback(True)
    assert worlds[0][1] == worlds[1][1]
    assert worlds[0][2][topics.index("left")] != worlds[1][2][topics.index("left")]


def test_an_answer_reaches_the_mail(table, post):
    table.lay()
    post.reply(post.one("ann", "turn"), "explain first mate")
    body = post.one("ann").body
    assert body.index("The first mate is second in line") > 200 and table.log == []


def test_every_command_can_be_read_back(context):
    context.seat.game.has_whispers = True
    for name, declared in COMMANDS.items():
        examples = [str(line.example) for line in declared.help if name in openings().values()]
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
    assert pin(typed, context) == Command("away", f"{day} ⏸")
    assert describe(pin(typed, context), context) == describe(typed, context)
    shipmate = context.situation.names[2]
    assert pin(Command("queue", f"maroon {shipmate}"), context).text == "maroon 2"
