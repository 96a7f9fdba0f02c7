"""Refusals. The text of each is a translated sentence for the person who asked."""


class Refusal(Exception):
    """Nothing was changed, and `str(error)` says why."""


class NotOpen(Refusal):
    """That decision is not open for this seat."""


class BadMove(Refusal):
    """The text is no move, or the rules do not allow it."""


class Forbidden(Refusal):
    """Someone else could do that, but not this person."""
