"""Real pushes, posted to a stand-in on loopback and decrypted as a browser would."""

import base64
import json
import threading

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from django.test import Client

from games.channels.push import sending
from games.channels.push.channel import send_due
from games.models import Device, Outbox, Pushed
from games.notices import topics
from games.selectors.personal_data import personal_data
from games.services import outbox
from games.services.accounts import devices, preferences
from games.services.locks import locked
from games.services.moderation import erasure, people
from games.services.play import orders, talk
from games.services.seating import seats
from games.worker import sweep
from tests.support.https import Answer, stand_in
from tests.support.pages import markup, seated, signed_in, words
from tests.support.phones import Phone
from tests.support.tables import Table

OVER = "No need to answer now"


@pytest.fixture
def service(monkeypatch, settings):
    with stand_in(monkeypatch) as server:
        settings.TORTUGA_PUSH_HOSTS = [server.host]
        server.answer = Answer(201)
        yield server


@pytest.fixture
def table(clock, post):
    """It is Ann's turn, and Bo's next."""
    table = Table().lay()
    post.new()
    return table


@pytest.fixture
def phone(service, table):
    """Bo's."""
    phone = Phone(service)
    assert phone.wish(seated(table, 2)).json() == {"is_on": True}
    return phone


def play(table, seat):
    table.play(seat, "look 1 2")
    sweep.sweep()


def raw(text):
    return base64.urlsafe_b64decode(text + "==")


def test_a_push_is_public_signed_and_lasts_until_bedtime(table, phone, service):
    key = phone.wish(seated(table, 2), "key").json()["key"]
    play(table, 1)
    slug = table.game.slug
    assert phone.new() == [
        {
            "title": "Your turn",
            "body": "Friday crew",
            "url": f"/g/{slug}/seat/2/door/",
            "tag": f"{slug}-2",
            "is_over": False,
        }
    ]
    headers = phone.posts[0].headers
    assert headers["TTL"] == str(11 * 3600)
    token, signer = headers["Authorization"].removeprefix("vapid t=").split(",k=")
    signed, _, signature = token.rpartition(".")
    halves = (int.from_bytes(half) for half in (raw(signature)[:32], raw(signature)[32:]))
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw(key)).verify(
        utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256())
    )
    assert signer == key and json.loads(raw(signed.split(".")[1]))["aud"] == service.url


@pytest.mark.parametrize(
    ("sender", "contact"),
    [("play@club.org", "mailto:play@club.org"), ("me@localhost", "mailto:tortuga@example.com")],
)
def test_one_signature_serves_for_hours_and_names_a_public_domain(
    table, phone, settings, clock, sender, contact
):
    settings.TORTUGA_FROM_ADDRESS = sender
    play(table, 1)
    clock.advance(minutes=50)
    play(table, 2)
    first, second = (each.headers["Authorization"] for each in phone.posts)
    assert first == second and json.loads(raw(first.split(".")[1]))["sub"] == contact


def test_no_seat_waits_for_the_push_services_of_others(table, service):
    tables = [table, Table(name="Other").lay()]
    for each in tables:
        for number in (1, 2, 3):
            Phone(service, f"{each.pk}-{number}").wish(seated(each, number))
        outbox.tell(topics.Start(), each.game)
    service.on_post = threading.Barrier(6, timeout=4).wait  # None is answered until all have come.
    assert send_due() == 6


def test_a_notice_that_comes_due_goes_while_another_hangs(table, phone, service, clock, post):
    other = Table(name="Other").lay()
    post.new()
    laptop, has_come = Phone(service, "laptop"), threading.Event()
    laptop.wish(seated(other, 2))
    table.play(1, "look 1 2")
    outbox.tell(topics.Mention(), seat=other.tenure(2))  # It is due in two minutes.

    def hang_for_the_phone():
        if laptop.posts:
            has_come.set()
        else:
            clock.jump(outbox.GATHER)
            assert has_come.wait(4)

    service.on_post = hang_for_the_phone
    assert send_due() == 2 and laptop.titles() == ["You were mentioned at the table"]


def lapse(table, service):
    service.answer = Answer(410)
    play(table, 1)
    service.answer = Answer(201)


def test_the_owner_of_a_lapsed_device_is_told_once(table, phone, service, post):
    phone.wish(signed_in(table.player(2)))
    lapse(table, service)
    assert not phone.wish(seated(table, 2), "look").json()["is_on"]
    talk.say(table.tenure(3), "@Bo hello")
    play(table, 2)
    told = [mail.to for mail in post.new() if "no longer reach" in mail.body]
    assert told == [["bo@example.org"]] and len(phone.posts) == 1


def test_turning_a_lapsed_browser_on_mends_all_that_it_covered(table, service):
    client, old, new = seated(table, 2), Phone(service, "old"), Phone(service, "new")
    old.wish(signed_in(table.player(2)))
    old.wish(client)
    lapse(table, service)
    assert old.wish(client, "key").json()["has_lapsed"]
    assert new.wish(client).json() == {"is_on": True}
    assert list(Device.objects.values_list("endpoint", "lapsed_at")) == [(new.endpoint, None)] * 2


