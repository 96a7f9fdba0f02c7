"""Each kind of offer: why it has closed, what its page says, and what a yes does.

To add one, write its class, name it in `KINDS`, and give a mail's `Option` that name in `offer`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

import engine
from engine.moves import ACTIONS
from games.common.errors import Refusal
from games.common.text import fill
from games.models import Game, Move, Offer, Player, Tenure
from games.models.offers import Choice
from games.orders.choosing import as_if_asked
from games.orders.notation import CANCEL, PARTIAL, Kind, Queued, parse_order
from games.presenters.html import pieces
from games.presenters.text import follow_ups, moves, questions, traps
from games.presenters.text.early_choices import outcome_line
from games.presenters.text.follow_ups import Question
from games.presenters.text.orders import order_line, order_text, terms_of
from games.presenters.text.reasons import why_not
from games.reader.plans import Command
from games.replies import doing, readings
from games.replies.context import Context
from games.replies.early_choices import is_too_late
from games.replies.receipts import Receipt
from games.replies.situations import Typed, situation_of
from games.selectors import offers
from games.selectors.table import Table
from games.services.locks import locked
from games.services.play import early_choices, orders
from games.services.play.submit import submit

_ANSWERED_BY: dict[str, str] = {
    Move.Via.CLOCK: gettext_noop("Time ran out, so the clock played for you: {move}."),
    Move.Via.ORDER: gettext_noop("One of your orders answered this: {move}."),
    Move.Via.BOT: gettext_noop("The bot that stood in for you answered this: {move}."),
}


@dataclass
class Yes:
    """A player's acceptance, with what they have added to it."""

    player: Player
    receipt: Receipt  # What comes of it is written here.
    follow_ups: Sequence[str] = ()
    commands: tuple[Command, ...] = ()


def accept(offer: Offer, choice: Choice, yes: Yes) -> None:
    """The one way in, for a button, a letter and a yes."""
    with holding(offer) as game:
        offered = KINDS[choice["kind"]](offer, choice, game)
        if reason := offered.why_closed():
            yes.receipt.refuse(reason, is_public=True)
            return
        try:
            offered.do(yes)
        except Refusal as refusal:
            yes.receipt.refuse(str(refusal))


@contextmanager
def holding(offer: Offer) -> Iterator[Game | None]:
    """Locks its game, and its own row too, since outside a game there is no other."""
    with locked(offer.game_id) if offer.game_id else transaction.atomic() as game:
        rows = Offer.objects.select_for_update().filter(pk=offer.pk)
        offer.state = rows.values_list("state", flat=True).get()
        yield game


def close(offer: Offer, state: Offer.State) -> None:
    offer.state = state
    offer.save(update_fields=["state"])


@dataclass
class Prompt:
    """What the page of a choice says."""

    heading: str = ""
    button: str = ""  # None once there is nothing left to do.
    title: str = ""
    lines: Sequence[str] = ()
    question: str = ""
    cards: str = ""
    warning: str = ""
    follow_ups: Sequence[Question] = ()
    note: str = ""


@dataclass
class Offered(ABC):
    """One choice of an offer, in the game as it is now."""

    offer: Offer
    choice: Choice
    game: Game | None

    leads_to_the_table = False  # Or else its own page shows that it is done.
    is_early = False

    @abstractmethod
    def why_closed(self) -> str:
        """Nothing while a yes would count."""

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def do(self, yes: Yes) -> None:
        """Under the lock, and only while it is open. It may raise `Refusal`."""

    @cached_property
    def table(self) -> Table:
        assert self.game
        return Table(self.game, self.seat.number)

    @property
    def seat(self) -> Tenure:
        assert self.offer.tenure
        return self.offer.tenure

    @property
    def text(self) -> str:
        return str(self.choice["text"])

    @property
    def version(self) -> int:
        return self.offer.version or 0

    def replacing(self, kind: Kind) -> list[str]:
        """The player may have given an order of this kind since the mail was written."""
        if not (given := self.table.orders.get(kind)):
            return []
        text = _("It takes the place of your order: {order}.")
        if kind is Kind.QUEUE:
            text = _("It takes the place of what you have chosen already: {order}.")
        return [fill(text, order=order_text(given, self.table.names))]


class PlayMove(Offered):
    leads_to_the_table = True

    @property
    def move(self) -> engine.Move | None:
        """None if it is to be finished on the seat's page."""
        return None if self.text.startswith(PARTIAL) else engine.parse_move(self.text)

    def why_closed(self) -> str:
        table, move = self.table, self.move
        is_atlantis = bool(move and move.verb is engine.Verb.ATLANTIS)
        lines = []
        if made := offers.answer_to(self.offer, self.seat, is_atlantis=is_atlantis):
            text = _ANSWERED_BY.get(made.via) or gettext_noop("You have already answered: {move}.")
            label = moves.label(engine.parse_move(made.text), table.names, table.seat)
            lines.append(fill(_(text), move=label))
        if table.game.is_over:
            lines.append(_("The game is over."))
        elif table.game.status == Game.Status.PAUSED:
            lines.append(_("The game is paused, so no move can be made now."))
        if lines:
            return " ".join(lines)
        asked = table.view.decision
        if not is_atlantis and not (asked and asked.id == self.offer.decision):
            return _("The table has changed since that mail, and its question is no longer open.")
        return why_not(move, table.view) if move and move not in table.moves else ""

    def prompt(self) -> Prompt:
        return self._prompt(self.table.view)

    def _prompt(self, view: engine.View) -> Prompt:
        move, names = self.move, self.table.names
        assert move
        prompt = Prompt(
            heading=_("Play this?"),
            button=moves.label(move, names, view.seat),
            lines=[moves.effect(move, view, names)],
            warning=traps.warning(move, view, names),
            follow_ups=follow_ups.asked(move, view, self.table),
        )
        if view.decision and move.verb not in (*ACTIONS, engine.Verb.ATLANTIS):
            prompt.question = questions.question(view, names)
        if move.cards:
            prompt.cards = pieces.vote_cards(move.cards, view.vote.kind if view.vote else None)
        return prompt

    def do(self, yes: Yes) -> None:
        text = " then ".join([self.text, *yes.follow_ups])
        submit(self.seat, text, self.offer.decision, Move.Via.PAGE)


