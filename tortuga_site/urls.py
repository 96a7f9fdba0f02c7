from django.contrib import admin
from django.urls import include, path

from games.admin import door

urlpatterns = [
    path("admin/login/", door.login),
    path("admin/", admin.site.urls),
    path("", include("games.urls")),
]
