"""A mail's first screen: what came of a reply, what is wanted, by when, and what to know."""

from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from engine import Nation
from engine import events as e
from games.common.text import fill
from games.models import Game
from games.notices import early_choices, news, read_backs, result, topics
from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.presenters.text import headlines, questions, table, times
from games.presenters.text.cards import named_rule
from games.presenters.text.events import sentences
from games.presenters.text.votes import vote_rule
from games.selectors import knowledge
from games.selectors.readers import needs_a_zone

# "You played…" has said these.
_ECHOES = (e.Looked, e.VoteCalled, e.Forced, e.Moved, e.StowSealed, e.Shifted, e.LetterKept)


def outcome(mail: SeatMail) -> list[Section]:
    """A receipt opens with its result, and a refusal with its reason."""
    receipt, opening = mail.receipt, read_backs.opening(mail.context)
    is_the_reason = bool(receipt.opening) and not receipt.problems
    shown = [event for event in own_events(mail) if not isinstance(event, _ECHOES)]
    if mail.has_choices:  # The next question needs the room.
        shown = [event for event in shown if isinstance(event, e.Saw)]
    text = " ".join(sentences(shown, mail.table.names, mail.table.seat))
    return [
        Section(lines=[opening], look="warning", only="" if is_the_reason else "text"),
        Section(lines=[_("Your move is in.")] if receipt.played else [], only="text"),
        Section(lines=receipt.problems, look="warning", secret=True),
        Section(
            lines=[*receipt.secrets, *receipt.lines],
            items=[news.item_for(text, shown, mail)] if text else [],
            secret=True,
        ),
    ]


def own_events(mail: SeatMail) -> list[e.Event]:
    played = mail.receipt.played
    return [event for step in mail.story.steps if step.version in played for event in step.events]


def mentions(mail: SeatMail) -> Section:
    """A talk mail opens with who said what."""
    items = [news.said_item(said, mail) for said in news.opening_talk(mail)]
    short = [
        each._replace(text=Truncator(" ".join(each.text.split())).chars(news.MOST_QUOTED))
        for each in items
    ]
    return Section(items=[*short], look="quote", secret=True)


def moments(mail: SeatMail) -> list[Section]:
    """Those that the reader has had no mail about."""
    told = mail.table.tenure.told_version
    events = mail.events(0 if mail.is_new or told is None else told + 1)
    before = _loyalty_before(mail, events)
    found = headlines.big_moments(events, mail.table.view, mail.table.names, before)
    return [
        Section(each.title, list(each.lines), look="moment", nation=each.nation or "", secret=True)
        for each in found[-1:]
        if not mail.table.game.is_over
    ]


def _loyalty_before(mail: SeatMail, events: list[e.Event]) -> Nation | None:
    """The reader's side before the Cabin Fevers among these events, which run up to now."""
    fevers = sum(isinstance(each, e.LoyaltyDealt) for each in events)
    if not fevers:
        return None
    history = knowledge.history(mail.table.game, mail.table.seat)
    sides = [each.loyalty for each in history if isinstance(each, e.Dealt | e.LoyaltyDealt)]
    return sides[-fevers - 1]


def welcome(mail: SeatMail) -> Section:
    if not _is_first(mail) or mail.table.game.is_over:
        return Section()
    text = _("The game has begun. You play as {name}, in seat {seat}.")
    return Section(
        lines=[fill(text, name=mail.table.tenure.name, seat=mail.table.seat)], only="text"
    )


def _is_first(mail: SeatMail) -> bool:
    return mail.is_new and topics.Substitute not in mail.topics


def question(mail: SeatMail) -> Section:
    view, game = mail.table.view, mail.table.game
    if game.is_over and mail.kind == "chat":
        return Section()
    if game.is_over:
        return result.banner(mail)
    lines = []
    if topics.Substitute in mail.topics:
        text = _("You have taken over seat {seat}, as {name}, with all that it knows.")
        lines.append(fill(text, name=mail.table.tenure.name, seat=mail.table.seat))
    if mail.decision:
        lines.append(questions.short_question(view, mail.table.names))
    elif mail.is_ahead:
        lines.append(early_choices.question(mail))
    else:
        lines.append(questions.waiting_for(view, mail.table.names))
    section = Section(lines=lines, look="lead" if mail.decision or mail.is_ahead else "plain")
    if game.status == Game.Status.PAUSED:
        section.lines.append(_("The game is paused, so no move can be made now."))
    elif game.status == Game.Status.ASLEEP:
        section.lines.append(_("The game is asleep until someone wakes it."))
    elif mail.decision and mail.decision.deadline:
        zone = mail.context.player.zone
        when = times.short_moment(mail.decision.deadline, zone, timezone.now())
        section.lines.append(
            fill(_("Answer by {when} ({zone})."), when=when, zone=times.zone_name(zone))
        )
        if mail.table.tenure.missed:
            warning = _("You missed your last decision. Miss this one, and a bot stands in.")
            section.after = [warning]
    return section


def standing(mail: SeatMail) -> Section:
    """The score, the one thing most worth knowing, and the rule that bears on the question."""
    view = mail.table.view
    if mail.table.game.is_over or _is_first(mail):
        return Section()
    since = max(max(mail.receipt.played, default=0) + 1, mail.fresh_from)
    events = [each for each in _before_the_question(mail, since) if not _is_known(each, mail)]
    worth = headlines.worth_knowing(events, view, mail.table.names)
    rule = vote_rule(view.vote.kind) if mail.is_asking and view.vote else ""
    if mail.is_asking and not rule and (resolving := view.resolving):
        rule = named_rule(resolving.card, view.options)
    is_told = mail.is_full and not (rule and mail.receipt.played)
    return Section(
        lines=[worth if is_told else ""],
        after=[rule, table.standing_line(view)],
        only="" if mail.is_full else "text",
    )


def _is_known(event: e.Event, mail: SeatMail) -> bool:
    """The score's line tells of sudden death, and a look of their own is no news."""
    is_own_look = isinstance(event, e.Looked) and event.seat == mail.table.seat
    return is_own_look or isinstance(event, e.SuddenDeathBegan)


def _before_the_question(mail: SeatMail, since: int) -> list[e.Event]:
    """The question itself says who called the vote, forced the reader or revealed the card."""
    events, view = mail.public_events(since), mail.table.view
    if not (mail.is_asking and (view.vote or view.force or view.resolving)):
        return events
    causes = (e.VoteCalled, e.Forced, e.Revealed)
    last = max((at for at, each in enumerate(events) if isinstance(each, causes)), default=None)
    return events[:last]


def zone_question(mail: SeatMail) -> Section:
    """In a first mail, and in each that starts a clock, until they have answered."""
    if not (needs_a_zone(mail.context.player, mail.table.game) and (mail.is_new or mail.is_asking)):
        return Section()
    lines = [_("What is your time zone? Until you say, your waking hours are counted in UTC.")]
    if mail.context.takes_replies:
        lines.append(_("Reply with a line such as “timezone Asia/Seoul”."))
    else:
        lines.append(_("Choose it on your seat’s page."))
    return Section(lines=[" ".join(lines)], look="warning", secret=True)
