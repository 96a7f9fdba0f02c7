"""Does a plan whole, or not at all."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

import engine
from games import languages
from games.common.errors import NotOpen, Refusal
from games.common.text import fill, one_line
from games.models import Game, Move
from games.presenters.text.moves import label
from games.presenters.text.terms import vote_card_names
from games.reader.orders import read_queue
from games.reader.plans import ALWAYS_DONE, FALLBACK, Command, Plan
from games.replies import early_choices
from games.replies.command_table import COMMANDS, When
from games.replies.context import Context
from games.replies.receipts import Receipt
from games.services.locks import locked
from games.services.play.submit import submit


class _Rehearsed(Exception):
    """Rolls back what was only tried."""


def carry_out(plan: Plan, context: Context, decision: int | None) -> bool:
    """False if it was refused, and then only the commands that are always done have been."""
    receipt = context.receipt
    always = [each for each in plan.commands if each.name in ALWAYS_DONE]
    rest = replace(plan, commands=tuple(each for each in plan.commands if each not in always))
    draft = replace(context, receipt=Receipt())
    try:
        with _undoable(context):
            _do(rest, draft, decision)
    except Refusal as refusal:
        is_done = False
        receipt.refuse(str(refusal))
        receipt.show += [each for each in draft.receipt.show if each in ("missed", "orders")]
        if len(rest.commands) + bool(rest.choice) > 1:
            receipt.problems.append(_("So the rest of your reply was not done either."))
    else:
        is_done = True
        receipt.add(draft.receipt)
        receipt.has_acted |= bool(rest.choice or rest.commands)
    for command in always:
        _try(command, context)
    return is_done


def rehearse(plan: Plan, context: Context, decision: int | None) -> None:
    """Raises what would refuse this plan now. Nothing changes, and no result is shown."""
    with _rehearsal(context) as draft:
        _do(plan, draft, decision)


def too_late(game: Game | None, decision: int | None) -> str:
    if game and game.status in Game.OVER:
        return _("The game is over.")
    if decision is None:
        return _("The mail that you answered asked you nothing, so no move was played.")
    return _("That question is no longer open, so this move was not played.")


def _do(plan: Plan, context: Context, decision: int | None) -> None:
    """Raises `Refusal`, but never once the move is made: undoing that would give a card away."""
    commands = {when: [c for c in plan.commands if COMMANDS[c.name].when is when] for when in When}
    for command in (
        commands[When.FIRST] + commands[When.BEFORE_TALK] + commands[When.BEFORE_THE_MOVE]
    ):
        _run(command, context)
    after = commands[When.AFTER_THE_MOVE]
    if not plan.choice:
        for command in after:
            _run(command, context)
        return
    if _is_early(plan, context):  # Its fallback goes with it.
        after = [each for each in after if each.name != FALLBACK]
    if after:
        with _rehearsal(context) as draft:
            for command in after:
                _check_before_the_move(command, draft)
    _play(plan, context, decision)
    for command in after:
        _try(command, context)


def _is_early(plan: Plan, context: Context) -> bool:
    is_for_a_turn = plan.choice and plan.choice.move != engine.Verb.ATLANTIS
    return bool(is_for_a_turn) and context.situation.ahead is not None


def _check_before_the_move(command: Command, context: Context) -> None:
    if command.name != "queue":
        _run(command, context)
    elif not read_queue(command.text, context.situation):  # Its legality depends on the move.
        raise Refusal(fill(_("“{text}” is not an order."), text=one_line(command.text[:80])))


def _run(command: Command, context: Context) -> None:
    COMMANDS[command.name].handler(context, command.text)
    context.receipt.has_stopped |= command.name == "stop"


def _try(command: Command, context: Context) -> None:
    try:
        with _undoable(context):
            _run(command, context)
    except Refusal as refusal:
        context.receipt.problems.append(str(refusal))


def _play(plan: Plan, context: Context, decision: int | None) -> None:
    assert plan.choice
    receipt, situation = context.receipt, context.situation
    try:
        text = " then ".join([plan.choice.move, *plan.follow_ups])
        if _is_early(plan, context):
            made = early_choices.choose(context, text, plan.commands)
        else:
            made = submit(context.seat, text, decision, Move.Via.REPLY)
    except NotOpen:
        receipt.show.append("missed")
        if situation.kind:
            raise
        raise NotOpen(too_late(context.game, decision)) from None
    if not made:
        return
    receipt.played.append(made.number)
    move = engine.parse_move(made.text)
    words = label(move, situation.names, situation.seat)
    if move.verb is engine.Verb.VOTE:  # Its label begins with "Play".
        words = vote_card_names(move.cards)
    receipt.move = fill(_("You played: {label}."), label=words)
    if plan.choice.first_of_several:
        receipt.secrets.append(_("Several of your cards fitted, so we took the first."))
        receipt.is_needed = True


@contextmanager
def _undoable(context: Context) -> Iterator[None]:
    """A savepoint that also puts back what is held in memory. Its nudges die with it."""
    language = translation.get_language() or languages.SOURCE
    savepoint: AbstractContextManager[object] = (
        locked(context.game.pk) if context.game else transaction.atomic()
    )
    try:
        with savepoint:
            yield
    except (Refusal, _Rehearsed):
        translation.activate(language)
        context.player.refresh_from_db()
        if context.tenure:
            context.tenure.refresh_from_db()
        raise


@contextmanager
def _rehearsal(context: Context) -> Iterator[Context]:
    with suppress(_Rehearsed), _undoable(context):
        yield replace(context, receipt=Receipt())
        raise _Rehearsed
