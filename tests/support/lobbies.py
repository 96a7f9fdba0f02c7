"""A lobby: Ann hosts, Bo has joined, and Cy has not answered."""

from games.common.addresses import Addressee
from games.models import Game, Player
from games.services.accounts import signin
from games.services.seating import lobby, note
from tests.support.tables import DAY


def person(name):
    return Player.objects.get(email=f"{name}@example.org")


def gathering(words="", **fields):
    ann = signin.player_for("ann@example.org")
    signin.confirm(ann, "Ann")
    game = lobby.create(ann, Game(name="Sunday crew", turn_time=DAY, **fields))
    note.write(game, ann, words)
    lobby.invite(game, ann, [Addressee(n, f"{n.lower()}@example.org") for n in ("Bo", "Cy")])
    lobby.join(game, person("bo"), time_zone="UTC")
    return game
