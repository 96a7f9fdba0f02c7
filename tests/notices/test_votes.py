"""Votes that nobody waits for: named with the call, repeated by an order, or asked ahead."""

import re

import pytest

from games.models import Player
from games.notices import topics
from games.services import outbox
from games.services.play import orders
from tests.support.order_links import Tap, given, offered_in
from tests.support.pages import markup, part, seated
from tests.support.post import html_of, kind_of

HAND = "cannon-british-skull water-french-wheel torch-french-wheel"


def lay(table, holder=1, **facts):
    return table.lay(hands={holder: HAND}, **facts)


def example(mail, after):
    return re.search(f"{after}: “(.*)”", mail.body)[1]


# The caller


def test_the_page_behind_a_call_asks_for_card_and_hold(table, post):
    lay(table)
    tap = Tap(post.last("ann", "turn"), "attack")
    assert re.findall(r'value="([^"]*)" checked', tap.words) == ["", ""]
    answers = re.findall(r'name="(then-\d)" value="(vote water[^"]*|stow french)"', tap.words)
    tap.press(**dict(answers))
    assert table.log == [(1, "attack", "page"), (1, "vote water-french-wheel", "order")]
    assert given(table, 1) == ["then vote water-french-wheel then stow french"]


def test_a_caller_who_waits_is_asked_for_the_hold_with_the_card(table, post):
    lay(table)
    Tap(post.last("ann", "turn"), "attack").press(**{"then-1": "", "then-2": ""})
    assert table.log == [(1, "attack", "page")]
    for seat, is_asked in ((1, True), (2, False)):
        page = markup(seated(table, seat).get(table.tenure(seat).get_absolute_url()))
        assert 'value="vote ' in page and ('value="stow french"' in page) == is_asked


def test_the_page_says_when_an_order_would_answer(table, post):
    lay(table)
    orders.give(table.tenure(1), "always vote cannon")
    words = Tap(post.last("ann", "turn"), "attack").words
    assert words.index("As my order says") < words.index("Ask me later")


def test_an_early_call_names_the_part_since_the_hand_may_change(table, post):
    lay(table, turn=5)
    outbox.tell(topics.Ahead(), seat=table.tenure(1))
    tap = Tap(post.last("ann", "ahead"), "attack")
    assert 'value="vote water"' in tap.words
    tap.press(**{"then-1": "vote water", "then-2": "stow british"})
    assert given(table, 1) == ["queue attack then vote water then stow british"]


@pytest.mark.parametrize(("language", "after"), [("en", "one reply"), ("ko", "낼 수 있어요")])
@pytest.mark.parametrize(("name", "seat"), [("ann", 1), ("bo", 2), ("cy", 3)])
def test_the_example_of_a_whole_call_is_understood(table, post, language, after, name, seat):
    Player.objects.update(language=language, time_zone="UTC", lessons="say")  # Earlier tips.
    post.new()
    lay(table, seat, roger=[1, 2], tortuga=[3], turn=seat)
    mail = post.last(name, "turn")
    post.reply(mail, example(mail, after))
    (_, call, _), (_, vote, via) = table.log[:2]
    assert (call, via) == (("attack", "mutiny", "brawl")[seat - 1], "order")
    assert seat > 1 or (vote.startswith("vote cannon") and " then stow " in given(table, 1)[0])


@pytest.mark.parametrize(
    ("language", "words"), [("en", "cannon, chest to the British"), ("ko", "대포, 상자는 영국에")]
)
def test_a_card_and_a_hold_in_one_reply_are_understood(table, post, language, words):
    Player.objects.update(language=language)
    lay(table).play(1, "attack", "reply")
    post.reply(post.last("ann", "turn"), words)
    assert table.log[-1] == (1, "vote cannon-british-skull", "reply")
    assert given(table, 1) == ["then stow british"]


@pytest.mark.parametrize(
    ("words", "then"),
    [
        ("attack with the cannon, chest to the French", "then vote cannon then stow french"),
        (
            "Attack with water and put the chest in the French hold.",
            "then vote water then stow french",
        ),
        ("attack, chest to the British", "then stow british"),
        ("attack with the British cannon", "then vote british-cannon"),
    ],
)
def test_a_hold_is_not_taken_for_a_flag(table, post, words, then):
    lay(table)
    post.reply(post.last("ann", "turn"), words)
    assert given(table, 1) == [then]


