from typing import Any

from django.apps import AppConfig
from django.db import DEFAULT_DB_ALIAS
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Tortuga"

    def ready(self) -> None:
        post_migrate.connect(_make_the_group, sender=self)


def _make_the_group(app_config: AppConfig, using: str = DEFAULT_DB_ALIAS, **signal: Any) -> None:
    from django.contrib.auth.management import create_permissions

    from games.services.moderation.people import moderators_group

    create_permissions(app_config, verbosity=0, using=using)  # Django does so only after us.
    moderators_group()
