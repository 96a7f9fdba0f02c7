"""A form that is posted after a change does nothing, says what changed and keeps what was typed."""

from datetime import date, timedelta

import pytest
from django.contrib.auth.models import Group, Permission
from django.urls import reverse

from games.common.addresses import Addressee
from games.models import Game, Player, Tenure
from games.selectors.lobby import note_for
from games.selectors.talk import notebook
from games.services.accounts import preferences
from games.services.moderation import people
from games.services.play import notebooks, orders, presence
from games.services.seating import host, lobby, note
from tests.support.forms import form_at, form_in, stored_rows
from tests.support.lobbies import gathering, person
from tests.support.order_links import given
from tests.support.pages import seated, signed_in, words
from tests.support.substitutes import give_to

HOUR = timedelta(hours=1)


def refused(form, news, *kept):
    """Gives the form that comes back, if there is something to keep."""
    before = stored_rows()
    page = form.post(follow=True)
    said = words(page, page.status_code)
    assert "Nothing was done" in said and news in said
    assert stored_rows() == before
    again = form_in(page, form.action, kept[0]) if kept else None
    assert [again.fields[name] for name in kept] == [str(form.fields[name]) for name in kept]
    return again


@pytest.fixture
def turn(table):
    """It is the turn of Ann, the host, in seat 1."""
    assert table.tenure(1).player == table.game.host
    return table.lay()


@pytest.fixture
def action(turn, moderator):
    def opened(name, **typed):
        address = reverse("admin:games_game_action", args=[turn.pk, name])
        return form_at(signed_in(moderator), address).fill(reason="Asked to", **typed)

    return opened


def at_seat(table, page, to=None, having=None):
    ann = seated(table, 1)
    return form_at(ann, ann.here + page, to, having)


def test_the_time_out_move_does_not_play_the_next_decision(turn, action):
    form = action("time-out", seat=1)
    turn.play(1, "attack")
    again = refused(form, "Ann has a new question now.", "reason", "seat")
    again.post()
    assert turn.log[-1][::2] == (1, "clock")


def test_the_time_out_move_of_one_voter_stands_when_another_votes(turn, action):
    turn.play(1, "attack")
    form = action("time-out", seat=1)
    turn.play(2)
    assert form.post().status_code == 302


def test_a_mistyped_action_still_rests_on_what_it_first_showed(turn, action):
    form = form_in(action("time-out", seat=1).fill(reason="").post())
    turn.play(1, "look 1 2")
    refused(form.fill(reason="Slow"), "Ann is no longer awaited.")


def test_a_seat_is_not_taken_from_its_new_holder(turn, action, moderator):
    form = action("give-seat", seat=2, substitute="Zed zed@example.org")
    give_to(turn.game, moderator, 2, Addressee("Yan", "yan@example.org"), "Asked")
    refused(form, "Seat 2 now belongs to Yan.", "substitute", "reason")


def test_a_moderator_does_not_extend_on_top_of_the_host(turn, action):
    form = action("extend", by=5)
    host.extend(turn.game, turn.player(1), HOUR)
    refused(form, "Ann has been given more time already.", "by", "reason")


def test_the_host_does_not_extend_the_next_players_deadline(turn):
    form = at_seat(turn, "more/", "steer/").fill(extend="", by=24, reason="Travelling")
    turn.play(1, "look 1 2")
    refused(form, "Bo has a new question now.", "reason", "by").fill(extend="").post()
    assert turn.decision.extension == 24 * HOUR


def test_the_host_extends_for_the_voters_who_are_left(turn):
    turn.play(1, "attack")
    form = at_seat(turn, "more/", "steer/").fill(extend="")
    turn.play(2)
    form.post()
    assert {each.extension for each in turn.decisions} == {8 * HOUR}


def test_resume_does_not_end_a_later_pause(turn, moderator):
    host.pause(turn.game, turn.player(1))
    form = at_seat(turn, "", "steer/").fill(resume="")
    host.resume(turn.game, moderator, "Enough")
    host.pause(turn.game, moderator, "A complaint")
    refused(form, "The game has been paused.")


def test_the_host_does_not_replace_a_substitute(turn, moderator):
    form = at_seat(turn, "more/", "steer/").fill(replace=2)
    give_to(turn.game, moderator, 2, Addressee("Yan", "yan@example.org"), "Asked")
    Tenure.objects.filter(name="Yan").update(missed=2)
    refused(form, "Seat 2 now belongs to Yan.")


def test_the_hosts_form_has_no_button_for_enter_to_press(turn):
    form = at_seat(turn, "more/", "steer/").fill(reason="Bo is ill")
    assert "disabled" in form.buttons[0]
    refused(form, "Press the button for what you want.", "reason")


def test_a_program_that_names_no_button_still_extends(turn):
    ann = seated(turn, 1)
    ann.post(ann.here + "steer/", {"by": 1})
    assert turn.decision.extension == HOUR


