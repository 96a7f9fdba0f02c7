"""Tags for any page."""

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString

from games.presenters.html import pieces
from games.views import form_facts, stale_forms

register = template.Library()

# Like `include ... only`, but rendered once and kept for all readers. Pass it no secret.
register.simple_tag(pieces.shared, name="include_shared")

# Pages whose form posts to their own address. After any other post there is no page to reload.
_OWN_FORMS = {
    "signin",
    "account",
    "new_game",
    "seat_settings",
    "leave",
    "seat_orders",
    "seat_call",
    "app",
}


@register.simple_tag
def fingerprints(names: str, about: object) -> SafeString:
    """`{% fingerprints "pause holders" game %}` names functions of `views/form_facts.py`."""
    found: dict[str, stale_forms.Fact] = {}
    for name in names.split():
        found |= getattr(form_facts, name)(about)
    return stale_forms.field(found)


@register.simple_tag
def site_languages() -> list[tuple[str, str]]:
    """Each under its own name. Django's tag would translate the names."""
    return list(settings.LANGUAGES)


@register.simple_tag
def language_address(request: HttpRequest) -> str:
    """The language button posts below the page's game or seat, so that its link is seen."""
    if tenure := getattr(request, "tenure", None):
        return reverse("seat_language", args=[tenure.game.slug, tenure.number])
    if slug := _game_of(request):
        return reverse("game_language", args=[slug])
    return reverse("language")


@register.simple_tag
def return_address(request: HttpRequest) -> str:
    """Where a switch on this page comes back to."""
    if not (route := getattr(request, "resolver_match", None)):
        return ""
    if request.method == "GET" or route.url_name in _OWN_FORMS:
        return request.get_full_path()
    if tenure := getattr(request, "tenure", None):
        return str(tenure.get_absolute_url())
    if slug := _game_of(request):
        return reverse("game", args=[slug])
    return reverse("home")


def _game_of(request: HttpRequest) -> str:
    route = getattr(request, "resolver_match", None)
    return route.kwargs["slug"] if route and route.route.startswith("g/") else ""
