"""The server's part in keeping what was typed, and news that was not read."""

import re

import pytest

from tests.support.decisions import reach
from tests.support.forms import form_at
from tests.support.pages import markup, seated, words


@pytest.mark.parametrize("tab", ["", "talk/"])
def test_say_stays_on_its_page_and_a_refusal_keeps_the_words(table, tab):
    ann = seated(table.lay(), 1)
    assert form_at(ann, ann.here + tab, "say/").fill(text="Ahoy").post().url == ann.here + tab
    refused = markup(form_at(ann, ann.here + tab, "say/").fill(text="w" * 2001).post(), 422)
    assert "w" * 2001 in refused and f'data-page="{ann.here}talk/"' in refused


def test_a_practice_table_shows_what_is_said(db, client):
    here = client.post("/practice/", follow=True).redirect_chain[-1][0].split("#")[0]
    assert "Ahoy, bots" in words(
        form_at(client, here, "say/").fill(text="Ahoy, bots").post(follow=True)
    )


def test_a_refused_deal_keeps_its_choices(table):
    client = seated(table, reach(table, "deal"))
    scarce = re.findall(
        r'<option value="([^"]+)"[^>]*>[^<]*×[12]<', markup(client.get(client.here))
    )
    form = {"decision": table.decision.number, "verb": "deal", "deal-cards": scarce[:1] * 3}
    page = markup(client.post(client.here + "move/", form), 422)
    assert re.findall(r'<option value="([^"]+)" selected', page) == scarce[:1] * 3
    assert "notice error" in page


def test_a_page_that_refreshes_itself_uses_up_no_news(table, clock):
    ed = seated(table.lay(), 5)
    ed.get(ed.here)
    table.play(1, "look 1 2")
    ed.get(ed.here, headers={"X-Refresh": "1"})
    clock.advance(hours=1)
    assert 'data-first-new="1"' in markup(ed.get(ed.here))
    clock.advance(hours=1)
    assert 'data-first-new="2"' in markup(ed.get(ed.here))


def test_only_a_form_that_was_taken_gets_a_receipt(table):
    bo = seated(table.lay(), 2)

    def post(order, token):
        return bo.post(bo.here + "orders/", {"order": order, "csrfmiddlewaretoken": token * 64})

    refused = post("nonsense", "a")
    assert "taken" not in refused.cookies and "notice error" in markup(bo.get(refused.url))
    assert post("queue look 1 2", "b").cookies["taken"].value == "b" * 16
    assert "Your order is in" in words(bo.get(bo.here))
