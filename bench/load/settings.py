"""The real settings, with one bare page beside the site's own, to measure those against."""

from tortuga_site.settings import *  # noqa: F403

ROOT_URLCONF = "bench.load.urls"
