"""What is read back. To mend a misreading, add examples like it and fit the ranker again."""

import pytest

from games.reader.plans import Cause
from games.reader.reply import read_reply
from tests.support.situations import at_once, readings, rows, situation

FIRST = """
captain: attack: atack|I think I'll attack|Don't mutiny. Attack
captain: look 2 4: look at 2 and 4 because nobody has seen them
captain: look 2 4: 아무도 안 봤으니까 2번이랑 4번 볼게요
captain: reveal 1: reveal 1 i guess|reveal 2, no wait, 1
captain: maroon 3: I don't trust Tom. Maroon him|Chuck Tom off my ship, he lies
captain: attack then vote cannon then stow british: maybe attack with cannon, chest to British
mate: mutiny: mutany|Overthrow the captain
attack: vote water: vote wter|💦|Douse it|I told them cannon but play water
attack: vote torch: 대포 말고 횃불|I'll light the fuse
mutiny: vote torch: I'm with the captain
wreck: wreck roger-boat: 톰이 탄 보트 터뜨려요
early: attack + fallback look 1 2: I reckon attack, and if that's not on then peek at 1 and 2
idle: queue look 4 5: On my turn look at 4 and 5|내 차례 오면 4번 5번 볼게요|look 4 5
idle: always vote cannon: going to bed, play my cannon if there's an attack
idle: always vote cannon: 자러 갑니다. 공격 투표 오면 대포 내 주세요
idle: always vote torch cannon: In any attack, torch, or a cannon if I don't have one
idle: always stow french: from now on put my chests in the French hold
idle: cancel queue: forget my queued move
idle: away 2027-01-05/2027-01-07: 내일부터 수요일까지 출장|I'm away tomorrow until Wednesday
idle: away 2027-01-11 ⏸: I'm away until Monday, please pause my clock
idle: timezone America/Los_Angeles: I'm in LA, not UTC
idle: stop: please stop emailing me
idle: leave: Sorry, I have to drop out
idle: post: ugh just post what I wrote before
idle: say Tom is away until Monday: Tom is away until Monday
invitation: decline: I'd love to join but I can't this time|이번엔 빠질게요
invitation: language ko: 영어 잘 못해요 ㅠㅠ 한국어로 보내주세요
over: rematch: GG! Let's play again
over: rematch 2027-01-11: another one next week
whisper: whisper 5 - So am I: So am I
""".replace("5 - ", "5; ")
ASKED = """
captain: explain end: How do I end the game?
captain: explain left: What bad cards are still left in the deck?
captain: explain lookers: who has looked at slot 3?
captain: explain first-mate: what does a first mate do?|일등항해사는 뭐 하는 거예요?
captain: explain letter-of-marque: 사략허가증이 뭐예요?
captain: explain options: what can I do?|뭐 하면 돼요?
mate: explain why attack: why can't I attack?
idle: explain turn: whose turn is it?|지금 누구 차례예요?
idle: explain claims 3: what has Tom claimed so far?
first-chest: explain secrets: Can they see which one I pick?
"""


def test_the_likeliest_reading_comes_first():
    got = [
        (text, readings(name, text)[:1], [meant.replace(";", ":")])
        for name, text, meant in rows(FIRST)
    ]
    assert [each for each in got if each[1] != each[2]] == []


def test_a_question_is_answered_at_once():
    got = [(text, at_once(name, text), meant) for name, text, meant in rows(ASKED)]
    assert [each for each in got if each[1] != each[2]] == []


def test_where_we_have_no_answer_we_say_so_and_offer_to_ask_the_table():
    text = "what's the best strategy in this game?"
    assert read_reply(text, situation("idle")).doubt.cause is Cause.NO_ANSWER
    assert readings("idle", text) == [f"say {text}"]


@pytest.mark.parametrize(
    ("text", "move", "banter"),
    [
        ("I'll peek at 1 and 2. Hanna, I saw that!", "look 1 2", "Hanna, I saw that!"),
        ("Nice one Tom.\nattack", "attack", "Nice one Tom."),
        ("공격할게요! 다들 횃불 내주세요", "attack", "다들 횃불 내주세요"),
    ],
)
def test_banter_beside_a_move_is_a_second_reading(text, move, banter):
    assert readings("captain", text) == [move, f"{move} + say {banter}"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("attack", "Water. Will had it coming!"),
        ("attack", "I'd say torch"),
        ("first-chest", "French. Good luck to you all, suckers!"),
        ("early", "Attack. Hanna, I saw that!"),
        ("captain", "attack with the water. Hanna, I saw that!"),
    ],
)
def test_but_never_beside_a_secret(name, text):
    found = readings(name, text)
    assert found and not any("say" in each for each in found)


def test_unless_it_stood_after_say():
    assert readings("attack", "water. say Torch from me!") == ["vote water + say Torch from me!"]


def test_a_name_that_two_share_gives_both_readings():
    names = {1: "Ann", 2: "Bob Lee", 3: "Bob Day", 4: "Cy", 5: "Di", 6: "Ed"}
    assert readings("captain", "maroon Bob", names=names) == ["maroon 2", "maroon 3"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("captain", " \n ", Cause.EMPTY),
        ("captain", "Hello there", Cause.NOT_UNDERSTOOD),
        ("captain", "look at 1", Cause.INCOMPLETE),
        ("captain", "attack\n\nOops, wrong game", Cause.TAKEN_BACK),
        ("attack", "vote British wheel", Cause.NO_SUCH_CARD),
        ("stale", "I think water", Cause.LATE),
        ("captain", "psst Tom, I'm British too, don't tell the others", Cause.PRIVATE),
    ],
)
def test_a_refusal_has_its_cause(name, text, cause):
    reply = read_reply(text, situation(name))
    assert (reply.likely, reply.doubt.cause) == ((), cause)
