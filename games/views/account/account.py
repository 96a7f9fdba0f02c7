"""An account's address, its token for the API, its data, and its end."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from games.common.errors import Refusal
from games.models import Player, Token
from games.selectors import links
from games.selectors.personal_data import personal_data
from games.services import tokens
from games.services.moderation import addresses, erasure
from games.views import form_posts
from games.views.access import account_of, account_view, dead_link, keep, read_as
from games.views.account import signin
from games.views.form_posts import refuse, showing_refusals
from games.views.forms import AddressField, Form
from games.views.site import dev_inbox


class NewAddressForm(Form):
    address = AddressField(label=gettext_lazy("Your new email address"))


@account_view
def change_address(request: HttpRequest, player: Player) -> HttpResponse:
    """Both steps take a signed-in browser, never a seat's link."""
    form = NewAddressForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            addresses.ask(player, form.cleaned_data["address"])
        except Refusal as refusal:
            form.add_error("address", str(refusal))
        else:
            return redirect("change_address")
    context = {
        "form": form,
        "player": player,
        "waiting": player.tokens.live().filter(kind=Token.Kind.ADDRESS).first(),
        "mailbox": dev_inbox.is_open_to(request),
    }
    return render(request, "account/address.html", context)


def open_address_link(request: HttpRequest, key: str) -> HttpResponse:
    if not (token := links.token(Token.Kind.ADDRESS, key)):
        return dead_link(request, signin=True)
    return keep(redirect("confirm_address"), "address", token.key, reverse("confirm_address"))


def confirm_address(request: HttpRequest) -> HttpResponse:
    token, player = links.token(Token.Kind.ADDRESS, request.COOKIES.get("address", "")), None
    if not (token and token.player):
        # The second half of a double click finds the link spent.
        return redirect("account") if account_of(request) else dead_link(request, signin=True)
    read_as(token.player)
    # The link alone is not enough, or a slip in the address would give a stranger the account.
    is_owner = account_of(request) == token.player
    if request.method != "POST" or not is_owner:
        context = {"address": token.data["address"], "is_owner": is_owner}
        return render(request, "account/confirm_address.html", context)
    if request.POST.get("address", token.data["address"]) != token.data["address"]:
        refuse(request, _("Nothing was done, because something changed after you opened the page."))
        return redirect("confirm_address")  # Another tab has opened a later link.
    with showing_refusals(request):
        player = addresses.confirm(token)
        request.user = player
        auth.update_session_auth_hash(request, player)  # Every other browser is signed out.
        messages.success(request, _("Your address is changed."))
    return redirect("account" if player else "change_address")


@require_POST
@account_view
def api_token(request: HttpRequest, player: Player) -> HttpResponse:
    context = {"token": tokens.new_for_account(player)}
    return form_posts.outcome(render(request, "account/token.html", context))


@require_safe
@account_view
def download(request: HttpRequest, player: Player) -> HttpResponse:
    style = {"ensure_ascii": False, "indent": 1}
    response = JsonResponse(personal_data(player), json_dumps_params=style)
    response["Content-Disposition"] = 'attachment; filename="tortuga-data.json"'
    return response


@account_view
def delete(request: HttpRequest, player: Player) -> HttpResponse:
    if request.method != "POST":
        return render(request, "account/delete.html")
    erasure.erase(player)
    response = signin.sign_out(request, redirect("home"))
    messages.success(request, _("Your account is deleted."))
    return response
