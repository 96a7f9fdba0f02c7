"""Each chain of rematches becomes a club, of those who were to be asked to its next game."""

from typing import Any

from django.db import migrations


def found_clubs(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects.filter(is_practice=False)
    sequels = {each.rematch_of_id: each for each in games.exclude(rematch_of=None)}
    for first in games.filter(pk__in=sequels, rematch_of=None, started_at__isnull=False):
        chain = [first]
        while chain[-1].pk in sequels:
            chain.append(sequels[chain[-1].pk])
        _found(apps, chain)


def _found(apps: Any, chain: list[Any]) -> None:
    first, last = chain[0], chain[-1]
    played = [each for each in chain if each.started_at]
    people: dict[int, tuple[str, str]] = {}
    for game in played:
        status = "left" if game != played[-1] else "played" if game == first else "joined"
        seats = game.tenures.filter(ended_at=None, player__email__isnull=False)
        people |= {player: (name, status) for player, name in seats.values_list("player", "name")}
    if last.status == "lobby":
        for place in last.invitations.exclude(status="withdrawn"):
            _name, status = people.get(place.player_id, ("", "played"))
            people[place.player_id] = (place.name, "joined" if place.status == "joined" else status)
        before = played[-1].tenures.filter(ended_at=None, player__email__isnull=False).count()
        last.bots, last.fills_to = 0, min(last.bots + before, 9)
        last.save(update_fields=["bots", "fills_to"])

    # A chat's address stays with whoever pasted it.
    chat = apps.get_model("games", "GroupChat").objects.filter(game=last).first()
    listed = [player for player, (_name, status) in people.items() if status != "left"]
    claims = [chat and chat.owner_id, first.host_id, last.host_id, *listed]
    keeper = next((each for each in claims if each in listed), None)
    club = apps.get_model("games", "Club").objects.create(
        name=first.name,
        keeper_id=keeper,
        caller_id=last.host_id,
        chat_url=chat.url if chat and chat.owner_id == keeper else "",
        created_at=chain[1].created_at,
    )
    type(first).objects.filter(pk__in=[each.pk for each in chain]).update(club=club)
    for player, (name, status) in people.items():
        club.members.create(player_id=player, name=name.partition("@")[0] or name, status=status)


class Migration(migrations.Migration):
    dependencies = [("games", "0038_clubs")]

    operations = [migrations.RunPython(found_clubs, migrations.RunPython.noop)]
