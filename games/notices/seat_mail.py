"""What a mail about a seat is for, and what it has to tell."""

from django.utils import timezone

from engine.events import Event
from games.models import Game
from games.notices import topics
from games.notices.mail_context import MailContext
from games.orders.notation import Kind
from games.selectors.early_choices import may_choose_early
from games.selectors.offers import since_asked
from games.selectors.story import Story, first_of_the_day, heard_version

_INTRODUCTIONS = {topics.Start, topics.Substitute}
_TALK = {topics.Mention, topics.Talk, topics.MoreTalk}
_WHOLE = ("turn", "reminder", "ahead", "result")  # These tell all since the reader's last move.


class SeatMail:
    def __init__(self, context: MailContext) -> None:
        assert context.table
        self.context, self.table = context, context.table
        self.topics = set(map(type, context.notices))
        self.receipt = context.receipt
        self.wanted = set(self.receipt.show)
        self.decision = None if self.table.tenure.is_played_by_bot else context.decision
        self.is_asking = bool(self.decision) and self.table.game.status != Game.Status.PAUSED
        self.is_refusal = bool(self.receipt.problems or self.receipt.opening or context.lapsed)
        self.is_new = self.table.tenure.told_version is None or bool(self.topics & _INTRODUCTIONS)
        self.kind = self._kind()
        self.is_ahead = self.kind == "ahead"
        self.has_choices = self.is_asking or self.is_ahead
        self.is_gazette = topics.Gazette in self.topics or "gazette" in self.wanted
        self.is_full = (
            self.kind in _WHOLE
            or self.is_new
            or self.is_gazette
            or "status" in self.wanted
            or any(each.shows_table for each in context.all(topics.Announcement))
        )
        firsts = (self._first(), self._first_unheard())
        self.first = min((each for each in firsts if each is not None), default=None)
        steps = [] if self.first is None else self.table.steps(self.first)
        self.story = Story(self.table, steps, context.talk, context.has_more_talk)

    @property
    def tells_news(self) -> bool:
        """Whether its reader will have heard of every move. A bare receipt tells of none."""
        return self.first is not None and self.first <= heard_version(self.table.tenure) + 1

    @property
    def ahead_version(self) -> int | None:
        """For a mail about an early choice: the game as its reader will know it."""
        asked_at = self.table.game.version if self.context.doubts_choice else self.receipt.ahead
        if asked_at is None or self.context.decision:
            return None
        is_current = self.tells_news and not since_asked(self.table.tenure, asked_at).is_played
        return self.table.game.version if is_current else asked_at

    def events(self, since: int = 0) -> list[Event]:
        return [
            event for step in self.story.steps if step.version >= since for event in step.events
        ]

    def public_events(self, since: int = 0) -> list[Event]:
        return [event for event in self.events(since) if event.audience is None]

    @property
    def fresh_from(self) -> int:
        """The first move that may head a turn's mail: what an earlier mail told is stale."""
        heard = heard_version(self.table.tenure)
        is_fresh = (
            self.kind in ("turn", "ahead") and not self.is_new and heard < self.table.game.version
        )
        return heard + 1 if is_fresh else 0

    def _kind(self) -> str:
        if self.table.game.is_over and not self.table.tenure.told_result:
            return "result"
        if self.decision and self.table.game.status == Game.Status.PLAYING:
            if topics.Ask in self.topics or (
                self.context.player.takes_mail and not self.decision.is_told
            ):
                return "turn"
            if topics.Reminder in self.topics:
                return "reminder"
        if self.context.is_confirming:
            return "confirm"
        if topics.Ahead in self.topics or self._asks_again():
            return "ahead"
        if self.topics & {topics.Receipt, topics.OrderNews}:
            return "receipt"
        return "chat" if self.topics <= _TALK else "notice"

    def _asks_again(self) -> bool:
        """An early choice was refused, and its turn is still to choose."""
        asked_at = self.receipt.ahead
        if asked_at is None or not self.is_refusal or Kind.QUEUE in self.table.orders:
            return False
        is_played = since_asked(self.table.tenure, asked_at).is_played
        return not is_played and may_choose_early(self.table.game, self.table.tenure)

    def _first(self) -> int | None:
        """The first move that it tells of. Move 0 is the set-up."""
        played, acted = self.receipt.played, self.table.tenure.acted_version
        if "log" in self.wanted or topics.Substitute in self.topics:
            return 0
        if self.is_gazette and not self.is_new and self.kind not in _WHOLE:
            firsts = [each.first for each in self.context.all(topics.Gazette) if each.first]
            if "gazette" in self.wanted:
                firsts.append(first_of_the_day(self.table.game, timezone.now()))
            return min([heard_version(self.table.tenure) + 1, *firsts, *played])
        if self.is_full:
            return min([acted, *played]) if acted else 0
        if played := played or [report.version for report in self.context.reports]:
            return min(played)
        return acted + 1 if "missed" in self.wanted else None

    def _first_unheard(self) -> int | None:
        """For those who follow the game, every mail carries the news."""
        told = self.table.tenure.told_version
        if told is None or not self.context.player.follows_games:
            return None
        known = max(told, self.table.tenure.acted_version)
        return known + 1 if known < self.table.game.version else None
