"""Every page that has no secret in its address. `forms` has the pages that links in mail open."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from django.contrib import admin
from django.test import Client
from django.urls import NoReverseMatch, get_resolver, reverse

from bench.load.measuring import Bench, before_and_after_talk, sandbox, undone
from games.services.moderation import people
from games.services.play import calls
from tests.support.endings import play_with_votes
from tests.support.lobbies import gathering
from tests.support.pages import seated, signed_in
from tests.support.tables import Table

Pages = dict[str, Callable[[], object]]


def measure(bench: Bench) -> None:
    with sandbox():
        lobby = gathering("Come along")
        live = Table(people=7, has_whispers=True, asks_early=True).play_until("action")
        finished = play_with_votes(Table(people=7))
        calls.call(live.tenure(1))  # Or there is no calendar file.
        pages = _of_the_site(live) | _of_a_game(live, "") | _of_a_game(finished, ", finished")
        ann = seated(live, 1)
        pages["`seat_talk`, a whisper"] = partial(get, ann, ann.here + "talk/?with=2")
        pages["`game`, in the lobby"] = partial(
            get, signed_in(lobby.host), lobby.get_absolute_url()
        )
        costs = before_and_after_talk(pages)
        bench.print_costs("Page", costs)
        bench.print_costs("Page of the admin", before_and_after_talk(_of_the_admin(live)))


def get(browser: Client, address: str) -> None:
    answer = browser.get(address, headers={"Accept-Encoding": "gzip"})
    assert answer.status_code == 200, (address, answer.status_code)


def _that_open(browser: Client, *args: object) -> Pages:
    """The named routes that take these arguments, and show this browser a page."""
    pages: Pages = {}
    for name in get_resolver().reverse_dict:
        with suppress(NoReverseMatch), undone():
            if isinstance(name, str) and browser.get(reverse(name, args=args)).status_code == 200:
                pages[f"`{name}`"] = partial(get, browser, reverse(name, args=args))
    return pages


def _of_the_site(table: Table) -> Pages:
    player = table.player(1)
    pages = _that_open(signed_in(player)) | _that_open(Client())
    pages["`profile`"] = partial(get, Client(), reverse("profile", args=[player.slug]))
    return pages


def _of_a_game(table: Table, suffix: str) -> Pages:
    """For a spectator, and for the seat that is awaited."""
    seat = table.decision.seat if table.decisions else 1
    slug = table.game.slug
    pages = _that_open(Client(), slug) | _that_open(seated(table, seat), slug, seat)
    return {name + suffix: page for name, page in pages.items()}


def _of_the_admin(table: Table) -> Pages:
    browser = signed_in(people.appoint("mo@example.org", admin=True))
    addresses = {
        "overview": reverse("admin:index"),
        "a game": reverse("admin:games_game_change", args=[table.pk]),
        "a player": reverse("admin:games_player_change", args=[table.player(1).pk]),
    }
    for model in admin.site._registry:
        route = f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist"
        addresses[f"list of `{model.__name__}`"] = reverse(route)
    return {name: partial(get, browser, address) for name, address in addresses.items()}
