"""What becomes of a turn that was chosen early."""

import pytest
from django.core import mail as django_mail

from games.common.errors import NotOpen
from games.models import Move
from games.notices import topics
from games.services import outbox
from games.services.play import orders
from games.services.play.early_choices import answer_ahead
from tests.support.order_links import Tap, given
from tests.support.pages import seated, words
from tests.support.tables import Table

ROW = ["pistol", "albatross", "atlantis", "cabin-fever", "facade"]


def choose(table, seat, text):
    orders.give(table.tenure(seat), f"queue {text}")


def outcomes(table, seat):
    return [each.outcome for each in table.tenure(seat).order_reports.all()]


def test_it_survives_a_change_of_place_unless_it_was_promised_not_to(table, post):
    table.lay()
    choose(table, 2, "look 1 2")
    choose(table, 3, "look 1 2")
    table.tenure(3).orders.update(needs_post=True)
    table.play(1, "maroon 2")
    assert table.log[-1] == (2, "look 1 2", "order") and outcomes(table, 3) == ["moved"]
    assert "your choice was still allowed" in post.last("bo").body


def test_it_lapses_as_soon_as_no_choice_is_legal(table):
    table.lay(roger=[1, 3, 2])
    choose(table, 3, "mutiny")
    table.play(1, "maroon 3")
    assert outcomes(table, 3) == ["moved"] and table.awaited == [(2, "action")]


@pytest.mark.parametrize(("first", "then"), [("mutiny", "maroon 3"), ("reveal 2", "reveal 2")])
def test_the_fallback_takes_over(table, first, then):
    table.lay(roger=[1, 3, 2], row=ROW)
    choose(table, 3, first)
    orders.add_fallback(table.tenure(3), "look 4 5")
    table.play(1, then)
    table.play(2, "look 1 2")
    assert table.log[-1] == (3, "look 4 5", "order")


def test_cabin_fever_drops_it_and_refuses_a_late_answer(table):
    table.lay(row=ROW)
    choose(table, 4, "attack")
    table.play(1, "reveal 4")
    table.play(1, "swap 4")
    assert outcomes(table, 4) == ["cabin-fever"]
    with pytest.raises(NotOpen, match="Cabin Fever has struck"):
        answer_ahead(table.tenure(4), "attack", 0, Move.Via.PAGE)


def test_a_forced_card_is_not_the_turn(table):
    table.lay(row=ROW).play(1, "force 4 2 3")
    table.play(4, "reveal 2")
    assert answer_ahead(table.tenure(4), "attack", 0, Move.Via.PAGE) is None
    assert given(table, 4) == ["queue attack"]


@pytest.mark.parametrize(
    ("level", "move", "is_told"),
    [
        ("daily", "move roger-boat", False),
        ("daily", "look 1 2", True),
        ("needed", "move roger-boat", True),
    ],
)
def test_a_choice_that_fires_gets_a_mail_only_if_that_is_needed(db, clock, level, move, is_told):
    table = Table(level=level).lay()
    player = table.player(2)
    player.gazette_at = table.decision.deadline if level == "daily" else None
    player.save()
    choose(table, 2, move)
    table.play(1, "look 1 2")
    assert outcomes(table, 2) == ["played"]
    assert table.tenure(2).owed.filter(topic="receipt").exists() == is_told


@pytest.mark.parametrize("by_tap", [False, True])
def test_a_change_of_score_offers_once_to_drop_it(table, post, clock, by_tap):
    table.lay(roger=[1, 2, 3], dutchman=[4], tortuga=[5], row=["stormy-seas", *ROW[1:]])
    post.new()
    choose(table, 4, "attack")
    score = table.view().score
    table.play(1, "reveal 1")
    assert table.view().score != score
    table.play(2, "look 1 2")
    assert table.tenure(4).owed.filter(topic="score-changed").count() == 1
    clock.advance(minutes=3)
    offer = post.one("di")
    assert "The score has changed" in offer.subject and "Attack" not in offer.body[:200]
    if by_tap:
        Tap(offer, "cancel queue").press()
    else:
        post.reply(offer, "drop it")
    assert given(table, 4) == []


def reported(table, post, seat, name):
    """What the seat's page says, and what its mails do."""
    client = seated(table, seat)
    page = words(client.get(client.here))
    outbox.tell(topics.Resent(), seat=table.tenure(seat))
    post.new()
    return page, " ".join(each.body for each in django_mail.outbox if name in each.to[0])


@pytest.mark.parametrize(
    ("change", "sentence", "left"),
    [
        (
            lambda table: choose(table, 4, "look 1 3"),
            "replaces all of the last one, which was: Look at slots 1 and 2. Failing that: Look",
            "queue look 1 3",
        ),
        (
            lambda table: table.play(1, "reveal 5"),
            "We dropped your fallback, because a card you picked has been turned over.",
            "queue look 1 2",
        ),
        (
            lambda table: table.play(1, "reveal 2"),
            "Your fallback takes the place of your first choice, because a card you picked",
            "queue look 4 5",
        ),
    ],
)
def test_a_choice_that_is_lost_is_reported(table, post, change, sentence, left):
    table.lay(row=ROW)
    choose(table, 4, "look 1 2 else look 4 5")
    change(table)
    assert given(table, 4) == [left]
    assert all(sentence in told for told in reported(table, post, 4, "di@"))


def test_a_fallback_that_is_played_says_why_the_first_choice_was_not(table, post):
    table.lay()
    choose(table, 2, "mutiny else look 4 5")
    table.play(1, "maroon 2")
    assert table.log[-1] == (2, "look 4 5", "order")
    sentence = "first choice, because you have moved or have a new role. That was: Call a mutiny."
    assert all(sentence in told for told in reported(table, post, 2, "bo@"))


def test_choosing_the_same_again_reports_nothing(table):
    table.lay()
    choose(table, 3, "look 1 2")
    choose(table, 3, "look 1 2 else look 4 5")
    assert given(table, 3) == ["queue look 1 2 else look 4 5"] and outcomes(table, 3) == []


def test_no_report_is_left_out_of_mail(table, post):
    table.lay()
    for move in ["reveal 5", *["look 1 2", "look 1 3"] * 8]:
        choose(table, 3, move)
    assert "which was: Reveal slot 5" in reported(table, post, 3, "cy@")[1]
