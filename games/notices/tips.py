"""Rules and tips. A player is told each once, when it first matters. What is told is secret."""

from collections.abc import Iterator

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine import EventCard, Move, Place, Verb, VoteKind, why_not
from games.common.text import fill
from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.orders import choosing
from games.presenters.text import briefing, follow_ups, talk
from games.presenters.text.cards import named_rule
from games.presenters.text.votes import vote_rule
from games.selectors.readers import needs_a_zone

_MOST_RULES = 7  # In one mail. The others wait for the next time.
_MOVES = {
    Verb.ATTACK: gettext_noop(
        "Attack: your crew votes in secret. If it succeeds, you choose which nation gets a chest."
    ),
    Verb.MUTINY: gettext_noop(
        "Mutiny: the crew votes in secret to throw the captain off. If it fails, expect revenge."
    ),
    Verb.BRAWL: gettext_noop(
        "Brawl: all on Tortuga vote in secret on who gets its two chests. You could lose both."
    ),
    Verb.SHIFT: gettext_noop("Shift: one chest changes nation, and all see which way."),
    Verb.MAROON: gettext_noop("Maroon: you send a shipmate to Tortuga, with no vote."),
    Verb.LOOK: gettext_noop(
        "Look: you alone see two of the five face-down cards. All see which two. It risks nothing."
    ),
    Verb.REVEAL: gettext_noop("Reveal: all see the card, and it happens to you, good or bad."),
    Verb.FORCE: gettext_noop("Force: you pick two cards, and another player must reveal one."),
    Verb.MOVE: gettext_noop(
        "Move: boats go between their ship and Tortuga. You lose your place in line."
    ),
    Verb.STOW: gettext_noop(
        "A chest scores for the nation whose hold it is in. All will see your choice, so you may "
        "bluff."
    ),
    Verb.VOTE: gettext_noop(
        "Nobody sees which card you play: it is mixed with the others, and one from the deck."
    ),
}


def on_a_vote(kind: VoteKind) -> str:
    stakes = {
        VoteKind.ATTACK: _("Then its captain gives either nation a chest. Flags do not count."),
        VoteKind.MUTINY: _("Then the captain is sent to Tortuga, and the first mate takes over."),
    }
    return f"{vote_rule(kind)} {stakes.get(kind, '')}".strip()


def on_a_card(card: EventCard, mail: SeatMail) -> str:
    return mail.context.once(card, named_rule(card, mail.table.view.options))


def on_the_question(mail: SeatMail) -> list[Section]:
    lines: list[str] = []
    for key, text in _rules(mail):
        if len(lines) < _MOST_RULES:
            lines += filter(None, [mail.context.once(key, text)])
    return [Section(after=lines, secret=True)]


def _rules(mail: SeatMail) -> Iterator[tuple[str, str]]:
    view = mail.table.view
    if mail.is_ahead:
        yield "early", _("Your choice stays secret, and you can change it. Or wait: we ask again.")
    elif view.vote:
        yield f"{view.vote.kind}-vote", on_a_vote(view.vote.kind)
    elif view.force:
        yield "forced", _("The card that you pick happens to you, and you may not look first.")
    elif view.resolving:
        yield view.resolving.card, named_rule(view.resolving.card, view.options)
    if view.armada_in_row and view.loyalty:
        ending = _("Whoever reveals the Armada ends the game.")
        yield "armada", f"{ending} {briefing.goal(view.loyalty)} {briefing.a_tie(view)}".strip()
    if view.me and view.me.place is Place.TORTUGA:
        yield "ashore", _("You play on from Tortuga. A boat takes you to a ship in two moves.")
    if not (view.force and not mail.is_ahead):
        verbs = {Verb.STOW if each.verb is Verb.STEAL else each.verb for each in mail.moves}
        yield from ((verb, _(text)) for verb, text in _MOVES.items() if verb in verbs)


def others(mail: SeatMail) -> list[Section]:
    """All that a first mail must say, and in any later one at most one tip."""
    if not mail.table.game.is_live:
        return []
    once = mail.context.once
    if not mail.is_new:
        return [
            Section(after=[next(filter(None, (once(*e) for e in _tips(mail))), "")], secret=True)
        ]
    chests = briefing.short_rules()[1]  # Actions are told as they come.
    ending = _("The game ends when the Spanish Armada card is revealed.")
    notes = [
        once("forward", _("Do not forward our mails: they hold your secrets and play your seat.")),
        *([*talk.house_rule(mail.table.game), talk.how_to()] * mail.table.game.has_whispers),
        _zone(mail),
        once("rules", _("Reply “rules” for all the rules.")) if mail.context.takes_replies else "",
    ]
    if settings.TORTUGA_MAIL_ONLY:
        warning = _(
            "This game is run from an ordinary mailbox, whose owner could read your secrets."
        )
        notes.append(once("mailbox", warning))
    rules = Section(lines=[once("chests", chests), once("ending", ending)], secret=True)
    return [rules, Section(after=notes, secret=True)]


def _zone(mail: SeatMail) -> str:
    if not needs_a_zone(mail.context.player, mail.table.game):
        return ""
    if mail.context.takes_replies:
        return _("Your clock counts in UTC until you name your city, as in “timezone Seoul”.")
    return _("Your clock counts in UTC until you choose a time zone on your seat’s page.")


def _tips(mail: SeatMail) -> Iterator[tuple[str, str]]:
    view = mail.table.view
    if mail.is_asking:
        yield "zone", _zone(mail)
    if not mail.context.takes_replies or mail.context.whisperers:
        return
    yield "say", _("To talk to the table, reply with “say” and your words.")
    turn = choosing.as_if_asked(view)
    if Verb.LOOK in {each.verb for each in mail.moves} and not follow_ups.is_excused(view):
        for call in (each for each in follow_ups.CALLS if not why_not(turn, Move(each))):
            text = _("You can call a vote and play your card in one reply: “{words}”.")
            yield "one-reply", fill(text, words=follow_ups.in_one_reply(call, view))
    if mail.is_ahead:
        yield "early-off", _("To be asked only when it is your turn, reply “ask early off”.")
    if mail.is_gazette or mail.kind == "chat":
        yield "mail-less", _("Too much mail? Too little? Reply “mail less” or “mail more”.")
