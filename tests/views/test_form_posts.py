"""The middleware that makes a form act once. `test_every_form.py` tries it on each form."""

from datetime import timedelta

import pytest
from django.db import DatabaseError
from django.test import Client

from games.models import FormPost, Game, Message, Outbox, Player, Token
from games.services import form_posts
from games.services.accounts import signin
from games.services.play import talk
from games.services.seating import host
from games.views import form_posts as middleware
from games.worker import purging
from tests.services.test_races import together
from tests.support.forms import form_at, twin
from tests.support.pages import seated, words


@pytest.fixture
def say(table):
    ann = seated(table, 1)
    return form_at(ann, ann.here, "say/").fill(text="Ahoy there")


@pytest.mark.django_db(transaction=True)
def test_posts_at_the_same_moment_make_one_game_and_all_get_its_seat():
    form = form_at(Client(), "/", "practice/")
    answers = together(*[form.post_unheard] * 3)
    assert Game.objects.count() == 1
    assert len({(each.url, each.cookies.output()) for each in answers}) == 1
    assert all(each.client.get(each.url).status_code == 200 for each in answers)


def test_the_second_tap_signs_in_a_browser_that_dropped_the_first_answer(db):
    signin.request_signin("zed@example.org")
    form = form_at(Client(), f"/signin/{Token.objects.get().key}/")
    session = form.post_unheard().cookies["sessionid"].value
    assert session not in str(list(FormPost.objects.values()))
    form.post()
    assert "zed@example.org" in words(form.client.get("/account/"))


def test_another_browser_is_not_given_the_answer(db):
    form, other = form_at(Client(), "/", "practice/"), Client()
    form.post()
    other.get("/")
    assert form.post(twin(other)).status_code == 403


def test_the_repeat_gets_the_message(table):
    ann = seated(table, 1)
    form = form_at(ann, ann.here + "memory/").fill(notes="Bo lies")
    form.post_unheard()
    assert words(form.post(follow=True)).count("Your notes and guesses are saved.") == 1


def test_a_page_that_reports_an_act_is_given_again_and_not_stored_readably(db):
    form = form_at(Client(), "/signin/").fill(address="zed@example.org")
    assert words(form.post_unheard()) == words(form.post())
    assert (Outbox.objects.count(), FormPost.objects.count()) == (1, 1)
    assert "zed@" not in str(list(FormPost.objects.values()))


def test_the_same_button_is_pressed_again_on_purpose(db, clock):
    form = form_at(Client(), "/", "practice/")

    def games():
        form.post()
        return Game.objects.count()

    assert (games(), games()) == (1, 1)
    clock.jump(form_posts.REMEMBERED + timedelta(seconds=1))
    assert (games(), games()) == (2, 2)
    form.fill(once="a script's own mark")
    assert (games(), games()) == (3, 3)


def test_on_off_and_on_from_one_page_are_three_acts(table):
    ann, bo = seated(table, 1), table.tenure(2).pk
    form = form_at(ann, ann.here + "talk/", "mute/")
    for wish in ({"mute": bo}, {"mute": None, "unmute": bo}, {"unmute": None, "mute": bo}):
        form.fill(**wish).post()
    assert table.tenure(1).notebook.muted == [bo]


def test_a_program_that_sends_the_bare_cookie_acts_each_time(db):
    form = form_at(Client(), "/", "practice/")
    form.fill(csrfmiddlewaretoken=form.client.cookies["csrftoken"].value)
    form.post(), form.post()
    assert (Game.objects.count(), FormPost.objects.count()) == (2, 0)


def test_a_refused_post_can_be_tried_again(table):
    browser = seated(table, table.game.tenures.get(player=table.game.host).number)
    form = form_at(browser, browser.here + "more/", "steer/").fill(resume="")
    form.fields.pop("shown", None)
    assert "The game is not paused." in words(form.post(follow=True))
    host.pause(table.game, Player.objects.get(email="ann@example.org"))
    form.post()
    assert table.game.status == "playing"


def test_a_post_that_met_an_error_can_be_tried_again(say, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(talk, "say", lambda *args, **kwargs: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            say.post()
    say.post()
    assert Message.objects.count() == 1


@pytest.mark.parametrize("direction", [1, -1])
def test_a_claim_that_was_never_settled_blocks_only_for_a_while(say, clock, monkeypatch, direction):
    def fail(*args):
        raise DatabaseError

    monkeypatch.setattr(middleware, "PATIENCE", 0)
    monkeypatch.setattr(form_posts.Claim, "settle", fail)
    assert say.post().status_code == 302
    assert "Still working on it" in words(say.post(), 409)
    clock.jump(direction * 2 * form_posts.LONGEST_WORK)
    assert say.post().status_code == 302


def test_presses_are_purged(say, clock):
    say.post()
    list(purging.purge())
    assert FormPost.objects.exists()
    clock.jump(2 * form_posts.REMEMBERED)
    list(purging.purge())
    assert not FormPost.objects.exists()
