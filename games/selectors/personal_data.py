"""All that the site keeps about one person, for them to download."""

from typing import Any
from urllib.parse import urlsplit

from django.db.models import Prefetch

from games.models import LobbyMessage, Message, Notebook, Player, Tenure
from tortuga_site.logs import without_tokens

_ACCOUNT = (
    *("email", "name", "language", "time_zone", "wakes_at", "sleeps_at", "wants_receipts"),
    *("mail_level", "one_gazette", "wants_early_asks"),
    *("gazette_at", "never_invite", "created_at", "confirmed_at", "mail_stopped_at", "bounced_at"),
    *("mail_error", "mail_error_at", "alias", "lessons", "talk_receipt_at"),
)


def personal_data(player: Player) -> dict[str, Any]:
    # Whether a mail went to an address that they asked for would tell them about its owner.
    mails = (
        player.mails.exclude(kind="address")
        .order_by("pk")
        .values_list("sent_at", "subject", "text")
    )
    tenures = player.tenures.select_related("game", "seat", "notebook").order_by("pk")
    talk = Prefetch("messages", Message.objects.select_related("whisper"))
    return {
        "account": _fields(player, *_ACCOUNT),
        "invitations": list(player.invitations.values("game__name", "name", "status", "note")),
        "clubs": [
            {"club": row.club.name, "is_keeper": row.club.keeper_id == player.pk}
            | _fields(row, "name", "status", "out_until", "created_at")
            for row in player.memberships.select_related("club")
        ],
        "lobby_talk": list(
            LobbyMessage.objects.filter(writer__player=player).values("game__name", "text", "at")
        ),
        "seats": [_seat(each) for each in tenures.prefetch_related("moves", talk, "orders")],
        # Only the service is named: a device's address and keys are secrets.
        "devices": [
            {"service": urlsplit(address).hostname, "game": game, "since": since}
            for address, game, since in player.devices.order_by("pk").values_list(
                "endpoint", "tenure__game__name", "created_at"
            )
        ],
        "group_chats": [  # Without their addresses, so that the file can be passed on.
            {"game": chat.game.name, "service": chat.service}
            for chat in player.group_chats.select_related("game")
        ],
        "reports": list(player.reports.values("game__name", "text", "created_at")),
        # Without their links, so that the file can be passed on.
        "mails": [
            {"sent_at": at, "subject": without_tokens(subject), "text": without_tokens(text)}
            for at, subject, text in mails
        ],
    }


def _seat(tenure: Tenure) -> dict[str, Any]:
    book = getattr(tenure, "notebook", None) or Notebook()
    return {
        "game": tenure.game.name,
        "status": tenure.game.status,
        "seat": tenure.number,
        "name": tenure.name,
        "from": tenure.started_at,
        "until": tenure.ended_at,
        "absence": _fields(tenure, "away_until", "leaves_at", "returns_at", "will_stop_clock"),
        "moves": [_fields(move, "number", "text", "via", "at") for move in tenure.moves.all()],
        "talk": [
            _fields(said, "text", "claim", "at") for said in tenure.messages.all() if not said.to
        ],
        "whispers": [
            _fields(said, "to", "at") | {"text": said.whisper.text}
            for said in tenure.messages.all()
            if said.to
        ],
        "orders": [order.text for order in tenure.orders.all()],
        "notes": book.notes,
        "guesses": book.guesses,
    }


def _fields(row: object, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
