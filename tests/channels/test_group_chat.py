import re
import threading

import pytest
from django.contrib import admin
from django.test import Client

from games.channels.group_chat import channel, posting
from games.common import webhooks
from games.common.errors import Refusal
from games.models import GroupChat, Outbox, Pause
from games.notices.group_chat import Post
from games.selectors.personal_data import personal_data
from games.services import outbox
from games.services.accounts import preferences
from games.services.clubs.calls import rematch
from games.services.locks import locked
from games.services.moderation import erasure
from games.services.play import decisions, talk
from games.services.seating import group_chat, host, lobby, seats
from games.worker import purging
from tests.support.https import Answer, stand_in
from tests.support.lobbies import gathering, person
from tests.support.pages import markup, seated, signed_in, words
from tests.support.tables import Table
from tortuga_site import values

SECRET = "hush-Hush_42"
PATH = f"/api/webhooks/1/{SECRET}"
POSTED_TO = f"/api/v10/webhooks/1/{SECRET}?wait=true"
IS_ON = "also posted to the group’s own chat"


@pytest.fixture
def chat(monkeypatch, settings):
    with stand_in(monkeypatch) as server:
        settings.TORTUGA_GROUP_CHAT_HOSTS = values.hosts(f"chat.example, {server.host}")
        yield server


@pytest.fixture
def table(table, chat):
    group_chat.connect(table.game, table.player(1), chat.url + PATH)
    return table


@pytest.fixture
def heard(chat, clock):
    def after_gathering():
        before = len(chat.posts)
        clock.jump(outbox.GROUP_GATHER)
        channel.send_due()
        return [each.json["content"].replace("\\", "") for each in chat.posts[before:]]

    return after_gathering


def owed():
    return Outbox.objects.filter(channel="group-chat")


def press(client, **data):
    return words(client.post(client.here + "group-chat/", data, follow=True))


@pytest.mark.parametrize(
    ("url", "is_discord"),
    [
        ("https://discord.com/api/webhooks/12/a-b_c", True),
        ("https://discordapp.com/api/v10/webhooks/12/abc?thread_id=3", True),
        ("https://hooks.slack.com/services/T0/B0/abc", False),
    ],
)
def test_a_webhook_is_known_by_its_address(url, is_discord):
    assert webhooks.checked(f" {url}\n") == url
    assert webhooks.is_discord(url) == is_discord


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("https://discord.com/channels/1/2", "not a webhook"),
        ("https://discord.com/api/webhooks/1/a/../../../users", "not a webhook"),
        ("https://hooks.slack.com/services/T0", "not a webhook"),
        ("https://chat.example/hooks/1", "does not send to chat.example"),
    ],
)
def test_any_other_address_is_refused(url, cause):
    with pytest.raises(Refusal, match=cause):
        webhooks.checked(url)


def test_the_operator_gives_hosts_and_not_addresses():
    with pytest.raises(ValueError, match="hosts only"):
        values.hosts("https://chat.example/hooks")


def test_users_text_stays_text():
    token = "a2" * 13
    said = f"@everyone <!channel> <@1> **b** [x](https://other.example/{token}) &lt;"
    post = Post(said, [f"# {said}"], [said], "https://site.example/g/a/")
    discord, slack = posting.for_discord(post), posting.for_slack(post)
    assert discord["allowed_mentions"] == {"parse": []} and slack["mrkdwn"] is False
    for text in discord["content"], slack["text"]:
        body, link = text.rsplit("\n", 1)
        assert link == post.link and body.count("everyone") == 3
        assert not re.search(rf"@\w|://|\]\(|other\.example|{token}", body)
    assert not re.search(r"(?<!\\)[*<\[#]", discord["content"])
    assert "<" not in slack["text"] and "&amp;lt;" in slack["text"]


def test_a_long_post_drops_its_oldest_news():
    news = [" ".join(f"{'🦜*' * 20} did deed {n} well." for n in range(200))]
    text = posting.for_discord(Post("Crew", news, ["Waiting for Bo."], "link"))["content"]
    assert 1800 < len(text.encode("utf-16-le")) // 2 <= 2000
    assert text.startswith("Crew\n… 🦜") and text.endswith("199 well.\nWaiting for Bo.\nlink")


