"""A host turns the group chat on and off. Its address is theirs, and never passes to another."""

from django.utils.translation import gettext as _

from games.common import webhooks
from games.common.errors import Refusal
from games.models import Game, GroupChat, Player
from games.notices import group_chat
from games.services import checks, outbox, rate_limits
from games.services.locks import LockedGame, locked, needs_lock


def connect(game: Game, host: Player, pasted: str) -> None:
    """In place of any other. It is told what happens from now on."""
    with locked(game.pk) as game:
        checks.host(game, host)
        if game.is_over:
            raise Refusal(_("The game is over."))
        if game.is_practice:
            raise Refusal(_("A practice game cannot have a group chat."))
        url = webhooks.checked(pasted)
        forget(game)
        GroupChat.objects.create(
            game_id=game.pk, owner=host, url=url, **group_chat.reached(game)._asdict()
        )


def remove(game: Game, host: Player) -> None:
    with locked(game.pk) as game:
        checks.host(game, host)
        forget(game)


def for_testing(game: Game, host: Player) -> GroupChat:
    """Counts one test."""
    checks.host(game, host)
    if not (chat := GroupChat.objects.filter(game=game, owner=host).first()):
        raise Refusal(_("This game has no group chat. Paste a webhook’s address first."))
    rate_limits.chat_test(host)
    return chat


@needs_lock
def forget(game: LockedGame) -> bool:
    """Whether there was one."""
    outbox.cancel_for_group(game)
    return bool(GroupChat.objects.filter(game=game).delete()[0])


def carry_over(game: Game, rematch: Game) -> None:
    if chat := GroupChat.objects.filter(game=game, owner=rematch.host_id or 0).first():
        GroupChat.objects.create(game=rematch, owner=chat.owner, url=chat.url)
