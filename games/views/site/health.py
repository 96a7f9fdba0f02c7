from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from games.selectors import health, troubles


def healthz(request: HttpRequest) -> HttpResponse:
    trouble = _every_trouble() if "all" in request.GET else _vital_trouble()
    kind = "text/plain" if trouble.isascii() else "text/plain; charset=utf-8"
    response = HttpResponse(f"{trouble or 'ok'}\n", kind, status=503 if trouble else 200)
    # Or a monitor's every visit would bury the cause under "Service Unavailable".
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def _vital_trouble() -> str:
    try:
        return "" if health.sweep_is_alive() else "the sweep is not running"
    except Error:
        return "the database does not answer"


def _every_trouble() -> str:
    with translation.override(settings.LANGUAGE_CODE):  # As in the log.
        return "\n".join(each.in_public for each in troubles.current())