def test_moves_are_gathered_into_one_post_and_told_once(table, chat, heard):
    table.play_until("action")
    looker = table.tenure(table.decision.seat)
    table.play(move=next(m for m in table.moves(looker.number) if m.startswith("look")))
    talk.say(table.tenure(2), "I am British")
    assert channel.send_due() == 0 and owed().count() == 1
    (text,) = heard()
    assert text.startswith("⚓ Friday crew\n") and f"{looker.name} looked" in text
    assert f"Waiting for {table.tenure(table.decision.seat).name} to take an action." in text
    assert text.endswith(table.game.get_absolute_url()) and "I am British" not in text
    assert chat.posts[0].path == POSTED_TO
    assert heard() == []
    host.pause(table.game, table.player(1), "my own words")
    (text,) = heard()
    assert "Ann paused the game." in text
    assert not re.search("looked|Waiting|my own words", text)


def test_the_post_is_the_same_whatever_the_secrets(db, chat, heard):
    seen, posts = [], []
    for row, sides in ("pistol", "british french"), ("albatross", "french british"):
        table = Table().lay(row=row, loyalties=f"{sides} british french dutch")
        group_chat.connect(table.game, table.player(1), chat.url + PATH)
        table.play(1, "look 1 2")
        seen.append(table.view(1).row[0].card)
        posts += [text.rsplit("\n", 1)[0] for text in heard()]
    assert seen[0] != seen[1]
    assert posts[0] == posts[1] and "Ann looked" in posts[0]


def test_a_whole_game_ends_with_its_result_in_the_hosts_language(table, heard):
    preferences.set_language(table.player(1), "ko")
    table.play_until()
    (text,) = heard()
    assert "이겼" in text and "British" not in text


def test_news_that_comes_during_a_post_gets_the_next(table, heard, monkeypatch):
    finish = channel._finish
    table.play()
    with monkeypatch.context() as patch:
        patch.setattr(channel, "_finish", lambda *args: table.play() and finish(*args))
        assert len(heard()) == 1
    assert "to take an action" in heard()[0]


def test_no_chat_waits_for_another(db, chat, heard):
    for number in range(6):
        table = Table(name=f"Game {number}")
        group_chat.connect(table.game, table.player(1), chat.url + PATH)
        table.play()
    chat.on_post = threading.Barrier(6, timeout=4).wait  # None is answered until all have come.
    assert len(heard()) == 6 and not owed()


def test_a_forum_channel_gets_one_thread_for_all_posts(table, chat, heard):
    def as_a_forum():
        post = chat.posts[-1]
        if "thread_name" in post.json or "thread_id=77" in post.path:
            chat.answer = Answer(200, b'{"id": "78", "channel_id": "77"}')
        else:
            chat.answer = Answer(400, b'{"code": 220001}')

    chat.on_post = as_a_forum
    for _ in range(2):
        table.play()
        assert heard() and not owed()
    assert [each.json.get("thread_name") for each in chat.posts] == [None, "⚓ Friday crew", None]


def test_a_busy_service_is_tried_again_when_it_asks(table, chat, heard):
    chat.answer = Answer(429, headers={"Retry-After": "900.5"})
    table.play()
    first = heard()
    chat.answer = Answer(204)
    assert first and heard() == []
    assert heard() == first and not owed()


@pytest.mark.parametrize("status", [500, 307, None])
def test_a_failing_chat_stops_nothing_and_loses_no_news(
    table, chat, heard, post, clock, caplog, status
):
    chat.answer = Answer(status, PATH.encode(), {"Location": chat.url + "/moved"})
    host.pause(table.game, table.player(1))
    host.resume(table.game, table.player(1))
    heard()
    assert post.new() and not Pause.objects.filter(tenure__isnull=False, ends_at=None)
    assert owed().get().error and SECRET not in owed().get().error
    assert "group chat failed" in caplog.text and SECRET not in caplog.text
    ann = seated(table, 1)
    assert "Our last message failed" in words(ann.get(ann.here + "more/"))
    for _ in range(channel.TRIES):
        clock.jump(hours=1)
        channel.send_due()
    assert [each.path for each in chat.posts] == [POSTED_TO] * channel.TRIES
    chat.answer = Answer()
    table.play()
    assert "Ann resumed the game." in heard()[0]


@pytest.mark.parametrize("status", [404, 410])
def test_a_deleted_webhook_is_forgotten_and_its_host_told(table, chat, heard, post, status):
    chat.answer = Answer(status)
    table.play()
    heard()
    assert not GroupChat.objects.exists() and not owed()
    assert [m.to for m in post.new() if "no longer exists" in m.body] == [["ann@example.org"]]


