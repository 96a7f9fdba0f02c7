"""What a moderator may read, what follows from it, and what they are told before an action."""

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.utils import timezone

from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import AuditEntry, Outbox, Player, Site, Tenure
from games.services.moderation import erasure, people, reports
from games.services.moderation import games as moderation
from games.services.play import talk
from games.services.seating import seats, substitutes
from tests.support.forms import form_in
from tests.support.pages import seated, signed_in, words
from tests.support.tables import Table

MO = Addressee("Mo", "mo+2@example.org")


@pytest.fixture
def table(db, clock):
    return Table(has_whispers=True)


@pytest.fixture
def report(table):
    whisper = talk.say(table.tenure(2), "I am French", to=1)
    return reports.file_whisper(table.tenure(1), whisper.pk)


@pytest.mark.parametrize(
    ("path", "secret"),
    [
        ("report/{}/change/", "I am French"),
        ("report/", "Please look at this whisper"),
        ("auditentry/", "Bo told the truth"),
    ],
)
def test_whoever_has_read_a_report_takes_no_seat_in_its_game(
    table, report, moderator, path, secret
):
    reports.close(report, people.appoint("al@example.org", admin=True), "Bo told the truth")
    other = Table(name="Other")
    assert secret in words(signed_in(moderator).get("/admin/games/" + path.format(report.pk)))
    with pytest.raises(Refusal, match="seen its secrets"):
        moderation.give_seat(table.game, moderator, 3, MO, "Mine")
    moderation.give_seat(other.game, moderator, 3, MO, "Mine")
    erasure.erase(moderator)
    with pytest.raises(Refusal, match="seen its secrets"):
        substitutes.offer_own_seat(table.tenure(3), MO)


def test_nor_if_they_read_it_while_the_offer_waits(table, report, moderator):
    moderation.give_seat(table.game, moderator, 3, MO, "Mine")
    signed_in(moderator).get(f"/admin/games/report/{report.pk}/change/")
    with pytest.raises(Refusal, match="seen its secrets"):
        substitutes.accept(table.game, Player.objects.get(email=MO.address))


def test_the_table_does_not_learn_that_a_report_was_read(table, report, moderator):
    for _ in range(2):
        signed_in(moderator).get(f"/admin/games/report/{report.pk}/change/")
    act = AuditEntry.objects.get(kind="report-read")
    lists = [
        signed_in(each).get("/admin/games/auditentry/").context["cl"].result_list
        for each in (moderator, people.appoint("cy@example.org", admin=True))
    ]
    assert act.game is None and [act in each for each in lists] == [True, False]


def test_a_moderator_sees_no_refusal_from_their_own_table(table, moderator):
    bo = Player.objects.filter(email="bo@example.org")
    bo.update(mail_error="554 Spam: News of your orders", mail_error_at=timezone.now())
    assert "554 Spam" in words(signed_in(moderator).get("/admin/"))
    page = words(signed_in(people.appoint("cy+mod@example.org", admin=False)).get("/admin/"))
    assert "Open reports" in page and "554 Spam" not in page


@pytest.mark.parametrize("subject", ["[Friday crew] Orders", "=?utf-8?q?Orders?="])
def test_a_quoted_subject_is_cut_wherever_a_servers_words_are_shown(table, moderator, subject):
    said, bo, browser = f"554 Spam: {subject}", table.player(2), signed_in(moderator)
    Player.objects.filter(pk=bo.pk).update(mail_error=said, mail_error_at=timezone.now())
    Outbox.objects.update(error=said)
    Site.change(mail_error=said)
    for path in ("/admin/", "/admin/games/outbox/", f"/admin/games/player/{bo.pk}/change/"):
        page = words(browser.get(path))
        assert "554 Spam: …" in page and "Orders" not in page
    assert "554 Spam: …" in browser.get("/healthz?all").text


def test_a_moderator_of_an_older_site_opens_every_list(moderator):
    group = people.moderators_group()
    group.permissions.set([Permission.objects.get(codename="moderate")])
    browser = signed_in(moderator)
    index = browser.get("/admin/").text
    names = [each._meta.model_name for each in admin.site._registry if each is not type(group)]
    assert "lobbymessage" in names
    for path in (f"/admin/games/{name}/" for name in names):
        assert path in index and browser.get(path).status_code == 200
    assert browser.get("/admin/auth/group/").status_code == 403
    group.permissions.clear()
    assert browser.get("/admin/games/lobbymessage/").status_code == 403


@pytest.mark.parametrize(
    ("action", "is_final"),
    [("give-seat", True), ("time-out", True), ("end", True), ("pause", False)],
)
def test_an_action_that_cannot_be_undone_says_so_first(table, moderator, action, is_final):
    page = words(signed_in(moderator).get(f"/admin/games/game/{table.pk}/do/{action}/"))
    assert ("This cannot be undone" in page) == is_final


@pytest.mark.parametrize("action", ["give-seat", "replace-absent"])
def test_a_game_is_not_ended_by_an_action_whose_page_did_not_say_so(clock, moderator, action):
    table, browser = Table(people=2, bots=1), signed_in(moderator)
    Tenure.objects.filter(name="Ann").update(missed=2)
    page = browser.get(f"/admin/games/game/{table.pk}/do/{action}/")
    assert "last person" not in words(page)
    seats.leave(table.tenure(2))
    page = form_in(page, None, "reason").fill(seat=1, reason="Gone").post(browser)
    assert "Ann is the last person in this game" in words(page) and table.game.is_live
    form_in(page, None, "reason").post(browser)
    assert table.game.status == "abandoned"


def test_the_host_is_told_first_that_a_seat_goes_for_good(table):
    Tenure.objects.filter(name="Bo").update(missed=2)
    ann = seated(table, 1)
    assert "This cannot be undone. Yes, remove Bo" in words(ann.get(ann.here + "more/"))