def test_only_the_browser_that_subscribed_can_renew_and_not_once_it_is_off(table, service):
    client, old, new = seated(table, 2), Phone(service, "old"), Phone(service, "new")
    old.wish(client)
    given = {"endpoint": new.endpoint, **new.keys}
    assert seated(table, 2).post("/push/renew/", given).status_code == 404
    elsewhere = given | {"endpoint": "https://other.example/a"}
    assert client.post("/push/renew/", elsewhere).status_code == 400
    assert client.post("/push/renew/", given).status_code == 200
    play(table, 1)
    assert new.titles() == ["Your turn"] and old.posts == []
    new.wish(client, "off")
    assert new.wish(client, "look").json() == {"is_on": False}
    assert client.post("/push/renew/", given).status_code == 404


def test_an_answer_by_mail_takes_it_down_once(table, phone, post):
    play(table, 1)
    post.reply(post.one("bo"), "look 1 2")
    sweep.sweep()
    sweep.sweep()
    asked, over = phone.new()
    assert (over["title"], over["is_over"], over["tag"]) == (OVER, True, asked["tag"])
    assert len({each.headers["Topic"] for each in phone.posts}) == 1


def test_what_the_page_has_closed_is_not_taken_down(table, phone):
    play(table, 1)
    phone.wish(seated(table, 2), "seen")
    play(table, 2)
    assert phone.titles() == ["Your turn"]


def test_apple_gets_no_push_that_only_takes_down(table, phone, monkeypatch):
    sent = []
    monkeypatch.setattr(sending, "_post", lambda _, m, *a: sent.append(m) or sending.Outcome.TAKEN)
    Device.objects.update(endpoint="https://web.push.apple.com/x")
    play(table, 1)
    play(table, 2)
    assert [each.title for each in sent] == ["Your turn"]


def test_an_early_ask_comes_and_goes_once_chosen(table, phone):
    outbox.tell(topics.Ahead(), seat=table.tenure(2))
    Outbox.objects.filter(channel="email").delete()
    sweep.sweep()
    assert phone.titles() == ["Choose your next turn now"]
    orders.give(table.tenure(2), "queue look 1 2")
    sweep.sweep()
    assert phone.titles() == [OVER]


@pytest.mark.parametrize("is_answered", [False, True])
def test_a_question_waits_for_the_morning(table, phone, clock, post, is_answered):
    clock.advance(hours=12)
    post.new()
    play(table, 1)
    assert post.one("bo")
    if is_answered:
        play(table, 2)
    clock.advance(hours=7, minutes=59)
    assert phone.new() == []
    clock.advance(minutes=1)
    assert phone.titles() == ([] if is_answered else ["Your turn"])


def test_a_mention_held_for_the_morning_holds_no_mail(table, phone, clock, post):
    clock.advance(hours=12)
    post.new()
    for text in ("@Bo hello", "@Bo again"):
        talk.say(table.tenure(3), text)
        clock.advance(minutes=65)
        assert post.one("bo")
    assert phone.new() == []


def test_night_is_the_devices_only_if_no_zone_is_known(table, phone):
    for zone in ("Mars/Base", "Asia/Seoul", "Europe/Paris"):
        phone.wish(seated(table, 2), zone=zone)
    assert table.player(2).time_zone == "Asia/Seoul" and Device.objects.count() == 1


def test_a_seat_covers_itself_and_an_account_all_until_it_signs_out(table, phone, service):
    laptop, client = Phone(service, "laptop"), signed_in(table.player(2))
    laptop.wish(client)
    laptop.wish(seated(table, 2))
    preferences.set_language(table.player(2), "ko")
    play(table, 1)
    other = Table(name="Other").lay()
    sweep.sweep()
    assert [each["body"] for each in phone.new()] == ["Friday crew"]
    first, second = laptop.new()
    assert (second["body"], second["title"]) == ("Other", "게임이 시작됐어요")
    assert first["body"] == "Friday crew"
    client.post("/signout/")
    play(other, 1)
    assert laptop.new() == []


def hand_over(table, **_):
    with locked(table.pk) as game:
        seats.hand_over(game, table.tenure(2))


