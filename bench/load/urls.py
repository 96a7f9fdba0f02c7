from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from games.models import Site


def bare(request: HttpRequest) -> HttpResponse:
    return HttpResponse(f"<p>{Site.objects.get(pk=1).served_at}</p>")


urlpatterns = [path("bare", bare), path("", include("tortuga_site.urls"))]
