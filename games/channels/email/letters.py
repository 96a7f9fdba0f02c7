"""Gathers the facts for one mail, and afterwards notes how far it has told its reader."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone, translation

from games.channels import queue
from games.channels.email import addressing
from games.models import Game, Mail, Outbox, Pause, Player, ReadBack, Tenure
from games.models.prepared import prepared
from games.notices import stored, topics
from games.notices.letter import Letter
from games.notices.sections import BARE
from games.orders.notation import Kind
from games.selectors import orders, read_backs, story
from games.selectors.early_choice import may_choose_early
from games.selectors.links import base_url
from games.selectors.readers import language_of
from games.selectors.table import Table
from games.selectors.talk import Said, by_people, unheard, what_fits
from games.selectors.votes_ahead import still_to_ask
from games.services import outbox, tokens
from games.services.accounts import signin
from games.services.clocks import deadlines
from games.services.locks import LockedGame
from games.services.seating import lobby_talk

_TOLD_MARKS = ("told_version", "told_result", "told_message", "told_report")


def gather(claim: queue.Claim) -> Letter | None:
    """Inside `queue.claiming`. None if there is nothing to say, or no one to say it to."""
    game, first = claim.game, claim.rows[0]
    if game:
        _stop_clock_if_late(game, claim.rows)
    player = first.player
    owed = [(row, stored.load(row.topic, row.data)) for row in claim.rows]
    if not player.takes_mail:
        owed = [(row, notice) for row, notice in owed if notice.even_if_stopped and player.email]
    if not owed:
        return None
    opt_out = tokens.for_opting_out(player)
    letter = Letter(player, [], base_url(), opt_out, addressing.takes_replies(), game=game)
    if game and first.tenure_id:
        if not _add_seat(letter, game, first.tenure_id):
            return None
        owed = [(row, notice) for row, notice in owed if _still_holds(row, notice, letter)]
        if owed and player.takes_mail:
            later = [(row, stored.load(row.topic, row.data)) for row in claim.later]
            owed += [(row, notice) for row, notice in later if _still_holds(row, notice, letter)]
    elif isinstance(notice := owed[0][1], topics.SignIn | topics.ConfirmAddress):
        letter.link_token = signin.start_signin_clock(notice.token)
        owed = owed if letter.link_token else []
    elif isinstance(notice, topics.Unreached):
        is_mended = Player.objects.filter(pk=notice.player, mail_error="").exists()
        owed = [] if is_mended else owed
    elif isinstance(notice, topics.GazetteForAll):
        letter.stories = story.unheard_in_public(player, notice.seats)
        owed = owed if letter.stories else []
    elif game and (not game.started_at or isinstance(notice, topics.SeatOffered)):
        letter.link_token = tokens.for_invitation(game, player)
    if game and any(isinstance(each, topics.LobbyTalk) for _row, each in owed):
        letter.lobby_talk = lobby_talk.to_mail(game, player)
        owed = owed if letter.lobby_talk else []
    letter.notices = [notice for _row, notice in owed]
    letter.alerts = letter.all(topics.Touched)
    letter.notices = _leading(letter.notices)
    _add_gazette_if_due(letter)
    _add_read_back(letter)
    all_talk, letter.talk = letter.talk, what_fits(letter.talk)
    letter.has_more_talk = len(letter.talk) < len(all_talk)
    return letter if owed else None


def _leading(notices: list[topics.Notice]) -> list[topics.Notice]:
    """Talk and alerts name a mail only if nothing else does."""
    own = [each for each in notices if not each.rule.carried]
    return own or sorted(notices, key=lambda each: each.rule.carried)[-1:]


def _add_gazette_if_due(letter: Letter) -> None:
    """Mail that has waited for the morning may go before the sweep has owed the gazette."""
    due_at = letter.player.digest_at
    is_due = due_at and due_at <= timezone.now() and not letter.all(topics.Digest)
    is_playing = letter.game and letter.game.status == Game.Status.PLAYING
    if is_due and is_playing and letter.tenure and letter.player.takes_mail and _has_news(letter):
        letter.notices.append(topics.Digest())


def _has_news(letter: Letter) -> bool:
    assert letter.game and letter.tenure
    has_moves = letter.game.version > story.heard_version(letter.tenure)
    return has_moves or _is_worth_a_mail(letter.talk, letter.tenure)


def _add_read_back(letter: Letter) -> None:
    if pk := letter.receipt.read_back:
        read_back = ReadBack.objects.filter(pk=pk).first()
        with translation.override(language_of(letter.player, letter.game, letter.tenure)):
            letter.lapsed = read_backs.why_closed(read_back) if read_back else ""
        letter.read_back = None if letter.lapsed else read_back
    elif letter.tenure and letter.all(topics.Reminder):
        letter.read_back = read_backs.waiting_for(letter.tenure)


def _stop_clock_if_late(game: LockedGame, rows: list[Outbox]) -> None:
    """For those that the sweep has not seen yet."""
    now = timezone.now()
    if late := [row.owed_at for row in rows if row.stop_clock_at and row.stop_clock_at <= now]:
        deadlines.stop_clocks(game, Pause.Cause.MAIL, rows[0].tenure, since=min(late))


def _add_seat(letter: Letter, game: Game, tenure_id: int) -> bool:
    letter.table = Table.for_holder(game, tenure_id)
    if not letter.table:
        return False
    seat = letter.table.tenure
    letter.link_token = tokens.for_seat(seat)
    letter.talk = unheard(seat)
    letter.reports = orders.untold_reports(seat)
    # This mail ends the player's wait, so it names the deadline that they will then have.
    deadlines.derive([letter.decision] if letter.decision else [], resumed=Pause.Cause.MAIL)
    return True


def _still_holds(row: Outbox, notice: topics.Notice, letter: Letter) -> bool:
    assert letter.game and letter.tenure and letter.table
    if notice.rule.followers_only and not letter.player.follows_games:
        return False
    match notice:
        case topics.Touched():
            known = max(letter.tenure.told_version or 0, letter.tenure.acted_version)
            return known < notice.first and not letter.game.is_over
        case topics.Result():
            return not letter.tenure.told_result
        case topics.Start():
            return letter.tenure.told_version is None
        case topics.MoreTalk():
            return bool(letter.talk)
        case topics.Mention() | topics.Talk():
            return _is_worth_a_mail(letter.talk, letter.tenure)
        case topics.Digest(first=0):
            return _has_news(letter)
        case topics.Ahead():
            return (
                may_choose_early(letter.game, letter.tenure)
                and Kind.QUEUE not in letter.table.orders
            )
        case topics.ScoreChanged():  # Not if they have chosen anew since.
            return letter.tenure.orders.filter(is_early=True, score__isnull=True).exists()
        case topics.VoteAhead():
            return bool(still_to_ask(letter.game, letter.tenure, notice.kinds, letter.table.orders))
        case topics.OrderNews():
            return bool(letter.reports)
    if row.decision is None:
        return True
    decision = letter.decision
    if not decision or decision.number != row.decision or letter.game.status != Game.Status.PLAYING:
        return False
    return not (isinstance(notice, topics.Ask) and decision.is_told)


def _is_worth_a_mail(talk: list[Said], seat: Tenure) -> bool:
    """That others have whispered never is."""
    return any(each.to in (None, seat.number) for each in by_people(talk))


def settle(
    claim: queue.Claim,
    letter: Letter | None = None,
    sent: Mail | None = None,
    grace: timedelta | None = None,
) -> None:
    """The letter has gone as `sent`, or nothing will. Either way the seat's clock runs again:
    now, or after `grace` unless another mail goes first."""
    with queue.lock_for(claim.rows[0]) as game:
        queue.settle(claim)
        if sent:
            seat = letter.tenure if letter else None
            before = {mark: getattr(seat, mark) for mark in _TOLD_MARKS} if seat else None
            Mail.objects.filter(pk=sent.pk).update(sent_at=timezone.now(), told_before=before)
        if game and sent and letter and letter.lobby_talk:
            lobby_talk.mark_told(game, letter.player, letter.lobby_talk[-1].id)
        for told in letter.stories if letter and sent else ():
            _mark_story_told(told)
        if letter and sent and letter.player.is_owed_offer and sent.kind not in BARE:
            Player.objects.filter(pk=letter.player.pk).update(is_owed_offer=False)
        if game and (tenure := (letter and letter.tenure) or claim.rows[0].tenure):
            if letter and sent:
                _mark_told(letter, sent)
                _settle_carried(claim, letter)
                if letter.has_more_talk:
                    outbox.tell(topics.MoreTalk(), seat=tenure)
            if not grace and not _mail_pauses(tenure.pk, timezone.now()):
                return
            if sent or not _awaits_a_repeat(tenure):
                deadlines.start_clocks(game, Pause.Cause.MAIL, tenure)
            if sent:
                deadlines.set_grace(game, tenure, grace if sent.decision is not None else None)


def _settle_carried(claim: queue.Claim, letter: Letter) -> None:
    """What was not due yet has gone with this mail. Talk stays owed if more was said meanwhile."""
    assert letter.tenure
    if not (claim.later and letter.player.takes_mail):
        return
    rows = Outbox.objects.filter(pk__in=[row.pk for row in claim.later])
    heard = letter.talk[-1].id if letter.talk else letter.tenure.told_message
    if _is_worth_a_mail(unheard(letter.tenure, heard), letter.tenure):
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


def _mark_told(letter: Letter, sent: Mail) -> None:
    """Only as far as this mail went: more may have happened while it was being sent."""
    assert letter.game and letter.tenure
    tenure = letter.tenure
    Tenure.objects.filter(pk=tenure.pk).update(
        told_version=sent.version if letter.tells_news else tenure.told_version,
        told_result=letter.game.is_over,
        told_message=letter.talk[-1].id if letter.talk else tenure.told_message,
        told_report=letter.reports[-1].pk if letter.reports else tenure.told_report,
    )
    if sent.decision is not None:
        tenure.decisions.filter(number=sent.decision).update(is_told=True)
