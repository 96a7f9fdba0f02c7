from zoneinfo import ZoneInfo

import pytest

from games import languages
from games.common.parsing.text import fold
from games.common.parsing.tongues import read_language
from games.common.parsing.zones import read_zone, zones_in

ZONES = {
    "Asia/Seoul": "Asia/Seoul|asia / seoul|SEOUL|서울|South Korea|대한민국|KST"
    "|Seoul, Korea|한국 시간",
    "America/Los_Angeles": "Los Angeles|los_angeles|LA|L.A.|Pacific time|로스앤젤레스|미국 서부",
    "America/New_York": "EST|New York|뉴욕",
    "America/Sao_Paulo": "São Paulo|sao paulo|Brazil",
    "America/Mexico_City": "멕시코시티",
    "Europe/Berlin": "Germany|독일",
    "Europe/Paris": "France|파리",
    "Europe/London": "the UK",
    "US/Pacific": "US/Pacific",
    "Etc/GMT-9": "UTC+9|gmt + 09:00|Etc/GMT-9",
    "Etc/GMT+5": "UTC-5",
    "UTC": "utc",
    None: "|Mars|United States|호주|Georgia|Paris, Texas|UTC+5:30|UTC+99|Factory|Seoul attack",
}


@pytest.mark.parametrize(
    ("text", "zone"), [(text, zone) for zone, texts in ZONES.items() for text in texts.split("|")]
)
def test_a_zone(text, zone):
    assert read_zone(text) == zone


def test_every_nickname_gives_its_zone():
    for data in languages.data("zones").values():
        for zone, names in data["places"].items():
            assert {read_zone(name) for name in languages.split(names)} == {ZoneInfo(zone).key}


@pytest.mark.parametrize(
    ("text", "words", "zone"),
    [
        ("I'm in LA, not UTC", "la", "America/Los_Angeles"),
        ("저 지금 뉴욕에 있어요", "뉴욕", "America/New_York"),
        ("UTC 말고 하노이예요", "하노이", "Asia/Ho_Chi_Minh"),
        ("LA에 살아요", "la", "America/Los_Angeles"),
        ("미국 동부에 살아요", "미국 동부", "America/New_York"),
        ("Greetings from New York City!", "new york city", "America/New_York"),
        ("use America/Los_Angeles please", "america/los_angeles", "America/Los_Angeles"),
        ("I'm on UTC+9 now", "utc+9", "Etc/GMT-9"),
        ("Sofia, I live in Sydney", "sydney", "Australia/Sydney"),
    ],
)
def test_a_place_in_prose(text, words, zone):
    text = fold(text)
    assert [(text[start:end], each) for start, end, each in zones_in(text)] == [(words, zone)]


@pytest.mark.parametrize(
    "text",
    [
        "wake me up",
        "nice one",
        "the card in the center",
        "happy easter",
        "maroon jordan",
        "ooh la la",
        "time to go",
        "i'm with france",
        "가자 공격",
        "저 놈이 영국이야",
        "다른 수단이 없다",
    ],
)
def test_everyday_words_are_no_places(text):
    assert zones_in(text) == []


def test_a_language():
    assert {read_language(name) for name in ["ko", "KO_kr", "kr", "Korean", "한국어", "한글"]} == {
        "ko"
    }
    assert {read_language(name) for name in ["en", "en-GB", "English", "영어"]} == {"en"}
    assert read_language("French") is read_language("") is None
