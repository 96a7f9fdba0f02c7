"""Whatever a mail offers, a reply that repeats it plays that move."""

import pytest
from django.utils import translation

import engine
from games.notices import choices, offers
from games.notices.mail_context import MailContext
from games.notices.sections import Section
from games.presenters.text import moves as wording
from games.reader.reply import read_reply
from tests.engine.tables import position
from tests.support.decisions import SETUPS
from tests.support.situations import asking

NAMES = {1: "Ann", 2: "Tom", 3: "민수", 4: "Mary-Jane O'Connor", 5: "Roger"}
LETTER = MailContext(None, [], "https://t.example", "", True)
ASHORE = {"roger": [2, 3], "tortuga": [1]}
TABLES = SETUPS | {
    "alone": ({"roger": [1], "dutchman": [2, 3, 4, 5], "holds": {1: "atlantis"}}, []),
    "mate": ({"roger": [2, 1], "dutchman": [3, 4, 5]}, []),
    "governor": (ASHORE | {"holds": {1: "letter-of-marque"}}, []),
    "afloat": ({"roger": [2, 3], "roger_boat": [1]}, []),
    "plain vote": ({}, ["attack"]),
}


def sight(facts, played=()):
    state = engine.from_position(position(**{"roger": [1, 2, 3], "dutchman": [4, 5]} | facts))
    for move in played:
        state, _ = engine.apply(state, 1, engine.parse_move(move))
    seat = engine.pending(state)[0].seat
    return engine.view(state, seat), list(engine.legal_moves(state, seat))


def reader(view, legal, names):
    situation = asking(view, legal, names)

    def read(text):
        choice = read_reply(text, situation).sure.choice
        return choice.move if choice and choice.move in map(str, legal) else None

    return read


def meanings(offer):
    for option in offer.buttons + offer.rest:
        yield option, option.offer[1]


@pytest.mark.parametrize("kind", TABLES)
def test_each_reply_and_label_plays_its_move(kind, settings):
    view, legal = sight(*TABLES[kind])
    read = reader(view, legal, NAMES)
    for language in ("en", "ko"):
        translation.activate(language)
        settings.TORTUGA_MAIL_ONLY = False
        offer = choices.choices(LETTER, view, legal, NAMES)
        stored = [meaning for _option, meaning in meanings(offer)]
        assert offer.buttons
        for option, meaning in meanings(offer):
            move = None if meaning.startswith("?") else meaning
            assert read(option.reply) == move, option
            assert read(option.label) == move or (kind == "deal" and option.is_notation), option
            assert not option.is_notation or kind == "deal"  # The same hand has a short label.
            assert option.number is None or read(str(option.number)) == move
        if view.decision.kind == "action":
            assert len(offer.buttons) <= 5 and len(offer.rest) <= 13
            assert {read(each.reply).split()[0] for each in offer.rest} == {m.verb for m in legal}
        elif len(legal) <= 9 and "?vote" not in stored:
            assert sorted(stored) == sorted(map(str, legal)) and not offer.rest
        settings.TORTUGA_MAIL_ONLY = True
        offer = choices.choices(LETTER, view, legal, NAMES)
        assert offer.buttons and not offers.attach(
            [Section(options=offer.buttons + offer.rest)], LETTER
        )
        assert all(read(each.reply) and not each.href for each in offer.buttons + offer.rest)


@pytest.mark.parametrize("kind", ["action", "shoot", "give", "swap", "inspect"])
@pytest.mark.parametrize(
    "odd",
    [
        ("Five", "Me", "Second", "Tom then Al"),
        ("4", "Dr. No?", "첫째", "나"),
        ("Will", "Say", "Help", "Stop"),
        ("Last", "First Mate", "Card", "Not Sure"),
        ("José", "Jose", "Attack", "French"),
    ],
)
def test_no_name_makes_a_reply_play_another_move(kind, odd):
    names = dict(enumerate(("Ann", *odd), 1))
    view, legal = sight(*TABLES[kind])
    read = reader(view, legal, names)
    for language in ("en", "ko"):
        translation.activate(language)
        for option, meaning in meanings(choices.choices(LETTER, view, legal, names)):
            assert meaning.startswith("?") or read(option.reply) == meaning, option


@pytest.mark.parametrize(
    ("kind", "label", "move"),
    [
        ("action", "Call an attack", "attack"),
        ("stow", "Stow it in the British hold", "stow british"),
        ("steal", "From their French hold to your British hold", "steal french british"),
        ("letter", "Put Ann aboard the Jolly Roger", "letter 1 roger"),
        ("inspect", "Inspect the hand of Ann", "inspect 1"),
        ("swap", "Tom과 정체 섞기", "swap 2"),
        ("fountain", "유배되고 젊음의 샘은 아끼기", "accept"),
    ],
)
def test_the_labels_of_older_mails_are_still_read(kind, label, move):
    assert reader(*sight(*TABLES[kind]), NAMES)(label) == move


def test_the_reader_is_not_named():
    assert wording.short_label(engine.parse_move("inspect 1"), NAMES, 1) == "Inspect your own hand"
    assert wording.short_label(engine.parse_move("inspect 2"), NAMES, 1) == "Inspect Tom"
