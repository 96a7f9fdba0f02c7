"""Rewrites what earlier releases stored, so that no other code need know their shapes."""

from typing import Any

from django.db import migrations

# The first release stored an announcement as its English sentence. These are their beginnings.
TOPICS = {
    "The game has been paused.": "paused",
    "You have missed two decisions in a row": "stood-in",
    "Your time away is over": "welcome-back",
    "The site was restored from a backup": "restored",
    "A moderator has sent you this again.": "resent",
    "The links in your earlier mails no longer work.": "new-links",
    "A moderator has given the seat of {name} to {successor}.": "seat-given",
    "{successor} has taken your seat": "seat-lost",
    "A moderator has looked at all this game’s secrets.": "unsealed",
    "A moderator has changed the address of {name}.": "readdressed",
    "A player has sent a report": "new-report",
    "Games that need a look": "games-stuck",
}


def rewrite_outbox(apps: Any, editor: Any) -> None:
    for row in apps.get_model("games", "Outbox").objects.all():
        if "act" in row.data:
            row.data["entry"] = row.data.pop("act")
            row.save(update_fields=["data"])
        elif row.topic == "notice" and "text" in row.data:
            text, values = row.data.pop("text"), row.data.pop("values", {})
            topics = [topic for start, topic in TOPICS.items() if text.startswith(start)]
            if topics:
                row.topic, row.data = topics[0], row.data | values
            else:
                row.data = {"words": text.format_map(values) if values else text}
            row.save(update_fields=["topic", "data"])


def give_levels(apps: Any, editor: Any) -> None:
    """Those who took the morning's digest before there were levels go on getting it."""
    players = apps.get_model("games", "Player").objects
    players.filter(keeps_old_mail=True, gazette_at__isnull=False).update(mail_level="daily")


class Migration(migrations.Migration):
    dependencies = [("games", "0027_plain_names")]

    operations = [
        migrations.RunPython(rewrite_outbox, migrations.RunPython.noop),
        migrations.RunPython(give_levels, migrations.RunPython.noop),
    ]
