"""Talk never plays a move, never publishes one, and is never cut unasked."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.reader.plans import SAY, Cause
from games.reader.reply import read_reply
from tests.support.situations import at_once, readings, situation


@pytest.mark.parametrize(
    ("name", "text", "done"),
    [
        ("captain", "Say: Don't attack ①！", "say Don't attack ①！"),
        ("captain", "say one line for you\nThanks\nSarah", "say one line for you"),
        ("captain", f"say {'so very ' * 8}\nbold of you", f"say {'so very ' * 8}bold of you"),
        ("captain", "say:\nGood luck all", "say Good luck all"),
        ("captain", "Sorry for the delay\nsay Good luck", "say Good luck"),
        ("captain", "say Ahoy\nsay Good luck", "say Ahoy + say Good luck"),
        ("captain", "attack\nsay Time for us to attack", "attack + say Time for us to attack"),
        ("attack", "vote water\nsay I will vote cannon", "vote water + say I will vote cannon"),
        ("talk", "Ha, nice try Tom\n\nThanks,\nSarah", "say Ha, nice try Tom"),
    ],
)
def test_one_plain_line_is_posted_at_once(name, text, done):
    assert at_once(name, text) == done


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(("talk", each) for each in ("I'll play my torch", "psst Tom, me too", "Out of office")),
        ("talk", "Hanna, come and see me"),
        ("whisper", "say So am I"),
        ("captain", "say attack"),
        ("captain", "say Come on everyone, attack"),
        ("captain", "say privately to Tom: I'm French too"),
        ("governor", "Say I start a brawl and it's a draw. Who gets the chests?"),
        ("captain", "say Tom, that card is the Armada!\nStop!"),
        ("attack", "말하기 저만 믿으세요 (투표는 3번으로)"),
        ("captain", "atack\nsay hi"),
        ("captain", "say hi\nSarah\nno, don't"),
    ],
)
def test_words_that_may_be_more_than_talk_wait_for_a_yes(name, text):
    assert not at_once(name, text)


@pytest.mark.parametrize(
    "said",
    [
        "I have thought about it.\n\nTom swore he was British.\nThen he stowed French.",
        "Three things:\n- he lied\n- he lied again\n- he has the map",
        "Thanks\n\nand one more thing: nobody should believe a word of it.",
        "생각해 봤는데요.\n\n민수가 거짓말을 했어요.\n믿지 마세요.",
    ],
)
@pytest.mark.parametrize("signature", ["", "\n\nThanks,\nSarah", "\nSarah Chen\nHours 9-17"])
def test_talk_runs_to_the_signature_with_its_paragraphs(said, signature):
    assert readings("captain", f"say {said}{signature}")[0] == f"say {said}"
    assert f"look 1 2 + say {said}" in readings("captain", f"look 1 2\nsay {said}{signature}")


def test_beside_a_move_a_plain_yes_posts_only_the_first_line():
    text = "attack\nsay Torches, please!\nI will secretly drown it"
    assert "drown" not in readings("captain", text)[0] and "drown" in readings("captain", text)[1]


@pytest.mark.parametrize(
    ("name", "text", "reading"),
    [
        ("captain", "say Trust me\n\nattack\n\nThanks,\nSarah", "attack + say Trust me"),
        ("attack", "say Torch from me! vote water", "vote water + say Torch from me!"),
        ("first-chest", "say I'm British. stow french", "stow french + say I'm British."),
        ("captain", "공격할게요 말하기 한판 붙자", "attack + say 한판 붙자"),
        ("captain", "say Tom is French\nmaroon Tom", "maroon 3 + say Tom is French"),
    ],
)
def test_a_move_below_talk_or_on_its_line_is_read_back(name, text, reading):
    assert readings(name, text)[0] == reading


@pytest.mark.parametrize(
    ("name", "text", "reading"),
    [
        ("attack", "say Torch from me!\nvote wter", "vote water + say Torch from me!"),
        ("attack", "say Torch from me!\nwater", "vote water + say Torch from me!"),
        ("attack", "say @Tom I am with you\nvote water", "vote water + say @Tom I am with you"),
        ("idle", "say Night all\nalways vote water", "always vote water + say Night all"),
        ("idle", "say Night all. always vote water", "always vote water + say Night all."),
    ],
)
def test_no_reading_publishes_a_secret_below_talk(name, text, reading):
    assert readings(name, text) == [reading]


@pytest.mark.parametrize("text", ["say Torch from me!\nvote water", "say Hi all! vote water"])
def test_nor_when_the_vote_is_over(text):
    reply = read_reply(text, situation("stale"))
    assert not any(plan.only(SAY) for plan in (reply.sure, *reply.likely))


def test_a_whisper_where_they_are_off_is_not_offered_to_the_table():
    reply = read_reply("whisper Tom I'm French too", situation("captain"))
    assert (bool(reply.sure), reply.likely, reply.doubt.cause) == (False, (), Cause.PRIVATE)


moves = st.sampled_from(
    [
        (name, str(move))
        for name in ("captain", "special-vote", "shoot", "first-chest")
        for move in situation(name).legal[:12]
    ]
)
words = [
    "trust me",
    "Tom,",
    "@Will",
    "you should",
    "I am British!",
    "lies.",
    "do this:",
    "민수야",
    "🔥",
]
chatter = st.lists(st.sampled_from(words), max_size=12).map(" ".join)
gaps = st.sampled_from([" ", ". ", "! ", ", ", ": ", "\n", "\n\n", " \n"])


@settings(max_examples=150, deadline=None)
@given(moves, chatter, gaps, st.sampled_from(["", ".", "!", "\n\nThanks,\nSarah"]))
def test_talk_that_ends_in_a_legal_move_does_nothing_at_once(case, said, gap, ending):
    name, move = case
    assert not at_once(name, f"say {said}{gap}{move}{ending}")
