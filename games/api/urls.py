from django.urls import path
from django.views.generic import RedirectView

from games.api import manual
from games.api.routes import api

urlpatterns = [
    path("docs", manual.page, name="api_docs"),
    path("docs/", RedirectView.as_view(pattern_name="api_docs")),
    path("", api.urls),
]
