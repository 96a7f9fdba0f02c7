"""Words go only to those whom the player chose. Each post is a form as its page served it."""

import re

import pytest
from django.utils import translation

from games.models import Message, Player, Tenure
from games.presenters.text.talk import claim_codes, claim_text
from games.reader.claims import claims_in
from games.selectors.knowledge import history_with_claims
from games.selectors.table import Table as Snapshot
from games.services.locks import locked
from games.services.play import decisions, talk
from tests.support.forms import form_at, form_in, forms_in
from tests.support.pages import markup, part, plain, seated, words
from tests.support.tables import Table


@pytest.fixture
def table(db, clock):
    return Table(has_whispers=True).lay()


@pytest.fixture
def bo(table):
    return seated(table, 2)


def conversation(client, other=0):
    return client.here + "talk/" + f"?with={other}" * bool(other)


def box(client, other=0):
    return form_at(client, conversation(client, other), "say/")


def said(table, seat, other=0):
    client = seated(table, seat)
    return part(client.get(conversation(client, other)), "said")


def test_a_whisper_is_only_in_its_own_conversation(table, bo):
    talk.say(table.tenure(1), "parrot", to=2)
    talk.say(table.tenure(2), "monkey", to=1)
    talk.say(table.tenure(3), "rum", to=2)
    talk.say(table.tenure(1), "plank", to=3)
    talk.say(table.tenure(1), "ahoy")

    def heard(address):
        return re.findall(r"\b(?:parrot|monkey|rum|plank|ahoy)\b", markup(bo.get(address)))

    by_seat = [heard(conversation(bo, other)) for other in range(6)]
    assert by_seat == [["ahoy"], ["parrot", "monkey"], ["ahoy"], ["rum"], [], []]
    assert heard(bo.here) == ["ahoy"] and "Ann whispers to you" in words(bo.get(bo.here))


def test_every_way_to_speak_in_a_whisper_is_addressed_to_its_listener(db, clock):
    table = Table(people=3, bots=2, has_whispers=True)
    ann = seated(table, Tenure.objects.get(name="Ann").number)
    to = Tenure.objects.get(name="Bo").number
    page = ann.get(conversation(ann, to))
    (form,) = (each for each in forms_in(page) if "/say/" in each.action)
    assert form.fields["to"] == str(to) and "Only Bo hears this" in plain(part(page, "speak"))
    assert not any(each.get("name") in ("to", "text") or "form" in each for each in form.buttons)


def test_a_claim_goes_to_the_chosen_listener_and_counts_for_nobody_else(table, bo):
    before = history_with_claims(table.game, 3)
    box(bo, 1).fill(claim="i-am british").post()
    assert "I am British." in said(table, 1, 2)
    assert "Bo whispers to Ann" in said(table, 3) and "British" not in said(table, 3)
    assert Message.objects.values_list("text", "claim", "heard").get() == ("", "", [])
    assert history_with_claims(table.game, 3) == before
    chat = bo.get("/api/v1/seat/chat", headers={"Authorization": f"Bearer {table.token(3)}"})
    assert '"to": 1' in markup(chat) and "british" not in markup(chat).lower()


def test_a_whispered_claim_is_read_in_the_listeners_language(table, bo):
    Player.objects.filter(pk=table.player(2).pk).update(language="ko")
    box(bo, 1).fill(claim="slot 2 pistol").post()
    assert "Slot 2 is Pistol." in said(table, 1, 2)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_words_of_each_stock_claim_read_back_as_that_claim(table, language):
    crew = Snapshot(table.game).names
    with translation.override(language):
        texts = {code: claim_text(code, crew) for code in claim_codes(5) - {"saw nothing"}}
    for code, text in texts.items():
        assert [each.code for each in claims_in(text, crew)] == [code], text


def test_a_claim_that_is_no_stock_claim_is_refused(bo):
    assert box(bo, 1).fill(claim="trust 99").post().status_code == 422
    assert not Message.objects.exists()


def test_a_whisperer_stays_in_that_conversation_and_no_other_box_whispers(bo):
    after = box(bo, 1).fill(text="First").post(follow=True)
    form_in(after, "say/").fill(text="Second").post()
    box(bo).fill(text="Third").post()
    form_at(bo, bo.here, "say/").fill(text="Fourth").post()
    assert list(Message.objects.values_list("to", flat=True)) == [1, 1, None, None]


@pytest.mark.parametrize("to", [0, 3])
def test_a_refused_message_keeps_its_own_listener(bo, to):
    box(bo, 1).fill(text="First").post()
    refused = box(bo, to).fill(text="w" * 2001).post()
    fields = form_in(refused, "say/").fields
    assert (int(fields.get("to", 0)), fields["text"]) == (to, "w" * 2001)
    assert f'data-page="{conversation(bo, to)}"' in markup(refused, 422)


def test_words_for_someone_whom_a_bot_has_replaced_are_not_made_public(table, bo):
    box(bo, 1).fill(text="First").post()
    Tenure.objects.filter(pk=table.tenure(1).pk).update(is_bot=True)
    refused = box(bo, 1).fill(text="Second").post()
    assert "hears no whispers" in words(refused, 422)
    assert form_in(refused, "say/").post().status_code == 422
    assert Message.objects.count() == 1


def test_a_whisper_is_not_sent_to_a_newcomer_whom_the_page_did_not_show(table, bo, clock):
    form, former = box(bo, 1), table.tenure(1)
    Tenure.objects.filter(pk=former.pk).update(ended_at=former.started_at)
    zed = Player.objects.create(email="zed@example.org")
    Tenure.objects.create(game=former.game, seat=former.seat, player=zed, name="Zed")
    assert "Seat 1 now belongs to Zed" in words(form.fill(text="Psst").post(), 422)
    assert not Message.objects.exists()


def test_a_whisper_that_the_end_overtook_waits_for_a_new_choice(table, bo):
    form = box(bo, 1).fill(text="Psst")
    with locked(table.pk) as game:
        decisions.end_game(game)
    assert form_in(form.post(), "say/").fields["to"] == "1"
    assert not Message.objects.exists()


def test_reporting_a_whisper_says_first_that_it_cannot_be_undone(table, bo):
    talk.say(table.tenure(1), "Psst", to=2)
    fold = said(table, 2, 1).partition("<details")[2]
    assert fold.index("cannot be undone") < fold.index('form="report-whisper"')
