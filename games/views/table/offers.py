"""The links and pages of offers. Opening one changes nothing: only its button acts."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from engine.moves import ACTIONS
from games.models import Game, Offer, Tenure
from games.orders.notation import PARTIAL
from games.selectors import offers
from games.services import tokens
from games.views import access, form_posts
from games.views.access import ask_to_switch, dead_link, gives_way, keep, read_as, seat_view
from games.views.form_posts import refuse
from games.views.table.early_choices import EARLY
from games.views.table.proposals import follow_ups_in

_COOKIE = "confirm"
_LIFE = 24 * 3600

# A mail's buttons. `games.replies` is imported late here, since it is large and few pages need it.


@require_safe
def open_button(request: HttpRequest, key: str, choice: int) -> HttpResponse:
    offer = offers.buttons_by_key(key)
    if not (offer and offer.tenure and offer.choice(choice)):
        return dead_link(request)
    tenure = offer.tenure
    if not (seat_key := offers.seat_key(offer)):
        read_as(offer.player)
        return render(request, "table/link_closed.html", {"seat": tenure}, status=410)
    if gives_way(request, tenure.player):
        return ask_to_switch(request)
    path = reverse("offer", args=[tenure.game.slug, tenure.number, offer.pk, choice])
    return access.enter_seat(tenure, seat_key, path)


@seat_view
def button_page(request: HttpRequest, tenure: Tenure, pk: int, choice: int) -> HttpResponse:
    from games.replies.offers import KINDS, Prompt, Yes, accept
    from games.replies.receipts import Receipt

    offer = offers.buttons_of(tenure, pk)
    if not (offer and tenure.player and (chosen := offer.choice(choice))):
        return redirect(tenure)
    game, here = tenure.game, tenure.get_absolute_url()
    offered = KINDS[chosen["kind"]](offer, chosen, game)

    if request.method == "POST":
        receipt = Receipt()
        accept(offer, chosen, Yes(tenure.player, receipt, follow_ups_in(request.POST)))
        for line in receipt.problems:
            refuse(request, line)
        for line in receipt.lines:
            messages.success(request, line)
        # If it has closed, its own page says why.
        is_finished = offered.leads_to_the_table and not receipt.reasons
        return redirect(here if is_finished else request.path)

    if closed := offered.why_closed():
        prompt = Prompt(_("Since that mail"), lines=[closed])
    elif offered.text.startswith(PARTIAL):
        return redirect(_picker(here, offered.text.removeprefix(PARTIAL), offered.is_early))
    else:
        prompt = offered.prompt()
    context = {
        "game": game,
        "here": here,
        "picker": _picker(here, "", offered.is_early),
        "prompt": prompt,
        "follow_ups": prompt.follow_ups,
        "is_closed": bool(closed),
        "is_asked": bool(offered.table.view.decision) and game.status == Game.Status.PLAYING,
    }
    return render(request, "table/offer.html", context)


def _picker(here: str, verb: str, is_early: bool) -> str:
    """The seat's page, opened at this action."""
    query = []
    if is_early:
        query.append(EARLY)
    if verb in ACTIONS:
        query.append(f"verb={verb}")
    return f"{here}?{'&'.join(query)}" if query else here


# Read-backs. They may be for someone with no seat, so their own key opens their page.


def open_read_back(request: HttpRequest, key: str, reading: int = 0) -> HttpResponse:
    if not (read_back := offers.read_back_by_key(key)):
        return dead_link(request)
    if gives_way(request, read_back.player):
        return ask_to_switch(request)
    path = reverse("confirm", args=[read_back.pk])
    page = f"{path}?reading={reading}" if reading else path
    if seat := _open_seat(read_back):
        response = access.enter_seat(seat, tokens.for_seat(seat), page)
    else:
        response = keep(redirect(page), access.READER, read_back.key, "/")
    return keep(response, f"{_COOKIE}-{read_back.pk}", read_back.key, path, _LIFE)


def _open_seat(read_back: Offer) -> Tenure | None:
    return None if offers.is_revoked(read_back) else offers.current_tenure(read_back.tenure_id)


def read_back_page(request: HttpRequest, pk: int) -> HttpResponse:
    from games.replies import read_backs
    from games.replies.offers import KINDS

    read_back = offers.read_back_by_key(request.COOKIES.get(f"{_COOKIE}-{pk}", ""))
    if not read_back or read_back.pk != pk:
        return dead_link(request)
    if access.reader_of(request) not in (None, read_back.player):  # Someone else came since.
        return dead_link(request)
    read_as(read_back.player, None if read_back.tenure else read_back.game)
    choices = {str(each["number"]): each["number"] for each in read_back.choices} | {"no": None}
    receipt = None
    if request.method == "POST" and (picked := request.POST.get("reading")) in choices:
        receipt = read_backs.press(read_back, choices[picked])
    chosen = request.GET.get("reading")  # By its button in the mail.
    readings = sorted(read_back.choices, key=lambda each: str(each["number"]) != chosen)
    offered = [KINDS[each["kind"]](read_back, each, read_back.game) for each in readings]
    context = {
        "warning": read_back.warning,
        "prompts": [(each.choice, each.prompt()) for each in offered],
        "receipt": receipt,
        "closed": "" if receipt else offers.why_read_back_closed(read_back),
        "seat": _open_seat(read_back),
    }
    response = render(request, "table/read_back.html", context)
    return form_posts.outcome(response) if receipt else response
