from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0026_returned_mail_and_folders")]

    operations = [
        migrations.RenameModel("Act", "AuditEntry"),
        migrations.RenameModel("Chore", "PeriodicJob"),
        migrations.RenameModel("Postage", "BudgetedMail"),
        migrations.RenameModel("Press", "FormPost"),
        migrations.RenameModel("Pulse", "Heartbeat"),
        migrations.RenameModel("Tally", "RateCount"),
        migrations.RenameField("groupchat", "told_act", "told_entry"),
        migrations.RenameField("player", "digest_at", "gazette_at"),
        migrations.AlterField(
            "auditentry",
            "game",
            models.ForeignKey(
                "games.game", models.CASCADE, null=True, related_name="audit_entries"
            ),
        ),
        migrations.AlterField(
            "auditentry",
            "actor",
            models.ForeignKey(
                "games.player", models.SET_NULL, null=True, related_name="audit_entries"
            ),
        ),
    ]
