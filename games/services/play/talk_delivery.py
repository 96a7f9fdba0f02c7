"""When talk reaches those who have not heard it. `topics.TALK` has the figures."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.clocks import DAY, runs_out
from games.common.errors import Refusal
from games.models import Game, Player, Tenure
from games.models.talk import Notebook
from games.notices import topics
from games.services import outbox

AFTER_THE_END = timedelta(days=7)


def is_open(game: Game) -> bool:
    return not game.ended_at or timezone.now() < game.ended_at + AFTER_THE_END


def check_open(game: Game) -> None:
    if not is_open(game):
        raise Refusal(_("This table is closed: talk ends a week after the game."))


def deliver(
    game: Game, speaker: Tenure, listeners: Sequence[Tenure], addressed: Collection[Tenure]
) -> None:
    """A whisper has one listener, so that it moves nobody else's mail."""
    if game.status == Game.Status.ASLEEP:
        return
    books = Notebook.objects.filter(tenure__game=game).values_list("tenure", "muted")
    deaf = {speaker.pk} | {tenure for tenure, muted in books if speaker.pk in muted}
    for listener in listeners:
        if listener.pk in deaf or not listener.player:
            continue
        if listener in addressed:
            outbox.mention(listener)
        elif listener.player.follows_games and not outbox.awaits(listener, topics.Talk()):
            due = _due(game, listener, listener.player)
            outbox.tell(topics.Talk(), seat=listener, delay=due - timezone.now())


def _due(game: Game, listener: Tenure, player: Player) -> datetime:
    pace, now = topics.TALK[player.mail_level], timezone.now()
    mails = listener.mails.filter(kind="chat", written_at__gt=now - DAY, written_at__lte=now)
    written = list(mails.order_by("-written_at").values_list("written_at", flat=True))
    # After the end, no other mail will come to carry it.
    times = [now + (min(pace.wait, topics.LAST_WORDS) if game.is_over else pace.wait)]
    if written:
        hours = player.hours if player.has_night else None
        times.append(runs_out(written[0], pace.apart, [], hours))
    if pace.most_a_day and len(written) >= pace.most_a_day:
        times.append(written[pace.most_a_day - 1] + DAY)
    return max(times)