class ChooseEarly(PlayMove):
    is_early = True

    def why_closed(self) -> str:
        if self.table.game.status != Game.Status.PLAYING:
            return super().why_closed()
        if not (move := self.move):
            return offers.why_stale(self.seat, self.version, Kind.QUEUE, None)
        if stale := offers.why_stale(self.seat, self.version, Kind.QUEUE, Queued(((self.text,),))):
            return stale
        turn = as_if_asked(self.table.view)
        return why_not(move, turn) if engine.why_not(turn, move) else ""

    def prompt(self) -> Prompt:
        prompt, asked = self._prompt(as_if_asked(self.table.view)), self.table.view.decision
        if not (asked and asked.kind is engine.DecisionKind.ACTION):
            prompt.heading = _("Choose this for your next turn?")
            prompt.note = _("It is played when your turn comes. Until then, you can change it.")
            prompt.lines = [*prompt.lines, *self.replacing(Kind.QUEUE)]
        return prompt

    def do(self, yes: Yes) -> None:
        text = " then ".join([self.text, *yes.follow_ups])
        played = early_choices.answer_ahead(self.seat, text, self.version, Move.Via.PAGE)
        yes.receipt.tell(outcome_line(is_played=bool(played)))


class GiveOrder(Offered):
    def why_closed(self) -> str:
        order = parse_order(self.text)
        if self.table.orders.get(order.kind) == order:
            return ""  # It stands, whatever has happened since.
        if not self.table.game.is_live:
            return _("The game is over.")
        if stale := offers.why_stale(self.seat, self.version, order.kind, order):
            return stale
        try:
            orders.check(order, self.table.view)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def prompt(self) -> Prompt:
        order, names = parse_order(self.text), self.table.names
        title, lines = order_line(order, names), terms_of(order)
        if self.table.orders.get(order.kind) == order:
            if self.table.view.decision:
                lines.append(_("An order does not answer a question that is open already."))
            return Prompt(_("Your order is in"), title=title, lines=lines)
        lines += self.replacing(order.kind)
        return Prompt(_("Give this order?"), _("Give this order"), title, lines)

    def do(self, yes: Yes) -> None:
        if parse_order(self.text) not in self.table.orders.values():
            orders.give(self.seat, self.text)


class WithdrawOrder(Offered):
    @property
    def kind(self) -> Kind:
        return Kind(self.text.removeprefix(CANCEL))

    def why_closed(self) -> str:
        if not self.table.game.is_live:
            return _("The game is over.")
        return offers.why_stale(self.seat, self.version, self.kind, None)

    def prompt(self) -> Prompt:
        lines = [_("We will ask you when the time comes.")]
        if not (given := self.table.orders.get(self.kind)):
            return Prompt(_("No such order stands"), lines=lines)
        title = order_line(given, self.table.names)
        return Prompt(_("Withdraw this order?"), _("Withdraw this order"), title, lines)

    def do(self, yes: Yes) -> None:
        if orders.withdraw(self.seat, self.kind):
            yes.receipt.tell(_("Withdrawn."))


class DoReading(Offered):
    """What we think that a reply meant: a move, commands, or words to post."""

    def why_closed(self) -> str:
        return offers.why_read_back_closed(self.offer)

    def prompt(self) -> Prompt:
        return Prompt(_("Is this what you mean?"), _("Yes, do that"), self.choice["words"])

    def do(self, yes: Yes) -> None:
        """As if it had been the reply to the mail that was answered."""
        answered, receipt = self.offer.mail, yes.receipt
        tenure = offers.current_tenure(self.offer.tenure_id)
        situation = situation_of(Typed("", yes.player, self.game, tenure, answered.question))
        context = Context(yes.player, self.game, tenure, situation, receipt, answered)
        if situation.ahead is not None:
            receipt.ahead = None if is_too_late(context) else situation.ahead
        plan = readings.plan_of(self.choice)
        plan = replace(plan, commands=tuple(dict.fromkeys(plan.commands + yes.commands)))
        if doing.carry_out(plan, context, self.offer.decision):
            close(self.offer, Offer.State.DONE)
            receipt.is_confirmed = True
        elif yes.commands:
            receipt.read_back = self.offer  # It may be only the added talk that was refused.


KINDS: dict[str, type[Offered]] = {
    "move": PlayMove,
    "early_choice": ChooseEarly,
    "order": GiveOrder,
    "withdrawal": WithdrawOrder,
    "reading": DoReading,
}
