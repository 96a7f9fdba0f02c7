"""Answers to a player's questions about the table, from only what that player may know."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

import engine
from engine import DecisionKind, Event, Reason, Verb, View
from engine.cards import STARRED, STARRED_IN_PLAY
from engine.moves import ACTIONS
from games.common.text import fill
from games.orders.choosing import as_if_asked
from games.presenters.html.choices import TILES
from games.presenters.html.memory import card_counts
from games.presenters.text import briefing, table, talk, terms
from games.presenters.text.reasons import reason_text
from games.presenters.text.terms import Names
from games.selectors.claims import changed_since
from games.selectors.log import Step
from games.selectors.talk import Said

MOST_CLAIMS = 30


def cards_left(view: View, history: Sequence[Event]) -> list[str]:
    counts = card_counts(view, history)
    revealed = _counted((each.name, each.revealed) for each in counts)
    sure = _counted((each.name, each.left) for each in counts if each.is_sure)
    possible = _counted((each.name, each.left) for each in counts if not each.is_sure)
    unknown = STARRED_IN_PLAY - sum(each.is_sure for each in counts if each.card in STARRED)
    lines = [_("No event card has been revealed yet.")]
    if revealed:
        lines = [fill(_("Revealed so far: {cards}."), cards=revealed)]
    if sure:
        lines.append(fill(_("Still in the row or the deck: {cards}."), cards=sure))
    if possible:
        lines.append(fill(_("Also {count} of these: {cards}."), count=unknown, cards=possible))
    return [*lines, *table.known_cards(view)]


def _counted(cards: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in cards if count)


def lookers(view: View, names: Names) -> list[str]:
    lines = table.row_lines(view, names)
    if unseen := [each.slot for each in view.row if each.filled and not each.lookers]:
        text = ngettext(
            "Nobody has seen slot {slots}.", "Nobody has seen slots {slots}.", len(unseen)
        )
        lines.append(fill(text, slots=terms.slots(unseen)))
    return lines


def who_sees(view: View, is_ahead: bool) -> str:
    """Whether the others can see the choice that the reader is asked for. Empty if there is none.

    One that is sealed, and waits for the others, still counts.
    """
    if view.opening and (view.decision or view.sealed):
        return _("Yes. Everyone sees which hold you pick, once both captains have chosen.")
    if view.vote and (view.decision or view.sealed):
        return _(
            "No. The cards are shown mixed, with one from the deck and no names. Who played what "
            "can come out only when the game is over."
        )
    if not (view.decision or is_ahead):
        return ""
    if not view.decision:
        return _(
            "Not until your turn is played. Then everyone sees your action. If you look, they "
            "learn which slots, but not the cards."
        )
    match view.decision.kind:
        case DecisionKind.ACTION:
            return _(
                "Yes. Everyone sees your action. If you look, they learn which slots, but not the "
                "cards."
            )
        case DecisionKind.DEAL:
            return _("No. Only you and whoever gets the hand see those cards.")
        case DecisionKind.SWAP:
            return _("Yes. Everyone sees whom you pick, but not the loyalties.")
        case DecisionKind.INSPECT:
            return _("Yes. Everyone sees whom you pick, but not the cards.")
    return _("Yes. Everyone sees what you choose.")


def how_it_ends() -> list[str]:
    return [
        briefing.short_rules()[-1],
        _(
            "The Armada is the deck’s last card. Once it is in the row, reveal it or force it on "
            "someone to end the game."
        ),
    ]


def why(verb: Verb, view: View) -> str:
    """Out of turn, what would stand in the way on the reader's turn matters more."""
    if not (reason := engine.why_not(view, verb)):
        return _("You can do that now.")
    if verb not in ACTIONS:
        return reason_text(reason)
    if on_their_turn := engine.why_not(as_if_asked(view), verb):
        return reason_text(on_their_turn)
    return f"{reason_text(reason)} " + _("As things stand, you can do that on your turn.")


def actions(view: View) -> str:
    turn = as_if_asked(view)
    allowed = [_(TILES[verb][0]) for verb in ACTIONS if not engine.why_not(turn, verb)]
    return fill(_("On your turn, as things stand: {actions}."), actions=", ".join(allowed))


def claims(
    said: Sequence[Said], seat: int | None, names: Names, steps: Sequence[Step]
) -> list[str]:
    """Of one seat, or of all, oldest first. A repeated claim stands where it was last made."""
    if seat is not None and seat not in names:
        return [reason_text(Reason.NO_SUCH_SEAT)]
    made: dict[tuple[int, str], tuple[Said, str]] = {}
    for message in said:
        if seat in (None, message.seat):
            for claim in talk.read_claims(message, names):
                made.pop((message.tenure_id, claim.code), None)
                made[message.tenure_id, claim.code] = message, claim.code
    if not made and seat:
        return [fill(_("We know of no public claim by {who}."), who=names[seat])]
    if not made:
        return [_("We know of no public claim yet.")]
    lines = [_claim(*each, names, steps) for each in list(made.values())[-MOST_CLAIMS:]]
    if len(made) > MOST_CLAIMS:
        lines.insert(0, fill(_("These are the last {count} claims."), count=MOST_CLAIMS))
    return lines


def _claim(message: Said, code: str, names: Names, steps: Sequence[Step]) -> str:
    version = message.version
    if version is None:
        version = max((step.version for step in steps if step.at <= message.at), default=0)
    changed = [n for n in changed_since(version, steps) if code.startswith(f"slot {n} ")]
    words = talk.claim_text(code, names)
    line = fill(_("{who} said “{words}”"), who=message.speaker, words=words)
    return f"{line} {talk.changed_slots_text(changed)}".strip()
