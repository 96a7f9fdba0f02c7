"""Gathers what a reply is read against."""

from dataclasses import replace
from typing import NamedTuple

from django.utils import timezone

from engine import Verb
from games.models import Game, Invitation, Player, Tenure
from games.models.mail import Question
from games.orders import choosing
from games.reader.situation import Situation, Stage
from games.selectors import clubs
from games.selectors.substitutes import offer_to
from games.selectors.table import Table


class Typed(NamedTuple):
    """What someone wrote, and what the notice that they answered had asked them."""

    text: str
    player: Player
    game: Game | None
    tenure: Tenure | None
    question: Question
    is_chat: bool = False  # The notice brought the table's talk.
    below: str = ""  # What stood under or within the quoted notice. `text` stood above it.
    left_out: str = ""  # What looked like a signature or a banner.


def situation_of(typed: Typed) -> Situation:
    """The mail's own question, or none if that has closed: never a newer one."""
    game, tenure, player, question = typed.game, typed.tenure, typed.player, typed.question
    situation = Situation(
        account_name=player.name,
        today=timezone.now().astimezone(player.zone).date(),
        has_club=bool(game and game.club_id),
        has_begun=bool(game and game.started_at),
    )
    if not (game and tenure):
        return replace(situation, stage=_stage_without_seat(game, player))
    table = Table(game, tenure.number)
    view, moves = table.view, table.moves
    situation = replace(
        situation,
        stage=Stage.OVER if game.is_over else Stage.PLAYING,
        view=view,
        names=table.names,
        aliases={each.number: each.player.alias for each in table.tenures if each.player},
        votes=tuple(question.votes),
        has_whispers=game.has_whispers,
        whisperers=tuple(question.whisperers),
    )
    if game.is_live and question.ahead is not None:
        out_of_turn = [move for move in moves if move.verb is Verb.ATLANTIS]
        legal = (*choosing.plannable(view), *out_of_turn)
        view = choosing.as_if_asked(view)
        return replace(situation, view=view, kind="action", legal=legal, ahead=question.ahead)
    if game.is_live and view.decision and view.decision.id == question.decision:
        kind = str(view.decision.kind)
        return replace(situation, kind=kind, legal=tuple(moves), cards=tuple(question.cards))
    is_stale = question.decision is not None
    # With a question of theirs open, the words may be meant to answer it.
    is_chat = typed.is_chat and not (is_stale or view.decision or question.whisperers)
    return replace(situation, is_stale=is_stale, is_chat=is_chat)


def _stage_without_seat(game: Game | None, player: Player) -> Stage:
    if game and (offer_to(player, game) or clubs.vacancy_for(player, game)):
        return Stage.INVITED
    if game and game.club and game.is_over:  # The mail was about the club.
        return Stage.OVER if clubs.is_inside(clubs.row_of(game.club, player)) else Stage.INVITED
    if not game or game.status != Game.Status.LOBBY:
        return Stage.OUTSIDE
    has_joined = game.invitations.filter(player=player, status=Invitation.Status.JOINED).exists()
    return Stage.JOINED if has_joined else Stage.INVITED
