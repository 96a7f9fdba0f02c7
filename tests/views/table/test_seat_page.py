import gzip
import json
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

import engine
from games.models import Game, Tenure
from games.presenters.svg import chart
from games.presenters.text import hints
from games.presenters.text.cards import rule_line
from games.selectors import knowledge
from games.services.play import calls, presence, talk
from games.worker import sweep
from tests.support.pages import markup, part, plain, seated, signed_in, words
from tests.support.tables import DAY, Table

TABS = ["", "memory/", "orders/", "talk/", "log/", "more/", "settings/", "leave/", "call/"]


@pytest.fixture
def ann(table):
    return seated(table.lay(row="pistol black-spot"), 1)


def send(client, table, move, decision=None):
    data = {"decision": decision or table.decision.number, "move": move}
    return words(client.post(client.here + "move/", data, follow=True))


def test_a_seat_link_opens_one_seat_and_leaves_no_token_in_the_address(table, ann):
    assert table.token(1) not in ann.here
    assert "Your secrets British" in words(ann.get(ann.here)).replace("Hidden. ", "")
    for tab in ("", "boards/", "talk/?with=3", "call/", "call.ics"):
        assert ann.get(ann.here.replace("/1/", "/2/") + tab).status_code == 403
        assert Client().get(ann.here + tab).status_code == 403
    assert ann.get("/games/").url.startswith("/signin/")


def test_opening_pages_changes_nothing(table, ann):
    calls.call(table.tenure(2))
    tabs = (*TABS, "boards/", "call.ics")
    with CaptureQueriesContext(connection) as queries:
        pages = [ann.get(ann.here + tab) for tab in (*tabs, "move/", "back/", "rematch/", "say/")]
        pages.append(ann.get(f"/play/{table.token(1)}/"))
    assert [page.status_code for page in pages] == [200] * len(tabs) + [302] * 5
    assert len(queries) > len(TABS)
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_a_double_click_makes_one_move_and_says_so(table, ann):
    asked = table.decision.number
    assert "You saw that slot 1 is Pistol" in send(ann, table, "look 1 2")
    page = send(ann, table, "look 1 2", asked)
    assert "It counts once" in page and "Waiting for Bo" in page and len(table.log) == 1


def test_losing_to_the_clock_says_what_happened(table, ann, clock):
    asked = table.decision.number
    clock.advance(DAY)
    page = send(ann, table, "attack", asked)
    assert "the clock played for you" in page and "by the clock" in page


def test_an_illegal_move_and_a_closed_action_say_why(table, ann):
    assert "Brawl Only the governor" in words(ann.get(ann.here))
    assert "That player is not on your ship" in send(ann, table, "maroon 4")
    assert table.log == []


def test_a_move_is_described_before_it_is_made(table, ann):
    form = {"decision": table.decision.number, "verb": "force", "force-target": 4}
    page = ann.post(ann.here + "review/", form | {"force-slots": [1, 3]})
    assert "Di will have to turn up slot 1 or slot 3" in words(page) and table.log == []
    assert "exactly two slots" in words(ann.post(ann.here + "review/", form), 422)


def test_an_address_can_select_an_action(table, ann):
    def opened(verb):
        page = markup(ann.get(ann.here, {"verb": verb}))
        selected = re.findall(r'name="verb" value="(\w+)" required checked', page)
        return selected, re.findall(r'type="hidden" name="move" value="([^"]*)"', page)

    assert opened("look") == (["look"], [])
    assert opened("attack") == (["attack"], ["attack"])
    assert opened("brawl") == opened("<b>") == ([], [])
    assert table.log == []


def test_a_known_card_has_its_rule_and_a_trap_its_warning(table, ann):
    table.play(1, "look 1 2")
    for seat in (2, 3, 4, 5):
        table.play(seat, "look 3 4")
    form = {"decision": table.decision.number, "verb": "look", "look-slots": [1, 2]}
    page = markup(ann.post(ann.here + "review/", form))
    assert '<p class="secret trap">You have already seen both' in page
    page = words(ann.post(ann.here + "review/", form | {"verb": "reveal", "reveal-slots": 1}))
    assert rule_line(engine.EventCard.PISTOL, table.view().options) in page


