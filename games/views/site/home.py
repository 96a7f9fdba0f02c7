"""The front page, practice games and "My games"."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.models import Player, Tenure
from games.presenters.svg.board import example_board
from games.selectors import links
from games.selectors.clubs import clubs_of
from games.selectors.game_lists import my_games as games_of
from games.services import tokens
from games.services.play import bots
from games.services.seating import starting
from games.views.access import account_view, enter_seat, keep
from games.views.form_posts import showing_refusals
from games.views.forms import PracticeForm
from games.views.site import dev_inbox


def home(request: HttpRequest, form: PracticeForm | None = None) -> HttpResponse:
    key = request.COOKIES.get("practice")
    practice = links.seat(key) if key else None
    context = {
        "form": form or PracticeForm(),
        "practice": practice if practice and practice.game.is_live else None,
        "board": example_board(),
        "mailbox": dev_inbox.is_open_to(request),
    }
    return render(request, "home.html", context, status=400 if form else 200)


@require_POST
def practice(request: HttpRequest) -> HttpResponse:
    form = PracticeForm(request.POST)
    if not form.is_valid():
        return home(request, form)
    with showing_refusals(request):
        tenure = starting.practice(**{k: v for k, v in form.cleaned_data.items() if v})
        return enter_practice(tenure)
    return redirect("home")


def enter_practice(tenure: Tenure) -> HttpResponse:
    """A guest has no mail, so the front page is their only way back."""
    bots.catch_up(tenure.game)
    key = tokens.for_seat(tenure)
    return keep(enter_seat(tenure, key), "practice", key, "/")


@account_view
def my_games(request: HttpRequest, player: Player) -> HttpResponse:
    context = {"games": games_of(player), "clubs": clubs_of(player)}
    return render(request, "account/my_games.html", context)
