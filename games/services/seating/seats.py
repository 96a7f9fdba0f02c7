"""A seat changes hands, or gets new links."""

from contextlib import suppress

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.models import Game, GroupChat, Pause, Player, Seat, SeatOffer, Tenure, Token
from games.notices import topics
from games.selectors import clubs, permissions
from games.selectors.table import tenures_of
from games.services import audit, checks, outbox, rate_limits, tokens
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play import decisions, presence
from games.services.seating import group_chat, starting


def leave(tenure: Tenure) -> None:
    """A bot takes the seat. To a person it goes only through `substitutes`."""
    with locked(tenure.game_id) as game:
        successor = hand_over(game, tenure)
        audit.record("left", game, actor=tenure.player, name=tenure.name, successor=successor.name)
        ask_the_club(game, tenure, successor)


@needs_lock
def ask_the_club(game: LockedGame, leaver: Tenure, bot: Tenure) -> None:
    """Once, for a seat that is given up for good. A bot plays until one of them accepts."""
    is_banned = leaver.player and leaver.player.banned_at
    if not (game.club and game.is_live) or is_banned or hasattr(bot, "offer"):
        return
    Tenure.objects.filter(pk=bot.pk).update(is_vacant=True)
    for member in clubs.members_of(game.club).exclude(player=leaver.player_id):
        player, notice = member.player, topics.SeatOpen(game.name)
        if member.is_sitting_out or not player.takes_invitations():
            continue
        with suppress(Refusal):
            check_knows_no_secrets(game, player.email or "")
            if not outbox.is_waiting(notice, player, game.pk):
                rate_limits.invitations(None, [player.email])
                outbox.tell(notice, game, player=player)


@needs_lock
def hand_over(game: LockedGame, tenure: Tenure, entrant: starting.Entrant = None) -> Tenure:
    """End a tenure and begin the next. The caller asks `check_may_take`, and audits it.

    When no person is left, the game ends without a result.
    """
    checks.live(game)
    former = _former_tenure(tenure, entrant[0].email) if entrant else None
    now = timezone.now()
    if not Tenure.objects.filter(pk=tenure.pk, ended_at=None).update(ended_at=now):
        raise Refusal(_("That seat has already changed hands."))
    tokens.revoke_seat(tenure)
    presence.forget_absence(game, tenure)
    outbox.cancel_for_seat(tenure)
    tenure.orders.all().delete()
    Pause.objects.filter(tenure=tenure, ends_at=None).update(ends_at=now)

    taken = list(game.tenures.values_list("name", flat=True))
    successor = _reopen(game, former) if former else starting.seat_down(tenure.seat, entrant, taken)
    offers = SeatOffer.objects.filter(tenure=tenure)
    if successor.is_bot:  # A moderator's offer outlives the holder.
        offers.exclude(made_by=tenure.player_id).update(tenure=successor)
    offers.delete()
    outbox.tell(topics.Substitute(), seat=successor)
    decisions.restart(game, [successor])
    if entrant:
        presence.wake_up(game, successor)
    if former:
        presence.come_back(former)

    tenures = tenures_of(game)
    if all(each.is_bot for each in tenures):
        decisions.end_game(game)
        return successor
    choose_host(game)
    if not game.club and GroupChat.objects.filter(game=game, owner=tenure.player_id or 0).exists():
        group_chat.forget(game)
        outbox.tell(topics.GroupChatLeft(), game)
    presence.sleep_if_deserted(game, tenures)
    return successor


@needs_lock
def choose_host(game: LockedGame) -> None:
    """After a host has left or been banned, or a ban is lifted: whoever hosted first, and can."""
    people = list(game.tenures.current().filter(is_bot=False))
    able = [each for each in people if each.player and not each.player.banned_at] or people
    seats = {each.player_id: each for each in able}
    earlier = game.audit_entries.filter(kind="new-host").exclude(target=None)
    claims = [*earlier.values_list("target", flat=True), game.host_id, *seats]
    new = next(seats[pk] for pk in claims if pk in seats)
    if new.player_id == game.host_id:
        return
    old = next((each for each in people if each.player_id == game.host_id), None)
    game.host = new.player
    game.save(update_fields=["host"])
    outbox.withdraw(topics.NewHost(), game)
    outbox.withdraw(topics.HostBack(), game)
    if old and old.player_id in seats:
        audit.record("host-back", game, about=old, name=new.name)
    else:  # A host who is only banned keeps a claim, as the target.
        keeps_claim = old.player if old else None
        audit.record("new-host", game, target=keeps_claim, about=new, name=new.name)


def _former_tenure(tenure: Tenure, address: str | None) -> Tenure | None:
    return tenure.seat.tenures.filter(player__email=address).exclude(ended_at=None).last()


def _reopen(game: LockedGame, tenure: Tenure) -> Tenure:
    """With its name and notes. Its old links stay dead."""
    assert tenure.player
    tenure.ended_at = None
    tenure.save(update_fields=["ended_at"])
    outbox.cancel_for_player(tenure.player, topics.SeatLost(""), game)
    return tenure


def check_may_take(game: Game, tenure: Tenure, address: str) -> None:
    """Whoever had this very seat may have it back: it teaches them no other's secrets."""
    if Player.objects.is_barred(address):
        raise Refusal(_("We cannot write to that address, so it cannot have the seat."))
    former = _former_tenure(tenure, address)
    check_knows_no_secrets(game, address, but=former.player if former else None)


def check_knows_no_secrets(game: Game, address: str, but: Player | None = None) -> None:
    """Nobody may know the secrets of two seats."""
    marks, accounts = game.marks_of(address), Player.objects.at_mailbox(address)
    seats = game.tenures.exclude(player=but) if but else game.tenures.all()
    has_sat = seats.filter(Q(mailbox_mark__in=marks) | Q(player__in=accounts))
    looks = permissions.looks_at_secrets(game)
    # A look and a change of address each mark the mailbox that they let in.
    audit_entries = game.audit_entries.exclude(target=but) if but else game.audit_entries.all()
    is_marked = any(entry.data.get("mark") in marks for entry in [*audit_entries, *looks])
    if has_sat.exists() or looks.filter(actor__in=accounts).exists() or is_marked:
        raise Refusal(_("That person has had a seat in this game, or has seen its secrets."))


def rekey(tenure: Tenure) -> None:
    """New links, when the old are in the wrong hands. The caller says why, in a mail that goes
    even where mail has been stopped."""
    with locked(tenure.game_id):
        tokens.revoke_seat(tenure)
        # The same mails hold the link that stops all of this player's mail.
        opt_outs = Token.objects.filter(kind=Token.Kind.OPT_OUT, player=tenure.player_id)
        opt_outs.filter(spent_at=None).update(spent_at=timezone.now())
        # As a question, so that their clock stops if the new links cannot be sent.
        outbox.ask_again(tenure.decisions.all())


def send_new_links(tenure: Tenure) -> None:
    rekey(tenure)
    outbox.tell(topics.NewLinks(), seat=tenure)


def mail_again(seat: Seat) -> None:
    """Anyone may ask, so it touches no clock, and tells the asker nothing. Raises `OverLimit`."""
    rate_limits.seat_link(seat.pk)
    with locked(seat.game_id):
        if holder := seat.tenures.current().first():
            outbox.tell(topics.LinkAsked(), seat=holder)
