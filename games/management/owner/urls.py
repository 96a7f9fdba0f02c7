from django.urls import path

from games.management.owner import application, views

urlpatterns = [path("<key>/", views.page, name="owner")]
handler404 = application.not_found
handler500 = views.fault
