"""Gathers the facts for one mail, and afterwards notes how far it has told its reader."""

from copy import copy
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone, translation

from engine.events import Voted
from games.channels import queue
from games.channels.email import addressing
from games.common.clocks import runs_out
from games.models import Game, Mail, Outbox, Pause, Player, Tenure
from games.models.prepared import prepared, save_fields
from games.notices import topics
from games.notices.mail_context import MailContext
from games.orders.notation import Kind
from games.selectors import offers, orders, story
from games.selectors.calls import standing_call
from games.selectors.early_choices import may_choose_early, still_to_ask
from games.selectors.links import base_url
from games.selectors.readers import language_of
from games.selectors.table import Table, decisions_of
from games.selectors.talk import Said, by_people, unheard, what_fits
from games.services import outbox, tokens
from games.services.accounts import preferences, signin
from games.services.clocks import deadlines
from games.services.locks import LockedGame
from games.services.seating import lobby_talk

NUDGE_AFTER = timedelta(hours=1)  # In waking hours.
_NEWS_ASKED_FOR = {"missed", "status", "log", "gazette", "talk"}
_TOLD_MARKS = ("told_version", "told_result", "told_message", "told_report")


def gather(claim: queue.Claim) -> MailContext | None:
    """Inside `queue.claiming`. None if there is nothing to say, or no one to say it to."""
    game, first = claim.game, claim.rows[0]
    if game:
        _stop_clock_if_late(game, claim.rows)
    player = first.player
    owed = [(row, topics.load(row.topic, row.data)) for row in claim.rows]
    if not player.takes_mail:
        owed = [(row, notice) for row, notice in owed if notice.even_if_stopped and player.email]
    if not owed:
        return None
    opt_out = tokens.for_opting_out(player)
    context = MailContext(player, [], base_url(), opt_out, addressing.takes_replies(), game=game)
    if game and first.tenure_id:
        if not _add_seat(context, game, first.tenure_id):
            return None
        owed = [(row, notice) for row, notice in owed if _still_holds(row, notice, context)]
    elif isinstance(notice := owed[0][1], topics.SignIn | topics.ConfirmAddress):
        context.link_token = signin.start_signin_clock(notice.token)
        owed = owed if context.link_token else []
    elif isinstance(notice, topics.Unreached):
        is_mended = Player.objects.filter(pk=notice.player, mail_error="").exists()
        owed = [] if is_mended else owed
    elif isinstance(notice, topics.GazetteForAll):
        context.stories = story.unheard_in_public(player, notice.seats)
        owed = owed if context.stories else []
    elif game and (not game.started_at or isinstance(notice, topics.SeatOffered | topics.ClubNews)):
        context.link_token = tokens.for_invitation(game, player)
    if game and any(isinstance(each, topics.LobbyTalk) for _row, each in owed):
        context.lobby_talk = lobby_talk.to_mail(game, player)
        owed = owed if context.lobby_talk else []
    if not owed:
        return None
    context.notices = [notice for _row, notice in owed]
    _add_read_back(context)
    if _is_brief(context):
        context.is_brief, context.talk = True, []
        context.reports = [] if context.is_only_read_back else context.reports
    else:
        _add_the_rest(context, claim.later)
    return context


def _is_brief(context: MailContext) -> bool:
    """Whether it only answers a reply that has played nothing, and asked for no news."""
    receipt, seat, decision = context.receipt, context.tenure, context.decision
    if not (context.is_only(topics.Receipt) or context.is_only(topics.Nudge)):
        return False
    if receipt.played or _NEWS_ASKED_FOR.intersection(receipt.show):
        return False
    if not seat or (context.read_back and not receipt.show):
        return True
    owes_the_end = seat.game.is_over and not seat.told_result
    return not (seat.told_version is None or owes_the_end or (decision and not decision.is_told))


def _add_the_rest(context: MailContext, later: list[Outbox]) -> None:
    """What is not due yet, but may as well go now."""
    if context.tenure and context.player.takes_mail:
        owed = [(row, topics.load(row.topic, row.data)) for row in later]
        context.notices += [notice for row, notice in owed if _still_holds(row, notice, context)]
    context.alerts = context.all(topics.Alert)
    context.notices = _leading(context.notices)
    _add_gazette_if_due(context)
    all_talk, context.talk = context.talk, what_fits(context.talk)
    context.has_more_talk = len(context.talk) < len(all_talk)


def _leading(notices: list[topics.Notice]) -> list[topics.Notice]:
    """Talk and alerts name a mail only if nothing else does."""
    own = [each for each in notices if not each.rule.carried]
    return own or sorted(notices, key=lambda each: each.rule.carried)[-1:]


