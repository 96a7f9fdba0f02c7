"""Choosing a turn by reply before it has come."""

import pytest

from games.models import Player
from games.notices import topics
from games.services import outbox
from tests.support.order_links import Tap, given, offered_in
from tests.support.post import kind_of


@pytest.fixture
def ask(table, post):
    """Ann is to move, and Di, who captains the Dutchman, is asked early."""
    table.lay(row=["pistol", "albatross", "atlantis", "scurvy", "facade"])
    post.new()
    outbox.tell(topics.Ahead(), seat=table.tenure(4))
    return post.one("di", "ahead")


def answer(post, mail, text):
    post.reply(mail, text)
    return post.last("di")


def pass_turns(table, *seats):
    for seat in seats:
        table.play(seat, "look 1 2")


PLAIN = {
    "attack": "attack",
    "look at 1 and 3": "look 1 3",
    "reveal 2, otherwise look at 4 and 5": "reveal 2 else look 4 5",
    "Reveal 3\nIf I can't, look at 4 and 5\n\nDi": "reveal 3 else look 4 5",
    "when it's my turn, maroon Ed": "maroon 5",
    "attack with the cannon, chest to british": "attack then vote cannon then stow british",
    "4번 깔게요": "reveal 4",
    "제 차례 되면 공격할게요": "attack",
    "2번 공개, 안 되면 4번 5번 볼게요": "reveal 2 else look 4 5",
}


def test_a_plain_move_is_kept(table, post, ask):
    Player.objects.update(has_chosen_language=True)
    for text, kept in PLAIN.items():
        post.reply(ask, text)
        assert given(table, 4) == [f"queue {kept}"], text
    assert table.tenure(4).orders.get().score == list(table.view().score)
    receipt = post.last("di")
    assert kind_of(receipt) == "receipt" and "we will play" in receipt.body
    assert "we will play" not in receipt.body[:200]
    assert receipt.body.count("we will play") == 1


def test_the_receipt_takes_a_change_a_fallback_and_a_drop(table, post, ask):
    receipt = answer(post, answer(post, ask, "attack"), "reveal 2")
    receipt = answer(post, receipt, "otherwise attack")
    assert given(table, 4) == ["queue reveal 2 else attack"]
    assert "we will still play" in answer(post, receipt, "mutiny").body
    assert given(table, 4) == ["queue reveal 2 else attack"]
    for words in ("cancel", "Drop it!", "never mind", "취소할게요"):
        post.reply(ask, "attack")
        assert given(table, 4) == ["queue attack"]
        post.reply(receipt, words)
        assert given(table, 4) == []


def test_a_fallback_is_added_as_the_receipt_says_and_stays_early(table, post, ask):
    receipt = answer(post, ask, "reveal 2")
    assert "begin with “otherwise”" in receipt.body
    fallbacks = {"otherwise attack": "attack", "fallback look at cards 1 and 3": "look 1 3"}
    for words, kept in fallbacks.items():
        answer(post, answer(post, ask, "reveal 2"), words)
        assert given(table, 4) == [f"queue reveal 2 else {kept}"]
        assert table.tenure(4).orders.get().score == list(table.view().score)


@pytest.mark.parametrize("has_come", [False, True])
def test_a_likely_move_is_read_back(table, post, ask, has_come):
    read_back = answer(post, ask, "I think I'll attack this time")
    assert kind_of(read_back) == "confirm" and given(table, 4) == []
    pass_turns(table, *([1, 2, 3] if has_come else [1]))
    answer(post, read_back, "yes")
    assert ((4, "attack", "reply") in table.log) == has_come
    assert given(table, 4) == ([] if has_come else ["queue attack"])


def test_a_refusal_gives_the_choices_again(table, post, ask):
    again = answer(post, ask, "mutiny")
    assert kind_of(again) == "ahead" and "attack" in offered_in(again) and given(table, 4) == []
    answer(post, again, "attack")
    assert given(table, 4) == ["queue attack"]


def test_it_is_played_if_the_turn_has_come_and_never_on_a_later_one(table, post, ask):
    pass_turns(table, 1, 2, 3)
    answer(post, ask, "mutiny, otherwise look at 4 and 5")
    assert table.log[-1] == (4, "look 4 5", "reply")
    for passing in ([], [5, 1, 2, 3]):
        pass_turns(table, *passing)
        before = table.log
        assert "has been played already" in answer(post, ask, "attack").body
        assert table.log == before and given(table, 4) == []


def test_a_replaced_card_is_refused_once(table, post, ask):
    table.play(1, "reveal 2")
    again = answer(post, ask, "reveal 2")
    assert "Card 2 has been replaced" in again.body and given(table, 4) == []
    answer(post, again, "reveal 2")
    assert given(table, 4) == ["queue reveal 2"]


def test_talk_is_not_cut_at_an_otherwise(table, post, ask):
    answer(post, ask, "attack\nsay help me, otherwise look at 1 and 2")
    assert given(table, 4) == ["queue attack"]
    assert table.game.messages.get().text == "help me, otherwise look at 1 and 2"


def test_early_asks_can_be_turned_off_without_stopping_mail(table, post, ask):
    for text in (
        "ask early off",
        "stop asking me early",
        "Please stop asking me early, thanks!",
        "stop emailing me early",
        "미리 묻지 마세요",
    ):
        assert kind_of(answer(post, ask, text)) != "confirm", text
        assert not table.player(4).wants_early_asks and table.player(4).takes_mail
        post.reply(ask, "ask early on")
        assert table.player(4).wants_early_asks


def test_words_about_asking_someone_else_early_change_nothing(table, post, ask):
    for text in ("don't ask Ed early", "stop asking me early?", "Ed said stop asking me early"):
        answer(post, ask, text)
        assert table.player(4).wants_early_asks and table.player(4).takes_mail, text


def test_a_call_keeps_its_card_and_hold_early_and_on_time(table, post, ask):
    answer(post, ask, "attack, then cannon, then British")
    assert given(table, 4) == ["queue attack then vote cannon then stow british"]
    answer(post, ask, "drop it")
    pass_turns(table, 1, 2, 3)
    answer(post, post.last("di", "turn"), "대포로 공격하고 보물은 영국에")
    assert (4, "attack", "reply") in table.log
    assert any("stow british" in each for each in given(table, 4))


def test_a_forced_card_closes_neither_a_button_nor_a_reply(table, post, ask):
    table.play(1, "force 4 2 3")
    table.play(4, "reveal 2")
    Tap(ask, "maroon 5").press()
    assert given(table, 4) == ["queue maroon 5"]
    answer(post, ask, "attack")
    assert given(table, 4) == ["queue attack"]


def test_cabin_fever_closes_a_vote_asked_ahead_to_words_and_buttons_alike(table, post):
    table.lay(row="cabin-fever pistol")
    post.new()
    outbox.tell(topics.VoteAhead(["attack"]), seat=table.tenure(3))
    mail = post.one("cy", "notice")
    post.reply(mail, "I think cannon would be best for me")
    read_back = post.last("cy", "confirm")
    table.play(1, "reveal 1")
    table.play(1, "swap 3")
    assert "Cabin Fever has struck you" in Tap(mail, "always vote cannon").words
    for answered, text in ((read_back, "yes"), (mail, "cannon"), (mail, "always vote cannon")):
        post.reply(answered, text)
        refusal = post.last("cy")
        assert "Cabin Fever has struck you" in refusal.body and given(table, 3) == [], text
    post.reply(refusal, "always vote cannon")
    assert given(table, 3) == ["always vote cannon"]
