"""A call is never read without the card and the hold that were written with it."""

import pytest

from games.replies.command_table import KNOWN
from games.replies.grammar.reply import read_reply
from games.replies.grammar.situation import Situation

TURN = Situation(
    kind="action",
    legal=("attack", "mutiny", "brawl", "look 1 2", "shift british", "shift french"),
    names={1: "Ann", 2: "Bo"},
    seat=1,
)
WHOLE = "attack then vote cannon then stow british"


def written(plan):
    return " then ".join([plan.choice.move, *plan.follow_ups]) if plan.choice else None


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("반란, 해골", "mutiny then vote skull"),
        ("Mutiny, skull. Sorry Bo", "mutiny then vote skull"),
        ("attack, then cannon, then British", WHOLE),
        ("attack\ncannon\nBritish", WHOLE),
        ("대포로 공격하고 보물은 영국에", WHOLE),
        ("공격, 대포, 영국", WHOLE),
        ("영국 깃발로 난투", "brawl then vote british"),
        ("brawl, French", "brawl then vote french"),
    ],
)
def test_card_and_hold_are_kept(text, meant):
    assert written(read_reply(text, TURN, KNOWN)) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I think I'll attack with the cannon, chest to the British", WHOLE),
        ("maybe attack, cannon, British", WHOLE),
        ("영국 깃발로 난투할까 봐요", "brawl then vote british"),
    ],
)
def test_they_are_read_back_with_a_likely_call(text, meant):
    assert meant in map(written, read_reply(text, TURN, KNOWN).likely)


@pytest.mark.parametrize("text", ["attack, skull", "attack, cannon, water", "mutiny, British"])
def test_a_card_that_does_not_fit_stops_the_call(text):
    reply = read_reply(text, TURN, KNOWN)
    assert not reply.choice and (reply.likely or reply.doubt)


@pytest.mark.parametrize("text", ["attack the French", "attack, not cannon", "attack, cannon?"])
def test_a_mere_mention_seals_nothing(text):
    assert not read_reply(text, TURN, KNOWN).follow_ups
