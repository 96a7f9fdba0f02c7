from django.urls import path
from django.views.generic import RedirectView

from games.api import manual
from games.common.lazy_urls import include_lazily

urlpatterns = [
    path("docs", manual.page, name="api_docs"),
    path("docs/", RedirectView.as_view(pattern_name="api_docs")),
    include_lazily("", "games.api.routes", "api"),
]
