"""Choosing a turn early on the page, and the switches for being asked."""

import re

import pytest
from django.core.management import call_command
from django.test import Client

from games.common.errors import Refusal
from games.models import Game, Mail, Player
from games.services.accounts import signin
from games.services.clubs.calls import rematch
from games.services.play import orders
from games.services.seating import host
from tests.support.gallery import ask_ahead
from tests.support.pages import markup, seated, signed_in, words
from tests.support.tables import Table

ASK = "Choose your next turn now"


@pytest.fixture
def table(post, clock):
    return Table().lay(row="pistol albatross")


@pytest.fixture
def tap(table, post):
    """Opens a button of the mail that asks Bo early."""
    post.new()
    ask_ahead(table, 2)
    post.one("bo", "ahead")
    mail, client = Mail.objects.get(kind="ahead"), Client()

    def tap(meaning):
        (number,) = [n for n, each in enumerate(mail.offered, 1) if each == meaning]
        return client.get(f"/do/{mail.buttons.key}/{number}/", follow=True)

    return tap


def press(response, action=r"\d+", **more):
    """Sends the page's first form to that address, with its hidden fields."""
    found = re.search(rf'<form[^>]*action="([^"]*/{action}/)".*?</form>', markup(response), re.S)
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', found[0]))
    return response.client.post(found[1], fields | more, follow=True)


def kept(table):
    return list(table.tenure(2).orders.filter(kind="queue").values_list("text", flat=True))


def test_one_tap_keeps_the_move(table, tap):
    page = tap("mutiny")
    assert "for your next turn?" in words(page) and kept(table) == []
    assert "Your choice is kept" in words(press(page))
    assert kept(table) == ["queue mutiny"] and table.log == []


def test_a_call_takes_its_card_in_the_same_step(table, tap):
    page = tap("mutiny")
    step = re.search(r'name="then-1" value="(vote [^"]+)"', markup(page))[1]
    press(page, **{"then-1": step})
    assert kept(table) == [f"queue mutiny then {step}"]


def test_it_is_played_if_the_turn_has_come_and_only_once(table, tap):
    page, older_tab = tap("mutiny"), tap("mutiny")
    table.play(1, "look 1 2")
    assert "Play this?" in words(tap("mutiny"))
    assert "played at once" in words(press(page))
    assert table.log[1] == (2, "mutiny", "page")
    press(page)
    for late in (press(older_tab), tap("mutiny"), tap("?look")):
        assert "That turn has been played already" in words(late)
    assert kept(table) == [] and len(table.log) == 2


def test_a_replaced_card_is_not_revealed_in_its_place(table, tap):
    picker, choice = tap("?reveal"), {"verb": "reveal", "reveal-slots": "2"}
    review = press(picker, "review", **choice)
    table.play(1, "reveal 2")
    assert "has been replaced" in words(press(review, "move"))
    assert kept(table) == [] and len(table.log) == 1


def test_a_paused_game_says_so(table, tap):
    host.pause(table.game, table.player(1))
    assert "The game is paused" in words(tap("mutiny"))


def test_the_picker_works_without_scripts(table, tap):
    picker = tap("?look")
    assert ASK in words(picker) and re.search(r'value="look" required checked', markup(picker))
    review = press(picker, "review", **{"verb": "look", "look-slots": ["2", "4"]})
    press(review, "move")
    assert kept(table) == ["queue look 2 4"]


def test_the_seat_asks_whoever_is_near_and_willing(table):
    def is_asked(seat):
        client = seated(table, seat)
        return ASK in words(client.get(client.here))

    assert not is_asked(2)
    Game.objects.update(asks_early=True)
    assert [seat for seat in range(1, 6) if is_asked(seat)] == [2]
    Player.objects.update(wants_early_asks=False)
    assert not is_asked(2)


def test_a_choice_is_shown_as_a_secret_takes_a_fallback_and_is_dropped(table):
    orders.give(table.tenure(2), "queue reveal 1")
    bo = seated(table, 2)
    page = bo.get(bo.here)
    card = markup(page).partition('id="next-turn"')[2].partition("</section>")[0]
    public, _, secret = card.partition('class="secret"')
    assert "Reveal" in secret and "Reveal" not in public
    page = press(page, "fallback", fallback=re.search(r'"fallback" value="([^"]+)"', secret)[1])
    assert kept(table) == ["queue reveal 1 else look 2 3"]
    listed = bo.get("/api/v1/seat/orders", headers={"Authorization": f"Bearer {table.token(2)}"})
    assert [each["is_early"] for each in listed.json()["orders"]] == [True]
    press(page, "orders", withdraw="queue", from_table="")
    assert kept(table) == []
    assert "nothing to fall back" in words(
        bo.post(bo.here + "fallback/", {"fallback": "mutiny"}, follow=True)
    )


def filled(form):
    return {each.name: each.value() for each in form if each.value() not in (None, False)}


def test_it_is_on_in_the_form_and_off_without_the_flag(db):
    for flags in ([], ["--ask-early"]):
        call_command("newgame", "Ann <ann@example.org>", "--bots=2", *flags)
        assert Game.objects.latest("pk").asks_early == bool(flags)
    signin.confirm(Player.objects.get(), "Ann")
    ann = signed_in(Player.objects.get())
    fields = filled(ann.get("/games/new/").context["form"])
    fields |= {"name": "Brisk", "host-name": "Ann", "host-time_zone": "Asia/Seoul"}
    assert "move before your turn" in words(ann.post("/games/new/", fields, follow=True))


def test_a_rematch_keeps_it(table):
    Game.objects.update(asks_early=True)
    table.lay(row="spanish-armada").play(1, "reveal 1")
    assert rematch(table.tenure(1)).asks_early


def test_a_player_turns_it_off_in_their_settings(table):
    bo = seated(table, 2)
    fields = filled(bo.get(bo.here + "settings/").context["form"])
    assert fields.pop("wants_early_asks")
    bo.post(bo.here + "settings/", fields)
    assert not table.player(2).wants_early_asks


def test_an_old_mails_button_says_which_choice_it_replaces(table, tap):
    assert "takes the place" not in words(tap("mutiny"))
    orders.give(table.tenure(2), "queue look 1 2")
    assert "the place of what you have chosen already: Look at" in words(tap("mutiny"))


def test_a_turn_is_not_its_own_fallback(table):
    with pytest.raises(Refusal, match="first choice already"):
        orders.give(table.tenure(2), "queue look 1 2 else look 2 1")
    assert kept(table) == []
