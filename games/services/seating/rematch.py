"""The same people again, with the same settings."""

import re
from contextlib import suppress

from django.utils.translation import gettext as _

from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import Game, Tenure
from games.models.game import GAME_NAME_LIMIT
from games.notices import topics
from games.selectors.table import tenures_of
from games.services import checks, outbox
from games.services.accounts import signin
from games.services.locks import locked
from games.services.seating import group_chat, lobby, starting

SETTINGS = (
    *("turn_time", "clock", "follow_the_sun", "away_allowance", "bot_level", "options"),
    *("is_practice", "is_listed", "has_whispers", "asks_early"),
)


def _next_name(game: Game) -> str:
    """Numbered, so that the two games' mails can be told apart."""
    name, number = game.name, 2
    if game.rematch_of_id and (found := re.fullmatch(r"(.*) \((\d{1,4})\)", name)):
        name, number = found[1], int(found[2]) + 1
    ending = f" ({number})"
    return name[: GAME_NAME_LIMIT - len(ending)] + ending


def start_settled() -> None:
    """A periodic job: the last invitee may have been banned, or have stopped their mail."""
    for game in Game.objects.filter(rematch_of__isnull=False, status=Game.Status.LOBBY):
        if lobby.is_settled(game):
            with suppress(Refusal, Game.DoesNotExist), locked(game.pk) as fresh:
                lobby.start_if_settled(fresh)


def rematch(tenure: Tenure) -> Game:
    """The first to ask hosts the new game and invites the rest. Whoever asks later joins it.

    With nobody else to ask, it starts at once. If the rematch is over too, this asks for the next
    in the chain. Raises `Refusal`.
    """
    with locked(tenure.game_id) as game:
        tenures = tenures_of(game)
        player = checks.holder(game, tenure, tenures).player
        assert player
        if not game.is_over:
            raise Refusal(_("A rematch has to wait until this game is over."))
        if sequel := Game.objects.filter(rematch_of=game).first():
            if sequel.status == Game.Status.LOBBY:
                lobby.join(sequel, player, tenure.name)
                sequel.refresh_from_db()
                return sequel
            if sequel.started_at:
                if not (seat := sequel.tenures.current().filter(player=player).first()):
                    raise Refusal(_("The rematch has started without you."))
                return rematch(seat) if sequel.is_over else sequel
            Game.objects.filter(pk=sequel.pk).update(rematch_of=None)  # It was called off.

        invitees = [
            Addressee(each.name, each.player.email)
            for each in tenures
            if each != tenure and each.player and each.player.email
        ]
        sequel = Game(rematch_of=game, host=player, bots=len(tenures) - len(invitees) - 1)
        for setting in SETTINGS:
            setattr(sequel, setting, getattr(game, setting))
        sequel.name = _next_name(game)
        if not player.email:
            starting.start_new(sequel, [(player, tenure.name), *[None] * (len(tenures) - 1)])
            sequel.refresh_from_db()
            return sequel
        # They came by a link or a reply address that we mailed to them.
        signin.confirm(player, tenure.name)
        lobby.create(player, sequel)
        group_chat.carry_over(game, sequel)
        lobby.invite(sequel, player, invitees, typed=False)
        if not lobby.is_settled(sequel):
            outbox.tell(topics.RematchOpened(), sequel)
        else:
            lobby.start(sequel, player)
            sequel.refresh_from_db()
        return sequel
