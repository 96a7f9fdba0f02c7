"""The mail levels in words."""

from django.utils.translation import gettext_lazy as _

LEVELS = {
    "needed": _("Only when I am needed"),
    "daily": _("A daily gazette, and what touches me"),
    "everything": _("Everything, with talk every three hours"),
}
