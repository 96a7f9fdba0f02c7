"""A moderator answers "I get no mail", and puts slips right."""

import re

import pytest
from django.test import Client
from django.utils import timezone

from games.channels.email import bounces
from games.channels.email.judging import Blame
from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import Game, Site, Tenure
from games.services.accounts import preferences, signin
from games.services.moderation import people, reports
from games.services.play import notebooks, orders, talk
from tests.support.lobbies import gathering, person
from tests.support.pages import markup, seated, signed_in, words
from tests.support.substitutes import give_to
from tests.support.tables import Table


@pytest.fixture
def mo(moderator):
    return signed_in(moderator)


def page_of(client, row):
    return client.get(f"/admin/games/{row._meta.model_name}/{row.pk}/change/")


def do(client, row, action, **fields):
    address = f"/admin/games/{row._meta.model_name}/{row.pk}/do/{action}/"
    assert client.post(address, {"reason": "why"} | fields).status_code == 302


def offered(client, row):
    return set(re.findall(r"/do/([\w-]+)/", markup(page_of(client, row))))


def bounce(player):
    bounces.heed(player, None, Blame.ADDRESS, "550 5.1.1 No such user")


def failed_on_our_side(player, held_by):
    player.owed.create(topic="talk", held_by=held_by, tried_at=timezone.now())


@pytest.mark.parametrize(
    ("trouble", "said"),
    [
        (lambda ann: None, "Mail is getting through"),
        (bounce, "their address bounced. 550 5.1.1 No such user"),
        (lambda ann: bounces.note(ann, "452 Mailbox full"), "delivery failed. 452 Mailbox full"),
        (bounce, "You cannot change this address yourself"),
        (lambda ann: failed_on_our_side(ann, "budget"), "all that it may in a day"),
        (lambda ann: failed_on_our_side(ann, ""), "a fault of ours"),
        (preferences.stop_mail, "they have stopped it"),
        (lambda ann: Site.change(mail_error="535 Bad login"), "to anyone. All mail is held"),
        (lambda ann: ann.mails.update(is_local=True), "own test mailbox"),
        (lambda ann: ann.mails.all().delete(), "sent nothing"),
    ],
)
def test_a_players_page_says_how_their_mail_stands(table, post, mo, trouble, said):
    post.new()
    table.player(1).mails.update(is_local=False)
    trouble(table.player(1))
    assert said in words(page_of(mo, table.player(1)))


def test_the_page_is_the_same_whatever_a_live_game_has_mailed(table, post, mo, clock):
    post.new()
    before, mails = words(page_of(mo, table.player(3))), table.player(3).mails.count()
    clock.jump(seconds=61)
    orders.give(table.tenure(3), "always vote cannon")
    post.reply(post.last("cy"), "status")
    post.new()
    talk.say(table.tenure(2), "@Cy psst")
    assert table.player(3).mails.count() > mails and table.player(3).owed.exists()
    assert "last delivery" in before and words(page_of(mo, table.player(3))) == before


def test_a_subject_that_a_server_quotes_is_cut_and_a_rival_reads_nothing(table, post, mo):
    post.new()
    bounces.note(table.player(1), "554 Spam: [Friday crew] Choose your vote now")
    page = words(page_of(mo, table.player(1)))
    assert "554 Spam" in page and "Choose your vote" not in page
    page = words(page_of(signed_in(people.appoint("cy@example.org", admin=True)), table.player(1)))
    assert "another moderator must look" in page and "554" not in page


def test_unsent_mail_is_found_by_address_and_a_player_by_their_name_at_the_table(table, mo):
    found = mo.get("/admin/games/outbox/", {"q": "bo@example.org"})
    assert {row.player for row in found.context["cl"].result_list} == {table.player(2)}
    assert "Sealed" in words(found) and " start " not in words(found)
    Tenure.objects.filter(name="Bo").update(name="Blackbeard")
    found = mo.get("/admin/games/player/", {"q": "blackbeard"})
    assert list(found.context["cl"].result_list) == [table.player(2)]


@pytest.mark.parametrize(
    "mend",
    [
        lambda mo, table: do(mo, table.player(1), "mend-mail"),
        lambda mo, table: do(mo, table.game, "resend", seat=1),
        lambda mo, table: signin.confirm(table.player(1)),
        lambda mo, table: preferences.resume_mail(table.player(1)),
    ],
)
def test_whatever_clears_a_bounce_has_every_game_ask_again(table, post, mo, mend):
    Table(name="Sunday crew")
    post.new()
    bounce(table.player(1))
    mend(mo, table)
    asked = sorted(mail.subject.partition("]")[0] for mail in post.new("ann", "turn"))
    assert asked == ["[Friday crew", "[Sunday crew"]


def test_the_button_sends_invitations_too_but_never_overrides_a_stop(post, clock, mo, moderator):
    gathering()
    post.new()
    bounce(person("cy"))
    do(mo, person("cy"), "mend-mail")
    post.one("cy", "invite")
    preferences.stop_mail(person("cy"))
    assert "mend-mail" in offered(mo, person("bo")) - offered(mo, person("cy"))
    with pytest.raises(Refusal, match="no more mail"):
        people.mend_mail(person("cy"), moderator, "why")


