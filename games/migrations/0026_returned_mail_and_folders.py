from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0025_offers_mutes_and_lapses"),
    ]

    operations = [
        migrations.CreateModel(
            name="MailFolder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField(unique=True)),
                ("validity", models.TextField(blank=True)),
                ("last_uid", models.PositiveBigIntegerField(default=0)),
                ("status", models.TextField(blank=True)),
                ("stuck", models.JSONField(default=dict)),
            ],
        ),
        migrations.RemoveField(
            model_name="decision",
            name="is_given_up",
        ),
        migrations.AddField(
            model_name="mail",
            name="told_before",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="orderreport",
            name="part",
            field=models.CharField(
                blank=True,
                choices=[("first", "First"), ("fallback", "Fallback")],
                db_default="",
                default="",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="orderreport",
            name="outcome",
            field=models.CharField(
                choices=[
                    ("played", "Played"),
                    ("moved", "Moved"),
                    ("card-gone", "Card Gone"),
                    ("illegal", "Illegal"),
                    ("spoken-to", "Spoken To"),
                    ("endgame", "Endgame"),
                    ("cabin-fever", "Cabin Fever"),
                    ("replaced", "Replaced"),
                ],
                max_length=12,
            ),
        ),
    ]
