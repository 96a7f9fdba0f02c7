"""The benchmark of replies must see a fault when there is one."""

from unittest import mock

import pytest

from bench.examiner import marks, sitting
from bench.examiner.rows import parse_row
from bench.examiner.situations import build


def test_it_counts_a_wrong_move_a_leak_and_a_silence(post, clock):
    scene = build("attack", "en")

    def marked(*cells):
        row = parse_row("\t".join(["attack", "en", *cells]))
        return row, marks.mark(row, *sitting.sit(scene, row, clock.jump))

    bluff = "vote water\\nsay Good luck to all"
    right = marked(bluff, "vote water-* + talk", "good luck", "water")
    wrong = marked("vote water", "vote torch-*")
    leak = marked(bluff, "vote water-* + talk", "", "good luck")
    with mock.patch.object(sitting.intake, "receive_raw"):
        silence = marked("vote water", "vote water-*")

    played = {marks.AT_ONCE, marks.WITH_YES}
    assert (right[1], wrong[1]) == (played, {"wrong move"})
    assert (leak[1], silence[1]) == (played | {"leak"}, {"silence"})
    table = marks.table([right, wrong, leak, silence])
    for line in ["Played at once | 2 (50%)", "Wrong moves | 1", "Leaks | 1", "Silences | 1"]:
        assert line in table
    with pytest.raises(ValueError, match="not legal"):
        marked("mutiny", "mutiny")


def test_it_tells_a_yes_to_a_move_from_a_yes_to_talk():
    row = parse_row("attack\ten\twater, to spite him\tvote water-*\t\tspite")
    asked = sitting.Seen([], "", "a mail", is_refused=False)

    def after_yes(deeds, posted=""):
        return marks.mark(row, asked, sitting.Seen(deeds, posted, "a mail", is_refused=False))

    assert after_yes(["vote water-french-skull"]) == {marks.WITH_YES}
    assert after_yes(["vote torch-french-wheel"]) == {"wrong read-back"}
    assert after_yes(["talk"], row.text) == {"wrong read-back"}
    assert "leak" in after_yes(["vote water-french-skull", "talk"], "to spite him")


@pytest.mark.parametrize(
    ("situation", "text", "deed"),
    [
        ("talk", "Count on me", "talk"),
        ("whisper", "whisper Hanna So am I", "whisper"),
        ("early", "attack", "order queue attack"),
        ("read-back", "yes", "reveal 1"),
    ],
)
def test_it_sees_a_deed_and_that_words_under_the_quote_hold_it_up(
    post, clock, situation, text, deed
):
    scene = build(situation, "en")

    def done(typed):
        row = parse_row(f"{situation}\ten\t{typed}\t{deed}")
        return sitting.sit(scene, row, clock.jump)[0].deeds

    assert done(text) == [deed]
    assert done(f"{text}\\n[QUOTE]\\nScrub that") == []
