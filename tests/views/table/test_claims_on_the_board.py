"""A player's public claims show on their pawn, and on the slots that they spoke of."""

import re
from xml.etree import ElementTree

import pytest
from django.test import Client

from games.services.moderation import games
from games.services.play import notebooks, talk
from tests.support.pages import part, seated
from tests.support.tables import Table


@pytest.fixture
def table(db, clock):
    table = Table(has_whispers=True).lay(row="albatross black-spot")
    talk.say(table.tenure(2), claim="i-am french")
    talk.say(table.tenure(2), claim="slot 1 safe")
    talk.say(table.tenure(3), "Slot 2 is Pistol")
    return table


ALL = {
    ("seat:2", "Bo: I am French."),
    ("slot:1", "Bo: Slot 1 is safe."),
    ("slot:2", "Cy: Slot 2 is Pistol."),
}


def claims_on(page):
    """Each with the pawn or slot that it is drawn on."""
    board = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", part(page, "board")))
    return {
        (piece.get("data-pick"), title.text)
        for piece in board.iterfind(".//*[@data-pick]")
        if piece.get("data-pick").startswith(("seat:", "slot:"))
        for title in piece.iterfind(".//*[@class='claim']/title")
    }


def seen_by(table, seat):
    client = seated(table, seat)
    return claims_on(client.get(client.here))


def test_players_see_them_and_spectators_do_not(table):
    assert seen_by(table, 1) == ALL
    assert "claim" not in part(Client().get(table.game.get_absolute_url()), "board")


def test_the_last_word_stands_and_a_whisper_is_none(table):
    talk.say(table.tenure(2), claim="i-am british")
    talk.say(table.tenure(2), "I am Dutch. Slot 3 is safe.", to=1)
    changed = {("seat:2", "Bo: I am French."), ("seat:2", "Bo: I am British.")}
    assert seen_by(table, 1) == ALL ^ changed


def test_a_claim_goes_with_its_card(table):
    table.play(1, "look 1 2")
    assert seen_by(table, 1) == ALL
    table.play(2, "reveal 1")
    assert seen_by(table, 1) == ALL - {("slot:1", "Bo: Slot 1 is safe.")}
    talk.say(table.tenure(2), "Slot 1 is safe")  # Of the new card.
    assert seen_by(table, 1) == ALL


def test_a_muted_speakers_claims_go_for_that_reader_and_hidden_ones_for_all(table, moderator):
    notebooks.mute(table.tenure(1), table.tenure(2).pk, muted=True)
    assert seen_by(table, 1) == {("slot:2", "Cy: Slot 2 is Pistol.")} and seen_by(table, 4) == ALL
    games.hide(table.game.messages.get(seat=3), moderator, "abuse")
    assert seen_by(table, 1) == set()
