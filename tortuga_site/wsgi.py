"""For a WSGI server other than `tortuga serve`. Load it in each worker, not before forking."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tortuga_site.settings")

application = get_wsgi_application()

from games.worker import threads  # noqa: E402  # Models need the set-up above.

threads.start()
