"""Who sent a reply, and who else has now seen the mail that it quotes."""

from enum import Enum, auto

from games.models import Received
from games.models.player import mailbox_of


class Sender(Enum):
    OWNER = auto()
    ALIAS = auto()  # Any other address: the token is the credential.
    RIVAL = auto()  # Someone else in the same game.


def sender_of(row: Received) -> Sender:
    player = row.mail.player
    own = player.email or ""
    if row.sender in (own, row.mail.to):
        return Sender.OWNER
    rivals: set[str] = set()
    if game := row.game:
        for people in (game.tenures, game.invitations):
            emails = people.exclude(player=player).values_list("player__email", flat=True)
            rivals.update(filter(None, emails))
    mailbox = mailbox_of(row.sender)
    if row.sender in rivals or (mailbox != mailbox_of(own) and mailbox in map(mailbox_of, rivals)):
        return Sender.RIVAL
    return Sender.ALIAS


def went_to_others(row: Received) -> bool:
    """A copy to oneself gives nothing away."""
    return bool(set(row.recipients) - {row.mail.player.email, row.mail.to, row.sender})
