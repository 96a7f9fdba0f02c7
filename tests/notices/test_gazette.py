from datetime import UTC

import pytest
from django.utils import timezone

from engine import events as e
from games.channels.email import delivery
from games.models import Outbox, Player
from games.notices import topics
from games.presenters.text import gazette
from games.presenters.text.events import sentence
from games.selectors import table as snapshot
from games.selectors.forecast import next_turn
from games.selectors.story import Story
from games.services import outbox
from games.services.accounts import preferences
from games.services.play import orders, talk
from tests.support.post import html_of
from tests.support.tables import Table


def subscribe(table, post, seat=5):
    table.lay()
    preferences.set_gazette(table.player(seat), True)
    post.new()


def morning(table, clock, seat=5):
    clock.traveller.move_to(table.player(seat).gazette_at)
    clock.advance(minutes=1)


def in_order(text, *pieces):
    places = [text.index(piece) for piece in pieces]
    return places == sorted(places)


def test_looks_share_a_line_and_the_headline_is_the_subject(table, clock, post):
    subscribe(table, post)
    table.play(1, "look 1 2")
    table.play(2, "look 3 4")
    morning(table, clock)
    mail = post.one("ed")
    assert "Gazette: Bo looked at two cards" in mail.subject
    assert "- Ann looked at slots 1 and 2. Bo looked at slots 3 and 4.\n" in mail.body
    assert in_order(mail.body, "Waiting for Cy", "Your turn should come around")


def test_a_mutiny_is_told_with_its_pleas(table, clock, post):
    subscribe(table, post, 4)
    table.lay(roger=[1, 3, 5], dutchman=[2, 4], turn=3).play(3, "mutiny")
    clock.advance(minutes=1)
    talk.say(table.tenure(1), "Spare me, lads")
    clock.advance(minutes=1)
    for seat in (3, 5):
        table.play(seat, f"vote {table.view(seat).hand[0]}")
    Outbox.objects.all().delete()
    post.reply(post.last("di"), "gazette")
    body = post.last("di").body
    assert in_order(body, "Cy called a mutiny", "Ann: Spare me, lads", "Cy’s mutiny failed")


def test_talk_alone_makes_a_talk_mail_and_then_it_is_heard(table, clock, post):
    subscribe(table, post)
    Player.objects.update(mail_level="needed")
    talk.say(table.tenure(1), "Fine weather")
    Outbox.objects.all().delete()
    morning(table, clock)
    mail = post.one("ed", "chat")
    assert mail.subject.endswith("] Talk from Ann")
    assert "Fine weather" in mail.body[200:]
    morning(table, clock)
    assert post.new("ed") == []


def test_it_is_left_out_after_a_mail_that_told_all_but_not_after_a_bare_receipt(table, clock, post):
    subscribe(table, post)
    preferences.set_gazette(table.player(4), True)
    table.play(1, "look 1 2")
    post.reply(post.last("di"), "status")
    post.reply(post.last("ed"), "help")
    assert "Ann looked" not in post.last("ed").body
    post.new()
    morning(table, clock)
    assert "Ann looked" in post.one("ed").body
    assert "Gazette" not in post.last("di").subject


def test_a_stored_digest_still_sends(table, post):
    table.lay().play(1, "look 1 2")
    post.new()
    seat = table.tenure(5)
    Outbox.objects.create(
        topic="digest", data={"first": 1}, player=seat.player, game=table.game, tenure=seat
    )
    assert "Ann looked at slots 1 and 2" in post.one("ed").body


def test_the_forecast_counts_waking_hours_and_ignores_orders(table):
    def forecast(seat):
        return next_turn(snapshot.Table(table.game, seat), timezone.now())

    table.lay().play(1, "look 1 2")
    assert forecast(2) is None
    before = [forecast(seat) for seat in (3, 4, 5, 1)]
    assert timezone.now() < before[0] and before == sorted(set(before))
    assert all(8 <= at.astimezone(UTC).hour < 23 for at in before)
    orders.give(table.tenure(3), "queue look 1 2")
    assert [forecast(seat) for seat in (3, 4, 5, 1)] == before


def test_one_for_all_has_no_key_and_a_reply_does_nothing(table, clock, post):
    other = Table()
    subscribe(table, post)
    other.lay()
    post.new()
    Player.objects.update(one_gazette=True)
    table.play(1, "look 1 2")
    other.play(1, "maroon 3")
    talk.say(other.tenure(3), "You will regret that")
    Outbox.objects.all().delete()
    morning(table, clock)
    mail = post.one("ed")
    assert in_order(mail.body, "Ann looked at slots", "Captain Ann marooned Cy", "regret that")
    assert "/play/" not in mail.body and "You are" not in mail.body
    for each in (table, other):
        assert each.tenure(5).told_version == each.game.version
    assert other.tenure(5).told_message
    for text in ("say hello", "look 1 2", "nice one Ann"):
        post.reply(mail, text)
        assert "latest mail" in post.last("ed").body
    assert not table.game.messages.exists() and other.game.messages.count() == 1