def test_an_answer_that_is_a_trap_says_so(table):
    table.lay(roger=[2, 3], roger_boat=[1], row="black-powder").play(1, "reveal 1")
    ann = seated(table, 1)
    answers = markup(ann.get(ann.here)).split('<label class="answer">')[1:]
    assert ["You are in that boat" in each for each in answers] == [True, False]


def test_what_playback_points_at_is_the_same_for_everyone(table, ann):
    table.play(1, "look 1 2")
    pages = (ann.get(ann.here), Client().get(table.game.get_absolute_url()))
    own, public = (re.findall(r'data-touches="([^"]*)"', markup(each)) for each in pages)
    assert own == public and own[-1] == "seat:1 slot:1 slot:2"


def test_the_story_says_what_touched_the_reader_and_explains_a_card(table):
    table.lay(row="pistol").play(1, "reveal 1")
    table.play(1, "shoot 3")
    table.play(2, "look 1 2")
    cy = seated(table, 3)
    story = plain(part(cy.get(cy.here), "story"))
    assert re.search(r"\b[Yy]ou\b[^.]*marooned|marooned you", story)
    assert rule_line(engine.EventCard.PISTOL) in story


def scrubbed(response):
    return re.sub(r'(csrfmiddlewaretoken" value|data-read-at)="[^"]*"', "", markup(response))


def test_no_page_changes_with_what_its_reader_cannot_know(table):
    Game.objects.update(has_whispers=True)
    calls.call(table.tenure(2), timezone.now() + DAY)
    pages = []
    for loyalties, row, hand in (
        ("british french british french dutch", "pistol albatross", "water-french-skull"),
        ("british dutch french british french", "black-spot pistol", "cannon-british-wheel"),
    ):
        own = "torch-french-skull " * 3
        table.lay(loyalties=loyalties, row=row, hands={1: own, 2: hand})
        ann, public = seated(table, 1), table.game.get_absolute_url()
        pages.append(
            [scrubbed(ann.get(ann.here + tab)) for tab in (*TABS, "talk/?with=2", "call.ics")]
        )
        pages[-1] += [scrubbed(Client().get(public + tab)) for tab in ("", "log/", "poll/")]
    assert "Your secrets" in pages[0][0] and "torch" in pages[0][0]
    assert pages[0] == pages[1]


def test_a_spectator_sees_who_looked_but_not_what(table, ann):
    table.play(1, "look 1 2")
    page = words(Client().get(table.game.get_absolute_url()))
    assert "Slot 1 has been seen by Ann" in page and "Pistol" not in page


def test_a_live_game_has_no_replay_and_no_export(table, client):
    assert "Friday crew" in words(client.get(table.game.get_absolute_url()))
    for tab in ("replay/", "export.json"):
        assert client.get(table.game.get_absolute_url() + tab).status_code == 404


def test_peoples_words_stay_text_on_every_page(table, ann):
    evil = "<script>x</script>"
    Tenure.objects.filter(name="Bo").update(name=evil)
    Game.objects.update(name=evil)
    talk.say(table.tenure(2), evil)
    ann.post(ann.here + "memory/", {"notes": f"</textarea>{evil}"})
    ann.post(ann.here + "steer/", {"extend": "", "by": 1, "reason": evil})
    for tab in TABS:
        page = markup(ann.get(ann.here + tab))
        assert evil not in page, tab
        assert "&lt;script&gt;x&lt;/script&gt;" in page or tab == "settings/"  # It names nobody.


def test_memory_keeps_deeds_notes_and_guesses(table, ann):
    table.play(1, "maroon 2")
    page = ann.post(ann.here + "memory/", {"notes": "Bo lies", "guess-2": "french"}, follow=True)
    assert "Captain Ann marooned Bo" in words(page) and "Bo lies" in words(page)
    assert "Your guess: French" in words(ann.get(ann.here))
    refused = ann.post(ann.here + "memory/", {"notes": "n" * 4001})
    assert "4000 characters" in words(refused, 422) and "n" * 4001 in words(refused, 422)


