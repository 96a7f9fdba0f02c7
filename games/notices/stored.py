"""From an outbox row back to its notice, whichever release wrote the row."""

from dataclasses import fields
from typing import Any

from games.common.text import fill
from games.notices import topics

# Format 1 stored an announcement as its English sentence, under the one topic "notice".
# These are the beginnings of those sentences, and must never change.
_FORMAT_1: dict[str, type[topics.Announcement]] = {
    "The game has been paused.": topics.Paused,
    "You have missed two decisions in a row": topics.StoodIn,
    "Your time away is over": topics.WelcomeBack,
    "The site was restored from a backup": topics.Restored,
    "A moderator has sent you this again.": topics.Resent,
    "The links in your earlier mails no longer work.": topics.NewLinks,
    "A moderator has given the seat of {name} to {successor}.": topics.SeatGiven,
    "{successor} has taken your seat": topics.SeatLost,
    "A moderator has looked at all this game’s secrets.": topics.Unsealed,
    "A moderator has changed the address of {name}.": topics.Readdressed,
    "A player has sent a report": topics.NewReport,
    "Games that need a look": topics.GamesStuck,
}


def load(topic: str, data: dict[str, Any]) -> topics.Notice:
    if topic == "notice" and "text" in data:
        return _from_sentence(data)
    if topic == "receipt":
        return _build(topics.OrderNews if data.get("about_orders") else topics.Receipt, data)
    for kind, rule in topics.TOPICS.items():
        if rule.topic == topic:
            return _build(kind, data)
    raise LookupError(f"No notice has the topic {topic!r}.")


def _from_sentence(data: dict[str, Any]) -> topics.Notice:
    values = data.get("values", {})
    for beginning, kind in _FORMAT_1.items():
        if data["text"].startswith(beginning):
            return _build(kind, data | values)
    return topics.Plain(fill(data["text"], **values))


def _build(kind: type[topics.Notice], data: dict[str, Any]) -> topics.Notice:
    return kind(**{each.name: data[each.name] for each in fields(kind) if each.name in data})
