"""Why a bot would make a move, in one line."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.bots import Why

REASONS = {
    Why.ONLY_MOVE: gettext_noop("There is nothing else to choose."),
    Why.KEEP_COVER: gettext_noop("A first move should not give your loyalty away."),
    Why.END_GAME: gettext_noop("That card is the Armada, and as the chests lie, you win."),
    Why.HURRY: gettext_noop("As the chests lie you win, so bring the Armada nearer."),
    Why.SEEK_ARMADA: gettext_noop("The Armada is in the row, and it pays to know where."),
    Why.SCOUT: gettext_noop("You learn two cards, at no risk."),
    Why.GOOD_CARD: gettext_noop("You have seen that card, and it is a useful one."),
    Why.AVOID_CARD: gettext_noop("You have seen the other card, and it is worse for you."),
    Why.TRY_LUCK: gettext_noop("Nothing on the board beats turning up a card."),
    Why.PASS_RISK: gettext_noop("Let a likely rival run the risk."),
    Why.GAIN_CHEST: gettext_noop("It puts a chest in your nation’s hold."),
    Why.EVEN_SCORE: gettext_noop("You win a tie, and this works towards one."),
    Why.WORTH_A_VOTE: gettext_noop("This vote may win chests for your side."),
    Why.HINDER_RIVAL: gettext_noop("That player is probably not on your side."),
    Why.TRUST_ALLY: gettext_noop("That player may well be on your side."),
    Why.BETTER_PLACE: gettext_noop("Your pawn can do more from there."),
    Why.GUARD_SHIP: gettext_noop("Without this boat, that ship’s chests are harder to reach."),
    Why.VOTE_FOR: gettext_noop("You want this vote to succeed, and this card helps."),
    Why.VOTE_AGAINST: gettext_noop("You want this vote to fail, and this card helps."),
    Why.SHOW_FLAG: gettext_noop("This card’s flag counts for your nation."),
    Why.KEEP_PLACE: gettext_noop("Your place is worth the Fountain."),
    Why.SAVE_CARD: gettext_noop("It will be worth more later."),
    Why.BETTER_HAND: gettext_noop("It gives you better cards for the votes to come."),
    Why.BEST_GUESS: gettext_noop("It seems the best of what you can do."),
}


def reason(why: Why) -> str:
    return _(REASONS[why])
