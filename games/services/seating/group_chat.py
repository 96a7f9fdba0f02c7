"""A host turns the group chat on and off. Its address is theirs, and never passes to another."""

from django.utils.translation import gettext as _

from games.common import webhooks
from games.common.errors import Refusal
from games.models import Game, GroupChat, Player
from games.notices import group_chat, topics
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
        _check_no_club(game)
        url = webhooks.checked(pasted)
        forget(game)
        _connect(game, host, url)


def _connect(game: Game, owner: Player, url: str) -> None:
    reached = group_chat.reached(game)._asdict()
    GroupChat.objects.create(game_id=game.pk, owner=owner, url=url, **reached)


def _check_no_club(game: Game) -> None:
    if game.club_id:
        raise Refusal(_("The club’s keeper sets its group chat, on the club’s page."))


def remove(game: Game, host: Player) -> None:
    with locked(game.pk) as game:
        checks.host(game, host)
        _check_no_club(game)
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


def tell_it_is_gone(game: Game) -> None:
    if not game.club:
        outbox.tell(topics.GroupChatGone(), game)
    elif game.club.chat_url and game.club.keeper:
        game.club.change(chat_url="")
        outbox.tell(topics.ClubChatGone(), game.club.first_game, player=game.club.keeper)


def from_the_club(game: Game) -> None:
    if game.club and game.club.keeper and game.club.chat_url:
        _connect(game, game.club.keeper, game.club.chat_url)
