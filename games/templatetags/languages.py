from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

register = template.Library()

# Pages whose form posts to their own address. After any other post there is no page to reload.
_OWN_FORMS = {"signin", "account", "new_game", "seat_settings", "leave", "seat_orders", "app"}


@register.simple_tag
def site_languages() -> list[tuple[str, str]]:
    """Each under its own name. Django's tag would translate the names."""
    return list(settings.LANGUAGES)


@register.simple_tag
def language_switch(request: HttpRequest) -> dict[str, str]:
    """Where the button posts, so that its reader's link is seen, and where it comes back to."""
    route = getattr(request, "resolver_match", None)
    if not route:
        return {"action": reverse("language"), "next": ""}
    action, back = reverse("language"), reverse("home")
    if tenure := getattr(request, "tenure", None):
        back = tenure.get_absolute_url()
        action = reverse("seat_language", args=[tenure.game.slug, tenure.number])
    elif route.route.startswith("g/"):
        back = reverse("game", args=[route.kwargs["slug"]])
        action = reverse("game_language", args=[route.kwargs["slug"]])
    if request.method == "GET" or route.url_name in _OWN_FORMS:
        back = request.get_full_path()
    return {"action": action, "next": back}
