"""The question that each decision asks."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.board import Role
from engine.cards import VoteKind
from engine.frames import Cause
from engine.moves import DecisionKind as Kind
from engine.views import View
from games.common.text import fill
from games.presenters.text import terms
from games.presenters.text.cards import card_name
from games.presenters.text.terms import Names
from games.presenters.text.votes import vote_rule

TITLES = {
    Kind.ACTION: gettext_noop("Your turn"),
    Kind.VOTE: gettext_noop("Your vote"),
    Kind.FORCED: gettext_noop("Reveal a card"),
    Kind.STOW: gettext_noop("Stow a chest"),
    Kind.STEAL: gettext_noop("Steal a chest"),
    Kind.LETTER: gettext_noop("Keep or use your Letter"),
    Kind.FOUNTAIN: gettext_noop("Stay or be marooned"),
    Kind.SHOOT: gettext_noop("Fire the Pistol"),
    Kind.GIVE: gettext_noop("Give away a map"),
    Kind.SWAP: gettext_noop("Shuffle two loyalties"),
    Kind.INSPECT: gettext_noop("Inspect a hand"),
    Kind.WRECK: gettext_noop("Blow up a boat"),
    Kind.DEAL: gettext_noop("Deal a new hand"),
}
PLAIN_QUESTIONS = {
    Kind.ACTION: gettext_noop("It is your turn. Which action do you take?"),
    Kind.STOW: gettext_noop("Your attack won a chest from the galleon. Which hold does it go in?"),
    Kind.STEAL: gettext_noop(
        "Your attack won, but the galleon is empty, so you raid the other ship. "
        "Which hold do you take a chest from, and which do you put it in?"
    ),
    Kind.LETTER: gettext_noop("You revealed a Letter of Marque. Do you use it now, or keep it?"),
    Kind.SHOOT: gettext_noop("You revealed a Pistol. Whom do you maroon with it?"),
    Kind.SWAP: gettext_noop("You revealed Cabin Fever. Whose loyalty is shuffled with yours?"),
    Kind.INSPECT: gettext_noop(
        "You revealed the Crow’s Nest. Whose vote cards do you see and deal anew?"
    ),
    Kind.WRECK: gettext_noop("You revealed Black Powder. Which boat do you blow up?"),
}
VOTE_QUESTIONS = {
    VoteKind.ATTACK: gettext_noop("Which card do you play in the attack that {who} called?"),
    VoteKind.MUTINY: gettext_noop("Which card do you play in the mutiny that {who} called?"),
    VoteKind.BRAWL: gettext_noop("Which card do you play in the brawl that {who} started?"),
}
THREATS = {
    Cause.CAPTAIN: gettext_noop("Captain {who} is marooning you."),
    Cause.MUTINY: gettext_noop("The mutiny that {who} called is marooning you."),
    Cause.PISTOL: gettext_noop("{who} is marooning you with a Pistol."),
    Cause.BLACK_SPOT: gettext_noop("The Black Spot is marooning you."),
}
SHORT_QUESTIONS = {
    Kind.STOW: gettext_noop("Your attack won a chest. Choose its hold."),
    Kind.STEAL: gettext_noop("Your attack won. Steal a chest from the other ship."),
    Kind.LETTER: gettext_noop("Use your Letter of Marque now, or keep it."),
    Kind.SHOOT: gettext_noop("You revealed a Pistol. Choose whom to maroon."),
    Kind.SWAP: gettext_noop("Cabin Fever: choose whom to shuffle loyalties with."),
    Kind.INSPECT: gettext_noop("Crow’s Nest: choose whose vote cards to see."),
    Kind.WRECK: gettext_noop("Black Powder: choose a boat to blow up."),
}
SHORT_VOTES = {
    VoteKind.ATTACK: gettext_noop("{who} has called an attack. Play one card."),
    VoteKind.MUTINY: gettext_noop("{who} has called a mutiny. Play one card."),
    VoteKind.BRAWL: gettext_noop("{who} has started a brawl. Play one card."),
}
OWN_VOTES = {
    VoteKind.ATTACK: gettext_noop("Play one card in your attack."),
    VoteKind.MUTINY: gettext_noop("Play one card in your mutiny."),
    VoteKind.BRAWL: gettext_noop("Play one card in your brawl."),
}


def title(kind: str) -> str:
    """A few words for a heading or a subject. They give no secret away."""
    return _(TITLES[Kind(kind)])


def question(view: View, names: Names) -> str:
    """What the viewer is asked, from public facts alone; "" if they are not awaited."""
    if view.decision is None:
        return ""
    match view.decision.kind:
        case Kind.ACTION if view.actions_left > 1:
            return _("It is your turn, and you have two actions. Which comes first?")
        case Kind.STOW if view.opening:
            return _("You are a captain. Which hold does your ship’s first chest go in?")
        case Kind.VOTE if vote := view.vote:
            asked = fill(
                _(VOTE_QUESTIONS[vote.kind]), who=terms.person(vote.seat, names, view.seat)
            )
            return f"{asked} {vote_rule(vote.kind)}"
        case Kind.FORCED if force := view.force:
            text = _("{who} forces you to reveal slot {first} or slot {second}. Which one?")
            return fill(text, who=names[force.seat], first=force.slots[0], second=force.slots[1])
        case Kind.FOUNTAIN if threat := view.threat:
            danger = fill(_(THREATS[threat.cause]), who=names[threat.by])
            return f"{danger} " + _("Do you spend the Fountain of Youth to stay?")
        case Kind.GIVE if resolving := view.resolving:
            text = _("You revealed the {card} map. Whom do you give it to?")
            return fill(text, card=card_name(resolving.card))
        case Kind.DEAL if inspection := view.inspection:
            text = _("Which {count} vote cards do you deal to {who}?")
            if inspection.target == view.seat:
                text = _("Which {count} vote cards do you take?")
            count = view.player(inspection.target).hand_size
            return fill(text, count=count, who=names[inspection.target])
    return _(PLAIN_QUESTIONS[view.decision.kind])


def short_question(view: View, names: Names) -> str:
    """The question for a first screen, from public facts alone; "" if there is none."""
    if view.decision is None or view.me is None:
        return ""
    match view.decision.kind:
        case Kind.ACTION:
            return _your_turn(view.me.roles, view.actions_left)
        case Kind.STOW if view.opening:
            return _("You are a captain. Choose a hold for your first chest.")
        case Kind.VOTE if vote := view.vote:
            texts = OWN_VOTES if vote.seat == view.seat else SHORT_VOTES
            return fill(_(texts[vote.kind]), who=names[vote.seat])
        case Kind.FORCED if force := view.force:
            text = _("{who} forces you to reveal slot {first} or {second}.")
            return fill(text, who=names[force.seat], first=force.slots[0], second=force.slots[1])
        case Kind.FOUNTAIN if threat := view.threat:
            danger = fill(_(THREATS[threat.cause]), who=names[threat.by])
            return f"{danger} " + _("Spend the Fountain to stay?")
        case kind if kind in SHORT_QUESTIONS:
            return _(SHORT_QUESTIONS[kind])
    return question(view, names)


def _your_turn(roles: tuple[Role, ...], actions: int) -> str:
    if roles:
        text = fill(_("Your turn, {role}."), role=terms.role_name(roles[0]))
    else:
        text = _("Your turn.")
    return f"{text} " + _("You have two actions.") if actions > 1 else text


def waiting_for(view: View, names: Names) -> str:
    """Who is awaited and for what, as anyone may know it; "" at the end."""
    if not view.awaited:
        return ""
    who = terms.people((decision.seat for decision in view.awaited), names, view.seat)
    kind = view.awaited[0].kind
    if kind is Kind.ACTION:
        return fill(_("Waiting for {who} to take an action."), who=who)
    if kind is Kind.VOTE:
        return fill(_("Waiting for {who} to vote."), who=who)
    if kind in (Kind.STOW, Kind.STEAL):
        return fill(_("Waiting for {who} to stow a chest."), who=who)
    if kind is Kind.FOUNTAIN:
        return fill(_("Waiting for {who} to decide on the Fountain of Youth."), who=who)
    if view.resolving:
        text = _("Waiting for {who} to choose how to use the {card} card.")
        return fill(text, who=who, card=card_name(view.resolving.card))
    return fill(_("Waiting for {who} to reveal one of two cards."), who=who)
