"""Settings: from the account, from a seat, or from the link at the foot of a mail."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.common.text import fill
from games.models import Player, Tenure, Token
from games.presenters.text.levels import LEVELS
from games.selectors import links
from games.services.accounts import preferences
from games.services.clocks import deadlines
from games.services.seating import names
from games.views import stale_forms
from games.views.access import account_view, dead_link, local_address, read_as, seat_view
from games.views.cookies import YEAR
from games.views.form_posts import refuse
from games.views.forms import AccountForm, SettingsForm, ZoneForm

_MAIL_FIELDS = ("takes_mail", "wants_receipts", "mail_level", "one_gazette", "never_invite")


@account_view
def account(request: HttpRequest, player: Player) -> HttpResponse:
    form = _form(request, player, AccountForm)
    prints = stale_forms.merge_form(request, form)
    if _save(request, player, form):
        return redirect("account")
    context = {"form": form, "shown": prints, "player": player}
    return render(request, "account/account.html", context)


@seat_view
def seat_settings(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    assert tenure.player
    form = _form(request, tenure.player, SettingsForm)
    prints = stale_forms.merge_form(request, form)
    had_no_zone = not tenure.player.time_zone
    if _save(request, tenure.player, form):
        if had_no_zone:
            deadlines.apply_first_zone(tenure, tenure.player)
        return redirect(tenure)
    context = {"form": form, "shown": prints, "tenure": tenure}
    return render(request, "account/seat_settings.html", context)


@require_POST
@seat_view
def seat_zone(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    """Answers the table's question. A zone that was chosen since then stays."""
    assert tenure.player
    form = ZoneForm(request.POST)
    if not tenure.player.time_zone and form.is_valid() and form.cleaned_data["time_zone"]:
        preferences.set_zone(tenure.player, form.cleaned_data["time_zone"])
        deadlines.apply_first_zone(tenure, tenure.player)
    if zone := tenure.player.time_zone:
        messages.success(request, fill(_("Your time zone is now {zone}."), zone=zone))
    else:
        refuse(request, _("Choose a time zone from the list."))
    return redirect(tenure)


def _form(request: HttpRequest, player: Player, kind: type[SettingsForm]) -> SettingsForm:
    initial = {name: getattr(player, name, None) for name in kind.base_fields}
    form = kind(request.POST or None, initial=initial)
    if not player.time_zone:  # The field shows the browser's, which must not pass for saved.
        form.fields["time_zone"].help_text = _("Not saved yet. Until you save one, we use UTC.")
    if not player.email:
        for name in _MAIL_FIELDS:
            del form.fields[name]
    return form


def _save(request: HttpRequest, player: Player, form: SettingsForm) -> bool:
    if not form.is_valid():
        return False
    fields = dict(form.cleaned_data)
    takes_mail = fields.pop("takes_mail", False)
    level = fields.pop("mail_level", "")
    preferences.set_language(player, fields.pop("language"))
    names.rename(player, fields.pop("name", player.name))
    preferences.change(player, **fields)
    if level and level != player.mail_level:
        preferences.set_level(player, level)
    if takes_mail != player.takes_mail:
        (preferences.resume_mail if takes_mail else preferences.stop_mail)(player)
    read_as(player)
    messages.success(request, _("Your settings are saved."))
    return True


@csrf_exempt  # A mail program posts here with no cookie (RFC 8058).
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    """The page behind each mail's unsubscribe link. Its token changes mail settings only."""
    token = links.token(Token.Kind.OPT_OUT, key)
    if not (token and token.player):
        return dead_link(request)
    player = token.player
    read_as(player)
    if request.method == "POST":
        match request.POST.get("wish"):
            case "resume":
                preferences.resume_mail(player)
            case "never-invite" | "invite" as wish:
                preferences.change(player, never_invite=wish == "never-invite")
            case "needed" | "daily" | "everything" as level:
                preferences.set_level(player, level)
            case "one-gazette" | "separate-gazettes" as wish:
                preferences.change(player, one_gazette=wish == "one-gazette")
            case _:
                preferences.stop_mail(player)
    return render(request, "account/unsubscribe.html", {"player": player, "levels": LEVELS})


HIDING_COOKIE = "veil"


@require_POST
def hide_secrets(request: HttpRequest) -> HttpResponse:
    """While the cookie is set, `base.html` gives every page the class `hides-secrets`, which covers
    whatever is marked `secret`. With scripts, `secrets.js` sets both without a request.
    """
    response = redirect(local_address(request.POST.get("next", ""), "home"))
    if request.POST.get("veil") == "on":
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(HIDING_COOKIE, "on", max_age=YEAR, secure=secure, samesite="Lax")
    else:
        response.delete_cookie(HIDING_COOKIE)
    return response
