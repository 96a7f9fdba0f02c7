"""Words go only to those whom the player chose. Each post is a form as its page served it."""

import pytest
from django.utils import translation

from games.models import Message, Player, Tenure
from games.presenters.text.talk import claim_codes, claim_text
from games.reader.claims import claims_in
from games.selectors.knowledge import history_with_claims
from games.selectors.table import Table as Snapshot
from games.services.locks import locked
from games.services.play import decisions, talk
from tests.support.forms import form_at, form_in
from tests.support.pages import markup, seated, words
from tests.support.tables import Table

TABS = pytest.mark.parametrize("tab", ["", "talk/"])


@pytest.fixture
def table(db, clock):
    return Table(has_whispers=True).lay()


@pytest.fixture
def bo(table):
    return seated(table, 2)


def box(client, tab=""):
    return form_at(client, client.here + tab, "say/", "claim")


def said(table, seat):
    client = seated(table, seat)
    page = markup(client.get(client.here + "talk/"))
    return page.partition('id="said"')[2].partition("<form")[0]


@TABS
def test_a_claim_goes_to_the_chosen_listener_and_counts_for_nobody_else(table, bo, tab):
    before = history_with_claims(table.game, 3)
    form = box(bo, tab)
    assert form.fields["to"] == ""
    form.fill(to="1", claim="i-am british").post()
    assert "I am British." in said(table, 1)
    assert "Bo whispers to Ann" in said(table, 3) and "British" not in said(table, 3)
    assert Message.objects.values_list("text", "claim", "heard").get() == ("", "", [])
    assert history_with_claims(table.game, 3) == before
    chat = bo.get("/api/v1/seat/chat", headers={"Authorization": f"Bearer {table.token(3)}"})
    assert '"to": 1' in markup(chat) and "british" not in markup(chat).lower()


def test_a_whispered_claim_is_read_in_the_listeners_language(table, bo):
    Player.objects.filter(pk=table.player(2).pk).update(language="ko")
    box(bo).fill(to="1", claim="slot 2 pistol").post()
    assert "Slot 2 is Pistol." in said(table, 1)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_words_of_each_stock_claim_read_back_as_that_claim(table, language):
    crew = Snapshot(table.game).names
    with translation.override(language):
        texts = {code: claim_text(code, crew) for code in claim_codes(5) - {"saw nothing"}}
    for code, text in texts.items():
        assert [each.code for each in claims_in(text, crew)] == [code], text


def test_a_claim_that_is_no_stock_claim_is_refused(bo):
    assert box(bo).fill(to="1", claim="trust 99").post().status_code == 422
    assert not Message.objects.exists()


@TABS
def test_the_listener_stays_chosen_until_the_player_chooses_another(bo, tab):
    box(bo).fill(to="1", text="First").post()
    box(bo, tab).fill(text="Second").post()
    box(bo, tab).fill(to="", text="Third").post()
    box(bo).fill(text="Fourth").post()
    assert list(Message.objects.values_list("to", flat=True)) == [1, 1, None, None]


@pytest.mark.parametrize("to", ["", "3"])
def test_a_refused_message_keeps_its_own_listener(bo, to):
    box(bo).fill(to="1", text="First").post()
    refused = box(bo).fill(to=to, text="w" * 2001).post()
    assert form_in(refused, "say/").fields["to"] == to


def test_words_for_someone_whom_a_bot_has_replaced_are_not_made_public(table, bo):
    box(bo).fill(to="1", text="First").post()
    Tenure.objects.filter(pk=table.tenure(1).pk).update(is_bot=True)
    refused = box(bo).fill(text="Second").post()
    assert "hears no whispers" in words(refused, 422)
    assert form_in(refused, "say/").post().status_code == 422
    assert Message.objects.count() == 1


def test_a_whisper_is_not_sent_to_a_newcomer_whom_the_page_did_not_show(table, bo, clock):
    form, former = box(bo), table.tenure(1)
    Tenure.objects.filter(pk=former.pk).update(ended_at=former.started_at)
    zed = Player.objects.create(email="zed@example.org")
    Tenure.objects.create(game=former.game, seat=former.seat, player=zed, name="Zed")
    assert "Seat 1 now belongs to Zed" in words(form.fill(to="1", text="Psst").post(), 422)
    assert not Message.objects.exists()


def test_a_whisper_that_the_end_overtook_waits_for_a_new_choice(table, bo):
    form = box(bo).fill(to="1", text="Psst")
    with locked(table.pk) as game:
        decisions.end_game(game)
    assert form_in(form.post(), "say/").fields["to"] == "1"
    assert not Message.objects.exists()


def test_reporting_a_whisper_says_first_that_it_cannot_be_undone(table, bo):
    talk.say(table.tenure(1), "Psst", to=2)
    fold = said(table, 2).partition("<details")[2]
    assert fold.index("cannot be undone") < fold.index('form="report-whisper"')
