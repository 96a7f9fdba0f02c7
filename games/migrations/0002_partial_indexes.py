from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="decision",
            name="orders_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="game",
            name="set_aside_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="game",
            name="status",
            field=models.CharField(
                choices=[
                    ("lobby", "Gathering players"),
                    ("playing", "Under way"),
                    ("paused", "Paused"),
                    ("asleep", "Asleep"),
                    ("finished", "Finished"),
                    ("abandoned", "Ended without a result"),
                ],
                default="lobby",
                max_length=10,
            ),
        ),
        migrations.AddIndex(
            model_name="decision",
            index=models.Index(
                condition=models.Q(("orders_at__isnull", False)),
                fields=["orders_at"],
                name="orders_to_hear",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("is_listed", True)), fields=["status"], name="listed_games"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("set_aside_at__isnull", False)),
                fields=["set_aside_at"],
                name="games_set_aside",
            ),
        ),
    ]
