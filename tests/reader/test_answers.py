import pytest

from games.reader.answers import LETTER, NO, NUMBER, POST, YES, Answer, read_answer
from games.reader.situation import Situation


def read(text):
    return read_answer(text, Situation(account_name="Ann Doe"))


@pytest.mark.parametrize(
    "text",
    [
        *["yes", "OK", "yep :)", "Yes, please!", "👍🏽", "That’s right, thanks"],
        *["네", "응", "ㅇㅇ", "맞아요~", "네네 감사합니다", "네 그렇게 해주세요", "넵 ㅋㅋ"],
        *["Hi Tortuga,\n\nyes\n\nCheers,\nAnn", "yes\nAnn", "yes\n\nAnn Doe\n+44 1632 960000"],
    ],
)
def test_a_yes(text):
    assert read(text) == Answer(YES)


@pytest.mark.parametrize(
    "text",
    [
        *["yes but later", "yes?", "ok no", "yes, if Bo agrees", "yesterday", "not ok", "네?"],
        *["네 근데 잠깐", "네덜란드", "thanks", "yes\nno wait", "yes\n\nAnn\nPS not yet", ""],
        *["yes\n\nThanks,\nAnn\nOn reflection, hold it", "yes\n\nApril Fools", "yeah, right"],
    ],
)
def test_no_plain_yes(text):
    assert read(text) != Answer(YES)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("b", Answer(LETTER, "B")),
        ("Yes, B please", Answer(LETTER, "B")),
        ("B로 할게요", Answer(LETTER, "B")),
        ("Number 2, please", Answer(NUMBER, "2")),
        ("２번이요", Answer(NUMBER, "2")),
        ("1 2", None),
        ("No thanks", Answer(NO)),
        ("아뇨", Answer(NO)),
        ("no, I meant look 1 4", Answer(NO, rest="look 1 4")),
        ("no attack", None),
        ("yes, say Ahoy", Answer(YES, rest="say Ahoy")),
        ("ugh. post it anyway", Answer(POST)),
    ],
)
def test_other_answers(text, answer):
    assert read(text) == answer
