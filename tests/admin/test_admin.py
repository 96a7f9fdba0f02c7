import pytest
from django.contrib import admin
from django.contrib.auth.models import Group
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import AuditEntry, Club, LobbyMessage, Mail, Player, Site, Token
from games.services.accounts import preferences
from games.services.moderation import people, reports
from games.services.play import notebooks, orders, talk
from games.services.seating import lobby_talk
from tests.support.every_form import WEBHOOK
from tests.support.lobbies import gathering
from tests.support.pages import signed_in, words
from tests.support.tables import Table

MODELS = [model for model in admin.site._registry if model is not Group]


@pytest.fixture
def boss(db):
    return signed_in(people.appoint("boss@example.org", admin=True))


def found_a_club(table):
    club = Club.objects.create(name="A club", keeper=table.player(1), chat_url=WEBHOOK)
    club.members.create(player=table.player(1), name="Ann")


@pytest.fixture
def busy(table, post):
    """A live game with a row of every sort."""
    table.lay(row="facade")
    post.reply(post.one("ann"), "attack then vote cannon")
    orders.give(table.tenure(4), "always stow french")
    notebooks.write(table.tenure(2), "private note", {})
    talk.say(table.tenure(3), "hello")
    reports.file(table.game, table.player(3), "rude")
    post.new()
    talk.say(table.tenure(3), "@Bo hello")
    for player in Player.objects.all():
        preferences.change_lessons(player, learnt=["black-spot"])
    found_a_club(table)
    return table


def test_no_list_makes_a_query_a_row(busy, boss, post, moderator):
    def measure(model):
        boss.get(f"/admin/games/{model._meta.model_name}/")  # A report's first reading is recorded.
        with CaptureQueriesContext(connection) as queries:
            page = boss.get(f"/admin/games/{model._meta.model_name}/")
        return len(page.context["cl"].result_list), len(queries)

    action(boss, busy, "pause")
    waiting = gathering()
    lobby_talk.say(waiting, busy.player(1), "hello")
    before = {model: measure(model) for model in MODELS}
    other = Table(people=6, name="Sunday crew")
    post.reply(post.new(kind="turn")[-1], "stow british")
    post.new()
    for seat in (3, 4, 5):
        talk.say(other.tenure(seat), "@Ann @Bo hello")
    reports.file(other.game, other.player(3), "rude")
    action(boss, other, "pause")
    found_a_club(other)
    lobby_talk.say(waiting, busy.player(2), "hello")
    for model, (rows, queries) in before.items():
        more_rows, more_queries = measure(model)
        assert more_rows > rows, model
        assert more_queries == queries, model


def action(client, table, name, **fields):
    return client.post(f"/admin/games/game/{table.pk}/do/{name}/", {"reason": "why"} | fields)


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)
def test_no_page_shows_a_secret_even_to_an_admin(busy, boss, model):
    if model is LobbyMessage:
        lobby_talk.say(gathering(), busy.player(1), "hello")
    base = f"/admin/games/{model._meta.model_name}/"
    rows = list(model.objects.values_list("pk", flat=True))
    pages = [
        base,
        base + "?q=Friday",
        *(f"{base}{pk}/{tab}/" for pk in rows for tab in ("change", "history")),
    ]
    secrets = [
        *Token.objects.values_list("key", flat=True),
        *Mail.objects.values_list("reply_token", flat=True),
        *("british", "french", "dutch", "cannon", "facade", "private note", "seed", "(order)"),
        *("black-spot", "lessons"),
    ]
    assert rows
    for page in map(boss.get, pages):
        assert page.status_code == 200
        assert [each for each in secrets if each in page.content.decode().lower()] == []


@pytest.mark.parametrize(
    "query",
    [
        "game/?seed__startswith=7",
        "game/?state__icontains=dutch",
        "game/?moves__text__contains=cannon",
        "move/?text__contains=cannon",
        "move/?via=order",
        "game/?status__exact=%00",
        "mail/?text__contains=British",
        "mail/?reply_token__startswith=a",
        "outbox/?data__icontains=x",
        "tenure/?game__seed__startswith=7",
        "player/?tokens__key__startswith=a",
        "player/?lessons__contains=pistol",
        "mail/?told_before__icontains=pistol",
    ],
)
def test_no_filter_can_spell_out_a_secret(busy, boss, query):
    assert boss.get(f"/admin/games/{query}").status_code == 400


