"""New links for a seat whose old ones are in the wrong hands. Callers hold the game's lock."""

from django.utils import timezone

from games.models import Tenure, Token
from games.services import outbox, tokens


def rekey(tenure: Tenure) -> None:
    """The caller says why, in a mail that goes even where mail has been stopped."""
    tokens.revoke_seat(tenure)
    # The same mails hold the link that stops all of this player's mail.
    opt_outs = Token.objects.filter(kind=Token.Kind.OPT_OUT, player=tenure.player_id)
    opt_outs.filter(spent_at=None).update(spent_at=timezone.now())
    # As a question, so that their clock stops if the new links cannot be sent.
    outbox.ask_again(tenure.decisions.all())
