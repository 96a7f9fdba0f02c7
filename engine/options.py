"""The rulings that one game is played by."""

from dataclasses import dataclass, fields

from engine.cards import VOTE_DECKS


@dataclass(frozen=True, slots=True)
class Options:
    """Games stored before a field existed take its default, so that must be the old rule."""

    edition: int = 1
    letter_moves_anyone: bool = False
    pirate_code_binding: bool = False

    def __post_init__(self) -> None:
        if type(self.edition) is not int or self.edition not in VOTE_DECKS:
            raise ValueError(f"edition must be one of {sorted(VOTE_DECKS)}, not {self.edition!r}")
        for name in HOUSE_RULES:
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f"{name} must be true or false")


HOUSE_RULES = tuple(field.name for field in fields(Options) if field.type is bool)
