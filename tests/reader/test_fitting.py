from games.reader.ranker import Weights
from tests.support.situations import situation
from tools import ranker_examples, ranker_learner

EXAMPLES = ranker_examples.read()
TABLES = {
    (name, language): situation(name)
    for name in (*ranker_examples.PLAYING, "over", "invitation", "lobby")
    for language in ("en", "ko")
}


def test_a_seed_gives_the_same_weights_again():
    def fitted(seed):
        return ranker_learner.fit(
            ranker_examples.lessons(EXAMPLES[::500], TABLES, seed), seed
        ).dump()

    assert fitted(1) == fitted(1) != fitted(2)


def test_what_the_examples_mean_is_among_the_candidates():
    sample = [each for each in EXAMPLES[::40] if (each.situation, each.language) in TABLES]
    lost = [
        each
        for each in sample
        if not ranker_examples.lesson(each, TABLES[each.situation, each.language])
    ]
    assert len(sample) > 500 and len(lost) < 0.02 * len(sample), lost


def test_an_average_matches_classes_by_name_and_takes_a_missing_weight_for_nought():
    def weights(classes, *rows):
        return Weights(classes, [key << 24 | at << 8 | units + 128 for key, at, units in rows])

    first = weights(["talk", "attack"], (7, 0, 40), (7, 1, -10))
    second = weights(["attack", "talk"], (7, 1, 20), (9, 0, 6))
    mean = weights(["talk", "attack"], (7, 0, 30), (7, 1, -5), (9, 1, 3))
    assert ranker_learner.average([first, second]) == mean
