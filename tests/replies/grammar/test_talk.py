"""Talk never plays a move, never publishes one, and is never cut."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.replies.grammar.commands import Command
from games.replies.grammar.plans import Plan
from games.replies.grammar.situation import Cause, Situation
from tests.replies.grammar.test_reply import ACTION, NAMES, SHOOT, STOW, TWO_CARDS, VOTE, read_reply

FIRST_CHEST = replace(STOW, is_first_chest=True)
STALE = Situation(names=NAMES, seat=1, is_stale=True)
WATER = "vote water-french-skull"


def deeds(plan):
    """The move, and each thing that would be said."""
    return plan.choice and plan.choice.move, *(c.text for c in plan.commands if c.name == "say")


def at_once(text, situation=ACTION):
    return deeds(read_reply(text, situation))


def on_a_yes(text, situation=ACTION):
    reply = read_reply(text, situation)
    assert deeds(reply) == (None,), "something was done at once"
    return [deeds(plan) for plan in reply.likely if not plan.is_extra]


@pytest.mark.parametrize(
    "said",
    [
        "I have thought about it.\n\nRoger swore he was British.\nThen he stowed French.",
        "Three things:\n- he lied\n- he lied again\n- he has the map",
        "Thanks\n\nand one more thing: nobody should believe a word of it.",
        "Good work, crew.\n\nWill,\nyou are next on my list!",
        "생각해 봤는데요.\n\n민수가 거짓말을 했어요.\n믿지 마세요.",
    ],
)
@pytest.mark.parametrize(
    "signature",
    ["", "\n\nThanks,\nAnn", "\nAnn", "\n\nAnn Lee\nHours 9-17", "\n\nA. L.\nTel +44 20 7946 0000"],
)
def test_talk_runs_to_the_signature_with_its_paragraphs(said, signature):
    assert on_a_yes(f"say {said}{signature}") == [(None, said)]
    assert on_a_yes(f"look 1 2\nsay {said}{signature}") == [("look 1 2", said)]


@pytest.mark.parametrize(
    ("text", "situation", "done"),
    [
        ("say Trust me\n\nattack\n\nThanks,\nAnn", ACTION, ("attack", "Trust me")),
        ("공격할게요 말하기 한판 붙자", ACTION, ("attack", "한판 붙자")),
        ("say I trust you\nattack", ACTION, ("attack", "I trust you")),
        ("say Roger is French\nmaroon Roger", ACTION, ("maroon 4", "Roger is French")),
        ("say Torch from me!\nvote water", VOTE, (WATER, "Torch from me!")),
    ],
)
def test_a_move_below_talk_or_on_its_line_waits_for_a_yes(text, situation, done):
    assert on_a_yes(text, situation) == [done]


@pytest.mark.parametrize(
    ("text", "situation", "done"),
    [
        ("vote water\nsay I will vote cannon", VOTE, None),
        ("attack\nsay Time for us to attack", ACTION, ("attack", "Time for us to attack")),
        ("say:\nGood luck all", ACTION, (None, "Good luck all")),
        ("Sorry for the delay\nsay Good luck", ACTION, (None, "Good luck")),
        ("say one\nsay two", ACTION, (None, "one", "two")),
    ],
)
def test_a_move_beside_talk_is_played_at_once_where_it_is_sure(text, situation, done):
    assert at_once(text, situation) == (done or (None,))


@pytest.mark.parametrize(
    "said",
    [
        "Roger, trust me on this one:\nReveal 3\nIt's safe, I promise",
        "Here are my options:\nAttack\nor I throw you overboard. Your call!",
        "Will, this is what I want from you next turn.\nAttack.\nWe need that chest.",
        "If I were captain I would\nattack",
        "민수야 이렇게 해\n3번 공개",
        "민수 이번엔 제발\n공격",
        "Come on everyone, attack",
        "attack",
    ],
)
def test_advice_is_posted_whole_on_a_yes_and_plays_nothing(said):
    assert on_a_yes(f"say {said}") == [(None, said)]


def test_where_there_is_no_telling_both_readings_need_their_number():
    assert on_a_yes("say Sorry, Roger!\nattack") == [
        ("attack", "Sorry, Roger!"),
        (None, "Sorry, Roger!\nattack"),
    ]


@pytest.mark.parametrize(
    ("text", "situation", "move", "said"),
    [
        ("say Torch from me! vote water", VOTE, WATER, "Torch from me!"),
        ("say Torch from me, captain! 🔥 vote water", VOTE, WATER, "Torch from me, captain! 🔥"),
        ("say Torch from me!\nvote wter", VOTE, WATER, "Torch from me!"),
        ("say Torches only. But really I play the water", VOTE, WATER, "Torches only."),
        ("say Torch from me!\nwater", VOTE, WATER, "Torch from me!"),
        ("say Hi\nvote water\nGo get them all", VOTE, WATER, "Hi\nGo get them all"),
        ("say @Roger I am with you\nvote water", VOTE, WATER, "@Roger I am with you"),
        ("say I'm British. stow french", FIRST_CHEST, "stow french", "I'm British."),
    ],
)
def test_no_reading_publishes_a_secret_move_below_talk(text, situation, move, said):
    assert on_a_yes(text, situation) == [(move, said)]
    assert len(read_reply(text, situation).likely) == 1


@pytest.mark.parametrize(
    ("text", "situation"),
    [
        ("say Torch from me!\nvote water", STALE),
        ("say Torch from me! vote water", STALE),
        ("say All aboard\nvote torch", VOTE),
        ("I think water", STALE),
        ("the soggy thingamajig", VOTE),
    ],
)
def test_a_vote_that_cannot_be_played_is_not_offered_as_talk(text, situation):
    reply = read_reply(text, situation)
    assert (reply.commands, reply.likely, bool(reply.doubt)) == ((), (), True)


def test_an_order_below_talk_is_never_posted():
    order = Command("always", "vote water")
    for text in (
        "say Night all\nalways vote water",
        "say Night, Roger!\nalways vote water",
        "say Night all. always vote water",
    ):
        (plan,) = read_reply(text, ACTION).likely
        assert plan.commands[1:] == (order,) and "water" not in plan.commands[0].text


def test_a_shout_at_another_player_stops_no_mail():
    reply = read_reply("say Roger, that card is the Armada!\nStop!", ACTION)
    assert reply.commands == () and reply.likely


@pytest.mark.parametrize(
    "said",
    ["privately to 김민수: I'm French too", "@Will psst, I am British", "민수한테만: 나 영국이야"],
)
def test_talk_that_asks_to_be_private_waits_for_a_yes(said):
    assert on_a_yes(f"say {said}") == [(None, said)]
    assert read_reply(f"say {said}", ACTION).doubt.cause is Cause.PRIVATE


def test_a_whisper_is_refused_and_not_offered_to_the_table():
    reply = read_reply("whisper Roger I'm French too, attack and I'll play a torch", ACTION)
    assert (reply.choice, reply.likely, reply.doubt.cause) == (None, (), Cause.PRIVATE)


def test_a_vote_that_asks_for_secrecy_is_read_back():
    assert on_a_yes("I'll chuck in the water, don't tell Will", VOTE) == [(WATER,)]


def test_chat_with_no_say_is_read_back():
    for situation in (ACTION, VOTE):
        assert on_a_yes("Good luck all!\n\nThanks,\nAnn", situation) == [(None, "Good luck all!")]


def test_plain_words_in_answer_to_talk_are_posted_unless_they_may_be_more():
    chat = Situation(names=NAMES, seat=1, is_chat=True)
    assert at_once("Ha, nice try Roger\n\nThanks,\nAnn", chat) == (None, "Ha, nice try Roger")
    for text in ("I'll play my torch", "psst Roger, me too", "I'm on holiday until Jan 3"):
        assert at_once(text, chat) == (None,), text


def test_the_words_round_a_move_are_posted_only_by_number_and_never_beside_a_vote():
    text = "reveal 1 i guess, it looked safe"
    assert on_a_yes(text) == [("reveal 1",)]
    assert ("reveal 1", text) in map(deeds, read_reply(text, ACTION).likely)
    assert list(map(deeds, read_reply("water i guess, to sink it", VOTE).likely)) == [(WATER,)]


@pytest.mark.parametrize(
    "text",
    ["say hi\nlook 1 2\nreveal 3", "attack?\nsay hi\ntimezone UTC", "atack\nsay hi", "xyz\nsay hi"],
)
def test_if_any_part_is_in_doubt_none_is_done(text):
    reply = read_reply(text, ACTION)
    assert Plan(reply.choice, commands=reply.commands) == Plan()


def test_stop_is_done_whatever_else_is_in_doubt():
    assert read_reply("stop\n\nmaybe attack", ACTION).commands == (Command("stop"),)


@pytest.mark.parametrize(
    "text",
    ["Away until 11 January.\n\nAnn", "I am out of the office.\naway until 11 January"],
)
def test_an_absence_that_may_be_a_notice_is_read_back(text):
    reply = read_reply(text, ACTION)
    assert reply.commands == () and [c.name for c in reply.likely[0].commands] == ["away"]
    assert read_reply("away until 11 January\nThanks\nAnn", ACTION).commands


moves = st.sampled_from(
    [(each, move) for each in (ACTION, TWO_CARDS, SHOOT, FIRST_CHEST) for move in each.legal]
)
words = st.sampled_from(
    [
        "trust me",
        "Roger,",
        "@Will",
        "you should",
        "I am British!",
        "lies.",
        "do this:",
        "민수야",
        "🔥",
        "not",
    ]
)
chatter = st.lists(words, max_size=12).map(" ".join)
gaps = st.sampled_from([" ", ". ", "! ", ", ", ": ", "\n", "\n\n", " \n"])
endings = st.sampled_from(["", ".", "!", "\n", "\n\nThanks,\nAnn"])


@settings(max_examples=400)
@given(moves, chatter, gaps, endings)
def test_no_text_after_say_is_both_posted_and_a_legal_move(case, said, gap, ending):
    situation, move = case
    reply = read_reply(f"say {said}{gap}{move}{ending}", situation)
    played, *posted = deeds(reply)
    assert not any(move in text for text in posted)
    assert played in (None, move) and (played or reply.likely or reply.doubt)


@settings(max_examples=200)
@given(moves, chatter, chatter.filter(bool))
def test_a_move_in_the_middle_of_talk_is_never_played_or_posted_at_once(case, above, below):
    situation, move = case
    assert at_once(f"say {above}\n{move}\n{below} for sure", situation) == (None,)


@settings(max_examples=200)
@given(st.lists(chatter.filter(bool), min_size=1, max_size=4), st.sampled_from(["\n", "\n\n"]))
def test_talk_is_never_cut(lines, gap):
    said = gap.join(f"Well {line} indeed." for line in lines)
    reply = read_reply(f"say {said}", ACTION)
    assert deeds((reply.likely or [reply])[0])[1].split() == said.split()