def _add_gazette_if_due(context: MailContext) -> None:
    """Mail that has waited for the morning may go before the sweep has owed the gazette."""
    due_at = context.player.gazette_at
    is_due = due_at and due_at <= timezone.now() and not context.all(topics.Gazette)
    is_playing = context.game and context.game.status == Game.Status.PLAYING
    if (
        is_due
        and is_playing
        and context.tenure
        and context.player.takes_mail
        and _has_news(context)
    ):
        context.notices.append(topics.Gazette())


def _has_news(context: MailContext) -> bool:
    """That someone has voted is none."""
    assert context.table and context.tenure
    steps = context.table.steps(story.first_unheard(context.tenure))
    has_moves = any(not isinstance(event, Voted) for step in steps for event in step.events)
    return has_moves or _is_worth_a_mail(context.talk, context.tenure)


def _add_read_back(context: MailContext) -> None:
    if pk := context.receipt.read_back:
        read_back = offers.read_backs().filter(pk=pk).first()
        with translation.override(language_of(context.player, context.game, context.tenure)):
            context.lapsed = offers.why_read_back_closed(read_back) if read_back else ""
        context.read_back = None if context.lapsed else read_back
    elif context.tenure and (context.is_only(topics.Nudge) or context.all(topics.Reminder)):
        context.read_back = offers.waiting_read_back(context.tenure)


def _stop_clock_if_late(game: LockedGame, rows: list[Outbox]) -> None:
    """For those that the sweep has not seen yet."""
    now = timezone.now()
    if late := [row.owed_at for row in rows if row.stop_clock_at and row.stop_clock_at <= now]:
        deadlines.stop_clocks(game, Pause.Cause.MAIL, rows[0].tenure, since=min(late))


def _add_seat(context: MailContext, game: Game, tenure_id: int) -> bool:
    context.table = Table.for_holder(game, tenure_id)
    if not context.table:
        return False
    seat = context.table.tenure
    context.link_token = tokens.for_seat(seat)
    context.talk = unheard(seat)
    context.reports = orders.untold_reports(seat)
    # This mail ends the player's wait, so it names the deadline that they will then have.
    deadlines.derive([context.decision] if context.decision else [], resumed=Pause.Cause.MAIL)
    return True


def _still_holds(row: Outbox, notice: topics.Notice, context: MailContext) -> bool:
    assert context.game and context.tenure and context.table
    if notice.rule.followers_only and not context.player.follows_games:
        return False
    match notice:
        case topics.Alert():
            return story.first_unheard(context.tenure) <= notice.first and not context.game.is_over
        case topics.Called():
            return bool(standing_call(context.game))
        case topics.Result():
            return not context.tenure.told_result
        case topics.Start():
            return context.tenure.told_version is None
        case topics.MoreTalk():
            return bool(context.talk)
        case topics.Mention() | topics.Talk():
            return _is_worth_a_mail(context.talk, context.tenure)
        case topics.Gazette(first=0):
            return _has_news(context)
        case topics.Ahead():
            return (
                may_choose_early(context.game, context.tenure)
                and Kind.QUEUE not in context.table.orders
            )
        case topics.ScoreChanged():  # Not if they have chosen anew since.
            return context.tenure.orders.filter(kind=Kind.QUEUE, score__isnull=True).exists()
        case topics.VoteAhead():
            return bool(
                still_to_ask(context.game, context.tenure, notice.kinds, context.table.orders)
            )
        case topics.OrderNews():
            return bool(context.reports)
        case topics.Nudge():
            return _is_unanswered(notice, context.table)
    if row.decision is None:
        return True
    decision = context.decision
    if (
        not decision
        or decision.number != row.decision
        or context.game.status != Game.Status.PLAYING
    ):
        return False
    return not (isinstance(notice, topics.Ask) and decision.is_told)


def _is_unanswered(nudge: topics.Nudge, table: Table) -> bool:
    read_back = offers.waiting_read_back(table.tenure)
    if not read_back or read_back.pk != nudge.read_back or table.game.status != Game.Status.PLAYING:
        return False
    if read_back.decision is not None:
        return True
    # An early choice has no question to close: its turn is played, or chosen in another way.
    is_played = offers.since_asked(table.tenure, nudge.version).is_played
    return not is_played and _queued(table) == nudge.queued


def _queued(table: Table) -> str:
    return str(table.orders.get(Kind.QUEUE, ""))


def _is_worth_a_mail(talk: list[Said], seat: Tenure) -> bool:
    """That others have whispered never is."""
    return any(each.to in (None, seat.number) for each in by_people(talk))


