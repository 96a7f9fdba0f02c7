from typing import Any

from django.db import migrations, models


def owner(model: str, **options: Any) -> Any:
    return models.ForeignKey(f"games.{model}", models.CASCADE, related_name="offers", **options)


class Migration(migrations.Migration):
    dependencies = [("games", "0030_claims_without_a_lease")]

    operations = [
        migrations.RenameModel("ReadBack", "Offer"),
        migrations.RenameField("offer", "answered", "mail"),
        migrations.RenameField("offer", "readings", "choices"),
        migrations.AlterField("offer", "mail", owner("mail")),
        migrations.AlterField("offer", "player", owner("player")),
        migrations.AlterField("offer", "game", owner("game", null=True)),
        migrations.AlterField("offer", "tenure", owner("tenure", null=True)),
        migrations.AddField("offer", "is_read_back", models.BooleanField(default=False)),
        migrations.AlterField(
            "mail",
            "read_back",
            models.ForeignKey("games.offer", models.SET_NULL, null=True, related_name="put_by"),
        ),
        migrations.AddField("mail", "asked", models.JSONField(default=dict)),
        migrations.AddField(
            "order", "needs_post", models.BooleanField(default=False, db_default=False)
        ),
    ]
