import pytest
from django.utils import translation

from games.presenters.text.talk import claim_codes, claim_text
from games.reader.claims import claims_in
from games.services.accounts import preferences
from games.services.play import talk
from tests.support.pages import seated, words

NAMES = {1: "Tom Becker", 2: "김민수", 3: "Will", 4: "Bo Lee", 5: "Bo Day"}


def codes(text):
    return [claim.code for claim in claims_in(text, NAMES)]


@pytest.mark.parametrize(
    ("code", "texts"),
    {
        "i-am british": "I'm British|Trust me, I am British!|im a brit too 😇"
        "|저 영국이에요 ㅎㅎ|난 영국편",
        "i-am dutch": "I'm the Dutch|저는 네덜란드입니다",
        "vote skull": "vote skull|Everyone play skulls!|해골 내주세요|다들 해골 냅시다",
        "slot 3 safe": "3번은 안전해요|@Tom 3번은 안전해요 믿으세요|3 is safe, I promise"
        "|Card 3's fine",
        "slot 2 dangerous": "2 is not safe|don't touch slot 2|2번 절대 열지 마!!|2번 위험함",
        "slot 4 spanish-armada": "4 is the Armada|4번이 무적함대야|slot 4 is Spanish Armada",
        "seat 2 french": "Minsu is French|민수는 프랑스야|I think 김민수 is definitely French",
        "trust 1": "I trust Tom|톰 믿어요|저는 Tom을 믿습니다",
        "suspect 3": "Will is lying|don't trust Will|윌 수상해|I don't trust @Will",
    }.items(),
)
def test_a_plain_claim_is_found_in_either_language(code, texts):
    assert {text: codes(text) for text in texts.split("|")} == {t: [code] for t in texts.split("|")}


@pytest.mark.parametrize(
    "text",
    [
        *("I'm not British", "I'm British?", "If you are, I'm British", "I'm British. jk"),
        *("Will said, 3 is safe", "don't vote skull", "Bo is French", "Zed is French", "7 is safe"),
        *(
            "3번은 안전하지 않아요",
            "저 영국 아니에요",
            "3번 안전해요?",
            "해골 내지 마세요",
            "Trust me",
        ),
    ],
)
def test_anything_less_is_no_claim(text):
    assert codes(text) == []


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_stock_claim_reads_back_as_itself(language):
    with translation.override(language):
        worded = {code: claim_text(code, NAMES) for code in claim_codes(3)}
    assert {text: code for code, text in worded.items() if codes(text) != [code]} == {}


def test_a_claim_crosses_languages_by_mail_on_the_page_and_in_the_api(table, post, client):
    preferences.set_language(table.player(3), "ko")
    post.new()
    talk.say(table.tenure(1), "3번은 안전해요")
    talk.say(table.tenure(1), "Trust me, I'm British")
    for seat, name, glossed, needless in (
        (2, "bo", "Slot 3 is safe.", "I am British."),
        (3, "cy", "저는 영국 편이에요.", "3번 카드는 안전해요."),
    ):
        post.reply(post.last(name), "status")
        page = seated(table, seat)
        headers = {"Authorization": f"Bearer {table.token(seat)}"}
        answer = client.get("/api/v1/seat/chat", headers=headers).json()
        assert [each["claims"] for each in answer] == [["slot 3 safe"], ["i-am british"]]
        said = post.last(name).body.partition("3번은 안전해요")[2].partition("\n\n")[0]
        for text in (said, words(page.get(page.here + "talk/")).partition("3번은")[2], str(answer)):
            assert glossed in text and needless not in text


@pytest.mark.parametrize(
    "text",
    [
        "저 영국이고 1번은 피스톨, 3번은 흑점이에요",
        "저 영국이에요 1번은 피스톨이고 3번은 흑점",
        "I'm British and 1 is a pistol, 3 is the Black Spot",
    ],
)
def test_a_line_may_hold_several(text):
    assert codes(text) == ["i-am british", "slot 1 pistol", "slot 3 black-spot"]


def test_a_claim_may_be_about_two_slots_or_have_a_flourish():
    assert codes("1 and 2 are both safe") == ["slot 1 safe", "slot 2 safe"]
    assert codes("에이 저 프랑스예요 ㅋㅋ") == ["i-am french"]
