from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.replies.command_table import KNOWN
from games.replies.grammar import reply as reading
from games.replies.grammar.commands import Command
from games.replies.grammar.reply import MAX_TYPED
from games.replies.grammar.situation import Cause, Situation

NAMES = {1: "Ann", 2: "김민수", 3: "José Díaz", 4: "Roger", 5: "Bob Lee", 6: "Bob Day", 7: "Will"}
PAIRS = [f"{a} {b}" for a, b in combinations(range(1, 6), 2)]
HAND = ("cannon-british-skull", "cannon-french-wheel", "water-french-skull")


def read_reply(text, situation):
    return reading.read_reply(text, situation, KNOWN)


def asked(kind, *legal, cards=()):
    return Situation(kind, legal, cards, NAMES, 1)


ACTION = asked(
    "action",
    *("attack", "move roger-boat", "shift french", "letter 1 dutchman", "atlantis"),
    *(f"look {pair}" for pair in PAIRS),
    *(f"reveal {slot}" for slot in range(1, 6)),
    *(f"maroon {seat}" for seat in range(2, 8)),
    *(f"force {seat} {pair}" for seat in range(2, 8) for pair in PAIRS),
)
VOTE = asked("vote", *(f"vote {card}" for card in HAND), cards=HAND)
TWO_CARDS = asked(
    "vote", *VOTE.legal, *(f"vote {a} {b}" for a, b in combinations(HAND, 2)), cards=HAND
)
SHOOT = asked("shoot", *(f"shoot {seat}" for seat in range(2, 8)))
STEAL = asked("steal", "steal french british", "steal british french")
STOW = asked("stow", "stow british", "stow french")
FOUNTAIN = asked("fountain", "fountain", "accept")


def played(text, situation=ACTION):
    choice = read_reply(text, situation).choice
    return choice and choice.move


@pytest.mark.parametrize(
    ("move", "spellings"),
    {
        "attack": "ATTACK|Attack.|attack!|I attack|`attack`|*attack*|attack please|Hi, attack|공격"
        "|공격합니다|공격할게요!|공격 ㅋㅋ|Hi all! Attack. Thanks, Ann|attack ⚔️|- attack",
        "look 1 3": "look 1 and 3|look at 1, 3|look 3 1|ｌｏｏｋ １ ３|look 1&3|look 13|1 3 보기"
        "|look at cards one and three|1번, 3번 카드 보기|1과 3 볼게요|보기 1 3|look1,3",
        "maroon 2": "maroon 2|민수 유배|김민수를 유배합니다|민수님 유배|maroon 민수|2번 유배",
        "maroon 3": "maroon jose|Maroon José Díaz.|maroon seat 3|maroon #3|maroon Jose (3)",
        "maroon 4": "maroon roger",
        "maroon 5": "maroon Bob Lee|maroon lee",
        "maroon 7": "I will maroon Will",
        "force 4 1 3": "force 4 3 1|force Roger 1 3|force roger to reveal 1 or 3"
        "|Roger에게 1 3 강요",
        "move roger-boat": "move roger-boat|move to the Jolly Roger boat|move boat|보트로 이동"
        "|졸리로저 보트로 이동|move to the boat of the Jolly Roger",
        "letter 1 dutchman": "letter 1 dutchman|letter flying dutchman"
        "|플라잉더치맨 사략허가증 사용",
        "shift french": "shift French|shift a chest to the French hold|프랑스로 옮기기",
        "reveal 2": "reveal 2|2번 공개|flip the second card",
    }.items(),
)
def test_what_people_type_is_read_as_the_notation(move, spellings):
    assert {text: played(text) for text in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), move
    )


@pytest.mark.parametrize(
    ("situation", "text", "move"),
    [
        (VOTE, "vote 2", "vote cannon-french-wheel"),
        (VOTE, "2", "vote cannon-french-wheel"),
        (VOTE, "vote water", "vote water-french-skull"),
        (VOTE, "vote French cannon", "vote cannon-french-wheel"),
        (VOTE, "양동이 투표", "vote water-french-skull"),
        (VOTE, "2번", "vote cannon-french-wheel"),
        (VOTE, "vote 3: water-french-skull", "vote water-french-skull"),
        (TWO_CARDS, "vote 3 1", "vote cannon-british-skull water-french-skull"),
        (TWO_CARDS, "vote cannon and cannon", "vote cannon-british-skull cannon-french-wheel"),
        (TWO_CARDS, "vote water", "vote water-french-skull"),
        (SHOOT, "Jose", "shoot 3"),
        (SHOOT, "shoot Jose\n\nAnn", "shoot 3"),
        (STOW, "British", "stow british"),
        (STOW, "영국", "stow british"),
        (STEAL, "steal to british from french", "steal french british"),
        (STEAL, "프랑스에서 영국으로 약탈", "steal french british"),
        (FOUNTAIN, "use the Fountain of Youth", "fountain"),
        (asked("action", "move roger", "move tortuga"), "jolly roger", "move roger"),
        (asked("wreck", "wreck roger-boat"), "wreck jolly roger", "wreck roger-boat"),
        (asked("forced", "reveal 1", "reveal 3"), "3", "reveal 3"),
    ],
)
def test_each_kind_of_question_takes_its_natural_answers(situation, text, move):
    assert played(text, situation) == move


def test_of_several_fitting_cards_the_first_is_played_and_noted():
    choice = read_reply("vote cannon", VOTE).choice
    assert (choice.move, choice.first_of_several) == ("vote cannon-british-skull", True)


