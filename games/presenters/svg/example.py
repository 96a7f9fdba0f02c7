"""A board to show where no game is under way."""

from django.utils.translation import gettext as _

import engine
from games.presenters.svg.board import board_svg


def example_board() -> str:
    return board_svg(*example_table())


def example_table() -> tuple[engine.View, dict[int, str]]:
    state = engine.new_game(6, "rules")
    for wish in ("stow british", "stow french", "look 2 4", "move", "look 1 2"):
        seat = engine.pending(state)[0].seat
        move = next(each for each in engine.legal_moves(state, seat) if str(each).startswith(wish))
        state, _events = engine.apply(state, seat, move)
    names = (_("Anne"), _("Jack"), _("Mary"), _("Henry"), _("Grace"), _("Edward"))
    return engine.view(state, None), dict(enumerate(names, 1))
