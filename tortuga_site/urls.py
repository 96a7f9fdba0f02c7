from django.urls import include, path

from games.common.lazy_urls import include_lazily

urlpatterns = [
    path("", include("games.urls")),
    include_lazily("admin/", "games.admin.urls", "admin"),
    include_lazily("anymail/", "games.channels.email.webhooks", "anymail"),
]
