from typing import Any

from django.db import migrations


def fill(apps: Any, schema_editor: Any) -> None:
    players, games = apps.get_model("games", "Player"), apps.get_model("games", "Game")
    # Someone seated by `newgame` began in English, so any other language is their own choice.
    seated = players.objects.filter(confirmed_at=None, tenures__isnull=False)
    players.objects.filter(pk__in=seated.exclude(language="en")).update(has_chosen_language=True)
    for game in games.objects.filter(status="lobby"):
        told = game.mails.filter(player=game.host_id, text__contains="start — ")
        if game.owed.filter(topic="lobby-ready").exists() or told.exists():
            games.objects.filter(pk=game.pk).update(is_ready_told=True)
    # A failure outside a game left the text of its reply behind.
    apps.get_model("games", "Received").objects.exclude(handled_at=None).update(text="")


class Migration(migrations.Migration):
    dependencies = [("games", "0003_channels")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
