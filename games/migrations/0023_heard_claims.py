from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0022_presses")]

    operations = [
        migrations.AddField("message", "version", models.PositiveIntegerField(null=True)),
        migrations.AddField("message", "heard", models.JSONField(default=list)),
    ]