# The first vote


def test_a_first_vote_is_offered_once_as_an_order(table, post):
    lay(table, 2).play(1, "attack")
    post.reply(post.last("bo", "turn"), "water")
    receipt = post.one("bo", "receipt")
    assert receipt.body.index("The same next time?") > 200 and "water" not in receipt.subject
    assert "With no water in your hand, it plays torch, or else cannon." in receipt.body
    post.reply(receipt, "status")
    assert "The same next time?" not in post.one("bo").body
    Tap(receipt, "always vote water").press()
    assert given(table, 2) == ["always vote water"]


def test_the_page_offers_it_after_the_first_vote_of_a_kind_alone(table):
    client, here = seated(table, 2), table.tenure(2).get_absolute_url()
    for turn, call, order in ((1, "attack", "torch"), (1, "attack", ""), (2, "mutiny", "wheel")):
        lay(table, 2, turn=turn).play(turn, call)
        table.play(2, "vote torch-french-wheel")
        card = part(client.get(here), "same-again")
        assert re.findall(r'value="always vote (\w+)"', card) == [order] * bool(order)


def test_the_first_hold_is_offered_too(table, post):
    post.reply(post.last(table.tenure(table.decision.seat).name.lower(), "turn"), "french")
    assert "always stow french" in offered_in(post.one(kind="receipt"))


# Asked ahead


def ask(table, post, kinds=("attack", "mutiny")):
    post.new()
    outbox.tell(topics.VoteAhead(list(kinds)), seat=table.tenure(3))


def test_a_vote_asked_ahead_is_answered_by_a_tap_and_then_plays(table, post):
    ask(lay(table, 3), post)
    mail = post.one("cy", "notice")
    assert mail.subject.endswith("Choose your vote now")
    assert "Ann, your captain, may call an attack" in mail.body and "until you change" in mail.body
    assert "Bo, your first mate" in html_of(mail) and "cannon" not in mail.body[:200].lower()
    Tap(mail, "always vote water").press()
    table.play(1, "attack")
    assert table.log[-1] == (3, "vote water-french-wheel", "order")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("cannon", ["cannon"]),
        ("Hi!\nWater please.\n\nCy", ["water"]),
        ("대포", ["cannon"]),
        ("torch or else cannon, and skull", ["torch cannon", "skull"]),
        ("not the cannon", []),
        ("cannon?", []),
        ("british", []),
    ],
)
def test_a_plain_reply_gives_the_order(table, post, words, expected):
    ask(lay(table, 3), post)
    post.reply(post.one("cy"), words)
    assert given(table, 3) == [f"always vote {each}" for each in expected]
    assert post.one("cy")


def test_a_card_amid_other_words_is_read_back_and_never_offered_as_talk(table, post):
    ask(lay(table, 3), post)
    post.reply(post.one("cy"), "I reckon the cannon would be best for us")
    post.reply(post.one("cy", "confirm"), "yes")
    assert given(table, 3) == ["always vote cannon"] and not table.game.messages.exists()


def test_only_what_is_still_true_is_asked(table, post):
    ask(lay(table, 3), post, ["attack", "mutiny", "brawl"])
    orders.give(table.tenure(3), "always vote cannon")
    assert offered_in(post.one("cy")) == ["always vote skull", "always vote wheel"]
    ask(table, post)
    lay(table, roger=[1, 2], tortuga=[3])
    assert not post.new("cy")


def test_it_joins_a_mail_that_asks_for_a_turn(table, post):
    ask(lay(table, 3), post)
    outbox.tell(topics.Ahead(), seat=table.tenure(3))
    mail = post.one("cy")
    assert kind_of(mail) == "ahead" and "always vote skull" in offered_in(mail)
    post.reply(mail, "look 1 2\nskull")
    assert sorted(given(table, 3)) == ["always vote skull", "queue look 1 2"]


def test_beside_an_open_vote_a_bare_card_answers_that_vote(table, post):
    ask(lay(table, 3), post)
    table.play(1, "attack")
    mail = post.one("cy", "turn")
    assert "may call a mutiny" in mail.body and "may call an attack" not in mail.body
    post.reply(mail, "skull")
    assert not given(table, 3)
