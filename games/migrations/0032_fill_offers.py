"""Sent mails keep their links and numbers. A queued turn still ends with its place or role."""

from collections.abc import Iterator
from typing import Any

from django.db import migrations

BATCH = 500
ORDERS = ("always ", "queue ", "then ", "atlantis before ")


def batches(rows: Any) -> Iterator[list[Any]]:
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:BATCH]):
        yield batch
        last = batch[-1].pk


def kind_of(text: str, mail: Any) -> str:
    if text.startswith("cancel "):
        return "withdrawal"
    if text.startswith(ORDERS):
        return "order"
    return "early_choice" if mail.kind == "ahead" and text != "atlantis" else "move"


def buttons_of(mail: Any, model: Any) -> Any:
    return model(
        mail_id=mail.pk,
        player_id=mail.player_id,
        game_id=mail.game_id,
        tenure_id=mail.tenure_id,
        key=mail.choice_key,
        choices=[
            {"number": number, "kind": kind_of(text, mail), "text": text}
            for number, text in enumerate(mail.offered, 1)
        ],
        decision=mail.decision,
        version=mail.version,
        created_at=mail.written_at,
    )


def fill(apps: Any, schema_editor: Any) -> None:
    Mail, Offer, Order = (apps.get_model("games", name) for name in ("Mail", "Offer", "Order"))
    Order.objects.filter(kind="queue", is_early=False).update(needs_post=True)

    for read_backs in batches(Offer.objects):
        for each in read_backs:
            each.is_read_back = True
            each.choices = [choice | {"kind": "reading"} for choice in each.choices]
        Offer.objects.bulk_update(read_backs, ["is_read_back", "choices"])

    for mails in batches(Mail.objects.defer("text", "html", "pictures")):
        for mail in mails:
            mail.asked = {
                "decision": mail.decision,
                "cards": mail.choices,
                "ahead": mail.version if mail.kind == "ahead" else mail.ahead_version,
                "votes": mail.votes_ahead or [],
                "whisperers": mail.whisperers or [],
            }
        Mail.objects.bulk_update(mails, ["asked"])
        Offer.objects.bulk_create(buttons_of(mail, Offer) for mail in mails if mail.choice_key)


class Migration(migrations.Migration):
    dependencies = [("games", "0031_offers")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
