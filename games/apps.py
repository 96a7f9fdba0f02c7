from typing import Any

from django.apps import AppConfig
from django.apps.registry import Apps
from django.db import DEFAULT_DB_ALIAS
from django.db.models.signals import post_migrate, pre_migrate


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Tortuga"

    def ready(self) -> None:
        pre_migrate.connect(_back_up, sender=self)
        post_migrate.connect(_make_the_group, sender=self)


def _back_up(apps: Apps, plan: list[tuple[Any, bool]], **signal: Any) -> None:
    from django.core.management import CommandError

    from games.worker import safekeeping

    try:
        if plan:
            safekeeping.back_up_before_migrating(apps)
    except OSError as error:
        where = safekeeping.folder()
        raise CommandError(f"Not upgraded: cannot back up to {where} ({error.strerror}).") from None


def _make_the_group(app_config: AppConfig, using: str = DEFAULT_DB_ALIAS, **signal: Any) -> None:
    from django.contrib.auth.management import create_permissions

    from games.services.moderation.people import moderators_group

    create_permissions(app_config, verbosity=0, using=using)  # Django does so only after us.
    moderators_group()
