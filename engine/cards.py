"""The cards of the game, and what each edition puts in its decks."""

from enum import StrEnum


class Nation(StrEnum):
    """A loyalty. Only the British and the French have holds and flags."""

    BRITISH = "british"
    FRENCH = "french"
    DUTCH = "dutch"


RIVALS = (Nation.BRITISH, Nation.FRENCH)
RIVAL_OF = {Nation.BRITISH: Nation.FRENCH, Nation.FRENCH: Nation.BRITISH}


class Winner(StrEnum):
    BRITISH = "british"
    FRENCH = "french"
    DUTCH = "dutch"
    DRAW = "draw"


class VoteKind(StrEnum):
    ATTACK = "attack"
    MUTINY = "mutiny"
    BRAWL = "brawl"


class VoteCard(StrEnum):
    """A vote card has one part for each kind of vote: `attack`, `flag` and `mutiny`."""

    CANNON_BRITISH_SKULL = "cannon-british-skull"
    CANNON_BRITISH_WHEEL = "cannon-british-wheel"
    CANNON_FRENCH_SKULL = "cannon-french-skull"
    CANNON_FRENCH_WHEEL = "cannon-french-wheel"
    TORCH_BRITISH_SKULL = "torch-british-skull"
    TORCH_BRITISH_WHEEL = "torch-british-wheel"
    TORCH_FRENCH_SKULL = "torch-french-skull"
    TORCH_FRENCH_WHEEL = "torch-french-wheel"
    WATER_BRITISH_SKULL = "water-british-skull"
    WATER_BRITISH_WHEEL = "water-british-wheel"
    WATER_FRENCH_SKULL = "water-french-skull"
    WATER_FRENCH_WHEEL = "water-french-wheel"

    def __init__(self, name: str) -> None:
        self.attack, self.flag, self.mutiny = name.split("-")

    def part(self, kind: VoteKind) -> str:
        """The part that counts in this kind of vote."""
        if kind == "attack":
            return self.attack
        return self.mutiny if kind == "mutiny" else self.flag


# What each kind of vote counts, in the order of the cards.
VOTE_PARTS = {kind: tuple(dict.fromkeys(card.part(kind) for card in VoteCard)) for kind in VoteKind}


class EventCard(StrEnum):
    LETTER_OF_MARQUE = "letter-of-marque"
    PISTOL = "pistol"
    BLACK_SPOT = "black-spot"
    ALBATROSS = "albatross"
    SPANISH_ARMADA = "spanish-armada"

    ATLANTIS = "atlantis"
    EL_DORADO = "el-dorado"
    FOUNTAIN_OF_YOUTH = "fountain-of-youth"

    BLACK_POWDER = "black-powder"
    CABIN_FEVER = "cabin-fever"
    CROWS_NEST = "crows-nest"
    EIGHT_BELLS = "eight-bells"
    FACADE = "facade"
    PIRATE_CODE = "pirate-code"
    SCURVY = "scurvy"
    STORMY_SEAS = "stormy-seas"


MAPS = (EventCard.ATLANTIS, EventCard.EL_DORADO, EventCard.FOUNTAIN_OF_YOUTH)
STARRED = (
    EventCard.BLACK_POWDER,
    EventCard.CABIN_FEVER,
    EventCard.CROWS_NEST,
    EventCard.EIGHT_BELLS,
    EventCard.FACADE,
    EventCard.PIRATE_CODE,
    EventCard.SCURVY,
    EventCard.STORMY_SEAS,
)
STARRED_IN_PLAY = 3
HAND_SIZE = 3

# The event cards of every game, apart from the starred ones and the Armada.
COMMON = (
    *(EventCard.LETTER_OF_MARQUE, EventCard.PISTOL, EventCard.ALBATROSS, EventCard.BLACK_SPOT) * 3,
    *MAPS,
)


def _vote_deck(**copies: int) -> tuple[VoteCard, ...]:
    return tuple(card for card in VoteCard for _ in range(copies[card.attack]))


# By edition. A stored game depends on these, so a correction is a new entry.
VOTE_DECKS = {1: _vote_deck(cannon=3, torch=3, water=2)}


def loyalties_for(players: int) -> tuple[Nation, ...]:
    return RIVALS * (players // 2) + (Nation.DUTCH,) * (players % 2)
