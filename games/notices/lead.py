"""A mail's first screen: what came of a reply, what is wanted, by when, and what to know."""

from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from engine import Nation
from engine import events as e
from games.common.text import fill
from games.models import Game
from games.notices import ahead, news, read_back, result, topics
from games.notices.scene import Scene
from games.notices.sections import Section
from games.presenters.text import headlines, questions, table, times
from games.presenters.text.cards import named_rule
from games.presenters.text.events import sentences
from games.presenters.text.votes import vote_rule
from games.selectors import knowledge

# "You played…" has said these.
_ECHOES = (e.Looked, e.VoteCalled, e.Forced, e.Moved, e.StowSealed, e.Shifted, e.LetterKept)


def outcome(scene: Scene) -> list[Section]:
    """A receipt opens with its result, and a refusal with its reason."""
    receipt, opening = scene.receipt, read_back.opening(scene.letter)
    is_the_reason = bool(receipt.opening) and not receipt.problems
    shown = [event for event in own_events(scene) if not isinstance(event, _ECHOES)]
    if scene.has_choices:  # The next question needs the room.
        shown = [event for event in shown if isinstance(event, e.Saw)]
    text = " ".join(sentences(shown, scene.table.names, scene.table.seat))
    return [
        Section(lines=[opening], look="warning", only="" if is_the_reason else "text"),
        Section(lines=[_("Your move is in.")] if receipt.played else [], only="text"),
        Section(lines=receipt.problems, look="warning", secret=True),
        Section(
            lines=[*receipt.secrets, *receipt.lines],
            items=[news.item_for(text, shown, scene)] if text else [],
            secret=True,
        ),
    ]


def own_events(scene: Scene) -> list[e.Event]:
    played = scene.receipt.played
    return [event for step in scene.story.steps if step.version in played for event in step.events]


def mentions(scene: Scene) -> Section:
    """A talk mail opens with who said what."""
    items = [news.said_item(said, scene) for said in news.opening_talk(scene)]
    short = [
        each._replace(text=Truncator(" ".join(each.text.split())).chars(news.MOST_QUOTED))
        for each in items
    ]
    return Section(items=[*short], look="quote", secret=True)


def moments(scene: Scene) -> list[Section]:
    """Those that the reader has had no mail about."""
    told = scene.table.tenure.told_version
    events = scene.events(0 if scene.is_new or told is None else told + 1)
    before = _loyalty_before(scene, events)
    found = headlines.big_moments(events, scene.table.view, scene.table.names, before)
    return [
        Section(each.title, list(each.lines), look="moment", nation=each.nation or "", secret=True)
        for each in found[-1:]
        if not scene.table.game.is_over
    ]


def _loyalty_before(scene: Scene, events: list[e.Event]) -> Nation | None:
    """The reader's side before the Cabin Fevers among these events, which run up to now."""
    fevers = sum(isinstance(each, e.LoyaltyDealt) for each in events)
    if not fevers:
        return None
    history = knowledge.history(scene.table.game, scene.table.seat)
    sides = [each.loyalty for each in history if isinstance(each, e.Dealt | e.LoyaltyDealt)]
    return sides[-fevers - 1]


def welcome(scene: Scene) -> Section:
    if not _is_first(scene) or scene.table.game.is_over:
        return Section()
    text = _("The game has begun. You play as {name}, in seat {seat}.")
    return Section(
        lines=[fill(text, name=scene.table.tenure.name, seat=scene.table.seat)], only="text"
    )


def _is_first(scene: Scene) -> bool:
    return scene.is_new and topics.Substitute not in scene.topics


def question(scene: Scene) -> Section:
    view, game = scene.table.view, scene.table.game
    if game.is_over and scene.kind == "chat":
        return Section()
    if game.is_over:
        return result.banner(scene)
    lines = []
    if topics.Substitute in scene.topics:
        text = _("You have taken over seat {seat}, as {name}, with all that it knows.")
        lines.append(fill(text, name=scene.table.tenure.name, seat=scene.table.seat))
    if scene.decision:
        lines.append(questions.short_question(view, scene.table.names))
    elif scene.is_ahead:
        lines.append(ahead.question(scene))
    else:
        lines.append(questions.waiting_for(view, scene.table.names))
    section = Section(lines=lines, look="lead" if scene.decision or scene.is_ahead else "plain")
    if game.status == Game.Status.PAUSED:
        section.lines.append(_("The game is paused, so no move can be made now."))
    elif game.status == Game.Status.ASLEEP:
        section.lines.append(_("The game is asleep until someone wakes it."))
    elif scene.decision and scene.decision.deadline:
        zone = scene.letter.player.zone
        when = times.short_moment(scene.decision.deadline, zone, timezone.now())
        section.lines.append(
            fill(_("Answer by {when} ({zone})."), when=when, zone=times.zone_name(zone))
        )
        if scene.table.tenure.missed:
            warning = _("You missed your last decision. Miss this one, and a bot stands in.")
            section.after = [warning]
    return section


def standing(scene: Scene) -> Section:
    """The score, the one thing most worth knowing, and the rule that bears on the question."""
    view = scene.table.view
    if scene.table.game.is_over or _is_first(scene):
        return Section()
    since = max(max(scene.receipt.played, default=0) + 1, scene.fresh_from)
    events = [each for each in _before_the_question(scene, since) if not _is_known(each, scene)]
    worth = headlines.worth_knowing(events, view, scene.table.names)
    rule = vote_rule(view.vote.kind) if scene.is_asking and view.vote else ""
    if scene.is_asking and not rule and (resolving := view.resolving):
        rule = named_rule(resolving.card, view.options)
    is_told = scene.is_full and not (rule and scene.receipt.played)
    return Section(
        lines=[worth if is_told else ""],
        after=[rule, table.standing_line(view)],
        only="" if scene.is_full else "text",
    )


def _is_known(event: e.Event, scene: Scene) -> bool:
    """The score's line tells of sudden death, and a look of their own is no news."""
    is_own_look = isinstance(event, e.Looked) and event.seat == scene.table.seat
    return is_own_look or isinstance(event, e.SuddenDeathBegan)


def _before_the_question(scene: Scene, since: int) -> list[e.Event]:
    """The question itself says who called the vote, forced the reader or revealed the card."""
    events, view = scene.public_events(since), scene.table.view
    if not (scene.is_asking and (view.vote or view.force or view.resolving)):
        return events
    causes = (e.VoteCalled, e.Forced, e.Revealed)
    last = max((at for at, each in enumerate(events) if isinstance(each, causes)), default=None)
    return events[:last]
