"""Moderation. The admin is blind: it shows only the fields that each class here names."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin import games, labels, people, records, talk  # noqa: F401  # Importing them registers them.

labels.apply()
admin.site.site_header = admin.site.site_title = _("Tortuga moderation")
admin.site.index_title = _("What needs a look")
admin.site.index_template = "admin/overview.html"
admin.site.disable_action("delete_selected")
