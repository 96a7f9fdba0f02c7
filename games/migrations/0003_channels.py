from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_partial_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="is_ready_told",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="outbox",
            name="channel",
            field=models.CharField(default="email", max_length=24),
        ),
        migrations.AddField(
            model_name="player",
            name="has_chosen_language",
            field=models.BooleanField(default=False),
        ),
    ]