ENDINGS = {
    "off": lambda table, phone, **_: phone.wish(seated(table, 2), "off"),
    "revoked": lambda table, **_: seats.rekey(table.tenure(2)),
    "replaced": hand_over,
    "banned": lambda moderator, **_: people.ban("bo@example.org", moderator, "Spam"),
    "erased": lambda table, **_: erasure.erase(table.player(2)),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_what_ends_a_seats_notices(table, phone, moderator, ending):
    table.play(1, "look 1 2")
    assert Outbox.objects.filter(channel="push").exists()
    ENDINGS[ending](table=table, phone=phone, moderator=moderator)
    sweep.sweep()
    assert not Device.objects.exists() and phone.new() == []


@pytest.mark.parametrize(
    ("status", "tries", "is_kept"),
    [(404, 1, 0), (410, 1, 0), (403, 1, 1), (406, 3, 1), (503, 3, 1), (None, 3, 1)],
)
def test_a_bad_device_harms_only_itself(
    table, phone, service, post, clock, caplog, status, tries, is_kept
):
    laptop = Phone(service, "laptop")
    laptop.wish(seated(table, 2))
    service.answer = Answer(status)
    real, taken = sending._post, []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            sending,
            "_post",
            lambda device, *rest: (
                taken.append(device) or sending.Outcome.TAKEN
                if device.endpoint == laptop.endpoint
                else real(device, *rest)
            ),
        )
        play(table, 1)
        deadline = table.decision.deadline
        assert post.one("bo", "turn")
        for _ in range(3):
            clock.advance(minutes=1)
    working = Device.objects.filter(lapsed_at=None)
    assert (len(phone.posts), len(taken), working.count()) == (tries, 1, 1 + is_kept)
    assert [each.device.endpoint for each in Pushed.objects.all()] == [laptop.endpoint]
    assert table.decision.deadline == deadline and not Outbox.objects.filter(channel="push")
    assert phone.endpoint not in caplog.text


@pytest.mark.parametrize(
    ("fields", "detail"),
    [
        ({"endpoint": "https://fcm.googleapis.com/fcm/send/a:b"}, None),
        ({"endpoint": "https://jmt17.google.com/fcm/send/a:b"}, None),
        ({"endpoint": "https://web.push.apple.com/a"}, None),
        ({"endpoint": "https://updates.push.services.mozilla.com/wpush/v2/a"}, None),
        ({"endpoint": "https://wns2-am3p.notify.windows.com/w/?token=a%2b"}, None),
        ({"endpoint": "https://fcm.googleapis.com.example.org/a"}, "does not send to"),
        ({"endpoint": "http://fcm.googleapis.com/a"}, "https://"),
        ({"p256dh": "B" + "A" * 86}, "keys"),
        ({"auth": "한"}, "keys"),
        ({"auth": ""}, "keys"),
    ],
)
def test_what_may_subscribe(table, service, fields, detail):
    """Nothing is sent here."""
    answer = Phone(service).wish(seated(table, 2), **fields)
    assert (answer.status_code, Device.objects.count()) == ((400, 0) if detail else (200, 1))
    assert (detail or "") in answer.json().get("detail", "")


def test_only_the_seats_holder_may_subscribe(table, service):
    stranger = seated(table, 3)
    stranger.here = seated(table, 2).here
    assert Phone(service).wish(stranger).status_code == 403 and not Device.objects.exists()


def test_a_host_that_the_operator_has_dropped_gets_nothing(table, phone, settings):
    settings.TORTUGA_PUSH_HOSTS = []
    play(table, 1)
    assert phone.posts == [] and not Outbox.objects.filter(channel="push")


def test_one_device_too_many_replaces_the_oldest_of_that_seat(table, service):
    Phone(service, "account").wish(signed_in(table.player(2)))
    for number in range(devices.MOST + 1):
        Phone(service, number).wish(seated(table, 2))
    kept = {each.endpoint.rpartition("/")[2] for each in Device.objects.all()}
    assert kept == {"account", "1", "2", "3", "4", "5"}


def test_the_download_lists_devices_without_their_secrets(table, phone):
    (listed,) = personal_data(table.player(2))["devices"]
    assert listed | {"since": 0} == {"service": "127.0.0.1", "game": "Friday crew", "since": 0}


def test_the_home_screen_lists_known_seats_and_takes_a_pasted_link(table):
    app, door = Client(), f"/g/{table.game.slug}/seat/2/door/"
    start = app.get("/manifest.webmanifest").json()["start_url"]
    assert f'href="{start}"' in markup(app.get(door)) and door not in markup(app.get(start))
    for wrong in ("hello", "https://example.org/rules/", "https://[", ""):
        assert "not a link from" in words(app.post(start, {"link": wrong}), 400)
    assert app.post(start, {"link": "https://example.org/join/abc/"}).url == "/join/abc/"
    app.post(start, {"link": f" https://example.org/play/{table.token(2)}/ "}, follow=True)
    assert door in markup(app.get(start)) and app.get(door).url == door.removesuffix("door/")


def test_new_links_end_what_a_link_turned_on_and_spare_the_accounts(table, phone, service):
    by_link, laptop = seated(table, 2), Phone(service, "laptop")
    laptop.wish(signed_in(table.player(2)))
    keys = Device.objects.values("endpoint", "p256dh", "auth").get(tenure=table.tenure(2))
    assert "signin" in by_link.post("/account/push/", {"wish": "on", **keys}).url
    seats.rekey(table.tenure(2))
    play(table, 1)
    assert phone.new() == [] and "Your turn" in [each["title"] for each in laptop.new()]
