import os

_PREFIXES = ("TORTUGA_", "ANYMAIL_", "CELERY_", "DATABASE_URL", "EMAIL_URL", "IMAP_URL")


def is_setting(name):
    return name.startswith(_PREFIXES)


def clean_environment(**settings):
    """For a child process: this machine's environment without any of Tortuga's settings."""
    kept = {k: v for k, v in os.environ.items() if not is_setting(k)}
    kept.pop("DJANGO_SETTINGS_MODULE", None)
    return kept | {name: str(value) for name, value in settings.items()}
