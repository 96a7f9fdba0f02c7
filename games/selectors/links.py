"""What a link's token opens, and where links point."""

from typing import Any

from django.conf import settings
from django.db.models import Model, QuerySet

from games.models import Game, Player, Seat, Site, Tenure, Token
from games.selectors.prepared import columns, instance, prepared

DEFAULT_ADDRESS = "http://127.0.0.1:8000"


def base_url() -> str:
    return settings.TORTUGA_BASE_URL or Site.load().served_at or DEFAULT_ADDRESS


def _tidy(key: str) -> str:
    """Keys are plain letters and digits; anything else must not reach the database."""
    return key.lower() if key.isascii() and key.isalnum() and len(key) < 64 else ""


def token(kind: Token.Kind, key: str) -> Token | None:
    found = Token.objects.live().filter(kind=kind, key=_tidy(key))
    return found.select_related("player", "game").first()


_WITH_TENURE: dict[str, type[Model]] = {"game": Game, "seat": Seat, "player": Player}


@prepared
def _seat(key: str) -> QuerySet[Any, Any]:
    related = (each for name, model in _WITH_TENURE.items() for each in columns(model, f"{name}__"))
    return Tenure.objects.filter(
        ended_at=None,
        player__isnull=False,
        tokens__key=key,
        tokens__kind=Token.Kind.SEAT,
        tokens__spent_at=None,
    ).values_list(*columns(Tenure), *related)


def seat(key: str) -> Tenure | None:
    """The tenure that a seat token opens, with its game, seat and player."""
    if not (rows := _seat(_tidy(key))):
        return None
    values = iter(rows[0])
    tenure = instance(Tenure, [next(values) for _ in columns(Tenure)])
    for name, model in _WITH_TENURE.items():
        setattr(tenure, name, instance(model, [next(values) for _ in columns(model)]))
    return tenure
