import pytest
from django.core.management import call_command

from games.common.errors import Refusal
from games.models import Player
from games.services.seating.friends import parse_friends

LA, SEOUL = "America/Los_Angeles", "Asia/Seoul"


@pytest.mark.parametrize(
    ("text", "friends"),
    [
        ("Sarah <s@x.org> Los Angeles", [("Sarah", LA, "")]),
        ("김민수 <m@x.org> Seoul Korean", [("김민수", SEOUL, "ko")]),
        ("민수 m@x.org (한국어, 서울)", [("민수", SEOUL, "ko")]),
        ("Min,m@x.org,Seoul,Korea,ko", [("Min", SEOUL, "ko")]),
        ("Al <a@x.org> LA, Sydney <s@x.org> 영어", [("Al", LA, ""), ("Sydney", "", "en")]),
        ("a@x.org\tAl\tSeoul\nb@x.org Korean", [("Al", SEOUL, ""), ("", "", "ko")]),
        ("a@x.org Sydney\nb@x.org John English", [("Sydney", "", ""), ("John English", "", "")]),
        ("a@x.org Asia/Seoul b@x.org, UTC", [("", SEOUL, ""), ("", "UTC", "")]),
        ('"Kim, Min" <m@x.org>; and Al <a@x.org>.', [("Kim, Min", "", ""), ("Al", "", "")]),
    ],
)
def test_a_place_and_a_language_follow_an_address(text, friends):
    assert [(each.person.name, *each[1:]) for each in parse_friends(text)] == friends


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Al <a@x.org> Narnia", "Narnia"),
        ("Al <a@x.org> (Narnia)", "Narnia"),
        ("Al <a@x.org> Seoul Klingon", "Klingon"),
        ("Al <a@x.org> Narnia Korean, Bo <b@x.org>", "Narnia"),
        ("Al <a@x.org> United States", "United States"),
        ("a@x.org Asia/Soul", "Asia/Soul"),
    ],
)
def test_a_word_that_is_not_understood_is_named(text, word):
    with pytest.raises(Refusal, match=f"“{word}”"):
        parse_friends(text)


def test_newgame_sets_only_what_nobody_has_chosen(db):
    Player.objects.create(email="a@x.org", time_zone=LA, language="en", has_chosen_language=True)
    call_command("newgame", "Al <a@x.org> Seoul Korean", "Bo <b@x.org> Seoul Korean")
    found = Player.objects.order_by("email").values_list("time_zone", "language")
    assert list(found) == [(LA, "en"), (SEOUL, "ko")]
