"""The control that turns notices on and off."""

from django import template
from django.urls import reverse

from games.channels.push.channel import tag_of
from games.models import Tenure

register = template.Library()


@register.inclusion_tag("push/control.html")
def push_control(tenure: Tenure | None = None, *, is_offer: bool = False) -> dict[str, object]:
    """With no seat, it is for the whole account."""
    if not tenure:
        return {"base": reverse("account"), "tag": ""}
    return {"base": tenure.get_absolute_url(), "tag": tag_of(tenure), "is_offer": is_offer}
