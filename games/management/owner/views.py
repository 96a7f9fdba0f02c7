"""One page. Each of its buttons posts to it, and names an action."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseServerError
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from tzlocal import get_localzone

from games.management.owner import address, forms, mailbox
from games.management.owner.application import OwnerApplication
from games.management.owner.tasks import Task
from games.management.setup import tailscale
from games.models import Game, Player
from games.selectors import links, troubles, uptime
from games.services.accounts import preferences, signin
from games.services.moderation import people
from games.worker import safekeeping
from tortuga_site import places
from tortuga_site.environment import SettingError, env_file_path

# An action answers by itself, or gives what the page should show in place of its blank forms.
Result = HttpResponse | dict[str, Any] | None


def page(request: Any, key: str) -> HttpResponse:
    owner: OwnerApplication = request.owner
    result: Result = {}
    if action := _ACTIONS.get(request.POST.get("action", "")):
        try:
            result = action(request, owner)
        except SettingError as error:
            result = {"error": error}
    if result is None:
        return redirect(request.path)
    if isinstance(result, HttpResponse):
        return result
    # Asked only once, since the task may end at any moment.
    if owner.task and owner.task.is_running and not owner.task.stopped.is_set():
        response = render(request, "owner/progress.html", {"task": owner.task})
        response["Refresh"] = "1"
        return response
    with timezone.override(get_localzone()):
        return render(request, "owner/page.html", _context(owner) | result)


def fault(request: HttpRequest) -> HttpResponse:
    words = _("That met a fault of ours. The terminal has the details.")
    return HttpResponseServerError(words, content_type="text/plain; charset=utf-8")


def _context(owner: OwnerApplication) -> dict[str, Any]:
    task = owner.task
    failed = task if task and task.failure and not task.stopped.is_set() else None
    typed = failed.typed if failed else {}
    hosts = {"hosts": "\n".join(settings.TORTUGA_MAY_HOST), "is_open": not settings.TORTUGA_PRIVATE}
    has_address = settings.TORTUGA_BASE_URL and not settings.TORTUGA_MAIL_ONLY
    return {
        "failed": failed,
        "site": owner.site,
        "site_url": links.base_url(),
        "has_mail": not settings.TORTUGA_LOCAL_MAILBOX,
        "sender": settings.TORTUGA_FROM_ADDRESS,
        "mailbox_form": forms.MailboxForm(),
        "login_form": "mailbox" in typed and forms.LoginForm(typed["mailbox"], initial=typed),
        "public_address": settings.TORTUGA_BASE_URL if has_address else "",
        # The template calls these only where it needs them.
        "has_tailscale": tailscale.program,
        "is_signed_in_to_tailscale": tailscale.is_signed_in,
        "takes_replies": bool(settings.TORTUGA_REPLY_ADDRESS),
        "tunnel_form": forms.TunnelForm(initial=dict(typed)),
        "admin": _admin(),
        "owner_form": forms.OwnerForm(),
        "hosts_form": forms.HostsForm(initial=hosts),
        "is_private": settings.TORTUGA_PRIVATE,
        "troubles": troubles.current(),
        "gaps": uptime.gaps_in_play(),
        "backup": safekeeping.latest(),
        "command": ".venv/bin/tortuga" if places.IS_CHECKOUT else "",
        "is_sqlite": connection.vendor == "sqlite",
        "data_folder": settings.TORTUGA_DATA_DIR,
        "settings_file": env_file_path().absolute(),
    }


def _admin() -> Player | None:
    return Player.objects.filter(is_superuser=True, banned_at=None).exclude(email=None).first()


def _start(
    owner: OwnerApplication, section: str, work: Callable[[Task], None], **typed: str
) -> None:
    """A second press, while the first is at work, does nothing."""
    if not owner.task or not owner.task.is_running or owner.task.stopped.is_set():
        owner.task = Task(section, work, typed)


def _stop(request: HttpRequest, owner: OwnerApplication) -> Result:
    if owner.task:
        owner.task.stop()
    return None


def _name_mailbox(request: HttpRequest, owner: OwnerApplication) -> Result:
    form = forms.MailboxForm(request.POST)
    if not form.is_valid():
        return {"mailbox_form": form, "login_form": None, "failed": None}
    has_password = "password" in request.POST
    login = forms.LoginForm(form.cleaned_data["mailbox"], request.POST if has_password else None)
    if not login.is_valid():
        return {"login_form": login, "failed": None}
    typed = {name: request.POST.get(name, "") for name in ("smtp", "imap", "user")}
    work = partial(mailbox.connect, owner.site, login.wanted)
    _start(owner, "mailbox", work, mailbox=login.address, **typed)
    return None


def _use_funnel(request: HttpRequest, owner: OwnerApplication) -> Result:
    if not settings.TORTUGA_LOCAL_MAILBOX:
        _start(owner, "address", partial(address.use_funnel, owner.site))
    return None


def _use_tunnel(request: HttpRequest, owner: OwnerApplication) -> Result:
    form = forms.TunnelForm(request.POST)
    if settings.TORTUGA_LOCAL_MAILBOX or not form.is_valid():
        return {"tunnel_form": form, "failed": None}
    url = form.cleaned_data["tunnel"]
    _start(owner, "address", partial(address.use, owner.site, url), tunnel=url)
    return None


def _give_up_address(request: HttpRequest, owner: OwnerApplication) -> Result:
    if settings.TORTUGA_REPLY_ADDRESS:
        address.give_up(owner.site)
    return None


def _allow_hosts(request: HttpRequest, owner: OwnerApplication) -> Result:
    form = forms.HostsForm(request.POST)
    if not form.is_valid():
        return {"hosts_form": form}
    owner.site.change(form.changes())
    return {"hosts_form": form, "is_private": settings.TORTUGA_PRIVATE, "has_saved": True}


def _enter(request: HttpRequest, owner: OwnerApplication) -> Result:
    """Signs the owner in on the site itself. The first time, it makes them its admin."""
    if not (admin := _admin()):
        form = forms.OwnerForm(request.POST)
        if not form.is_valid():
            return {"owner_form": form}
        admin = people.appoint(form.cleaned_data["address"], admin=True)
        if not admin.confirmed_at:
            preferences.set_language(admin, request.LANGUAGE_CODE)
    to = "my_games" if Game.objects.filter(host=admin).exists() else "new_game"
    token = signin.new_signin_token(admin, next=reverse(to, settings.ROOT_URLCONF))
    return redirect(links.base_url() + reverse("signin_link", settings.ROOT_URLCONF, [token.key]))


def _switch_language(request: HttpRequest, owner: OwnerApplication) -> Result:
    response = redirect(request.path)
    if (code := request.POST.get("language", "")) in dict(settings.LANGUAGES):
        response.set_cookie(settings.LANGUAGE_COOKIE_NAME, code, samesite="Lax")
    return response


_ACTIONS: dict[str, Callable[[HttpRequest, OwnerApplication], Result]] = {
    "stop": _stop,
    "mailbox": _name_mailbox,
    "funnel": _use_funnel,
    "tunnel": _use_tunnel,
    "no-address": _give_up_address,
    "hosts": _allow_hosts,
    "enter": _enter,
    "language": _switch_language,
}
