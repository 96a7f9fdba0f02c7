"""Refusals. The text of each is a translated sentence for the person who asked."""


class Refusal(Exception):
    """Nothing was changed, and `str(error)` says why."""


class NotOpen(Refusal):
    """That decision is not open for this seat."""


class BadMove(Refusal):
    """The text is no move, or the rules do not allow it."""


class Forbidden(Refusal):
    """Someone else could do that, but not this person."""


class UnreadableGame(Exception):
    """No refusal, but a fault of ours: its stored state cannot be loaded."""

    def __init__(self, game_id: int, words: str = "") -> None:
        super().__init__(words or f"The state of game {game_id} cannot be read.")
        self.game_id = game_id
