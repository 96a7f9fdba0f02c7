"""Every route of the API."""

from datetime import timedelta
from functools import partial

from django.test import Client
from django.utils import timezone

from bench.load.measuring import Bench, before_and_after_talk, sandbox
from games.api.routes import api
from games.services import tokens
from games.services.play import presence
from tests.support.clubs import club_of
from tests.support.endings import play_with_votes
from tests.support.lobbies import gathering
from tests.support.tables import Table


def measure(bench: Bench) -> None:
    with sandbox():
        club = club_of().games.latest("pk")
        lobby, finished, table = gathering(), play_with_votes(Table()), Table().lay()
        back_on = timezone.now().date() + timedelta(days=3)
        presence.go_away(table.tenure(3), back_on, stop_clock=False)
        account = tokens.new_for_account(lobby.host)
        other_tokens = {
            "GET /seat/unmasking": finished.token(1),
            "POST /seat/rematch": finished.token(1),
            "POST /seat/back": table.token(3),
        }
        bodies = {
            "POST /seat/moves": {"decision": table.decision.number, "move": "look 1 2"},
            "POST /seat/chat": {"text": "Ahoy"},
            "POST /seat/orders": {"order": "always vote skull"},
            "POST /seat/away": {"back_on": str(back_on)},
            "POST /seat/mail": {"level": "daily"},
            "POST /lobbies/{slug}/note": {"text": "Bring rum"},
            "POST /lobbies/{slug}/chat": {"text": "Ahoy"},
            "POST /clubs/{slug}/{act}": {"text": "Zoe <zoe@example.org>"},
        }
        calls = {}
        for path, methods in api.get_openapi_schema()["paths"].items():
            for method in map(str.upper, methods):
                name = f"{method} {path.removeprefix('/api/v1')}"
                token = other_tokens.get(name, table.token(1) if "/seat" in path else account)
                slug = club.slug if "/clubs" in path else lobby.slug
                address = path.format(slug=slug, kind="mutiny", act="invite")
                calls[f"`{name}`"] = partial(
                    _call, Client(), method, address, token, bodies.get(name)
                )
        bench.print_costs("API route", before_and_after_talk(calls))


def _call(client: Client, method: str, address: str, token: str, body: object) -> None:
    send = getattr(client, method.lower())
    headers = {"Authorization": f"Bearer {token}"}
    answer = send(address, body, content_type="application/json", headers=headers)
    assert answer.status_code == 200, (address, answer.content)
