"""What a mail about a seat is for, and what it has to tell."""

from functools import cached_property

from django.utils import timezone

from engine import Move
from engine.events import Event, StowSealed, Voted
from games.models import Game
from games.notices import topics
from games.notices.mail_context import MailContext
from games.orders.choosing import plannable
from games.orders.notation import Kind
from games.selectors.early_choices import may_choose_early, still_to_ask
from games.selectors.offers import since_asked
from games.selectors.story import Story, first_of_the_day, first_unheard, of_a_day
from games.selectors.talk import Said, said_after

_INTRODUCTIONS = {topics.Start, topics.Substitute}
_TALK = {topics.Mention, topics.Talk, topics.MoreTalk}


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
        self.unheard_from = first_unheard(self.table.tenure)
        self.kind = self._kind()
        self.is_ahead = self.kind == "ahead"
        self.is_a_question = self.kind in ("turn", "reminder", "ahead")
        self.is_gazette = "gazette" in self.wanted or (
            topics.Gazette in self.topics and self.kind != "chat"
        )
        self.shows_the_end = self.kind == "result" or (
            self.table.game.is_over and "status" in self.wanted
        )
        self.shows_table = (
            self.is_a_question
            or self.shows_the_end
            or self.is_new
            or self.is_gazette
            or "status" in self.wanted
            or any(each.shows_table for each in context.all(topics.Announcement))
        )
        steps = [] if context.is_brief else self.table.steps(self._first())
        self.story = Story(self.table, steps, self._talk(), context.has_more_talk)

    @property
    def ahead_version(self) -> int | None:
        """For a mail about an early choice: the game as its reader will know it."""
        asked_at = self.table.game.version if self.context.doubts_choice else self.receipt.ahead
        if asked_at is None or self.context.decision:
            return None
        is_stale = self.context.is_brief or since_asked(self.table.tenure, asked_at).is_played
        return asked_at if is_stale else self.table.game.version

    @cached_property
    def news(self) -> list[Event]:
        """What this mail is the first to tell."""
        fresh = (step for step in self.story.steps if step.version >= self.unheard_from)
        return [event for step in fresh for event in step.events]

    def tells(self, version: int) -> bool:
        """Whether the story says what that move was. It keeps a vote until the count."""
        events = (
            event for step in self.story.steps if step.version == version for event in step.events
        )
        return any(not isinstance(each, Voted | StowSealed) for each in events)

    @property
    def has_timed_out(self) -> bool:
        fresh = (step for step in self.story.steps if step.version >= self.unheard_from)
        is_own = (step.by_clock and step.reader(step.seat) == self.table.seat for step in fresh)
        return any(is_own)

    @cached_property
    def moves(self) -> list[Move]:
        """Those that the reader could choose now."""
        game, tenure = self.table.game, self.table.tenure
        if self.is_ahead:
            return [*plannable(self.table.view), *self.table.moves]
        may_play = game.status == Game.Status.PLAYING and not tenure.stand_in_since
        return self.table.moves if self.is_asking or may_play else []

    @cached_property
    def votes_to_ask(self) -> list[Kind]:
        owed = [kind for each in self.context.all(topics.VoteAhead) for kind in each.kinds]
        table = self.table
        return still_to_ask(table.game, table.tenure, owed, table.orders) if owed else []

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
        # A gazette with no move in it is only talk.
        has_moves = self.unheard_from <= self.table.game.version
        is_talk = self.topics <= (_TALK if has_moves else _TALK | {topics.Gazette})
        return "chat" if is_talk and self.context.talk else "notice"

    def _asks_again(self) -> bool:
        """An early choice was refused, and its turn is still to choose."""
        asked_at = self.receipt.ahead
        if asked_at is None or not self.is_refusal or Kind.QUEUE in self.table.orders:
            return False
        is_played = since_asked(self.table.tenure, asked_at).is_played
        return not is_played and may_choose_early(self.table.game, self.table.tenure)

    def _first(self) -> int:
        """Nothing is told twice, unless the reader asks. Move 0 is the set-up."""
        if "log" in self.wanted or topics.Substitute in self.topics:
            return 0
        firsts = [each.first for each in self.context.all(topics.Gazette) if each.first]
        if "gazette" in self.wanted:
            firsts.append(first_of_the_day(self.table.game, timezone.now()))
        return min([self.unheard_from, *firsts, *self.receipt.played])

    def _talk(self) -> list[Said]:
        if "talk" in self.wanted:
            return [each for each in said_after(self.table.tenure, 0) if not each.hidden_at]
        if "gazette" in self.wanted:  # No whisper comes twice.
            day = of_a_day(self.table, timezone.now()).talk
            again = [each for each in day if not each.is_private]
            return sorted({each.id: each for each in (*again, *self.context.talk)}.values())
        return self.context.talk
