"""Gathers what a reply is read against."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils import translation

from engine import Move, Verb
from games import languages
from games.models import Game, Invitation, Player, Tenure
from games.models.mail import Question
from games.orders import choosing
from games.presenters.html.choices import TILES
from games.presenters.text.moves import label, short_label
from games.presenters.text.terms import Names
from games.replies.grammar.situation import Situation, Stage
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
    game, tenure = typed.game, typed.tenure
    if not (game and tenure):
        return Situation(
            stage=_stage_without_seat(game, typed.player), account_name=typed.player.name
        )
    question, whisperers = typed.question, tuple(typed.question.whisperers)
    table = Table(game, tenure.number)
    names, view, moves = table.names, table.view, table.moves
    aliases = {each.number: each.player.alias for each in table.tenures if each.player}
    ahead = question.ahead if game.is_live else None
    if ahead is not None:
        out_of_turn = [move for move in moves if move.verb is Verb.ATLANTIS]
        view, moves = choosing.as_if_asked(view), [*choosing.plannable(view), *out_of_turn]
    is_open = game.is_live and view.decision and view.decision.id == question.decision
    if not (view.decision and (is_open or ahead is not None)):
        stage = Stage.OVER if game.is_over else Stage.PLAYING
        is_stale = question.decision is not None
        return Situation(
            names=names,
            aliases=aliases,
            account_name=typed.player.name,
            seat=tenure.number,
            stage=stage,
            is_stale=is_stale,
            # With a question of theirs open, the words may be meant to answer it.
            is_chat=typed.is_chat and not (is_stale or view.decision or whisperers),
            has_whispers=game.has_whispers,
            whisperers=whisperers,
        )
    return Situation(
        kind=str(view.decision.kind),
        ahead=ahead,
        legal=tuple(map(str, moves)),
        cards=tuple(question.cards),
        names=names,
        aliases=aliases,
        account_name=typed.player.name,
        seat=tenure.number,
        has_whispers=game.has_whispers,
        whisperers=whisperers,
        is_first_chest=view.decision.kind == "stow" and bool(view.opening),
        vote_kind=str(view.vote.kind) if view.vote else None,
        labels=labels_of(moves, names, tenure.number),
        ship=str(view.me.place) if view.me and view.me.place.is_ship else None,
        crew=view.lines[view.me.place] if view.me and view.me.place.is_ship else (),
    )


def labels_of(
    moves: Sequence[Move], names: Names, seat: int | None = None
) -> tuple[tuple[str, str], ...]:
    """What the mail and the page call each move, in every language."""
    found = []
    for language in languages.ALL:
        with translation.override(language.code):
            for move in moves:
                labels = [label(move, names)]
                if not move.cards:  # Those have one label, and there may be hundreds.
                    labels += [label(move, names, seat), short_label(move, names, seat)]
                found += [(each, str(move)) for each in dict.fromkeys(labels)]
                if move.verb in TILES and str(move) == move.verb:  # Its tile is the whole move.
                    title, _, purpose = TILES[move.verb]
                    title, purpose = translation.gettext(title), translation.gettext(purpose)
                    found += [(each, str(move)) for each in (title, purpose, f"{title} {purpose}")]
    return tuple(found)


def _stage_without_seat(game: Game | None, player: Player) -> Stage:
    if game and offer_to(player, game):
        return Stage.INVITED
    if not game or game.status != Game.Status.LOBBY:
        return Stage.OUTSIDE
    has_joined = game.invitations.filter(player=player, status=Invitation.Status.JOINED).exists()
    return Stage.JOINED if has_joined else Stage.INVITED
