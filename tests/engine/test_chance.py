from collections import Counter

from engine.chance import shuffled


def test_every_order_is_about_as_likely():
    orders = Counter(shuffled("abcd", "seed", counter) for counter in range(12000))
    assert len(orders) == 24
    assert 420 < min(orders.values()) < max(orders.values()) < 580


def test_the_seed_and_the_counter_do_not_run_together():
    assert shuffled(range(20), "1", 11) != shuffled(range(20), "11", 1)
