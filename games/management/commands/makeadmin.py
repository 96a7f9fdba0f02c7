from typing import Any

from django.core.management import CommandParser
from django.urls import reverse

from games.common.addresses import clean_address
from games.management.base import SiteCommand
from games.selectors.links import base_url
from games.services.accounts import signin
from games.services.moderation import people


class Command(SiteCommand):
    help = "Makes an admin, and prints a sign-in link. It sends no mail."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("address")
        parser.add_argument(
            "--moderator", action="store_true", help="one who cannot unseal games or appoint others"
        )

    def handle(self, *args: Any, address: str, moderator: bool, **options: Any) -> None:
        player = people.appoint(clean_address(address), admin=not moderator)
        token = signin.new_signin_token(player, next=reverse("admin:index"))
        role = "an admin" if player.is_superuser else "a moderator"
        self.stdout.write(f"{player} is {role}. This link signs them in, once, within an hour:")
        self.stdout.write(base_url() + reverse("signin_link", args=[token.key]))
