from django.db import migrations


def mailbox_of(address):
    local, _, domain = address.lower().rpartition("@")
    local = local.partition("+")[0] or local
    if domain in ("gmail.com", "googlemail.com"):
        local, domain = local.replace(".", ""), "gmail.com"
    return f"{local}@{domain}"


def fill(apps, schema_editor):
    players = apps.get_model("games", "Player").objects
    rows = list(players.exclude(email=None).only("email"))
    for player in rows:
        player.mailbox = mailbox_of(player.email)
    players.bulk_update(rows, ["mailbox"], batch_size=200)

    # The host of a rematch typed none of its addresses.
    places = apps.get_model("games", "Invitation").objects
    typed = places.filter(game__status="lobby", game__rematch_of=None, times_sent__gt=0)
    for pk, address in list(typed.values_list("pk", "player__email")):
        places.filter(pk=pk).update(typed_address=address or "")


class Migration(migrations.Migration):
    dependencies = [("games", "0020_mailboxes")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
