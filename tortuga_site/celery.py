"""The application behind `celery -A tortuga_site worker` and `beat`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tortuga_site.settings")

app = Celery("tortuga")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
