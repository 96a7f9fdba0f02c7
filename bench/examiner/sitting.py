"""Sends one reply as real mail, and sees what came of it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from bench.examiner.rows import QUOTE, Row
from bench.examiner.situations import Scene, new_mail
from games.channels.email import intake
from games.models import Game, Heartbeat, Message, Move, Notebook, Order, Player, Received, Tenure
from tests.support import post

YES = {"en": "yes", "ko": "네"}
Wait = Callable[[timedelta], object]

_SETTINGS = ["name", "language", "time_zone", "wakes_at", "sleeps_at", "wants_receipts"]
_STATUSES = {"playing": "start", "paused": "pause", "abandoned": "cancel"}
_ANSWERS = {"joined": "join", "declined": "decline"}


@dataclass(frozen=True)
class Seen:
    """All that has been done since the reply was sent, and the last answer."""

    deeds: list[str]
    posted: str
    answer: Any  # None: silence.
    is_refused: bool

    @property
    def is_read_back(self) -> bool:
        return bool(self.answer) and self.answer.extra_headers["X-Tortuga-Kind"] == "confirm"


def _facts(scene: Scene) -> list[tuple[str, object]]:
    """Each is named for the deed that would bring it about."""
    game, player = Game.objects.get(pk=scene.game.pk), Player.objects.get(pk=scene.player.pk)
    moves = Move.objects.filter(tenure__player=player, via="reply")  # An order counts as given.
    facts: list[tuple[str, object]] = [(move.text, move.pk) for move in moves]
    facts += [(f"order {each.text}", each.pk) for each in Order.objects.all()]
    facts += [("whisper" if each.to else "talk", each.pk) for each in Message.objects.all()]
    facts += [("notes", each.notes) for each in Notebook.objects.exclude(notes="")]
    facts += [("setting", each.muted) for each in Notebook.objects.all() if each.muted]
    facts += [("setting", [getattr(player, name) for name in _SETTINGS])]
    facts += [("setting", (player.never_invite, bool(player.gazette_at)))]
    facts += [("stop", player.mail_stopped_at), (_STATUSES.get(game.status, game.status), None)]
    for invitation in game.invitations.filter(player=player):
        facts += [(_ANSWERS.get(invitation.status, invitation.status), None)]
    for tenure in Tenure.objects.filter(player=player):
        facts += [("away", tenure.away_until)] if tenure.away_until else []
        has_left = tenure.ended_at or (tenure.stand_in_since and not tenure.away_until)
        facts += [("resign", None)] if has_left else []
    return facts


def _send(scene: Scene, mail: Any, text: str, before: list[Any], wait: Wait) -> Seen:
    def pass_time(minutes: int) -> None:
        wait(timedelta(minutes=minutes))
        Heartbeat.objects.update(at=timezone.now())

    pass_time(3)  # A person takes a while to answer.
    write: Any = post.raw_reply
    above, _, below = text.partition(QUOTE)
    intake.receive_raw(write(mail, above.rstrip("\n"), below=below.lstrip("\n")), Received.Via.PIPE)
    answers = new_mail()
    if not answers:
        pass_time(15)
        answers = new_mail()
    return Seen(
        deeds=[fact[0] for fact in _facts(scene) if fact not in before],
        posted="\n".join(Message.objects.filter(seat=1, to=None).values_list("text", flat=True)),
        answer=answers[0] if answers else None,
        is_refused=Received.objects.exclude(outcome__in=["played", "done"]).exists(),
    )


def sit(scene: Scene, row: Row, wait: Wait) -> tuple[Seen, Seen | None]:
    """What the reply did, and what one yes did if it was read back. Both are then undone."""
    row.check(scene.legal_moves())
    with transaction.atomic():
        before = _facts(scene)
        first = _send(scene, scene.mail, row.text, before, wait)
        yes = YES[row.language]
        second = _send(scene, first.answer, yes, before, wait) if first.is_read_back else None
        transaction.set_rollback(True)
    return first, second
