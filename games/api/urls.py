from django.urls import path

from games.api import manual
from games.api.routes import api

urlpatterns = [path("docs", manual.page, name="api_docs"), path("", api.urls)]
