"""Where mail lands on a site that cannot send any. It holds everyone's secrets."""

import re

from csp.decorators import csp, csp_update
from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import get_object_or_404, render
from django.views.decorators.clickjacking import xframe_options_sameorigin

from games.models import Mail
from tortuga_site.values import is_loopback

_PROXY_HEADER = re.compile(
    r"forward|via|real-?ip|client-ip|connecting-ip|original|proxy|^(cf|tailscale|ngrok)-"
)


def is_open_to(request: HttpRequest) -> bool:
    is_on = settings.TORTUGA_SHOWS_MAILBOX and settings.TORTUGA_LISTENS_ON_LOOPBACK
    return bool(is_on) and is_from_this_computer(request)


def is_from_this_computer(request: HttpRequest) -> bool:
    """From a browser here, with no go-between."""
    host = request.headers.get("Host") or request.META["SERVER_NAME"]
    addresses = [request.META.get("REMOTE_ADDR", ""), split_domain_port(host)[0]]
    return (
        all(map(is_loopback, addresses))
        and not any(_PROXY_HEADER.search(name.lower()) for name in request.headers)
        # An nginx with no options adds no header, but speaks HTTP/1.0, as no browser does.
        and request.META.get("SERVER_PROTOCOL") != "HTTP/1.0"
    )


def _mails(request: HttpRequest) -> QuerySet[Mail]:
    if not is_open_to(request):
        raise Http404
    return Mail.objects.filter(is_local=True).exclude(sent_at=None).order_by("-pk")


def inbox(request: HttpRequest) -> HttpResponse:
    mails = _mails(request).only("to", "subject", "kind", "sent_at")
    page = Paginator(mails, 40).get_page(request.GET.get("page"))
    return render(request, "mailbox/inbox.html", {"page": page})


@csp_update({"frame-src": ["'self'"]})  # type: ignore[arg-type]
def mail(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "mailbox/mail.html", {"mail": get_object_or_404(_mails(request), pk=pk)})


@xframe_options_sameorigin
@csp(  # type: ignore[arg-type]
    {
        "default-src": ["'none'"],
        "style-src": ["'unsafe-inline'"],
        "img-src": ["data:"],
        "frame-ancestors": ["'self'"],
    }
)
def mail_html(request: HttpRequest, pk: int) -> HttpResponse:
    mail = get_object_or_404(_mails(request), pk=pk)
    html = mail.html.replace("<head>", '<head><base target="_top">', 1)
    for content_id, png in mail.pictures.items():
        html = html.replace(f"cid:{content_id}", f"data:image/png;base64,{png}")
    return HttpResponse(html)
