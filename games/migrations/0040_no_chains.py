from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0039_chains_become_clubs")]

    operations = [migrations.RemoveField(model_name="game", name="rematch_of")]
