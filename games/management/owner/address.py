"""Gives the site a public address, once that is proved to lead here, or takes it away."""

import time

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.management.owner.public_site import PublicSite
from games.management.owner.tasks import Failure, Task
from games.management.setup import tailscale
from games.models import Game
from games.notices import topics
from games.services import outbox
from games.services.locks import locked

_FUNNEL_WAIT = 90  # Seconds. Its first request waits for a certificate.


def use_funnel(site: PublicSite, task: Task) -> None:
    if not (command := tailscale.command_to_publish(site.address)):
        raise Failure(_("Tailscale already publishes other things on all three of its ports."))
    _close_to_strangers(site)
    task.steps.append(_("Asking Tailscale to publish the site."))
    output = ""
    for line in task.lines_of(command, variables=tailscale.VARIABLES):
        output += line
        task.page_to_visit = tailscale.page_to_approve(output)
    if not (address := tailscale.published_address(output)):
        raise Failure(_("Tailscale did not publish the site."), output[-2000:])
    task.page_to_visit = ""
    use(site, address, task, _FUNNEL_WAIT)


def use(site: PublicSite, address: str, task: Task, wait: float = 0) -> None:
    _close_to_strangers(site)
    task.steps.append(_("Opening the address, to see that it leads here."))
    give_up = time.monotonic() + wait
    while failure := _flaw_of(site, address):
        if time.monotonic() >= give_up or task.stopped.wait(2):
            raise failure
    is_news = settings.TORTUGA_MAIL_ONLY or address != settings.TORTUGA_BASE_URL
    site.change({"TORTUGA_BASE_URL": address, "TORTUGA_MAIL_ONLY": ""})
    if is_news:
        _send_new_links()


def give_up(site: PublicSite) -> None:
    site.change({"TORTUGA_BASE_URL": "", "TORTUGA_MAIL_ONLY": "true"})
    tailscale.unpublish(site.address)


def _close_to_strangers(site: PublicSite) -> None:
    """A site that has a public address already keeps what its owner chose."""
    if not settings.TORTUGA_BASE_URL:
        site.change({"TORTUGA_PRIVATE": "true"})


def _flaw_of(site: PublicSite, address: str) -> Failure | None:
    import requests

    from games.common.outbound import SystemTrustAdapter

    try:
        with requests.Session() as session:
            session.mount("https://", SystemTrustAdapter())
            url = address + site.proof_path
            with session.get(url, timeout=20, allow_redirects=False, stream=True) as answer:
                said = next(answer.iter_content(100), b"").decode(errors="replace").split()
    except requests.RequestException as error:
        advice = _("That address does not answer. A new one can take ten minutes: try again.")
        return Failure(advice, f"{address}: {type(error).__name__}")
    if said[:1] != [site.proof]:
        advice = _("That address answers, but not with this site. Check where its tunnel leads.")
        return Failure(advice, f"{address}: HTTP {answer.status_code}")
    if said[1:] != ["https"]:
        return Failure(_("That tunnel must send the header “X-Forwarded-Proto: https”."))
    return None


def _send_new_links() -> None:
    under_way = Game.objects.filter(status__in=Game.LIVE, is_practice=False)
    for pk in list(under_way.values_list("pk", flat=True)):
        with locked(pk) as game:
            outbox.ask_again(game.decisions.all())
            outbox.tell(topics.NewSiteAddress(), game)
