"""Anymail's webhooks: replies, bounces and complaints. Without a secret they do not exist."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from anymail import urls as anymail_urls
from anymail.exceptions import AnymailAPIError
from anymail.signals import inbound, tracking
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.views.decorators.csrf import csrf_exempt

from games.channels.email import bounces, intake
from games.channels.email.failures import without_secrets
from games.channels.email.providers import events
from games.channels.email.providers.inbound import Unparsed, bounded
from games.models import Player, Received
from games.services.accounts import preferences

logger = logging.getLogger(__name__)


@contextmanager
def _on_its_own() -> Iterator[None]:
    """One strange event must not cost the others in its batch."""
    try:
        yield
    except SuspiciousOperation:
        raise  # A form with too many files or fields, which Django answers with 400.
    except (OperationalError, InterfaceError, OSError, AnymailAPIError, ImproperlyConfigured):
        raise  # Not the event's fault. On an error, most providers send the batch again.
    except Exception:
        logger.exception("A webhook's event could not be read, and was passed over.")


def _guarded(route: URLPattern) -> URLPattern:
    """Anymail reads a whole batch before it hands over the first event."""
    anymail_view: Any = route.callback.view_class  # type: ignore[attr-defined]
    if anymail_view.signal is inbound:
        anymail_view = bounded(anymail_view)

    class View(anymail_view):  # type: ignore[misc]
        def esp_to_anymail_event(self, *args: Any) -> Any:
            with _on_its_own():
                return super().esp_to_anymail_event(*args)

        def parse_events(self, request: HttpRequest) -> list[Any]:
            return [event for event in super().parse_events(request) if event]

    view = View.as_view()

    @csrf_exempt
    def answer(request: HttpRequest, *args: Any) -> HttpResponse:
        try:
            if int(request.META.get("CONTENT_LENGTH") or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                raise RequestDataTooBig  # Django itself leaves a form's files out of that count.
            response: HttpResponse = view(request, *args)
        except RequestDataTooBig:
            logger.warning("A webhook was refused as too large.")
            return HttpResponse(status=413)
        except ImproperlyConfigured as error:  # A key, svix or the address is wrong.
            logger.warning("A webhook was refused. %s", without_secrets(str(error)))
            return HttpResponse(status=503)
        return response

    return URLPattern(route.pattern, answer, name=route.name)


app_name = anymail_urls.app_name
urlpatterns: list[URLPattern] = []
if settings.ANYMAIL.get("WEBHOOK_SECRET"):
    urlpatterns = [_guarded(route) for route in anymail_urls.urlpatterns]


@receiver(inbound)
@_on_its_own()
def take_reply(event: Any, **signal: Any) -> None:
    message = event.message
    if message is None:
        return
    recipient = message.envelope_recipient or ""
    if isinstance(message, Unparsed) and message.raw is not None:
        intake.receive_raw(message.raw, Received.Via.WEBHOOK, recipient)
    else:
        intake.receive_parsed(message, Received.Via.WEBHOOK, recipient)


@receiver(tracking)
@_on_its_own()
def heed_report(event: Any, esp_name: str, **signal: Any) -> None:
    player = Player.objects.filter(email=(event.recipient or "").lower()).first()
    if not player:
        return
    if events.is_opt_out(esp_name, event):
        preferences.stop_mail(player)
    elif failure := events.failure_in(esp_name, event):
        bounces.heed(player, events.mail_of(event, player), *failure)