def test_the_page_and_the_api_tell_the_same_story(table, client):
    table.lay().play(1, "look 1 2")
    table.play(2, "look 3 4")
    talk.say(table.tenure(1), "<b>Ahoy</b>")
    key = {"Authorization": f"Bearer {table.token(5)}"}
    body = client.get("/api/v1/seat/gazette", headers=key).json()
    assert body["turn_at"] and body["story"][-1]["message"]["text"] == "<b>Ahoy</b>"
    assert "You saw" not in str(body)
    own = client.get("/api/v1/seat/gazette", headers={"Authorization": f"Bearer {table.token(1)}"})
    assert "You saw" in str(own.json())
    assert client.get("/api/v1/seat/gazette?days_ago=1", headers=key).json()["story"] == []
    assert client.get("/api/v1/seat/gazette?days_ago=-1", headers=key).status_code == 422

    client.get(f"/play/{table.token(5)}/", follow=True)
    url = table.tenure(5).get_absolute_url() + "gazette/"
    page = client.get(url).content.decode()
    assert all(part["text"] in page for part in body["story"]) and body["headline"] in page
    assert "&lt;b&gt;Ahoy" in page
    assert client.get(url + "?days_ago=x").status_code == 404


def test_with_a_question_it_is_one_mail_and_the_question_comes_first(table, post):
    subscribe(table, post, 2)
    table.play(1, "maroon 3")
    outbox.tell(topics.Gazette(), seat=table.tenure(2))
    mail = post.one("bo")
    assert mail.extra_headers["X-Tortuga-Kind"] == "turn"
    assert in_order(mail.body, "Your turn", "/do/", "Ann marooned Cy")
    assert mail.body.count("Ann marooned Cy") == 1


@pytest.mark.parametrize("text", ["gazette off", "stop sending the gazette", "신문 꺼 주세요"])
def test_asking_for_no_gazette_does_not_send_one(table, post, text):
    subscribe(table, post)
    post.reply(post.last("ed"), text)
    if post.last("ed").extra_headers["X-Tortuga-Kind"] == "confirm":
        post.reply(post.last("ed"), "yes")
    assert table.player(5).gazette_at is None


def test_the_story_of_a_whole_game_leaves_nothing_out(table):
    table.play_until()
    bos = snapshot.Table(table.game, 2)
    seen, names = bos.steps(1), bos.names
    parts = gazette.parts(Story(bos, seen))
    prose = " ".join(part.text for part in parts if part.kind == "prose")
    events = [each for step in seen for each in step.events if not isinstance(each, e.Looked)]
    assert len(events) > 50
    assert [each for each in events if sentence(each, names, 2) not in prose] == []
    assert all(part.text for part in parts)


def test_a_long_day_goes_on_in_further_mails_and_none_is_clipped(table, clock, post):
    subscribe(table, post)
    for seat in (1, 2, 3, 4) * 2:
        talk.say(table.tenure(seat), "가" * 1990)
    talk.say(table.tenure(1), "The last word")
    outbox.tell(topics.Gazette(), seat=table.tenure(5))
    mails = post.new("ed")
    assert "There is more talk" in mails[0].body and "The last word" in mails[-1].body
    assert all(len(html_of(mail).encode()) < 100_000 for mail in mails)


def test_a_whisper_keeps_its_game_out_of_the_one_for_all(table, clock, post):
    tables = [table, Table(name="Second"), Table(name="Third", has_whispers=True)]
    subscribe(table, post)
    Player.objects.update(one_gazette=True)
    for each in tables:
        talk.say(each.tenure(1), "Fine weather")
    talk.say(tables[2].tenure(1), "Meet me at the boat", to=5)
    Outbox.objects.all().delete()
    morning(table, clock)
    mails = post.new("ed")
    told = {mail.subject.startswith("[Third]"): mail.body for mail in mails}
    assert len(mails) == 2 and "Meet me" in told[True]
    assert told[False].count("Fine weather") == 2 and "Meet me" not in told[False]


@pytest.mark.parametrize(
    ("notice", "subjects"),
    [
        (topics.Alert(first=1), ["Gazette: Ann looked at two cards"]),
        (
            topics.Receipt(lines=["Noted."]),
            ["About your reply", "Gazette: Ann looked at two cards"],
        ),
    ],
    ids=["alert", "receipt"],
)
def test_mail_that_beats_the_sweep_in_the_morning_is_the_gazette_unless_it_is_brief(
    table, clock, post, notice, subjects
):
    subscribe(table, post)
    table.play(1, "look 1 2")
    post.new()
    clock.traveller.move_to(table.player(5).gazette_at)
    Player.objects.update(mail_level="daily")  # So that an alert is sent.
    outbox.tell(notice, seat=table.tenure(5))
    Outbox.objects.update(owed_at=timezone.now(), due_at=timezone.now())
    assert delivery.send_due() == 1
    clock.advance(minutes=1)
    assert [mail.subject.partition("] ")[2] for mail in post.new("ed")] == subjects


def test_the_page_has_a_whispers_words_for_its_listener_alone(client, db):
    table = Table(has_whispers=True)
    talk.say(table.tenure(1), "Meet me at the boat", to=5)
    for seat in (5, 3):
        client.get(f"/play/{table.token(seat)}/", follow=True)
        page = client.get(table.tenure(seat).get_absolute_url() + "gazette/").content.decode()
        assert "<blockquote>" in page
        assert ("Meet me" in page) == (seat == 5)
