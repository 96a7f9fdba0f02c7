import random

import pytest

import engine
from games.common.errors import BadMove, Refusal
from games.orders import choosing
from games.orders.notation import Kind
from games.presenters.text import order_suggestions
from games.selectors.orders import orders_of
from games.selectors.verification import faults
from games.services.locks import locked
from games.services.play import moves, orders, talk
from games.services.seating import seats
from games.worker import sweep
from tests.engine.tables import CANNON, TORCH, WATER
from tests.support.post import kind_of
from tests.support.tables import Table

MIXED = f"{CANNON} {TORCH} {WATER}"


def give(table, seat, *texts):
    for text in texts:
        orders.give(table.tenure(seat), text)


def outcomes(table, seat):
    return [each.outcome for each in table.tenure(seat).order_reports.all()]


def by_order(table):
    return [(seat, move) for seat, move, via in table.log if via == "order"]


def test_follow_ups_see_an_attack_through(table):
    table.lay(roger=[1, 2], dutchman=[3, 4, 5], hands={1: MIXED, 2: TORCH}, top=TORCH)
    give(table, 2, "always vote torch")
    table.play(1, "attack then vote cannon then stow french")
    assert by_order(table) == [(1, f"vote {CANNON}"), (2, f"vote {TORCH}"), (1, "stow french")]
    assert table.awaited == [(2, "action")] and not orders_of(table.tenure(1))


def test_an_unused_follow_up_does_not_outlive_its_action(table):
    table.lay().play(1, "look 1 2 then vote cannon")
    assert not orders_of(table.tenure(1))


@pytest.mark.parametrize("move", ["attack then dance", "brawl then vote british"])
def test_a_sealed_move_is_taken_whole_or_not_at_all(table, move):
    with pytest.raises(BadMove):
        table.lay().play(1, move)
    assert table.log == [] and not orders_of(table.tenure(1))


def test_an_action_after_then_is_the_next_turn(db, clock):
    table = Table(people=2).lay(roger=[1], dutchman=[2])
    table.play(1, "look 1 2 then look 3 4")
    assert table.awaited == [(2, "action")]


@pytest.mark.parametrize(
    ("hand", "played"),
    [
        (MIXED, CANNON),
        (f"{WATER} {WATER} {TORCH}", TORCH),
        (f"{WATER} {WATER} water-british-wheel", "water"),
    ],
)
def test_a_vote_order_fires_whatever_the_hand(table, hand, played):
    table.lay(hands={2: hand})
    give(table, 2, "always vote cannon")
    table.play(1, "attack")
    assert by_order(table)[0][1].startswith(f"vote {played}")
    assert Kind.ATTACK in orders_of(table.tenure(2))


def test_nobody_is_mailed_a_question_that_their_order_answers(table, post):
    table.lay()
    post.new()
    give(table, 2, "always vote water")
    with locked(table.pk) as game:  # Not through the door, so the sweep must hear the orders.
        moves.play(game, table.tenure(1), "attack", table.decision.number, "api")
    assert sorted(mail.to[0][:2] for mail in post.new()) == ["an", "cy"]
    table.play_until("action")
    assert "Your order played: Play " in post.last("bo").body


def test_a_forced_card_is_chosen_by_what_has_been_seen(table):
    table.lay(row="black-spot pistol", turn=5).play(5, "look 1 3")
    give(table, 5, "always reveal safest")
    table.play(1, "force 5 1 2")
    assert by_order(table) == [(5, "reveal 2")]


def test_a_forced_card_is_asked_in_person_once_it_may_be_the_armada(table):
    table.lay(row="pistol spanish-armada albatross", deck="")
    give(table, 5, "always reveal safest")
    table.play(1, "force 5 1 3")
    assert table.awaited == [(5, "forced")]


def test_stow_and_fountain_orders(table):
    table.lay(holds={2: "fountain-of-youth"})
    give(table, 2, "always fountain")
    table.play(1, "maroon 2")
    table.lay(
        roger=[1],
        dutchman=[2, 3, 4, 5],
        hands={1: CANNON},
        top=TORCH,
        chests={"roger": (2, 1), "dutchman": (1, 2)},
    )
    give(table, 1, "always stow british")
    table.play(1, "attack then vote cannon")
    assert [by_order(table)[n] for n in (0, -1)] == [(2, "fountain"), (1, "steal french british")]


def test_atlantis_jumps_before_the_named_players_own_order(table):
    table.lay(holds={3: "atlantis"})
    give(table, 3, "atlantis before 2")
    give(table, 2, "queue look 1 2")
    table.play(1, "look 1 2")
    assert by_order(table) == [(3, "atlantis"), (2, "look 1 2")]
    assert table.tenure(2).order_reports.get().had_moved  # Bo is cabin boy as well now.


