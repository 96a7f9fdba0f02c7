from datetime import timedelta
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction

from games.common.text import one_line
from games.management.base import SiteCommand
from games.models import Game
from games.models.game import GAME_NAME_LIMIT
from games.models.player import NAME_LIMIT
from games.selectors.links import base_url
from games.services.seating import friends, starting
from tortuga_site.values import duration

_SHORTEST, _LONGEST = timedelta(seconds=1), timedelta(days=90)


class Command(SiteCommand):
    help = "Starts a game at once, with seats in the order given, and prints its address."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("people", nargs="*", metavar='"Name <address> [city] [language]"')
        parser.add_argument("--bots", type=int, default=0, help="how many bots sit after them")
        parser.add_argument("--name", default="Tortuga", help="the game's name")
        parser.add_argument("--turn-time", default="24h", help="such as 20s, 5m, 8h or 2d")
        parser.add_argument("--clock", choices=Game.Clock.values)
        parser.add_argument("--whispers", action="store_true", help="lets players whisper")
        parser.add_argument(
            "--ask-early",
            dest="asks_early",
            action="store_true",
            help="asks players for turns before they come",
        )
        parser.add_argument(
            "--seed",
            type=int,
            help="fixes the deal, and labels the game a test. Anyone can find a small seed from "
            "their own view, and with it every loyalty",
        )
        parser.set_defaults(**starting.COMMAND_PRESET)

    def handle(self, *args: Any, **options: Any) -> None:
        name = one_line(options["name"])
        if not 0 < len(name) <= GAME_NAME_LIMIT:
            raise CommandError(f"--name takes 1 to {GAME_NAME_LIMIT} characters.")
        if options["bots"] < 0:
            raise CommandError("--bots cannot be negative.")
        game = Game(
            name=name,
            bots=options["bots"],
            turn_time=_turn_time(options["turn_time"]),
            clock=options["clock"],
            has_whispers=options["whispers"],
            asks_early=options["asks_early"],
        )
        people = _people(options["people"])
        with transaction.atomic():
            for each in people:
                friends.prepare_account(each)
            starting.start_at_once(game, [each.person for each in people], options["seed"])
        for tenure in game.tenures.current():
            self.stdout.write(f"Seat {tenure.number}: {tenure.name} ({tenure.player or 'bot'})")
        self.stdout.write(base_url() + game.get_absolute_url())


def _turn_time(text: str) -> timedelta:
    try:
        span = duration(text)
    except ValueError as error:
        raise CommandError(f"--turn-time: {error}") from None
    if not _SHORTEST <= span <= _LONGEST:
        raise CommandError("--turn-time must lie between 1s and 90d.")
    return span


def _people(arguments: list[str]) -> list[friends.Friend]:
    people: dict[str, friends.Friend] = {}
    for argument in arguments:
        # With one address in it, a line break is part of the name and not the end of an entry.
        text = one_line(argument) if argument.count("@") == 1 else argument
        for friend in friends.parse_friends(text):
            person = friend.person
            if person.address in people:
                raise CommandError(f"{person.address} is given twice; a player can hold one seat.")
            if len(person.name) > NAME_LIMIT:
                raise CommandError(
                    f"The name for {person.address} is over {NAME_LIMIT} characters."
                )
            people[person.address] = friend
    return list(people.values())
