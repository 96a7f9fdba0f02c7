"""The Django project: settings, routes, and the WSGI and Celery applications."""
