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