@pytest.mark.parametrize(
    "before",
    [
        lambda: None,
        lambda: signin.request_signin("cyd@example.org"),
        lambda: signin.confirm(signin.player_for("cyd@example.org")),
    ],
    ids=["unknown", "tried", "signed in"],
)
def test_a_mistyped_invitee_is_invited_at_the_right_address(post, clock, mo, before):
    before()
    game = gathering()
    wrong = re.search(r"/invite/\w+/", post.last("cy").body)[0]
    do(mo, person("cy"), "readdress", address="cyd@example.org")
    mail = post.one()
    assert mail.to == ["cyd@example.org"] and Client().get(wrong).status_code == 404
    assert Client().get(re.search(r"/invite/\w+/", mail.body)[0]).url == game.get_absolute_url()
    assert game.invitations.get(name="Cy").player.email == "cyd@example.org"


def test_lifting_a_ban_gives_the_seat_back_as_it_was(table, post, mo):
    bo, token = table.player(2), table.token(2)
    notebooks.write(table.tenure(2), "Cy lies", {})
    do(mo, bo, "ban")
    post.new()
    do(mo, bo, "unban")
    seat = table.tenure(2)
    assert (seat.player, seat.name, seat.notebook.notes) == (bo, "Bo", "Cy lies")
    assert any("/play/" in mail.body for mail in post.new("bo")) and table.token(2) != token
    client = seated(table, 2)
    assert "Bo" in words(client.get(client.here))


def test_a_seat_that_a_person_has_since_taken_goes_back_only_by_hand(table, mo, moderator):
    bo, own = table.player(2), Addressee("Bo", "bo@example.org")
    do(mo, bo, "ban")
    with pytest.raises(Refusal, match="cannot have the seat"):
        give_to(table.game, moderator, 2, own, "why")
    give_to(table.game, moderator, 2, Addressee("Zoe", "zoe@example.org"), "why")
    do(mo, bo, "unban")
    assert table.tenure(2).name == "Zoe"
    with pytest.raises(Refusal, match="has had a seat"):
        give_to(table.game, moderator, 3, own, "why")
    give_to(table.game, moderator, 2, own, "why")
    assert table.tenure(2).player == bo


@pytest.mark.logs_errors
@pytest.mark.parametrize("damage", [{"state": {"junk": 1}}, {"format_version": 99}])
def test_an_unreadable_game_says_so_and_its_players_hear_of_its_end(table, post, damage):
    client, boss = seated(table, 1), signed_in(people.appoint("boss@example.org", admin=True))
    post.new()
    Game.objects.filter(pk=table.pk).update(**damage)
    assert "Its clocks stand still" in words(client.get(client.here), 503)
    assert table.game.set_aside_at and not any(each.deadline for each in table.decisions)
    assert "fault of ours" in words(Client().get(table.game.get_absolute_url()), 503)
    bearer = {"Authorization": f"Bearer {table.token(1)}"}
    assert "fault of ours" in Client().get("/api/v1/seat", headers=bearer).json()["detail"]
    assert "Friday crew" in words(signed_in(table.player(1)).get("/games/"))
    unseal = boss.post(f"/admin/games/game/{table.pk}/do/unseal/", {"reason": "why"})
    assert "Nothing was done. The game met a fault" in words(unseal)
    assert not table.game.audit_entries.filter(kind="unsealed").exists()
    do(boss, table.game, "end", reason="beyond repair")
    told = post.new(kind="result")
    assert ["is over" in mail.body and "beyond repair" in mail.body for mail in told] == [True] * 5
    assert "This game is over" in words(client.get(client.here), 503)


def test_the_only_close_on_a_report_closes_it(table, mo):
    page = page_of(mo, reports.file(table.game, table.player(1), "rude"))
    assert re.findall(r'href="([^"]*)"[^>]*>Close', markup(page))[0].endswith("/do/close/")
    assert words(page).count("Close ") == 1


def test_a_form_starts_on_the_seat_in_question(table, mo):
    def start(action):
        page = markup(mo.get(f"/admin/games/game/{table.pk}/do/{action}/"))
        return re.search(r'value="(\d*)" selected', page)[1]

    table.play(1)
    Tenure.objects.filter(game=table.pk, seat__number=4).update(missed=2)
    assert table.awaited == [(2, "stow")]
    assert [start(each) for each in ("time-out", "resend", "replace-absent")] == ["2", "2", "4"]


def test_nobody_is_offered_what_they_would_be_refused(table, mo):
    said = talk.say(table.tenure(2), "hello")
    cy = signed_in(people.appoint("cy@example.org", admin=True))
    assert offered(cy, table.game) == {"pause", "extend"}
    assert offered(mo, table.game) == {
        *("pause", "extend", "time-out", "resend", "revoke", "give-seat", "make-host", "end")
    }
    assert offered(mo, table.player(2)) == {"mend-mail", "ban"} and offered(mo, said) == {"hide"}
    assert not (offered(cy, table.player(2)) or offered(cy, said) or offered(mo, table.player(3)))


def test_values_are_in_words(table, mo):
    page = words(page_of(mo, table.game))
    assert "24 hours" in page and "0:00:00" not in page and "Awaited: Stow a chest" in page
    assert "Language: English" in words(page_of(mo, table.player(2)))
    assert "I trust Cy." in words(page_of(mo, talk.say(table.tenure(2), claim="trust 3")))
