import pytest
from django.utils import translation

from games.presenters.text import talk
from games.reader.claims import claims_in, questions_in

NAMES = {1: "Ann", 2: "민수", 3: "Kraken", 4: "Parrot", 5: "따개비"}

SAW = """Kraken what did you see?
kraken, what did u see
hey @Kraken what'd you see in slot 3
What have you seen, Kraken?
Kraken, what's in slot 2?
Kraken: whats in 2 and 3?
@3 is 4 safe?
Kraken! Tell us what you saw.
what did you see? @kraken
I looked at 2, Kraken what did you see? 👀
Kraken did you see anything good?
so Kraken, which cards did you look at?
Kraken, have you seen the armada?
크라켄 뭐 봤어?
크라켄아 뭐봤어ㅋㅋ
크라켄님, 무슨 카드 보셨어요?
@Kraken 2번에 뭐 있어?
크라켄 2번 카드 뭐야?
Kraken은 뭘 봤나요
크라켄 3번 안전해?
뭐 봤어 크라켄?"""
SIDE = """@kraken which side are you on
are you british kraken?
Kraken are you French or British?
Kraken, whose side are you on?!
kraken what team r u on
Kraken, what’s your loyalty?
Kraken, are you on my side?
Kraken you french?
Kraken 어느 편이야?
크라켄 너 누구 편이야
크라켄님은 어느 나라예요?
크라켄 영국이야?
크라켄, 우리 편 맞지?
크라켄 영국이야 프랑스야?"""
TRUST = """Kraken, who do you trust?
who do u suspect kraken
Kraken do you trust Ann?
@Kraken do you trust me
Kraken, who's lying?
크라켄 누구 믿어?
@Kraken 누구를 믿어요?
크라켄님은 누구를 의심하세요
크라켄, 누가 수상해?
크라켄 민수 믿어?
크라켄 나 믿어?"""
OTHER = """Kraken?
Kraken, tell me a joke
kraken should I attack?
How are you, Kraken?
Kraken, you are French.
Kraken, I know what you saw
크라켄 오늘 기분 어때?
크라켄아, 도와줘"""
NEITHER = """Kraken saw the armada
Kraken is British
Is Kraken British?
What did Kraken see?
I wonder which side Kraken is on
I asked Kraken what did you see
Kraken lied. What did you see?
Ann, do you trust Kraken?
what did you see Kraken do?
What did you see?
Krakens what did you see?
크라켄 영국이야
크라켄이 무적함대 봤어
크라켄이 뭐 봤는지 모르겠어
크라켄 3번 안전해"""


def questions(text):
    return [each for each in questions_in(text, NAMES) if each[1] != "other"]


@pytest.mark.parametrize(("lines", "topic"), [(SAW, "saw"), (SIDE, "side"), (TRUST, "trust")])
def test_a_question_is_understood(lines, topic):
    assert [each for each in lines.splitlines() if questions(each) != [(3, topic)]] == []


def test_being_spoken_to_is_told_from_being_spoken_of():
    assert [
        each for each in OTHER.splitlines() if questions_in(each, NAMES) != [(3, "other")]
    ] == []
    assert [each for each in NEITHER.splitlines() if 3 in dict(questions_in(each, NAMES))] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kraken and Parrot, what did you see?", [(3, "saw"), (4, "saw")]),
        ("Kraken what did you see and which side are you on?", [(3, "saw"), (3, "side")]),
        ("Kraken, what did you see? Ann, are you French?", [(3, "saw"), (1, "side")]),
        ("Kraken saw it, Ann what did you see?", [(1, "saw")]),
        ("따개비야 뭐 봤어? 그리고 어느 편이야?", [(5, "saw"), (5, "side")]),
        ("Kraken what did you see? " * 50, [(3, "saw")]),
    ],
)
def test_each_question_goes_to_whoever_it_names(text, expected):
    assert questions(text) == expected


@pytest.mark.parametrize("text", ["I haven't looked yet", "저는 아무것도 안 봤어요"])
def test_people_can_claim_to_have_seen_nothing(text):
    assert [each.code for each in claims_in(text, NAMES)] == ["saw nothing"]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("seat", [3, 5])
def test_the_buttons_ask_what_they_say(language, seat):
    with translation.override(language):
        buttons = talk.bot_questions(NAMES[seat]).endings
    assert [questions(text) for text, _label in buttons] == [
        [(seat, "saw")],
        [(seat, "side")],
        [(seat, "trust")],
    ]
