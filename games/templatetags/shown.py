from django import template
from django.utils.safestring import SafeString

from games.views import facts, shown

register = template.Library()


@register.simple_tag(name="shown")
def shown_field(names: str, about: object) -> SafeString:
    """`{% shown "pause holders" game %}` names functions of `views/facts.py`."""
    found: dict[str, shown.Fact] = {}
    for name in names.split():
        found |= getattr(facts, name)(about)
    return shown.field(found)
