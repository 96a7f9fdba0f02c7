from typing import Any

from django.db import migrations


def fill(apps: Any, schema_editor: Any) -> None:
    """The stock claims of games in progress, placed among the moves by their times."""
    messages = apps.get_model("games", "Message").objects
    moves = apps.get_model("games", "Move").objects
    rows = list(messages.filter(game__ended_at=None).exclude(claim=""))
    for row in rows:
        row.version = moves.filter(game=row.game_id, at__lte=row.at).count()
        row.heard = [row.claim]
    messages.bulk_update(rows, ["version", "heard"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("games", "0023_heard_claims")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
