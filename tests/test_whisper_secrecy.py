"""A whisper's words reach its two seats, and nobody else until the game is over."""

import logging
import re

import pytest
from django.apps import apps
from django.contrib import admin
from django.core.management.color import no_style
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import Game, Message, Report
from games.selectors import talk as heard
from games.selectors.orders import orders_of
from games.services.clubs.calls import rematch
from games.services.moderation import games, people
from games.services.play import calls, orders, talk
from games.worker import sweep
from tests.support.pages import markup, seated, signed_in, words
from tests.support.post import html_of
from tests.support.substitutes import leave_to
from tests.support.tables import Table

WORLDS = [
    ("I am British", "I am British", "fine"),
    ("@Cy @4 is French, " + "parrot " * 40, "저는 프랑스입니다", "never <b>in my life</b>"),
]
KEYS = re.compile(r"\b[A-Za-z0-9]{64}\b|(?<![a-z2-7])[a-z2-7]{26}(?![a-z2-7])|· #[0-9A-F]{6}")


@pytest.fixture
def hushed(db, post):
    return Table(has_whispers=True).lay()


def api(table, seat, path, **body):
    auth = {"HTTP_AUTHORIZATION": f"Bearer {table.token(seat)}"}
    if body:
        return Client().post(f"/api/v1/seat/{path}", body, "application/json", **auth)
    return Client().get(f"/api/v1/seat/{path}".rstrip("/"), **auth)


def seen_by(table, seat, mails):
    browser = seated(table, seat)
    mine = [each for each in mails if each.to == [table.player(seat).email]]
    tabs = ("", "talk/", "log/", "memory/", "orders/", "more/", "gazette/")
    tabs += ("talk/?with=1", "talk/?with=2", "boards/", "call/", "call.ics")
    return {
        "mail": [text for each in mine for text in (each.subject, each.body, html_of(each))],
        "pages": [markup(browser.get(browser.here + tab)) for tab in tabs],
        "api": [markup(api(table, seat, path)) for path in ("", "chat", "orders", "gazette")],
        "export": [markup(signed_in(table.player(seat)).get("/account/data.json"))],
    }


def world(table, post, clock, caplog, boss, texts):
    """Ann whispers to Bo by the API, the page and a reply."""
    caplog.clear()
    logging.getLogger("games").info("The log is being read.")
    assert api(table, 1, "chat", text=texts[0], to=2).status_code == 200
    ann = seated(table, 1)
    assert ann.post(f"{ann.here}say/", {"text": texts[1], "to": 2}).status_code == 302
    post.reply(table.asked, f"whisper Bo {texts[2]}")
    clock.advance(minutes=20)
    sweep.sweep()
    mails = post.new()
    table.play(1, "look 1 2")
    post.reply(table.first, "status")
    mails += post.new()
    home = table.game.get_absolute_url()
    pages = []
    for model in admin.site._registry:
        base = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        rows = model.objects.order_by("pk").values_list("pk", flat=True)
        rows = rows if model is Message else rows[:1]
        pages += [base, f"{base}?q=parrot", *(f"{base}{pk}/change/" for pk in rows)]
    found = {
        **{("listener", key): each for key, each in seen_by(table, 2, mails).items()},
        **{("third", key): each for key, each in seen_by(table, 3, mails).items()},
        "previews": [f"{each.to} {each.subject} {each.body[:200]}" for each in mails],
        "spectator": [markup(Client().get(home + tab)) for tab in ("", "log/", "poll/")],
        "admin": [markup(boss.get(each)) for each in pages],
        "log": caplog.messages,
    }
    assert all(found.values()) and orders_of(table.tenure(3))
    return {key: [KEYS.sub("KEY", text) for text in texts] for key, texts in found.items()}


def test_only_the_listener_can_tell_two_worlds_apart(clock, hushed, post, caplog):
    caplog.set_level(logging.INFO)
    Game.objects.update(is_listed=True)
    boss = signed_in(people.appoint("boss@example.org", admin=True))
    hushed.asked, hushed.first = post.last("ann"), post.last("cy")
    calls.call(hushed.tenure(4))
    post.new()
    orders.give(hushed.tenure(3), "queue look 1 2 unless spoken to")
    start, worlds = timezone.now(), []
    for texts in WORLDS:
        with connection.cursor() as cursor:  # PostgreSQL's ids do not roll back.
            for line in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
                cursor.execute(line)
        with transaction.atomic():
            worlds.append(world(hushed, post, clock, caplog, boss, texts))
            transaction.set_rollback(True)
        clock.jump(start - timezone.now())
    one, other = worlds
    for key in one:
        if key[0] == "listener":
            assert one[key] != other[key], key
    for way in ("mail", "pages"):
        assert "Ann whispers to Bo" in "".join(one["third", way])
    for key in one:
        if key[0] != "listener":
            assert one[key] == other[key], key


def test_a_substitute_inherits_them_and_whoever_left_loses_them(hushed):
    talk.say(hushed.tenure(1), "to Bo", to=2)
    talk.say(left := hushed.tenure(2), "from Bo", to=3)
    assert [each.text for each in heard.said(left, 9)] == ["to Bo", "from Bo"]
    leave_to(left, Addressee("Zoe", "zoe@example.org"))
    assert [each.text for each in heard.said(hushed.tenure(2), 9)] == ["to Bo", "from Bo"]
    assert [each.text for each in heard.said(left, 9)] == ["", ""]


def test_the_end_opens_them_to_players_alone(hushed, moderator):
    Game.objects.update(is_listed=True)
    talk.say(hushed.tenure(1), "parrot", to=2)
    assert heard.whispers(hushed.game) == []
    games.end(hushed.game, moderator, "why")
    assert [(each.seat, each.to, each.text) for each in heard.whispers(hushed.game)] == [
        (1, 2, "parrot")
    ]
    cy = seated(hushed, 3)
    assert "parrot" in words(cy.get(f"{cy.here}talk/"))
    assert "parrot" not in words(Client().get(hushed.game.get_absolute_url()))
    assert rematch(hushed.tenure(1)).has_whispers


def test_a_reported_one_reaches_a_moderator_outside_the_game(hushed):
    message = talk.say(hushed.tenure(1), "parrot", to=2)
    for seat, reports in ((3, 0), (2, 1)):
        browser = seated(hushed, seat)
        browser.post(f"{browser.here}talk/report/", {"whisper": message.pk})
        assert Report.objects.count() == reports
    page = f"/admin/games/report/{Report.objects.get().pk}/change/"
    assert "parrot" in words(signed_in(people.appoint("boss@example.org", admin=True)).get(page))
    assert signed_in(people.appoint("cy@example.org", admin=True)).get(page).status_code == 302


@pytest.mark.parametrize("to", [0, 1, 6, -1])
def test_a_bad_listener_never_means_the_table(hushed, to):
    assert api(hushed, 1, "chat", text="parrot", to=to).status_code == 422
    ann = seated(hushed, 1)
    refused = ann.post(f"{ann.here}say/", {"text": "parrot", "to": to})
    assert "one of the other players" in words(refused, 422)
    assert "parrot" not in markup(refused, 422)  # The only box left is the whole table's.
    assert not Message.objects.exists()


def test_they_are_off_by_default(table):
    with pytest.raises(Refusal, match="Whispers are off"):
        talk.say(table.tenure(1), "parrot", to=2)
