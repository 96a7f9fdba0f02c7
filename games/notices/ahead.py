"""The parts of a mail that asks for a turn before it has come."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import OrderReport
from games.notices.scene import Scene
from games.notices.sections import Section
from games.orders.notation import Kind
from games.presenters.text import orders
from games.presenters.text.asking_early import ask_line
from games.selectors.forecast import next_turn


def question(scene: Scene) -> str:
    now = timezone.now()
    at = next_turn(scene.table, now)
    return ask_line(at, scene.letter.player.zone, now)


def lapsed(scene: Scene) -> OrderReport | None:
    """The end of an earlier choice, if that is why the reader is asked again."""
    turns = [each for each in scene.letter.reports if each.kind == Kind.QUEUE and not each.part]
    no_lapse = (OrderReport.Outcome.PLAYED, OrderReport.Outcome.REPLACED)
    is_dropped = scene.is_ahead and turns and turns[-1].outcome not in no_lapse
    return turns[-1] if is_dropped else None


def lapse(scene: Scene) -> Section:
    report = lapsed(scene)
    return Section(
        lines=[orders.report_text(report, scene.table.names)] if report else [], secret=True
    )


def small_print(scene: Scene) -> list[str]:
    return [
        _(
            "Only you see your choice, and you can change it until it is played. "
            "If you do not choose now, we ask again when your turn comes."
        ),
        _("To be asked only when it is your turn, reply “ask early off”.")
        if scene.letter.takes_replies
        else _("To be asked only when it is your turn, turn off early asks in your settings."),
    ]
