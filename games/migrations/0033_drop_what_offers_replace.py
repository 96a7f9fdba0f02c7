from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0032_fill_offers")]

    operations = [
        migrations.RemoveField("mail", "ahead_version"),
        migrations.RemoveField("mail", "choice_key"),
        migrations.RemoveField("mail", "choices"),
        migrations.RemoveField("mail", "decision"),
        migrations.RemoveField("mail", "offered"),
        migrations.RemoveField("mail", "votes_ahead"),
        migrations.RemoveField("mail", "whisperers"),
        migrations.RemoveField("order", "is_early"),
    ]