def test_no_row_can_be_added_edited_or_deleted(busy, boss):
    game = f"/admin/games/game/{busy.pk}/"
    for address in ("/admin/games/game/add/", game + "change/", game + "delete/"):
        assert boss.post(address, {"name": "x"}).status_code == 403
    boss.post(f"/admin/games/player/{busy.player(1).pk}/change/", {"email": "me@example.org"})
    assert busy.player(1).email == "ann@example.org"


def test_games_are_found_by_player_state_and_lateness(table, clock, moderator):
    client = signed_in(moderator)

    def finds(**query):
        return "Friday crew" in words(client.get("/admin/games/game/", query))

    assert finds(q="bo@example.org") and finds(status__exact="playing")
    assert not (finds(q="zed") or finds(status__exact="paused") or finds(trouble="overdue"))
    clock.jump(days=2)
    assert finds(trouble="overdue") and finds(trouble="mail")
    page = words(client.get("/admin/"))
    assert "2 Overdue decisions" in page and "The sweep is not running" in page


def test_a_moderator_can_do_each_action_and_it_is_recorded(busy, moderator):
    client = signed_in(moderator)
    for name, fields in (
        ("extend", {"by": 3}),
        ("pause", {}),
        ("resume", {}),
        ("resend", {"seat": 2}),
        ("revoke", {"seat": 2}),
        ("time-out", {"seat": 2}),
        ("give-seat", {"seat": 3, "substitute": "Zoe <zoe@example.org>"}),
        ("give-seat", {"seat": 4}),
        ("end", {}),
    ):
        assert client.get(f"/admin/games/game/{busy.pk}/do/{name}/").status_code == 200
        assert action(client, busy, name, **fields).status_code == 302, name
    assert AuditEntry.objects.filter(game=busy.pk, actor=moderator, reason="why").count() == 9
    assert (busy.tenure(3).offer.name, busy.tenure(4).is_bot) == ("Zoe", True)


def test_actions_on_people_talk_reports_and_the_site(busy, moderator):
    client = signed_in(moderator)
    for address, fields in (
        ("player/do/ban/", {"address": "Troll@example.org"}),
        ("player/do/close-signups/", {}),
        (f"message/{busy.game.messages.first().pk}/do/hide/", {}),
        (f"report/{busy.game.reports.get().pk}/do/close/", {}),
    ):
        assert client.post(f"/admin/games/{address}", {"reason": "why"} | fields).status_code == 302
    assert Player.objects.get(email="troll@example.org").banned_at and Site.load().signups_closed
    assert busy.game.messages.first().hidden_at and busy.game.reports.get().closed_at


def test_unsealing_takes_a_permission_a_reason_and_a_button(busy, boss, moderator):
    assert action(signed_in(moderator), busy, "unseal").status_code == 403
    assert "british" not in words(boss.get(f"/admin/games/game/{busy.pk}/do/unseal/"))
    assert "british" not in words(action(boss, busy, "unseal", reason=""))
    assert "Ann british" in words(action(boss, busy, "unseal"))


def test_a_seated_admin_is_refused_and_sees_no_report_from_their_table(busy, boss):
    cy = signed_in(people.appoint("cy@example.org", admin=True))
    assert "only a host’s powers" in words(action(cy, busy, "unseal"))
    assert "rude" in words(boss.get("/admin/games/report/"))
    assert "rude" not in words(cy.get("/admin/games/report/"))


def test_a_moderator_cannot_promote_themselves(moderator):
    address = f"/admin/games/player/{moderator.pk}/change/"
    assert signed_in(moderator).post(address, {"is_superuser": "on"}).status_code == 403


def test_the_door_is_the_sites_own(table):
    assert Client().get("/admin/", follow=True).request["PATH_INFO"] == "/signin/"
    assert signed_in(table.player(1)).get("/admin/", follow=True).status_code == 403
