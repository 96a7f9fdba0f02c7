import re

import pytest
from django.test import Client

from games.channels.email.failures import Refused
from games.channels.email.judging import Blame
from games.channels.email.transport import Transport
from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import Player
from games.selectors import links
from games.services.accounts import signin
from games.services.moderation import addresses, erasure, people
from tests.support.lobbies import gathering, person
from tests.support.pages import seated, signed_in, words
from tests.support.post import html_of
from tests.support.substitutes import leave_to

ASK, CONFIRM = "/account/address/", "/account/address/confirm/"


def link_in(mail):
    return re.search(r"/address/\w+/", mail.body)[0]


def ask(client, post, address="new@example.org"):
    client.post(ASK, {"address": address})
    return link_in(post.one(address.partition("@")[0], "notice"))


def move(client, post, address="new@example.org"):
    client.get(ask(client, post, address))
    return words(client.post(CONFIRM, follow=True))


def test_the_button_changes_it_and_the_link_does_not(table, post):
    client, elsewhere = signed_in(table.player(1)), signed_in(table.player(1))
    assert ASK in client.get("/account/").content.decode()
    assert "Use this address" in words(client.get(ask(client, post), follow=True))
    assert table.player(1).email == "ann@example.org"
    assert "Your address is changed" in words(client.post(CONFIRM, follow=True))
    assert table.player(1).email == "new@example.org" and table.player(1).confirmed_at
    assert client.get("/account/").status_code == 200
    assert elsewhere.get("/account/").status_code == 302


def test_the_old_address_and_the_table_are_told_but_not_of_the_new_one(table, post):
    move(signed_in(table.player(1)), post)
    mails = {mail.to[0].partition("@")[0]: mail for mail in post.new()}
    assert "has moved to another address" in mails["ann"].body
    assert not mails["ann"].reply_to and "http" not in mails["ann"].body
    for name in ("bo", "cy"):
        assert "Ann has a new email address" in mails[name].body
        assert "ann@" not in mails[name].body
    assert not any("new@" in mails[name].body + html_of(mails[name]) for name in ("ann", "bo"))
    bo = seated(table, 2)
    page = words(bo.get(bo.here))
    assert "Ann has a new email address" in page and "new@" not in page


def test_what_the_old_address_holds_is_dead_and_the_new_one_plays(table, post):
    old, token = post.last("ann"), table.token(1)
    opt_out = re.search(r"/mail/\w+/", old.body)[0]
    move(signed_in(table.player(1)), post)
    fresh = post.one("new", "turn")
    post.reply(old, "stow british")
    assert table.log == [] and post.new("ann") == [] and links.seat(token) is None
    assert Client().get(opt_out).status_code == 404
    post.reply(fresh, "stow british")
    assert len(table.log) == 1


def test_a_seat_link_is_not_enough_at_either_step(table, post):
    client = seated(table, 1)
    assert client.post(ASK, {"address": "thief@example.org"}).url.startswith("/signin/")
    assert post.new("thief") == []
    for other in (client, signed_in(table.player(2))):
        other.get(ask(signed_in(table.player(1)), post))
        assert "in the browser in which you asked" in words(other.post(CONFIRM))
    assert not Player.objects.filter(email="new@example.org").exists()


def test_the_link_works_for_an_hour_and_only_the_latest(table, post, clock):
    client = signed_in(table.player(1))
    first, second = ask(client, post), ask(client, post, "newer@example.org")
    assert (client.get(first).status_code, client.get(second).status_code) == (404, 302)
    clock.jump(minutes=61)
    client.post(CONFIRM)
    assert table.player(1).email == "ann@example.org"


def test_an_older_tab_does_not_confirm_an_address_that_it_never_showed(table, post):
    client = signed_in(table.player(1))
    assert b'name="address" value="new@' in client.get(ask(client, post), follow=True).content
    client.get(ask(client, post, "newer@example.org"))
    page = words(client.post(CONFIRM, {"address": "new@example.org"}, follow=True))
    assert "Nothing was done" in page and table.player(1).email == "ann@example.org"


def test_asking_tells_nothing_of_the_address(table, post, moderator):
    people.ban("bad@example.org", moderator, "abuse")
    client, answers = signed_in(table.player(1)), set()
    post.new()
    for address in ("free@example.org", "bo@example.org", "bad@example.org"):
        page = words(client.post(ASK, {"address": address}, follow=True))
        assert f"Look for our link at {address}" in page
        post.new()
        answers.add((page.replace(address, ""), client.get("/account/data.json").content))
    assert len(answers) == 1


@pytest.mark.parametrize(
    ("address", "why"),
    [("bo@example.org", "Another account"), ("bo+2@example.org", "has had a seat")],
)
def test_one_mailbox_gets_no_second_seat(table, post, address, why):
    assert why in move(signed_in(table.player(1)), post, address)
    assert table.player(1).email == "ann@example.org" and links.seat(table.token(1))


def test_nor_a_second_place_in_a_lobby(post):
    gathering()
    with pytest.raises(Refusal, match="already has a place"):
        addresses.change(person("bo"), "cy+2@example.org")


def test_a_mailbox_that_had_the_seat_for_a_while_gets_no_other(table):
    addresses.change(table.player(1), "second@example.org")
    addresses.change(table.player(1), "third@example.org")
    addresses.change(table.player(1), "second@example.org")
    erasure.erase(table.player(1))
    with pytest.raises(Refusal, match="has had a seat"):
        leave_to(table.tenure(2), Addressee("X", "third@example.org"))


def test_a_ban_is_not_dodged(table, post, moderator):
    client = signed_in(table.player(1))
    client.get(ask(client, post, "bad+1@example.org"))
    people.ban("bad@example.org", moderator, "abuse")
    assert "barred" in words(client.post(CONFIRM, follow=True))
    ann = table.player(1)
    people.ban(ann.email, moderator, "abuse")
    with pytest.raises(Refusal, match="barred"):
        addresses.change(ann, "clean@example.org")


def test_it_is_limited(table):
    client = signed_in(table.player(1))
    answers = [client.post(ASK, {"address": f"n{n}@example.org"}) for n in range(6)]
    assert [each.status_code for each in answers[:5]] == [302] * 5
    assert "too often today" in words(answers[5])


def test_a_mistyped_address_does_not_stop_mail_to_the_real_one(table, post, monkeypatch):
    def refuse(self, draft, to, message_id):
        refused.append(to)
        raise Refused("550 no such user", Blame.ADDRESS)

    refused = []
    post.new()
    monkeypatch.setattr(Transport, "send", refuse)
    addresses.ask(table.player(1), "tpyo@example.org")
    post.new()
    assert refused == ["tpyo@example.org"]
    assert table.player(1).takes_mail and not table.player(1).mail_error


def test_having_tried_to_sign_in_at_the_new_address_is_no_obstacle(table, post):
    signin.request_signin("new@example.org")
    assert "Your address is changed" in move(signed_in(table.player(1)), post)


def test_a_lobby_is_told_and_the_mover_gets_a_link_that_works(post, clock):
    game = gathering()
    post.new()
    addresses.change(person("bo"), "new@example.org")
    mails = post.new()
    assert any(m.to == ["ann@example.org"] and "Bo has a new email" in m.body for m in mails)
    theirs = " ".join(mail.body for mail in mails if mail.to == ["new@example.org"])
    assert Client().get(re.search(r"/invite/\w+/", theirs)[0]).url == game.get_absolute_url()
    page = words(signed_in(game.host).get(game.get_absolute_url()))
    assert "Bo" in page and "new@" not in page
