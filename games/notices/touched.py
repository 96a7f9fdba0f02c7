"""The news of what has happened to the reader, for a subject and a first screen."""

from django.utils.translation import gettext as _

from engine import VoteKind
from engine import events as e
from games.common.text import fill
from games.notices import topics
from games.notices.scene import Scene
from games.notices.sections import Section
from games.presenters.text import headlines
from games.presenters.text.alerts import concerns, is_mutiny


def heading(scene: Scene) -> str:
    if _can_plead(scene) and scene.table.view.vote:
        return fill(
            _("{who} has called a mutiny against you"), who=scene.table.names[_mutineer(scene)]
        )
    words = headlines.subject_news(_events(scene), scene.table.names, scene.table.seat)
    return words[:1].upper() + words[1:]


def section(scene: Scene) -> Section:
    """A full mail tells the same in its own way, unless there is still time to plead."""
    if _can_plead(scene):
        told = _("{who} has called a mutiny against you. The crew is voting: you can still plead.")
        how = (
            _("Reply with “say” and your plea. Put @ before a name to reach that player sooner.")
            if scene.letter.takes_replies
            else _("Speak at the table. Put @ before a name to reach that player sooner.")
        )
        return Section(lines=[fill(told, who=scene.table.names[_mutineer(scene)])], after=[how])
    if scene.is_full:
        return Section()
    return Section(
        lines=[headlines.worth_knowing(_events(scene), scene.table.view, scene.table.names)]
    )


def _can_plead(scene: Scene) -> bool:
    vote = scene.table.view.vote
    if not (scene.letter.alerts and vote and vote.kind is VoteKind.MUTINY):
        return False
    return scene.table.view.lines[vote.place][:1] == (scene.table.seat,)


def _mutineer(scene: Scene) -> int:
    assert scene.table.view.vote
    return scene.table.view.vote.seat


def _events(scene: Scene) -> list[e.Event]:
    alerts: list[topics.Touched] = scene.letter.alerts
    if not alerts:
        return []
    events = scene.public_events(min(each.first for each in alerts))
    found = [event for event in events if concerns(event, scene.table.seat)]
    for alert in (each for each in alerts if each.is_mutiny):
        later = scene.public_events(alert.first)
        called = [event for event in later if is_mutiny(event)]
        counts = [event for event in later if isinstance(event, e.VoteCounted)]
        found += counts[:1] or called[:1]
    return found
