"""Finding offers."""

from django.db.models import QuerySet

from games.models import ReadBack, Tenure
from games.models.prepared import prepared


def read_backs() -> QuerySet[ReadBack]:
    return ReadBack.objects.all()


@prepared
def _current(tenure: int) -> QuerySet[Tenure]:
    return Tenure.objects.filter(pk=tenure).current()


def current_tenure(pk: int | None) -> Tenure | None:
    """The one that a mail or an offer was for, unless it has ended."""
    return next(iter(_current(pk)), None) if pk else None
