"""Gathers what a reply is read against."""

from typing import NamedTuple

from games.models import Game, Invitation, Player, Tenure
from games.replies.grammar.situation import Situation, Stage
from games.selectors import knowledge


class Typed(NamedTuple):
    """What someone wrote, and what the notice that they answered had asked them."""

    text: str
    player: Player
    game: Game | None
    tenure: Tenure | None
    decision: int | None
    choices: tuple[str, ...]


def situation_of(typed: Typed) -> Situation:
    """The mail's own question, or none if that has closed: never a newer one."""
    game, tenure = typed.game, typed.tenure
    if not (game and tenure):
        return Situation(stage=_stage_without_seat(game, typed.player))
    names = {each.number: each.name for each in game.tenures.current()}
    view, moves = knowledge.sight(game, tenure.number)
    if not (game.is_live and view.decision and view.decision.id == typed.decision):
        stage = Stage.OVER if game.is_over else Stage.PLAYING
        is_stale = typed.decision is not None
        return Situation(names=names, seat=tenure.number, stage=stage, is_stale=is_stale)
    return Situation(
        kind=str(view.decision.kind),
        legal=tuple(map(str, moves)),
        cards=tuple(typed.choices),
        names=names,
        seat=tenure.number,
        is_first_chest=view.decision.kind == "stow" and bool(view.opening),
    )


def _stage_without_seat(game: Game | None, player: Player) -> Stage:
    if not game or game.status != Game.Status.LOBBY:
        return Stage.OUTSIDE
    has_joined = game.invitations.filter(player=player, status=Invitation.Status.JOINED).exists()
    return Stage.JOINED if has_joined else Stage.INVITED