def settle(
    claim: queue.Claim,
    context: MailContext | None = None,
    sent: Mail | None = None,
    grace: timedelta | None = None,
) -> None:
    """The mail has gone as `sent`, or nothing will. Either way the seat's clock runs again:
    now, or after `grace` unless another mail goes first."""
    with queue.lock_for(claim.rows[0]) as game:
        queue.settle(claim)
        if sent:
            seat = context.tenure if context else None
            if seat:
                sent.told_before = {mark: getattr(seat, mark) for mark in _TOLD_MARKS}
            if context and context.lessons:
                sent.told_before = (sent.told_before or {}) | {"lessons": context.lessons}
                preferences.change_lessons(context.player, learnt=context.lessons)
            sent.sent_at = timezone.now()
            save_fields(sent, "sent_at", "told_before")
        if game and sent and context and context.lobby_talk:
            lobby_talk.mark_told(game, context.player, context.lobby_talk[-1].id)
        for told in context.stories if context and sent else ():
            _mark_story_told(told)
        if claim.rows[0].topic in topics.ALONE:
            return
        if game and (tenure := (context and context.tenure) or claim.rows[0].tenure):
            if context and sent:
                _plan_the_nudge(context)
            if context and sent and not context.is_only_read_back:
                _mark_told(context, sent)
                _settle_carried(claim, context)
                if context.has_more_talk:
                    outbox.tell(topics.MoreTalk(), seat=tenure)
            if not grace and not _mail_pauses(tenure.pk, timezone.now()):
                return
            if sent or not _awaits_a_repeat(tenure):
                deadlines.start_clocks(game, Pause.Cause.MAIL, tenure)
            if sent:
                has_asked = sent.question.decision is not None
                deadlines.set_grace(game, tenure, grace if has_asked else None)


def _plan_the_nudge(context: MailContext) -> None:
    """It is owed when a move is first read back, until a reminder does its job."""
    assert context.table
    table, read_back, now = context.table, context.read_back, timezone.now()
    if not (read_back and offers.holds_a_move(read_back)):
        return
    nudge = topics.Nudge(read_back.pk, table.game.version, _queued(table))
    if read_back.put_by.exclude(sent_at=None).count() == 1:
        due_at = runs_out(now, NUDGE_AFTER, [], context.player.hours)
        outbox.tell(nudge, seat=table.tenure, delay=due_at - now)
    elif context.all(topics.Reminder):
        outbox.cancel_unsent(table.tenure, nudge)


def _settle_carried(claim: queue.Claim, context: MailContext) -> None:
    """What was not due yet has gone with this mail. Talk stays owed if more was said meanwhile."""
    assert context.tenure
    if context.is_brief or not (claim.later and context.player.takes_mail):
        return
    rows = Outbox.objects.filter(pk__in=[row.pk for row in claim.later])
    heard = context.talk[-1].id if context.talk else context.tenure.told_message
    if _is_worth_a_mail(unheard(context.tenure, heard), context.tenure):
        rows = rows.exclude(topic__in=[topics.Talk().rule.topic, topics.Mention().rule.topic])
    rows.delete()


@prepared
def _mail_pauses(tenure: int, now: datetime) -> QuerySet[Pause, int]:
    pauses = Pause.objects.filter(tenure=tenure, cause=Pause.Cause.MAIL)
    return pauses.exclude(ends_at__lte=now).values_list("pk", flat=True)


def _awaits_a_repeat(tenure: Tenure) -> bool:
    """A question of theirs came back, and is to be sent again."""
    returned = tenure.decisions.filter(is_told=False).exclude(returned_since=None)
    return any(map(outbox.is_still_to_ask, returned))


def _mark_story_told(told: story.Story) -> None:
    """In the gazette for all. Never backwards: the seat's own mail may have gone meanwhile."""
    seat, version = Tenure.objects.filter(pk=told.table.tenure.pk), told.table.game.version
    seat.filter(told_version__lt=version).update(told_version=version)
    if told.talk:
        seat.filter(told_message__lt=told.talk[-1].id).update(told_message=told.talk[-1].id)
    if told.has_more_talk:
        outbox.tell(topics.MoreTalk(), seat=told.table.tenure)


def _mark_told(context: MailContext, sent: Mail) -> None:
    """Only as far as this mail went: more may have happened while it was being sent."""
    assert context.game and context.tenure
    told = copy(context.tenure)
    told.told_result = context.game.is_over
    if not context.is_brief:
        told.told_version = sent.version
    if context.talk:
        told.told_message = context.talk[-1].id
    if context.reports:
        told.told_report = context.reports[-1].pk
    save_fields(told, *_TOLD_MARKS)
    if sent.question.decision is not None:
        for decision in decisions_of(context.game):
            if (decision.number, decision.tenure_id) == (sent.question.decision, told.pk):
                decision.is_told = True
                save_fields(decision, "is_told")
