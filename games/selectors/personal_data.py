"""All that the site keeps about one person, for them to download."""

from typing import Any

from games.models import Player, Tenure
from games.selectors.talk import notebook
from tortuga_site.logs import without_tokens

_ACCOUNT = (
    *("email", "name", "language", "time_zone", "wakes_at", "sleeps_at", "wants_receipts"),
    *("digest_at", "never_invite", "created_at", "confirmed_at", "mail_stopped_at", "bounced_at"),
)


def personal_data(player: Player) -> dict[str, Any]:
    mails = player.mails.order_by("pk").values_list("sent_at", "subject", "text")
    return {
        "account": {name: getattr(player, name) for name in _ACCOUNT},
        "invitations": list(player.invitations.values("game__name", "name", "status")),
        "seats": [_seat(each) for each in player.tenures.select_related("game", "seat")],
        "reports": list(player.reports.values("game__name", "text", "created_at")),
        # Without their links, so that the file can be passed on.
        "mails": [
            {"sent_at": at, "subject": without_tokens(subject), "text": without_tokens(text)}
            for at, subject, text in mails
        ],
    }


def _seat(tenure: Tenure) -> dict[str, Any]:
    book = notebook(tenure)
    return {
        "game": tenure.game.name,
        "status": tenure.game.status,
        "seat": tenure.number,
        "name": tenure.name,
        "from": tenure.started_at,
        "until": tenure.ended_at,
        "moves": list(tenure.moves.values("number", "text", "via", "at")),
        "talk": list(tenure.messages.values("text", "claim", "at")),
        "orders": list(tenure.orders.values_list("text", flat=True)),
        "notes": book.notes,
        "guesses": book.guesses,
    }
