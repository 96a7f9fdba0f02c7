"""A seat changes hands, or gets new links."""

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import Game, Pause, Player, Tenure, Token
from games.notices import topics
from games.services import audit, checks, outbox, rate_limits, tokens
from games.services.accounts import signin
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play import decisions, endings, presence
from games.services.seating import group_chat, starting


def leave(tenure: Tenure, substitute: Addressee | None = None) -> None:
    """A bot takes the seat, or the person whom the leaver names."""
    with locked(tenure.game_id) as game:
        if substitute:
            rate_limits.invitations(tenure.player, [substitute.address])
        successor = hand_over(game, tenure, substitute, named_by=tenure.player)
        audit.record("left", game, actor=tenure.player, name=tenure.name, successor=successor.name)


@needs_lock
def hand_over(
    game: LockedGame,
    tenure: Tenure,
    substitute: Addressee | None = None,
    named_by: Player | None = None,
) -> Tenure:
    """End a tenure and begin the next. The caller records the act.

    When no person is left, the game ends without a result.
    """
    checks.live(game)
    # Someone new to the site gets the language of whoever knows them, never a moderator's.
    friend = named_by or game.host or tenure.player
    language = friend.language if friend else "en"
    former = _former_holder(game, tenure, substitute.address) if substitute else None
    entrant = (
        (_eligible(game, substitute, language), substitute.called)
        if substitute and not former
        else None
    )
    now = timezone.now()
    if not Tenure.objects.filter(pk=tenure.pk, ended_at=None).update(ended_at=now):
        raise Refusal(_("That seat has already changed hands."))
    tokens.revoke_seat(tenure)
    presence.forget_absence(game, tenure)
    outbox.cancel_for_seat(tenure)
    tenure.orders.all().delete()
    Pause.objects.filter(tenure=tenure, ends_at=None).update(ends_at=now)

    taken = list(game.tenures.values_list("name", flat=True))
    successor = _reopen(former) if former else starting.seat_down(tenure.seat, entrant, taken)
    outbox.tell(topics.Substitute(), seat=successor)
    decisions.restart(game, [successor])
    if substitute:
        presence.wake_up(game, successor)

    tenures = list(game.tenures.current())
    people = [each for each in tenures if not each.is_bot]
    if not people:
        endings.end(game)
    elif game.host_id == tenure.player_id:
        game.host = people[0].player
        game.save(update_fields=["host"])
        audit.record("new-host", game, about=people[0], name=people[0].name)
        if group_chat.forget(game):
            outbox.tell(topics.GroupChatLeft(), game)
    presence.sleep_if_deserted(game, tenures)
    return successor


def _former_holder(game: Game, tenure: Tenure, address: str) -> Tenure | None:
    """Whoever had this very seat may have it back: it teaches them no other's secrets."""
    former = tenure.seat.tenures.filter(player__email=address).exclude(ended_at=None).last()
    if former:
        check_knows_no_secrets(game, address, but=former.player)
        if Player.objects.is_barred(address):
            raise Refusal(_("We cannot write to that address, so it cannot have the seat."))
    return former


def _reopen(tenure: Tenure) -> Tenure:
    """With its name and notes. Its old links stay dead."""
    tenure.ended_at = None
    tenure.save(update_fields=["ended_at"])
    return tenure


def check_knows_no_secrets(game: Game, address: str, but: Player | None = None) -> None:
    """Nobody may know the secrets of two seats."""
    marks, accounts = game.marks_of(address), Player.objects.at_mailbox(address)
    seats = game.tenures.exclude(player=but) if but else game.tenures.all()
    has_sat = seats.filter(Q(mailbox_mark__in=marks) | Q(player__in=accounts))
    has_unsealed = game.acts.filter(kind="unsealed", actor__in=accounts)
    # An unsealing and a change of address each mark the mailbox that they let in.
    acts = game.acts.exclude(target=but) if but else game.acts.all()
    is_marked = any(act.data.get("mark") in marks for act in acts)
    if has_sat.exists() or has_unsealed.exists() or is_marked:
        raise Refusal(_("That person has had a seat in this game, or has seen its secrets."))


def _eligible(game: LockedGame, substitute: Addressee, language: str) -> Player:
    check_knows_no_secrets(game, substitute.address)
    player = signin.player_for(substitute.address, language)
    if not (player.takes_mail and player.takes_invitations()):
        raise Refusal(_("We cannot write to that address, so it cannot have the seat."))
    return player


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
