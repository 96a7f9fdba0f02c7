"""The part of a mail about a turn that its reader has chosen early."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.common.text import fill
from games.notices import order_links
from games.notices.scene import Scene
from games.notices.sections import Option, Section
from games.orders.notation import Kind, Queued
from games.presenters.text import offers
from games.presenters.text.orders import order_text
from games.presenters.text.typed import typed_step


def sections(scene: Scene) -> list[Section]:
    turn = scene.table.orders.get(Kind.QUEUE)
    if not isinstance(turn, Queued):
        return []
    if scene.letter.doubts_choice:
        return _offer_to_drop(scene, turn)
    if scene.is_refusal and scene.receipt.ahead is not None:
        return [Section(lines=[_still_stands(scene, turn)], secret=True)]
    return [_kept(scene, turn)] if "early" in scene.wanted else []


def _kept(scene: Scene, turn: Queued) -> Section:
    section = Section(look="buttons", secret=True)
    sentence = _("When your turn comes, we will play: {order}.")
    section.lines = [fill(sentence, order=order_text(turn, scene.table.names))]
    if scene.decision:  # Its question needs the room, and a reply would answer that.
        return section
    section.options = [
        _fallback(scene, turn, str(move)) for move in offers.fallbacks(turn, scene.table.view)
    ]
    if section.options:
        section.lines += [
            _("If you like, add a fallback. It is played only if your choice cannot be:")
        ]
    change = _("Until it is played, reply with another move to change it, or “drop it”.")
    section.after = [change]
    return section


def _fallback(scene: Scene, turn: Queued, step: str) -> Option:
    label = order_text(Queued(((step,),)), scene.table.names)
    option = order_links.give(scene.letter, replace(turn, choices=(*turn.choices, (step,))), label)
    typed = typed_step(step, scene.table.names, scene.table.seat)
    return replace(option, reply=fill(pgettext("to type", "fallback {move}"), move=typed))


def _still_stands(scene: Scene, turn: Queued) -> str:
    sentence = _("Unless you drop it, we will still play: {order}.")
    return fill(sentence, order=order_text(turn, scene.table.names))


def _offer_to_drop(scene: Scene, turn: Queued) -> list[Section]:
    british, french = scene.table.view.score
    news = _(
        "Since you chose your next turn, the score has changed: Britain {british}, France {french}."
    )
    section = Section(look="buttons", secret=True)
    section.lines = [
        fill(news, british=british, french=french),
        _still_stands(scene, turn),
    ]
    if order_links.are_possible(scene.letter):
        section.options = [order_links.cancel(scene.letter, Kind.QUEUE, _("Drop my choice"))]
    if scene.letter.takes_replies and scene.ahead_version is not None:
        section.after = [_("Or reply “drop it”, or with another move. You keep your turn.")]
    return [section]