def test_a_host_that_the_operator_has_withdrawn_gets_nothing(table, heard, settings):
    settings.TORTUGA_GROUP_CHAT_HOSTS = []
    table.play()
    assert heard() == [] and owed().get().error == "host not allowed"


def test_the_lobby_turns_it_on_and_guests_see_only_that(chat, clock, post):
    game = gathering()
    ann, bo = signed_in(person("ann")), signed_in(person("bo"))
    url, form = game.get_absolute_url(), game.get_absolute_url() + "lobby/group-chat/"
    assert "Webhook address" in words(ann.get(url)) and IS_ON not in words(bo.get(url))
    assert bo.post(form, {"webhook": chat.url + PATH}).status_code == 403
    page = markup(ann.post(form, {"webhook": "http://chat.example" + PATH}, follow=True))
    assert "must begin with https" in page and SECRET not in page
    page = markup(ann.post(form, {"webhook": f"{chat.url}/hooks/{SECRET}"}, follow=True))
    assert "It is on, at 127.0.0.1." in page and SECRET not in page
    for text in markup(bo.get(url)), post.last("cy").body:
        assert IS_ON in " ".join(text.split()) and SECRET not in text
    lobby.start(game, person("ann"), 2)
    clock.advance(outbox.GROUP_GATHER)
    assert "Waiting for" in chat.posts[0].json["text"]


@pytest.mark.parametrize(
    ("status", "said"),
    [
        (200, "took the test message"),
        (429, "is busy"),
        (403, "(error 403)"),
        (404, "we have removed it"),
        (None, "gave no answer"),
    ],
)
def test_the_button_says_what_came_of_it(table, chat, status, said):
    chat.answer = Answer(status, PATH.encode())
    page = press(seated(table, 1), test="")
    assert said in page and SECRET not in page
    assert "This is a test." in chat.posts[0].json["content"]
    assert GroupChat.objects.exists() == (status != 404)


def test_only_the_host_tests_or_removes_it_and_tests_are_limited(table, chat):
    ann, bo = seated(table, 1), seated(table, 2)
    for button in "test", "remove":
        assert "Only the host" in press(bo, **{button: ""})
    for _ in range(10):
        channel.send_test(table.game, table.player(1))
    assert "too many test messages" in press(ann, test="") and len(chat.posts) == 10
    assert IS_ON in words(bo.get(bo.here + "more/"))
    table.play()
    assert "forgotten its address" in press(ann, remove="")
    assert IS_ON not in words(bo.get(bo.here + "more/")) and not owed()


def test_the_address_is_in_no_page_or_export(table):
    ann = seated(table, 1)
    pages = [
        ann.get(ann.here),
        ann.get(ann.here + "more/"),
        Client().get(table.game.get_absolute_url()),
    ]
    assert all("Friday crew" in text and SECRET not in text for text in map(markup, pages))
    own = personal_data(table.player(1))
    assert own["group_chats"] == [{"game": "Friday crew", "service": "127.0.0.1"}]
    assert SECRET not in str(own) and personal_data(table.player(2))["group_chats"] == []
    assert admin.site.is_registered(Outbox) and not admin.site.is_registered(GroupChat)


@pytest.mark.parametrize("go", [seats.leave, lambda seat: erasure.erase(seat.player)])
def test_it_goes_with_its_host_and_the_next_is_told(table, heard, post, go):
    table.play()
    go(table.tenure(1))
    assert not GroupChat.objects.exists() and heard() == []
    assert [m.to for m in post.new() if "was the last host’s" in m.body] == [["bo@example.org"]]


def end(table):
    with locked(table.pk) as game:
        decisions.end_game(game)


@pytest.mark.parametrize("seat", [1, 2])
def test_a_rematch_keeps_it_whoever_calls(table, seat):
    end(table)
    sequel = rematch(table.tenure(seat))
    assert GroupChat.objects.get(game=sequel).owner == table.player(1)
    lobby.cancel(sequel, table.player(seat))
    assert not GroupChat.objects.filter(game=sequel).exists()


def test_it_is_forgotten_a_month_after_the_end(table, clock):
    end(table)
    clock.advance(days=29)
    list(purging.purge())
    assert GroupChat.objects.exists()
    clock.advance(days=2)
    list(purging.purge())
    assert not GroupChat.objects.exists()
