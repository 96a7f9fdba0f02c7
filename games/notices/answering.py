"""The ways to answer a mail about a seat."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine import Verb
from games.common.text import fill
from games.models import Game
from games.notices import ahead, choices, result
from games.notices.letter import seat_url
from games.notices.scene import Scene
from games.notices.sections import Link, Option, Section
from games.orders import choosing
from games.presenters.text import times


def offer_of(scene: Scene) -> choices.Offer | None:
    asked = scene.letter.read_back
    question = scene.decision.number if scene.decision else None
    if scene.kind == "confirm" and asked and asked.answered.decision == question:
        return None  # They have had the choices, and a second list would confuse.
    if scene.is_ahead:  # With no question open, the only move that they have is Atlantis.
        moves = [*choosing.plannable(scene.table.view), *scene.table.moves]
        return choices.offer(
            scene.letter, choosing.as_if_asked(scene.table.view), moves, scene.table.names
        )
    may_cross = scene.is_full and any(move.verb is Verb.ATLANTIS for move in scene.table.moves)
    is_playing = (
        scene.table.game.status == Game.Status.PLAYING and not scene.table.tenure.stand_in_since
    )
    if scene.is_asking or (may_cross and is_playing):
        return choices.offer(scene.letter, scene.table.view, scene.table.moves, scene.table.names)
    return None


def buttons(scene: Scene, offer: choices.Offer | None) -> Section:
    """For the first screen."""
    game, takes_replies = scene.table.game, scene.letter.takes_replies
    section = Section(look="buttons", secret=True)
    label, reply = _("Open your seat"), ""
    if offer and scene.has_choices:
        section.options = offer.buttons
        section.vote = (
            scene.table.view.vote.kind if scene.is_asking and scene.table.view.vote else None
        )
        section.after = [_("Or reply in your own words.")] * takes_replies
        return section
    if scene.kind == "confirm":
        return section
    if game.status == Game.Status.PAUSED:
        section.after = [_("The host can resume the game at any time, anyone after three days.")]
        section.options = [
            Option(pgettext("to type", "resume game"), _("Resume the game"))
        ] * takes_replies
    elif game.is_live and scene.table.tenure.stand_in_since:
        label, reply = _("Take your seat back"), pgettext("to type", "back")
    elif game.status == Game.Status.ASLEEP:
        label, reply = _("Wake the game"), pgettext("to type", "wake")
    elif scene.kind == "chat":
        label = _("Answer at the table")
        section.after = [_("Or just reply: that talks back to the table.")] * takes_replies
    elif game.status == Game.Status.FINISHED:
        return result.buttons(scene)
    if url := seat_url(scene.letter):
        section.link = Link(label, url)
    if reply and takes_replies:
        section.options = [Option(reply, _("Do that by mail") if url else label)]
    return section


def more(scene: Scene, offer: choices.Offer | None) -> Section:
    """The choices that the first screen has no room for."""
    if not offer:
        return Section()
    options = offer.rest if scene.has_choices else offer.buttons
    title = _("All your choices") if scene.has_choices else _("At any time")
    return Section(title, items=[*offer.notes], options=options, secret=True)


def small_print(scene: Scene, first: Section) -> Section:
    """`first` is what `buttons` gave. The seat's link is here if it is not there."""
    section = Section(secret=True)
    if not first.link and (url := seat_url(scene.letter)):
        section.link = Link(_("Open your seat"), url)
    if scene.is_asking and scene.decision and scene.decision.deadline:
        when = times.full_moment(scene.decision.deadline, scene.letter.player.zone)
        section.after.append(fill(_("Answer by {when}, or the clock moves for you."), when=when))
    if scene.is_ahead:
        section.after += ahead.small_print(scene)
    if scene.letter.takes_replies and scene.is_full and scene.table.game.is_live:
        section.after.append(_("To talk to the table, add a line that begins with “say”."))
    return section
