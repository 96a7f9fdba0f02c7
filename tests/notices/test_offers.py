"""Whatever a mail offers, a reply that repeats it plays that move."""

from types import SimpleNamespace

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
ENDINGS = {  # What a reader adds to a reply that a button begins, and the move that it makes.
    "?look": ("2 4", "look 2 4"),
    "?reveal": ("3", "reveal 3"),
    "?force": ("Tom 1 5", "force 2 1 5"),
    "?maroon": ("Tom", "maroon 2"),
    "?vote": ("1 3", "vote"),
    "?deal": ("1 2 3", "deal"),
}
ASHORE = {"roger": [2, 3], "tortuga": [1]}
TABLES = SETUPS | {
    "alone": ({"roger": [1], "dutchman": [2, 3, 4, 5], "holds": {1: "atlantis"}}, []),
    "two aboard": ({"roger": [1, 2], "dutchman": [3, 4, 5]}, []),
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


def context_for(names):
    return MailContext(None, [], "https://t.example", "", True, table=SimpleNamespace(names=names))


def buttons(view, legal, names=NAMES):
    """By what each offers."""
    return {
        each.offer[1]: each for each in choices.options(context_for(names), view, legal, "move")
    }


@pytest.mark.parametrize("is_mail_only", [False, True])
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", TABLES)
def test_each_reply_and_label_plays_its_move(kind, language, is_mail_only, settings):
    settings.TORTUGA_MAIL_ONLY = is_mail_only
    view, legal = sight(*TABLES[kind])
    read = reader(view, legal, NAMES)
    translation.activate(language)
    offered = buttons(view, legal)
    for meaning, option in offered.items():
        move = None if meaning.startswith("?") else meaning
        assert read(option.reply) == move, option
        assert read(option.label) == move or (kind == "deal" and option.is_notation), option
        assert not option.is_notation or kind == "deal"  # The same hand has a short label.
        assert option.number is None or read(str(option.number)) == move
        if is_mail_only and not move:
            ending, finished = ENDINGS[meaning]
            assert option.hint and read(option.reply + ending).startswith(finished), option
    assert {each.lstrip("?").split()[0] for each in offered} == {move.verb for move in legal}
    if view.decision.kind == "action":
        assert len(offered) <= 9
    elif len(legal) <= 9 and "?vote" not in offered:
        assert sorted(offered) == sorted(map(str, legal))
    stored = offers.attach([Section(options=[*offered.values()])], context_for(NAMES))
    assert [each["text"] for each in stored] == ([] if is_mail_only else [*offered])
    assert all(bool(each.href) != is_mail_only for each in offered.values())


@pytest.mark.parametrize("kind", ["two aboard", "shoot", "give", "swap", "inspect"])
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
    assert any(move.target and str(move) in buttons(view, legal, names) for move in legal)
    for language in ("en", "ko"):
        translation.activate(language)
        for meaning, option in buttons(view, legal, names).items():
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
