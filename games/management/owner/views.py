"""One page. Each of its buttons posts to it, and names an action."""

import platform
import shutil
import sysconfig
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from django.http import FileResponse, HttpRequest, HttpResponseBase, HttpResponseServerError
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from tzlocal import get_localzone

from games.management.owner import address, forms, mailbox
from games.management.owner.application import OwnerApplication
from games.management.owner.tasks import Task
from games.management.setup import tailscale
from games.models import Game, Player
from games.presenters.text.times import full_moment
from games.selectors import links, troubles, uptime
from games.services.accounts import preferences, signin
from games.services.moderation import people
from games.worker import safekeeping
from tortuga_site.environment import SettingError

# An action answers by itself, or gives what the page should show in place of its blank forms.
Result = HttpResponseBase | dict[str, Any] | None


def page(request: Any, key: str) -> HttpResponseBase:
    owner: OwnerApplication = request.owner
    result: Result = {}
    if action := _ACTIONS.get(request.POST.get("action", "")):
        try:
            result = action(request, owner)
        except SettingError as error:
            result = {"error": error}
    if result is None:
        return redirect(request.path)
    if isinstance(result, HttpResponseBase):
        return result
    # Asked only once, since the task may end at any moment.
    if owner.task and owner.task.is_running and not owner.task.stopped.is_set():
        response = render(request, "owner/progress.html", {"task": owner.task})
        response["Refresh"] = "1"
        return response
    return render(request, "owner/page.html", _context(owner) | result)


def fault(request: HttpRequest) -> HttpResponseBase:
    words = _("That met a fault of ours. The terminal has the details.")
    return HttpResponseServerError(words, content_type="text/plain; charset=utf-8")


def _context(owner: OwnerApplication) -> dict[str, Any]:
    task, backup = owner.task, safekeeping.latest()
    failed = task if task and task.failure and not task.stopped.is_set() else None
    typed = failed.typed if failed else {}
    hosts = {"hosts": "\n".join(settings.TORTUGA_MAY_HOST), "is_open": not settings.TORTUGA_PRIVATE}
    has_address = settings.TORTUGA_BASE_URL and not settings.TORTUGA_MAIL_ONLY
    return {
        "failed": failed,
        "listens_at": owner.site.address,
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
        "gaps": gaps(),
        "has_hosted": Game.objects.filter(host__is_superuser=True, is_practice=False).exists(),
        "backup": backup and _moment(backup.at),
        "restoring": backup and _line_to_restore(backup.path),
        "is_sqlite": connection.vendor == "sqlite",
        "data_folder": settings.TORTUGA_DATA_DIR,
    }


def gaps() -> list[tuple[str, str]]:
    return [(_moment(start), timesince(start, end)) for start, end in uptime.gaps_in_play()]


def _moment(at: datetime) -> str:
    return full_moment(at, get_localzone())


def _line_to_restore(file: Path) -> str:
    """With the program's whole path, since uvx puts none on the PATH."""
    program = shutil.which("tortuga", path=sysconfig.get_path("scripts")) or "tortuga"
    replace = " --replace" if connection.vendor == "sqlite" else ""
    call = "& " if platform.system() == "Windows" else ""  # For PowerShell.
    return f'{call}"{program}" restore{replace} "{file}"'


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
    to = "my_games" if admin.hosted.exists() else "new_game"
    token = signin.new_signin_token(admin, next=reverse(to, settings.ROOT_URLCONF), if_needed=True)
    return redirect(links.base_url() + reverse("signin_link", settings.ROOT_URLCONF, [token.key]))


def _download(request: HttpRequest, owner: OwnerApplication) -> Result:
    if not _admin():
        return None
    file = safekeeping.back_up_now()
    name = file.name.replace("daily", "tortuga")
    return FileResponse(file.open("rb"), as_attachment=True, filename=name)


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
    "download": _download,
    "language": _switch_language,
}
