import re

import pytest
from django.test import Client

from games.services.seating import host
from tests.support.decisions import SETUPS, reach
from tests.support.pages import signed_in, words
from tests.support.tables import Table


class Api:
    def __init__(self, token):
        self.client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {token}"})

    def get(self, path="/seat", **query):
        return self.client.get(f"/api/v1{path}", query)

    def post(self, path, **body):
        return self.client.post(f"/api/v1{path}", body, content_type="application/json")


@pytest.fixture
def ann(table):
    return Api(table.lay(row="pistol").token(1))


def test_the_seat_has_the_promised_shape(table, ann):
    seat = ann.get().json()
    view = seat.pop("view")
    assert seat == {
        "seat": 1,
        "status": "playing",
        "version": 0,
        "decision": {
            "id": table.decision.number,
            "kind": "action",
            "deadline": "2027-01-05T12:00:00Z",
        },
        "legal_moves": table.moves(1),
        "winner": None,
    }
    assert [player["loyalty"] for player in view["players"]] == ["british", None, None, None, None]
    assert [slot["card"] for slot in view["row"]] == [None] * 5


@pytest.mark.parametrize("kind", SETUPS)
def test_every_decision_can_be_answered(table, kind):
    api = Api(table.token(reach(table, kind)))
    seat = api.get().json()
    answer = api.post("/seat/moves", decision=seat["decision"]["id"], move=seat["legal_moves"][-1])
    assert answer.json()["version"] > seat["version"]


def test_refusals_have_their_status_and_a_reason(table, ann):
    asked = table.decision.number
    for body, status, reason in (
        ({"decision": asked + 1, "move": "attack"}, 409, "no longer open"),
        ({"move": "attack"}, 409, "no longer open"),
        ({"decision": asked, "move": "brawl"}, 422, "governor"),
        ({"decision": asked, "move": "\0 \ud800"}, 422, "not a move"),
        ({"decision": asked}, 422, "move"),
    ):
        answer = ann.post("/seat/moves", **body)
        assert answer.status_code == status and reason in answer.json()["detail"]
    assert Api("wrong").get().status_code == Client().get("/api/v1/seat").status_code == 401
    assert table.log == []


def test_a_paused_game_has_no_deadline(table, ann):
    host.pause(table.game, table.player(1))
    seat = ann.get().json()
    assert (seat["status"], seat["decision"]["deadline"]) == ("paused", None)


def test_events_since_a_version_are_the_seats_own(table, ann):
    table.play(1, "look 1 2")
    mine, theirs = (api.get("/seat/events", since=0).json() for api in (ann, Api(table.token(2))))
    assert mine["version"] == 1
    assert [each["data"]["cards"][0] for each in mine["events"] if each["secret"]] == ["pistol"]
    assert [each["type"] for each in theirs["events"]] == ["Looked", "TurnBegan"]
    assert ann.get("/seat/events", since=1).json()["events"] == []


def test_chat(table, ann):
    first = ann.post("/seat/chat", text="Ahoy").json()
    ann.post("/seat/chat", claim="i-am french")
    later = Api(table.token(2)).get("/seat/chat", after=first["id"]).json()
    assert [(each["name"], each["text"]) for each in later] == [("Ann", "I am French.")]


def test_orders_and_absences(table, ann):
    bo = Api(table.token(2))
    assert bo.post("/seat/orders", order="queue attack").status_code == 422
    bo.post("/seat/orders", order="always vote skull")
    bo.post("/seat/orders", order="queue look 1 2")
    assert (
        ann.post("/seat/moves", decision=table.decision.number, move="look 1 2").json()["version"]
        == 2
    )
    left = bo.client.delete("/api/v1/seat/orders/mutiny").json()
    assert (left["orders"], left["reports"][0]["outcome"]) == ([], "played")
    assert bo.post("/seat/away", back_on="2027-01-09").json()["view"]["players"][1]["is_bot"]
    assert not bo.post("/seat/back").json()["view"]["players"][1]["is_bot"]


def test_account_routes_take_only_an_account_token(table, ann):
    page = signed_in(table.player(1)).post("/account/token/")
    account = Api(re.search(r"<code>(\w+)", page.content.decode())[1])
    (game,) = account.get("/games").json()
    assert (game["name"], game["awaited"], game["token"]) == ("Friday crew", True, table.token(1))
    assert ann.get("/games").status_code == account.get().status_code == 401


@pytest.mark.parametrize("seed", [7, None])
def test_only_a_seeded_game_is_labelled_a_test(db, seed):
    table = Table(seed=seed)
    page = signed_in(table.player(1)).post("/account/token/")
    (game,) = Api(re.search(r"<code>(\w+)", page.content.decode())[1]).get("/games").json()
    assert game["is_test"] is Api(table.token(1)).get().json()["view"]["is_test"] is bool(seed)


def test_every_route_is_described(db, client):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    page = words(client.get("/api/v1/docs"))
    assert {"/api/v1/seat", "/api/v1/seat/moves", "/api/v1/games"} < set(paths)
    assert all(path in page for path in paths) and "`" not in page
