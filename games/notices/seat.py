"""The one mail that tells a seat all that it is owed: a turn, a receipt, a result or a notice."""

from django.utils.translation import gettext as _

from engine import Verb
from games.common.text import fill
from games.models import Game
from games.notices import announcements, choices, help, news, orders, read_back, topics
from games.notices.headline import title_of
from games.notices.letter import Letter, seat_url
from games.notices.picture import board_png
from games.notices.sections import LOCK_SCREEN, Content, Link, Option, Section
from games.presenters.text import briefing, questions, table, terms, times
from games.selectors import knowledge

_INTRODUCTIONS = {topics.Start, topics.Substitute}


def seat_mail(letter: Letter) -> Content:
    return _SeatMail(letter).content()


class _SeatMail:
    def __init__(self, letter: Letter) -> None:
        assert letter.game
        assert letter.tenure
        self.letter, self.game, self.tenure = letter, letter.game, letter.tenure
        self.topics = set(map(type, letter.notices))
        self.receipt = letter.receipt
        self.wanted = set(self.receipt.show)
        self.problems = self.receipt.problems
        self.names = {each.number: each.name for each in letter.tenures}
        self.view, self.moves = knowledge.sight(self.game, self.tenure.number)
        self.decision = None if self.tenure.is_played_by_bot else letter.decision
        self.is_refusal = bool(self.problems or self.receipt.opening or letter.lapsed)
        self.is_new = self.tenure.told_version is None or bool(self.topics & _INTRODUCTIONS)
        self.kind = self._kind()
        self.is_full = (
            self.kind in ("turn", "reminder", "result")
            or self.is_new
            or topics.Digest in self.topics
            or "status" in self.wanted
            or any(each.shows_table for each in letter.all(topics.Announcement))
        )

    def content(self) -> Content:
        sections = [
            self._lead(),
            Section(lines=self.problems, look="warning", secret=True),
            *announcements.sections(self.letter),
            Section(lines=self.receipt.lines),
            *read_back.sections(self.letter),
            Section(lines=self.receipt.secrets, secret=True),
            orders.reports(self.letter, self.names),
            self._happenings(),
            news.talk(self.letter.talk, self.names),
            *self._briefing(),
            self._table(),
            self._secrets(),
            *([orders.plans(self.letter, self.view, self.names)] if self._offers_orders() else []),
            self._answer(),
            *([help.commands(seated=True)] if "help" in self.wanted else []),
            *([help.orders()] if "orders" in self.wanted else []),
            *(help.rules(self.view.options) if "rules" in self.wanted else []),
        ]
        if self.decision is None:
            return Content(self.kind, self._subject(), sections)
        cards = choices.numbered_cards(self.view)
        return Content(self.kind, self._subject(), sections, self.decision.number, cards)

    def _kind(self) -> str:
        if self.game.is_over and not self.tenure.told_result:
            return "result"
        if self.decision and self.game.status == Game.Status.PLAYING:
            if topics.Ask in self.topics or (
                self.letter.player.takes_mail and not self.decision.is_told
            ):
                return "turn"
            if topics.Reminder in self.topics:
                return "reminder"
        if self.letter.is_confirming:
            return "confirm"
        if self.topics & {topics.Receipt, topics.OrderNews}:
            return "receipt"
        return "chat" if self.topics == {topics.Mention} else "notice"

    def _offers_orders(self) -> bool:
        is_present = self.game.is_live and not self.tenure.stand_in_since
        follows_a_move = bool(self.letter.reports or self.receipt.played)
        is_asked = bool(self.wanted & {"orders", "plans", "status"})
        return is_present and (is_asked or (not self.decision and (follows_a_move or self.is_new)))

    def _subject(self) -> str:
        if self.receipt.has_stopped:
            return _("Your mail is stopped")
        if self.kind == "confirm":
            return read_back.subject()
        if self.kind == "result":
            return title_of(topics.Result())
        if self.decision and self.kind in ("turn", "reminder"):
            asking = topics.Ask() if self.kind == "turn" else topics.Reminder()
            return title_of(asking, self.decision.kind)
        if self.receipt.played:
            return _("Your move is in")
        if self.kind == "receipt" and not self.letter.is_only(topics.OrderNews):
            return _("Nothing was played") if self.is_refusal else _("About your reply")
        for introduction in (topics.Substitute, topics.Start):
            if introduction in self.topics:
                return title_of(introduction())
        last = self.letter.notices[-1]
        alone = announcements.subject_of(last) if len(self.topics) == 1 else ""
        return alone or announcements.subject(self.letter) or _("News of your game")

    def _lead(self) -> Section:
        """Public facts only: phones show this on the lock screen."""
        lead = self._standing()
        if opening := read_back.opening(self.letter):
            lead.lines.insert(0, opening)
        if self.is_refusal or self.letter.read_back:
            read_back.fill_the_lock_screen(lead)
        return lead

    def _standing(self) -> Section:
        lines = []
        if topics.Start in self.topics or topics.Substitute in self.topics:
            text = _("The game has begun. You play as {name}, in seat {seat}.")
            if topics.Substitute in self.topics:
                text = _("You have taken over seat {seat}, as {name}, with all that it knows.")
            lines.append(fill(text, name=self.tenure.name, seat=self.tenure.number))
        if self.game.is_over:
            return Section(lines=self._result(), look="lead")
        if self.decision:
            lines.append(questions.question(self.view, self.names))
        else:
            lines.append(questions.waiting_for(self.view, self.names))
        if self.game.status == Game.Status.PAUSED:
            lines.append(_("The game is paused, so no move can be made now."))
        elif self.game.status == Game.Status.ASLEEP:
            lines.append(_("The game is asleep until someone wakes it."))
        elif self.decision and self.decision.deadline:
            when = times.full_moment(self.decision.deadline, self.letter.player.zone)
            lines.append(fill(_("Answer by {when}, or the clock moves for you."), when=when))
            if self.tenure.missed:
                lines.append(
                    _("You missed your last decision. Miss this one, and a bot stands in.")
                )
        warning = _(
            "This mail is for you alone: whoever has it can see your secrets and play your seat. "
            "Do not forward it or reply to all."
        )
        return Section(lines=lines, after=[warning], look="lead")

    def _result(self) -> list[str]:
        if self.view.winner is None:
            return [_("The game has ended without a result.")]
        return [
            briefing.result(self.view.winner, *self.view.score),
            *(
                f"{terms.nation_name(nation)}: {people}"
                for nation, people in briefing.sides(self.view, self.names)
            ),
            briefing.own_result(self.view),
        ]

    def _happenings(self) -> Section:
        played = self.receipt.played
        if "log" in self.wanted or topics.Substitute in self.topics:
            title, first = _("The game so far"), 0
        elif self.topics == {topics.Digest}:
            title, first = _("Since yesterday"), self.letter.all(topics.Digest)[0].first
        elif self.is_full and self.tenure.acted_version:
            title, first = _("Since your last move"), min([self.tenure.acted_version, *played])
        elif self.is_full:
            title, first = _("The game so far"), 0
        elif played := played or [report.version for report in self.letter.reports]:
            title, first = _("What happened"), min(played)
        elif "missed" in self.wanted:
            title, first = _("What happened"), self.tenure.acted_version + 1
        else:
            return Section()
        bots = [each.number for each in self.letter.tenures if each.is_bot]
        return news.happenings(title, self.game, self.tenure.number, self.names, bots, first)

    def _briefing(self) -> list[Section]:
        is_wanted = self.is_new and self.game.is_live and "rules" not in self.wanted
        return [help.rules_in_brief()] if is_wanted else []

    def _table(self) -> Section:
        lines = table.table_lines(self.view, self.names)
        if not self.is_full:
            # Enough to fill a lock screen in any language.
            enough = self._lead().length >= LOCK_SCREEN
            return Section() if enough else Section(after=[" · ".join(lines)], look="small")
        picture = board_png(knowledge.sight(self.game, None).view, self.names)
        return Section(_("The table"), items=lines, picture=picture)

    def _secrets(self) -> Section:
        if not self.is_full or self.game.is_over:
            return Section()
        lines = table.secret_lines(self.view)
        return Section(_("Your secrets"), lines, look="sealed", secret=True)

    def _question(self) -> int | None:
        return self.decision.number if self.decision else None

    def _answer(self) -> Section:
        is_paused = self.game.status == Game.Status.PAUSED
        question = None if is_paused else self.decision
        label = _("Answer on the web") if question else _("Open your seat")
        is_stood_in = self.game.is_live and self.tenure.stand_in_since is not None
        label = _("Take your seat back") if is_stood_in else label
        section = Section(link=Link(label, seat_url(self.letter)), secret=True)
        asked = self.letter.read_back
        if self.kind == "confirm" and asked and asked.answered.decision == self._question():
            return section  # They have had the choices, and a second list would confuse.
        if question:
            section.title = _("Your choices")
            section.items = choices.cards_to_deal(self.view)
            section.options = choices.options(self.view, self.moves, self.names)
        if not self.letter.takes_replies:
            return section
        if is_paused:
            text = _("The host can resume the game at any time, and anyone after three days")
            section.options = [Option("resume game", text)]
        elif question:
            section.lines = [_("Reply to this mail with one of these:")]
        elif is_stood_in:
            section.options = [Option("back", _("Take your seat back"))]
        elif self.game.status == Game.Status.ASLEEP:
            section.options = [Option("wake", _("Wake the game"))]
        elif self.is_full and any(move.verb is Verb.ATLANTIS for move in self.moves):
            section.options = choices.options(self.view, self.moves, self.names)
        if self.is_full and self.game.is_live:
            section.after = [_("To talk to the table, add a line that begins with “say”.")]
            if question and question.kind == "action":
                hint = _("Seal follow-ups with “then”: attack then vote cannon then stow british.")
                section.after.insert(0, hint)
        elif self.game.status == Game.Status.FINISHED:
            section.after = [_("Reply “rematch” to invite the same people again.")]
        return section
