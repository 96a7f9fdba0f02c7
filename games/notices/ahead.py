"""The parts of a mail that asks for a turn before it has come."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import OrderReport
from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.orders.notation import Kind
from games.presenters.text import orders
from games.presenters.text.asking_early import ask_line
from games.selectors.forecast import next_turn


def question(mail: SeatMail) -> str:
    now = timezone.now()
    at = next_turn(mail.table, now)
    return ask_line(at, mail.context.player.zone, now)


def lapsed(mail: SeatMail) -> OrderReport | None:
    """The end of an earlier choice, if that is why the reader is asked again."""
    turns = [each for each in mail.context.reports if each.kind == Kind.QUEUE and not each.part]
    no_lapse = (OrderReport.Outcome.PLAYED, OrderReport.Outcome.REPLACED)
    is_dropped = mail.is_ahead and turns and turns[-1].outcome not in no_lapse
    return turns[-1] if is_dropped else None


def lapse(mail: SeatMail) -> Section:
    report = lapsed(mail)
    return Section(
        lines=[orders.report_text(report, mail.table.names)] if report else [], secret=True
    )


def small_print(mail: SeatMail) -> list[str]:
    return [
        _(
            "Only you see your choice, and you can change it until it is played. "
            "If you do not choose now, we ask again when your turn comes."
        ),
        _("To be asked only when it is your turn, reply “ask early off”.")
        if mail.context.takes_replies
        else _("To be asked only when it is your turn, turn off early asks in your settings."),
    ]
