"""Who is for whom at an imagined table."""

from engine.board import Place, Seat
from engine.bots.loyalties import SIDES
from engine.state import State


def lead(table: State) -> int:
    """British chests less French ones."""
    roger, dutchman, island = table.chests.values()
    return roger[0] + dutchman[0] + island[0] - roger[1] - dutchman[1] - island[1]


class Sides:
    """The table as `seat` feels about it. The Dutch are for whoever is behind."""

    __slots__ = ("ahead", "dutch", "lead", "loyalties", "seat", "side", "winning")

    def __init__(self, table: State, seat: Seat) -> None:
        self.seat, self.loyalties, self.lead = seat, table.loyalties, lead(table)
        self.dutch = table.loyalties[seat] == "dutch"
        self.side = self.of(seat)
        self.ahead = self.side * self.lead
        self.winning = not self.lead if self.dutch else self.ahead > 0

    def of(self, seat: Seat) -> int:
        """1 if this player is for the British now, and -1 if for the French."""
        return SIDES[self.loyalties[seat]] or (self.lead < 0) - (self.lead > 0)

    def is_friend(self, seat: Seat) -> bool:
        return seat == self.seat or self.of(seat) * self.side > 0

    def balance(self, seats: tuple[Seat, ...]) -> int:
        """Friends less rivals."""
        return sum(1 if self.is_friend(seat) else -1 for seat in seats)

    def chests(self, table: State, place: Place) -> tuple[int, int]:
        """Ours and theirs."""
        british, french = table.chests[place]
        return (british, french) if self.side >= 0 else (french, british)

    def worth(self, swing: int) -> int:
        """What it is worth that the British lead grows by `swing`."""
        return abs(self.lead) - abs(self.lead + swing) if self.dutch else self.side * swing
