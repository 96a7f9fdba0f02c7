from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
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
            model_name="game",
            index=models.Index(
                condition=models.Q(("is_listed", True)), fields=["status"], name="listed_games"
            ),
        ),
    ]
