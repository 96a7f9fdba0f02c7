from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def site_languages() -> list[tuple[str, str]]:
    """Each under its own name. Django's tag would translate the names."""
    return list(settings.LANGUAGES)