def test_a_refused_message_is_not_lost(ann):
    page = words(ann.post(ann.here + "say/", {"text": "w" * 2001}), 422)
    assert "this one has 2001" in page and "w" * 2001 in page


def test_away_and_back_are_one_button_each(table, ann):
    page = ann.post(ann.here + "away/", {"back_on": "2027-01-09"}, follow=True)
    assert "Take your seat back" in words(page)
    assert "Your turn" in words(ann.post(ann.here + "back/", follow=True))
    assert not presence.come_back(table.tenure(1))


def test_the_host_sees_who_has_stopped_mail(table, ann, post):
    post.reply(post.one("bo"), "stop")
    assert "Bo Has stopped mail" in words(ann.get(ann.here + "more/"))


def test_a_late_page_costs_the_same_queries_and_stays_light(db, clock, django_assert_num_queries):
    table = Table(people=9).play_until("action")
    client = seated(table, table.decision.seat)
    with CaptureQueriesContext(connection) as early:
        client.get(client.here)
    count = len(early)
    for _ in range(150):
        table.play()
    client = seated(table, table.decision.seat)
    with django_assert_num_queries(count):
        page = markup(client.get(client.here)).encode()
    assets = re.findall(r'(?:href|src)="/static/([^"]*)"', page.decode())
    files = [page, *(Path(finders.find(name)).read_bytes() for name in assets)]
    assert len(assets) > 3 and sum(len(gzip.compress(each)) for each in files) < 100_000


def test_a_practice_game_needs_no_address_teaches_and_hints(db, client, mailoutbox):
    page = client.post("/practice/", follow=True)
    here = page.redirect_chain[-1][0]
    assert "This pawn is you" in words(page) and "Until" not in words(page)
    assert "Hint :" in words(client.get(here + "hint/")).replace("Hint:", "Hint :")
    sweep.sweep()
    assert mailoutbox == [] and set(hints.REASONS) == set(engine.bots.Why)


def test_there_are_no_hints_in_a_real_game(ann):
    assert ann.get(ann.here + "hint/").status_code == 302


@pytest.fixture
def finished(table):
    return table.play_until()


def test_the_end_shows_loyalties_a_true_chart_and_a_replay(finished, client):
    game = finished.game
    assert chart.scores(knowledge.history(game, None))[-1] == finished.view().score
    assert "Dutch" in words(client.get(game.get_absolute_url()))
    replay = game.get_absolute_url() + "replay/"
    assert words(client.get(replay)).count("with these vote cards") == 5
    assert words(client.get(replay, {"seat": 2})).count("Your vote cards") == 1
    for step in range(0, game.version + 2, 7):
        assert client.get(replay, {"step": step, "seat": step % 6}).status_code == 200


def test_the_export_replays_in_the_engine(finished, client):
    data = json.loads(client.get(finished.game.get_absolute_url() + "export.json").content)
    options = engine.Options(**data["options"])
    state, _ = engine.replay(data["players"], data["seed"], options, data["moves"])
    assert engine.position(state)["winner"] == data["winner"] == finished.game.winner


def test_a_profile_counts_answers_and_names_no_private_game(finished, client):
    address = f"/players/{finished.player(1).slug}/"
    assert "100% Answered in time" in words(client.get(address))
    assert "Friday crew" not in words(client.get(address))
    assert "Friday crew" in words(signed_in(finished.player(1)).get(address))


def test_each_decision_and_card_has_its_place_in_the_rules(db, client):
    anchors = set(re.findall(r'id="([\w-]+)"', client.get("/rules/").content.decode()))
    assert {*engine.EventCard, "action", "vote", "forced", "stow", "steal", "fountain"} <= anchors


def test_the_talk_boxes_go_a_week_after_the_end(table, ann, clock):
    def boxes():
        return ['id="speak"' in markup(ann.get(ann.here + tab)) for tab in ("", "talk/")]

    table.lay(row="spanish-armada").play(1, "reveal 1")
    assert boxes() == [True, True]
    clock.jump(days=8)
    assert boxes() == [False, False] and "This table is closed" in words(
        ann.get(ann.here + "talk/")
    )