@pytest.mark.parametrize(
    "text",
    [
        "Hi all,\n\nattack\n\nThanks,\nAnn",
        "Hello\nattack\nAnn",
        "Here is my move:\nattack",
        "attack\nattack",
        "Sorry for the delay.\n\nattack\n\nHave a nice weekend.",
        "attack\n\nBest regards,\nAnn Smith\n+44 1632 960000",
        "안녕하세요.\n공격\n감사합니다.\nAnn 드림",
        "attack\n\nThis mail is confidential. If you received it in error, notify the sender.",
    ],
)
def test_greetings_and_signatures_do_not_get_in_the_way(text):
    assert played(text) == "attack"


@pytest.mark.parametrize(
    ("cause", "texts"),
    {
        Cause.EMPTY: "| \n ",
        Cause.SENTENCE: "don't attack|should I attack?|attack?|공격하지 마|공격 안 해요|공격할까요"
        "|I don't think I should\nattack|attack\nwould be a mistake|attack\n\nno wait"
        "|attack\n\nOr maybe look 1 3 is better|maybe look 1 3|attack if Bob agrees"
        "|attack\nThanks\nAnn\nPS make that reveal 2|attack then we will see|attack 👎",
        Cause.TWO_MOVES: "attack\nlook 1 3|attack or mutiny|look 1 2\n\nThanks\n\nlook 1 3"
        "|reveal 1 or 2|attack, look 1 3",
        Cause.UNCLEAR_NAME: "maroon Bob",
        Cause.UNKNOWN_NAME: "maroon Zed|force Zed 1 2",
        Cause.INCOMPLETE: "look 1|look 1 2 3|maroon|Jose attack|shift from french|maroon Jose 4",
        Cause.NOT_UNDERSTOOD: "Hello there|Ann|2|Tortuga",
    }.items(),
)
def test_it_never_guesses(cause, texts):
    for text in texts.split("|"):
        reply = read_reply(text, ACTION)
        assert (text, reply.choice) == (text, None)
        is_answered = reply.commands and all(each.name == "explain" for each in reply.commands)
        assert reply.likely or is_answered or reply.doubt.cause is cause, text


@pytest.mark.parametrize("text", ["vote torch", "vote 4", "vote 0", "vote 1 water-french-skull"])
def test_a_card_that_is_not_in_the_hand_plays_nothing(text):
    assert played(text, VOTE) is None


@pytest.mark.parametrize("text", ["Ann", "Thanks, Will", "Hi Roger", "Thanks,\nWill", "-- Will"])
def test_a_greeting_or_a_signature_shoots_nobody(text):
    assert played(text, SHOOT) is None


def test_a_name_cannot_change_what_the_notation_means():
    situation = Situation(
        "action", ACTION.legal, (), {1: "Ann", 2: "3", 3: "look 1", 4: "attack"}, 1
    )
    for move in ("maroon 3", "look 1 3", "attack"):
        assert played(move, situation) == move


def test_then_seals_follow_ups():
    reply = read_reply("Attack, then vote cannon and then stow British.", ACTION)
    assert (reply.choice.move, reply.follow_ups) == ("attack", ("vote cannon", "stow british"))


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("HELP!", Command("help")),
        ("Yes, join please", Command("join")),
        ("참가합니다", Command("join")),
        ("unsubscribe", Command("stop")),
        ("Time zone: America/Los_Angeles.", Command("timezone", "America/Los_Angeles")),
        ("언어 한국어", Command("language", "한국어")),
        ("Say: Don't attack ①！", Command("say", "Don't attack ①！")),
        ("say one line\nThanks\nAnn", Command("say", "one line")),
        (f"say {'so very ' * 8}\nbold of you", Command("say", f"{'so very ' * 8}bold of you")),
    ],
)
def test_commands_are_read(text, command):
    reply = read_reply(text, ACTION)
    assert (reply.choice, reply.commands, reply.doubt) == (None, (command,), None)


@pytest.mark.parametrize("text", ["stop him!", "I don't want to\nleave", "leave?", "saying hi"])
def test_a_sentence_is_no_command(text):
    assert read_reply(text, ACTION).commands == ()


@pytest.mark.parametrize("text", ["attack\nsay trust me", "attack\n\nsay trust me\nAnn"])
def test_one_reply_may_hold_a_move_and_talk(text):
    reply = read_reply(text, ACTION)
    assert (reply.choice.move, reply.commands) == ("attack", (Command("say", "trust me"),))


def test_a_very_long_text_is_refused():
    assert read_reply("attack\n" + "x" * MAX_TYPED, ACTION).doubt.cause is Cause.TOO_LONG


quick = settings(derandomize=True, max_examples=200, deadline=None, database=None)
any_move = st.sampled_from(
    [(each, move) for each in (ACTION, TWO_CARDS, SHOOT, STEAL, FOUNTAIN) for move in each.legal]
)


@quick
@given(any_move, st.sampled_from([str, str.upper, str.title]), st.lists(st.text(max_size=9)))
def test_the_notation_is_read_whatever_the_players_are_called(case, change_case, names):
    situation, move = case
    situation = Situation(
        situation.kind, situation.legal, situation.cards, dict(enumerate(names)), 1
    )
    assert played(f"{change_case(move)}.", situation) == move


@quick
@given(any_move, st.sampled_from(["don't {}", "{}?", "not {}", "{} 안 해요", "if he does, {}"]))
def test_no_denied_or_questioned_move_is_played(case, frame):
    assert played(frame.format(case[1]), case[0]) is None


@quick
@given(
    st.lists(st.sampled_from(ACTION.legal), min_size=2, max_size=2, unique=True),
    st.sampled_from("\n ,"),
)
def test_two_different_moves_play_neither(moves, between):
    assert played(between.join(moves)) is None


@quick
@given(st.text())
def test_any_text_gives_a_move_a_command_or_a_cause(text):
    reply = read_reply(text, TWO_CARDS)
    assert reply.choice or reply.commands or reply.likely or reply.doubt
