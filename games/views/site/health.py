from django.db import Error
from django.http import HttpRequest, HttpResponse

from games.selectors import health


def healthz(request: HttpRequest) -> HttpResponse:
    try:
        trouble = "" if health.sweep_is_alive() else "the sweep is not running"
    except Error:
        trouble = "the database does not answer"
    return HttpResponse(f"{trouble or 'ok'}\n", "text/plain", status=503 if trouble else 200)
