"""Every kind of event, told to the one who did it, the one it was done to, and an onlooker."""

import re
from dataclasses import fields
from itertools import product

import pytest
from django.utils import translation

from engine import events as e
from engine.board import Place
from engine.cards import EventCard, Nation, VoteCard, VoteKind, Winner
from engine.frames import Cause
from games.common.text import fill
from games.presenters.text import terms
from games.presenters.text.events import cards_named, is_named, sentence
from games.presenters.text.headlines import subject_news, weight

NAMES = {1: "Ann", 2: "Bo", 3: "Cy", 4: "Di"}
HAND = (VoteCard.CANNON_BRITISH_SKULL, VoteCard.TORCH_FRENCH_WHEEL)
VALUES = {
    "seat": [1], "target": [2, 1], "by": [2], "roger": [(1, 2)], "dutchman": [(3, 4)],
    "crew": [(1, 2)], "line": [(1, 2)], "voters": [(1, 2)], "excused": [()],
    "abstained": [(), (2,)], "doubled": [(1,)], "cause": list(Cause), "kind": list(VoteKind),
    "won": [True, False], "binding": [True, False], "chests": [0, 2], "slot": [1],
    "slots": [(1, 3)], "place": [Place.ROGER], "ship": [Place.ROGER], "origin": [Place.DUTCHMAN],
    "boat": [Place.ROGER_BOAT], "nation": [Nation.FRENCH], "taken_from": [Nation.BRITISH],
    "loyalty": [Nation.FRENCH], "loyalties": [()], "winner": [Winner.FRENCH], "british": [1],
    "french": [3], "hand": [HAND], "deck": [HAND], "played": [HAND, ()], "cards": [HAND],
    "card": [EventCard.ATLANTIS],
}  # fmt: skip
OWN_VALUES = {
    (e.Saw, "cards"): [(EventCard.PISTOL, EventCard.ATLANTIS)],
    (e.Drew, "card"): [HAND[0]],
}
KINDS = [
    kind
    for kind in vars(e).values()
    if isinstance(kind, type) and issubclass(kind, e.Event) and kind not in (e.Event, e.Secret)
]
BAD_GRAMMAR = {
    "en": r"(?i:\byou (is|was|has|holds)\b|\byou’s|\bof you\b|captain you|you, who|^you.* their )"
    r"|(^|\. )you\b|[a-z,] You\b",
    "ko": r"당신|나가 |나의 |나이 |선장 내가|[a-z]{3} [a-z]{3}",
}


def examples(kind):
    options = [OWN_VALUES.get((kind, each.name), VALUES[each.name]) for each in fields(kind)]
    return [kind(*values) for values in product(*options)]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_reader_is_never_named_and_the_grammar_holds(kind, language):
    for event, reader in product(examples(kind), NAMES):
        if not event.seen_by(reader):
            continue
        with translation.override(language):
            plain, told = sentence(event, NAMES), sentence(event, NAMES, reader)
            news = subject_news([event], NAMES, reader)
        assert bool(told) == bool(plain)
        assert bool(news) == (event.audience is None) and not news.endswith(".") and len(news) < 45
        for text in (told, news):
            assert not re.search(rf"{NAMES[reader]}(?![a-z])|[{{\[]", text)
            assert not re.search(BAD_GRAMMAR[language], text), text
        if not is_named(event, reader) and kind is not e.VoteCounted:
            assert told == plain


@pytest.mark.parametrize(
    ("event", "reader", "english", "korean"),
    [
        (e.Looked(1, (1, 3)), 1, "You looked at slots 1 and 3.", "내가 1번과 3번 카드를 봤어요."),
        (e.Redealt(1, 2), 2, "Ann dealt you a new hand.", "Ann이 나에게 새 손패를 줬어요."),
        (
            e.LineShuffled(1, Place.TORTUGA, (1, 2, 3)),
            2,
            "The new order on Tortuga is Ann, you and Cy.",
            "토르투가의 줄이 Ann, 나와 Cy 순으로 바뀌었어요.",
        ),
    ],
)
def test_whole_sentences(event, reader, english, korean):
    assert sentence(event, NAMES, reader) == english
    with translation.override("ko"):
        assert sentence(event, NAMES, reader) == korean


def test_a_name_is_never_taken_for_the_pronoun():
    assert sentence(e.LetterKept(1), {1: "you"}, 2).startswith("you kept")
    assert terms.people([2, 1], NAMES, 1) == "you and Bo"
    with translation.override("ko"):
        assert sentence(e.LetterKept(1), {1: "한나"}, 2).startswith("한나가 ")


@pytest.mark.parametrize(("name", "said"), [("Will Park", "Will Park이"), ("Mark", "Mark가")])
def test_particles_follow_the_sound_of_a_latin_name(name, said):
    assert fill("{who}[이/가]", who=name) == said


def test_a_private_event_weighs_nothing_but_names_its_cards():
    saw = e.Saw(1, (1, 2), (EventCard.PISTOL, EventCard.SPANISH_ARMADA))
    assert weight(saw, 1) == 0 < weight(e.TurnBegan(1), 1)
    assert cards_named([e.Revealed(2, 3, EventCard.PISTOL), saw]) == list(saw.cards)


def test_only_a_voter_is_told_the_whole_cards():
    vote = e.VoteCounted(VoteKind.ATTACK, 1, Place.ROGER, (1,), HAND, (), (), True, None)
    voter, onlooker = sentence(vote, NAMES, 1), sentence(vote, NAMES, 3)
    assert "1 cannon, 1 torch, 0 waters" in onlooker
    assert "British cannon with skull" in voter and "skull" not in onlooker
