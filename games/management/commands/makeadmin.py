from typing import Any

from django.core.management import CommandParser
from django.urls import reverse

from games.addresses import clean_address
from games.management.base import SiteCommand
from games.selectors.links import base_url
from games.services import accounts, membership


class Command(SiteCommand):
    help = "Makes an admin, and prints a sign-in link. It sends no mail."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("address")
        parser.add_argument(
            "--moderator", action="store_true", help="one who cannot unseal games or appoint others"
        )

    def handle(self, *args: Any, address: str, moderator: bool, **options: Any) -> None:
        player = membership.appoint(clean_address(address), admin=not moderator)
        token = accounts.new_signin_token(player, next=reverse("admin:index"))
        role = "an admin" if player.is_superuser else "a moderator"
        self.stdout.write(f"{player} is {role}. This link signs them in, once, within an hour:")
        self.stdout.write(base_url() + reverse("signin_link", args=[token.key]))
