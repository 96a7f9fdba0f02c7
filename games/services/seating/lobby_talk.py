"""Talk in a lobby: saying it, pacing its mail, and taking it along to the table."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import accumulate

from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.clocks import DAY, runs_out
from games.common.errors import Refusal
from games.common.text import fill
from games.models import Game, Invitation, LobbyMessage, Message, Notebook, Player, Tenure
from games.notices import topics
from games.selectors.lobby import Line, others_in_lobby, shunned_by, unheard
from games.services import checks, outbox
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play.talk import ECHO, HOUR, MESSAGES_PER_HOUR, tidy

WAKING_GAP = timedelta(hours=3)  # Between any two mails of talk.
MOST_BYTES = 16_000  # Of talk in one mail, or it is clipped. The longest message fits.


def say(game: Game, player: Player, text: str) -> LobbyMessage:
    """Raises `Refusal`."""
    text = tidy(text)
    with locked(game.pk) as game:
        checks.gathering(game)
        places = list(game.invitations.joined().select_related("player"))
        mine = next((each for each in places if each.player_id == player.pk), None)
        if not mine:
            raise Refusal(_("Join the game first, and then you can talk in its lobby."))
        now = timezone.now()
        recent = list(mine.messages.filter(at__gt=now - HOUR, at__lte=now + ECHO))
        if recent and recent[-1].text == text and now - recent[-1].at < ECHO:
            return recent[-1]
        if len(recent) >= MESSAGES_PER_HOUR:
            sentence = _("You can send {most} messages an hour. Let the others get a word in.")
            raise Refusal(fill(sentence, most=MESSAGES_PER_HOUR))
        message = game.lobby_messages.create(writer=mine, text=text)
        for place in places:
            owe(place)
        return message


def mute(listener: Invitation, speaker_id: int, *, muted: bool = True) -> None:
    """Stop or start showing one person's talk. They are not told."""
    with locked(listener.game_id) as game:
        checks.gathering(game)
        if not others_in_lobby(listener).filter(pk=speaker_id).exists():
            raise Refusal(_("You can mute only another player at this table."))
        listener.refresh_from_db(fields=["muted"])
        before = set(listener.muted)
        listener.muted = sorted(before | {speaker_id} if muted else before - {speaker_id})
        listener.save(update_fields=["muted"])


def owe(place: Invitation) -> None:
    """One mail, if they have talk to hear. The one that is waiting carries all up to then."""
    player, notice = place.player, topics.LobbyTalk()
    is_waiting = outbox.is_waiting(notice, player, place.game_id)
    if not is_waiting and (at := _next_mail(place)) and unheard(place, 1):
        outbox.tell(notice, place.game, player=player, delay=at - timezone.now())


def to_mail(game: Game, player: Player) -> list[Line]:
    """What a mail that is sent now holds. If it has come too soon, a later one is owed."""
    place = game.invitations.filter(player=player).first()
    if not place or game.status != Game.Status.LOBBY or not (at := _next_mail(place)):
        return []
    if at > timezone.now():
        owe(place)
        return []
    lines = unheard(place)
    sizes = accumulate(len(each.text.encode()) for each in lines)
    return [each for each, size in zip(lines, sizes, strict=True) if size <= MOST_BYTES]


def mark_told(game: Game, player: Player, message_id: int) -> None:
    places = game.invitations.filter(player=player)
    places.update(told_message=message_id)
    for place in places:
        owe(place)  # One mail may not have held it all.


def _next_mail(place: Invitation) -> datetime | None:
    """The first moment that their level of mail allows. None if it allows no talk."""
    player, now = place.player, timezone.now()
    if player.mail_level == Player.Level.NEEDED:
        return None
    mails = player.mails.filter(game=place.game_id, kind="chat", sent_at__lte=now)
    sent = [at for at in mails.order_by("-sent_at").values_list("sent_at", flat=True)[:2] if at]
    limits = [now, *(runs_out(at, WAKING_GAP, [], player.hours) for at in sent[:1])]
    if player.mail_level != Player.Level.EVERYTHING:
        limits += [at + DAY for at in sent[1:]]
    return player.hours.next_awake(max(limits))


@needs_lock
def carry_over(game: LockedGame, tenures: Sequence[Tenure]) -> None:
    """The talk of those who are seated becomes the table's first, heard as far as it was."""
    seats = {each.player_id: each for each in tenures if each.player_id}
    theirs = game.lobby_messages.filter(writer__player__in=seats)
    old = list(theirs.select_related("writer"))
    new: dict[int, Message] = {}
    for each in old:
        seat = seats[each.writer.player_id]
        new[each.pk] = Message(
            game=game,
            tenure=seat,
            seat=seat.number,
            text=each.text,
            at=each.at,
            hidden_at=each.hidden_at,
        )
    Message.objects.bulk_create(new.values())
    writers = {each.writer.player_id for each in old}
    for place in game.invitations.filter(player__in=seats).select_related("player"):
        seat = seats[place.player_id]
        heard = [message.pk for pk, message in new.items() if pk <= place.told_message]
        seat.told_message = max(heard, default=0)
        seat.save(update_fields=["told_message"])
        # Or the words that the lobby kept from them would reach them now.
        shunned = writers & shunned_by(place.player)
        shunned.update(game.invitations.filter(pk__in=place.muted).values_list("player", flat=True))
        if muted := sorted(seats[pk].pk for pk in shunned if pk in seats):
            Notebook.objects.update_or_create(tenure=seat, defaults={"muted": muted})
    theirs.delete()
