"""The host's form for the group chat, in the lobby and at the table. It never shows the address."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.channels.group_chat.channel import send_test
from games.models import Game, Player
from games.selectors import permissions
from games.services.seating import group_chat
from games.views import facts, shown


def entry(request: HttpRequest, game: Game, host: Player) -> None:
    """Raises `Refusal`."""
    if permissions.is_host(host, game):  # Anyone else is refused by the service.
        shown.check(request, facts.group_chat(game))
    if "remove" in request.POST:
        group_chat.remove(game, host)
        done = _("The group chat is off, and we have forgotten its address.")
    elif "test" in request.POST:
        send_test(game, host)
        done = _("The chat service took the test message. Look for it in your chat.")
    else:
        group_chat.connect(game, host, request.POST.get("webhook", ""))
        done = _("The group chat is on. Send a test message to see that it works.")
    messages.success(request, done)