def test_a_queued_turn_plays_and_its_receipt_tells_of_it(table, post):
    table.lay()
    post.new()
    give(table, 2, "queue mutiny then vote skull else look 1 2")
    table.play(1, "look 1 2")
    assert [move.split()[0] for _, move in by_order(table)] == ["mutiny", "vote"]
    receipt = post.one("bo")
    assert kind_of(receipt) == "receipt" and "You called a mutiny" in receipt.body
    assert "Your order played: " in receipt.body and "* Always vote skull" in receipt.body


@pytest.mark.parametrize(
    ("queued", "move", "outcome"),
    [
        ("mutiny", "maroon 2", "moved"),
        ("force 3 1 2", "reveal 2", "card-gone"),
        ("look 1 2", "reveal 1", "card-gone"),
        ("move roger-boat", "move roger-boat", "moved"),
    ],
)
def test_a_queued_turn_is_dropped_and_its_player_asked(table, queued, move, outcome):
    table.lay(row="albatross")
    give(table, 2, f"queue {queued}")
    table.play(1, move)
    assert (outcomes(table, 2), table.awaited) == ([outcome], [(2, "action")])


def test_the_fallback_plays_when_the_first_choice_cannot(table):
    table.lay(roger=[3, 4, 5], dutchman=[], tortuga=[2, 1], row="albatross")
    give(table, 2, "queue move roger-boat else reveal 1")
    give(table, 3, "queue look 1 2 else look 4 5")
    table.play(1, "move roger-boat")
    assert by_order(table) == [(2, "reveal 1"), (3, "look 4 5")]


def test_a_turn_that_is_no_longer_legal_is_dropped(table):
    table.lay(roger=[3, 4, 5], dutchman=[], tortuga=[2, 1])
    give(table, 2, "queue move roger-boat")
    table.play(1, "move roger-boat")
    assert outcomes(table, 2) == ["illegal"]


def test_no_turn_queued_before_the_armada_came_is_played_after(table):
    table.lay(row="albatross pistol pistol pistol albatross", deck="spanish-armada")
    give(table, 2, "queue mutiny")
    table.play(1, "reveal 1")
    assert outcomes(table, 2) == ["endgame"]


def test_being_spoken_to_drops_a_turn_only_if_asked(table):
    table.lay()
    give(table, 2, "queue mutiny unless spoken to")
    give(table, 3, "queue look 1 2")
    talk.say(table.tenure(1), "@Bo @Cy wait")
    assert (outcomes(table, 2), outcomes(table, 3)) == (["spoken-to"], [])


def test_cabin_fever_clears_both_players_orders_even_between_allies(table):
    table.lay(row="cabin-fever")
    for seat in (1, 2, 3):
        give(table, seat, "always stow british")
    table.play(1, "reveal 1 then swap 3")
    assert [bool(orders_of(table.tenure(seat))) for seat in (1, 2, 3)] == [False, True, False]


def test_an_order_can_be_changed_and_withdrawn(table):
    table.lay()
    give(table, 2, "always vote skull", "always vote wheel", "queue mutiny")
    orders.withdraw(table.tenure(2), Kind.QUEUE)
    assert [str(each) for each in orders_of(table.tenure(2)).values()] == ["always vote wheel"]


def test_a_new_holder_starts_with_no_orders(table):
    give(table, 2, "always vote skull")
    seats.leave(table.tenure(2))
    assert not table.game.orders.exists()


@pytest.mark.parametrize(
    ("seat", "text", "why"),
    [
        (2, "queue attack", "captain"),
        (1, "queue attack", "your turn now"),
        (2, "atlantis before 1", "Atlantis"),
        (2, "always vote skull cannon", "not an order"),
        (2, "queue look 1 2 then attack", "not an order"),
        (2, "then shoot 3", "nothing to follow"),
    ],
)
def test_an_order_that_cannot_work_is_refused(table, seat, text, why):
    with pytest.raises(Refusal, match=why):
        give(table.lay(), seat, text)


@pytest.mark.parametrize("seed", range(3))
def test_with_orders_everywhere_one_move_sets_off_at_most_a_round(db, clock, seed):
    table, rng = Table(seed=seed), random.Random(seed)
    names = dict.fromkeys(range(1, 6), "x")
    for _ in range(25):
        if not table.decisions:
            break
        for seat in names:
            view = table.view(seat)
            turns = [] if view.decision else choosing.plannable(view)
            for move in [each for each in turns if each.verb in ("attack", "look")][-1:]:
                give(table, seat, f"queue {move}")
            for kind in ("attack", "stow"):
                give(table, seat, str(rng.choice(order_suggestions.presets(kind, view))))
        before, seat = len(table.log), table.decision.seat
        table.play(seat, rng.choice(table.moves(seat)))
        turns = [
            seat
            for seat, move, _ in table.log[before + 1 :]
            if move.split()[0] in set(engine.moves.ACTIONS) - {"reveal"}
        ]
        assert len(turns) == len(set(turns))
    sweep.tick()
    assert len(by_order(table)) > 20 and [fault for _, fault in faults()] == [""]
