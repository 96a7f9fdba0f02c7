"""A club: Ann keeps it, and all who sat at its first table have played a second game."""

from games.models import Club, Game
from games.services.clubs.calls import rematch
from games.services.seating import lobby
from tests.support.lobbies import person
from tests.support.tables import NAMES, Table


def at(game):
    table = Table.__new__(Table)
    table.pk = game.pk
    return table


def finish(game):
    """At once, so the record cannot be replayed."""
    table = game if isinstance(game, Table) else at(game)
    seats = list(range(1, table.game.seats.count() + 1))
    table.lay(roger=seats[::2], dutchman=seats[1::2], row="spanish-armada", turn=1)
    table.play(1, "reveal 1")
    return table.play_until()  # After a tie.


def club_of(people=3, *, is_playing=False, **fields):
    first = finish(Table(people=people, bots=max(5 - people, 0), **fields))
    second = rematch(first.tenure(1))
    for name in NAMES[1:people]:
        lobby.join(second, person(name.lower()))
    if not is_playing:
        finish(second)
    return Club.objects.get(games=second)


def latest():
    return Game.objects.latest("pk")


def seated_in(game):
    return sorted(game.tenures.current().filter(is_bot=False).values_list("name", flat=True))


def roster(club):
    return sorted(club.members.filter(status="joined").values_list("name", flat=True))


def answer(post, name, text, kind="result"):
    """Replies to their last mail of that kind, and gives the receipt's words."""
    post.reply(post.last(name, kind), text)
    return " ".join(post.last(name).body.split())
