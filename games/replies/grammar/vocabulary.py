"""The words of a move, gathered from all languages. Each is understood from every player."""

from enum import Enum, auto

from games import languages
from games.languages.shape import Moves, Words


class Sort(Enum):
    VERB = auto()
    LOOSE = auto()  # a verb only where it makes a legal move
    NUMBER = auto()
    POSITION = auto()
    SEAT = auto()
    PLACE = auto()
    NATION = auto()
    PART = auto()  # of a vote card, apart from its flag
    SELF = auto()
    DIRECTION = auto()
    FILLER = auto()
    UNKNOWN = auto()


Meaning = tuple[Sort, str]


def _by_sort(moves: Moves) -> dict[Sort, Words]:
    return {
        Sort.VERB: moves.verbs,
        Sort.PLACE: moves.places,
        Sort.NATION: moves.nations,
        Sort.PART: moves.parts,
        Sort.NUMBER: {
            number: f"{moves.numbers.get(number, '')}, {moves.ordinals.get(number, '')}"
            for number in (*moves.numbers, *moves.ordinals)
        },
        Sort.POSITION: moves.positions,
        Sort.SELF: {"me": moves.myself},
        Sort.DIRECTION: moves.directions,
        Sort.FILLER: {
            "or": moves.either,
            "pick": moves.picks,
            "chest": moves.chests,
            "": moves.fillers,
            **moves.particulars,
        },
    }


MEANINGS: list[tuple[str, Meaning]] = [
    (spelling, (sort, value))
    for language in languages.ALL
    for sort, words in _by_sort(language.moves).items()
    for value, spellings in words.items()
    for spelling in languages.split(spellings)
]