@pytest.mark.parametrize("to", ["away/", "back/"])
def test_a_newer_absence_stands(turn, to):
    presence.go_away(turn.tenure(1), date(2027, 1, 5), stop_clock=False)
    form = at_seat(turn, "more/" * (to == "away/"), to).fill(back_on="2027-01-09")
    presence.go_away(turn.tenure(1), date(2027, 1, 6), stop_clock=False)
    refused(form, "You are away until", *["back_on"] * (to == "away/"))


def test_an_older_memory_page_saves_only_what_was_changed_on_it(turn):
    notebooks.write(turn.tenure(1), "Old\nnotes", {2: "french"})
    form = at_seat(turn, "memory/").fill(**{"guess-4": "french", "notes": "Old\r\nnotes"})
    notebooks.write(turn.tenure(1), "Newer", {3: "british"})
    assert "elsewhere in the meantime is kept" in words(form.post(follow=True))
    book = notebook(turn.tenure(1))
    assert (book.notes, book.guesses) == ("Newer", {"3": "british", "4": "french"})


def test_two_sets_of_notes_are_both_shown(turn):
    form = at_seat(turn, "memory/").fill(notes="Cy is French")
    notebooks.write(turn.tenure(1), "Bo lies", {3: "british"})
    refused(form, "Saved elsewhere Bo lies", "notes").post()
    book = notebook(turn.tenure(1))
    assert (book.notes, book.guesses) == ("Cy is French", {"3": "british"})


@pytest.mark.parametrize("page", ["account", "seat"])
def test_an_older_settings_page_does_not_turn_mail_back_on(turn, page):
    ann = turn.player(1)
    preferences.change(ann, name="Ann")
    form = form_at(signed_in(ann), "/account/") if page == "account" else at_seat(turn, "settings/")
    preferences.stop_mail(ann)
    said = words(form.fill(time_zone="Asia/Seoul").post(follow=True))
    assert "stay so: “Send me mail about my games”" in said
    assert (turn.player(1).takes_mail, turn.player(1).time_zone) == (False, "Asia/Seoul")


def test_a_mistyped_settings_page_does_not_turn_mail_back_on_either(turn):
    form = at_seat(turn, "settings/")
    preferences.stop_mail(turn.player(1))
    form_in(form.fill(wakes_at="soon").post()).fill(wakes_at="07:00").post()
    assert (turn.player(1).takes_mail, turn.player(1).wakes_at.hour) == (False, 7)


def test_a_setting_changed_in_two_places_is_asked_about(turn):
    form = at_seat(turn, "settings/").fill(time_zone="Asia/Seoul")
    preferences.set_zone(turn.player(1), "Europe/Paris")
    refused(form, "“Your time zone” is now “Europe/Paris”", "time_zone").post()
    assert turn.player(1).time_zone == "Asia/Seoul"


def test_an_order_that_the_page_did_not_show_is_neither_replaced_nor_withdrawn(turn):
    turn.play(1, "look 1 2")
    orders.give(turn.tenure(1), "queue look 3 4")
    queue = at_seat(turn, "orders/", having="action").fill(action="look 1 5", unless="on")
    withdraw = at_seat(turn, "orders/", having="withdraw").fill(withdraw="queue")
    orders.give(turn.tenure(1), "queue look 2 3")
    refused(withdraw, "another order of that kind")
    refused(queue, "another order of that kind", "action", "unless").post()
    assert given(turn, 1) == ["queue look 1 5 unless spoken to"]


@pytest.fixture
def hosting(db):
    game = gathering("Come along")
    return game, lambda to: form_at(signed_in(game.host), game.get_absolute_url(), to)


def test_start_does_not_sail_with_another_crew(hosting):
    game, form_for = hosting
    form = form_for("start/")
    lobby.decline(game, person("bo"))
    refused(form, "These have joined now: Ann.")
    form = form_for("start/")
    lobby.set_bots(game, game.host, 3)
    refused(form, "Bots at the table now: 3.")
    form_for("start/").post()
    assert Game.objects.get().seats.count() == 4


def test_remove_spares_an_invitee_who_has_joined_since(hosting):
    game, form_for = hosting
    form = form_for(f"{game.invitations.get(name='Cy').pk}/remove/")
    lobby.join(game, person("cy"), time_zone="UTC")
    refused(form, "Cy is now listed as “Joined”.")


def test_a_newer_note_is_shown_before_it_is_replaced(hosting):
    game, form_for = hosting
    form = form_for("note/").fill(note="Bring rum")
    note.write(game, game.host, "Bring limes")
    refused(form, "The note now says: “Bring limes”", "note").post()
    assert note_for(None, game) == "Bring rum"


def test_an_older_admin_page_does_not_give_back_a_right(moderator):
    admin = signed_in(people.appoint("root@example.org", admin=True))
    form = form_at(admin, reverse("admin:games_player_change", args=[moderator.pk]))
    Player.objects.filter(pk=moderator.pk).update(is_staff=False)
    refused(form, "is now “No”", "is_staff")
    group = Group.objects.get()
    form = form_at(admin, reverse("admin:auth_group_change", args=[group.pk])).fill(name="Crew")
    group.permissions.add(Permission.objects.get(codename="unseal"))
    refused(form, "“Permissions” is now", "name")
