from datetime import timedelta
from itertools import pairwise

import pytest
from django.core import mail as django_mail
from django.utils import timezone

from games.common.errors import Refusal
from games.models import LobbyMessage, Player, Report, Token
from games.selectors.personal_data import personal_data
from games.services.moderation import erasure, games
from games.services.seating import lobby
from games.services.seating.lobby_talk import say
from tests.support.lobbies import gathering, person


@pytest.fixture
def game(post, clock):
    made = gathering()
    post.new()
    return made


def texts(game):
    return [each.text for each in game.lobby_messages.all()]


def test_talk_is_gathered_for_those_who_have_joined(game, post, clock):
    say(game, person("ann"), "Parrots first")
    say(game, person("ann"), "Then rum")
    clock.advance(minutes=3)
    mail = post.one(kind="chat")
    assert mail.to == ["bo@example.org"]
    assert "Ann: Parrots first" in mail.body
    assert "Ann: Then rum" in mail.body
    assert "Parrots" not in mail.subject + mail.body[:200]


@pytest.mark.parametrize(("level", "count"), [("needed", 0), ("daily", 2), ("everything", 5)])
def test_a_day_of_talk_at_each_level(game, post, clock, level, count):
    Player.objects.update(mail_level=level)
    times = []
    for hour in range(23):
        say(game, person("ann"), f"Hour {hour}")
        clock.advance(minutes=3)
        times += [timezone.now() for _ in post.new("bo", "chat")]
        clock.advance(minutes=57)
    assert len(times) == count
    assert all(person("bo").hours.next_awake(at) == at for at in times)
    assert all(b - a >= timedelta(hours=3) for a, b in pairwise(times))


def test_what_one_mail_cannot_hold_comes_in_the_next(game, post, clock):
    for word in "가나다":
        say(game, person("ann"), word * 2000)
    for delay, words in (3, "가나"), (200, "다"):
        clock.advance(minutes=delay)
        body = post.one("bo", "chat").body
        assert "".join(word for word in "가나다" if word * 50 in body) == words


def test_hidden_words_and_a_reported_writer_are_not_mailed(game, post, clock, moderator):
    lobby.join(game, person("cy"))
    Report.objects.create(game=game, reporter=person("bo"), accused=person("cy"), text="Rude")
    games.hide_in_lobby(say(game, person("ann"), "Barnacles"), moderator, "Rude")
    say(game, person("cy"), "Kraken")
    say(game, person("ann"), "Parrots")
    clock.advance(minutes=3)
    body = post.last("bo", "chat").body
    assert ["Parrots" in body, "Barnacles" in body, "Kraken" in body] == [True, False, False]
    lobby.start(game, person("ann"))
    assert "Kraken" not in post.last("bo").body


def test_talk_goes_to_the_table_and_is_mailed_once(game, post, clock):
    say(game, person("ann"), "Parrots first")
    clock.advance(minutes=3)
    post.new()
    say(game, person("ann"), "Then rum")
    lobby.start(game, person("ann"))
    clock.advance(minutes=3)
    post.new()
    mailed = "".join(each.body for each in django_mail.outbox if each.to == ["bo@example.org"])
    assert (mailed.count("Parrots first"), mailed.count("Then rum")) == (1, 1)
    assert [each.text for each in game.messages.all()] == ["Parrots first", "Then rum"]
    with pytest.raises(Refusal, match="already started"):
        say(game, person("ann"), "Late")


@pytest.mark.parametrize(
    "reply",
    [
        "Yes, count me in! say hello all",
        "join\nsay hello all",
        "I'm in. Say hello all",
        "Yes!\nsay hello all",
        "참가할게요\nsay hello all",
    ],
)
def test_joining_and_talking_in_one_reply(game, post, reply):
    post.reply(post.last("cy", "invite"), reply)
    answer = post.last("cy")
    if answer.extra_headers["X-Tortuga-Kind"] == "confirm":
        post.reply(answer, "yes")
    assert texts(game) == ["hello all"], answer.body
    assert lobby.joined(game).count() == 3


def test_plain_chat_is_read_back_and_the_invited_must_join_first(game, post):
    post.reply(post.last("cy", "invite"), "say hello")
    assert "Join the game first" in post.last("cy").body
    post.reply(post.last("bo", "invite"), "Looking forward to robbing you all")
    assert texts(game) == []
    post.reply(post.last("bo", "confirm"), "yes")
    assert texts(game) == ["Looking forward to robbing you all"]


def test_answering_a_mail_of_talk_is_talking_back(game, post, clock):
    say(game, person("ann"), "Parrots first")
    clock.advance(minutes=3)
    post.reply(post.last("bo", "chat"), "say Rum first")
    assert texts(game) == ["Parrots first", "Rum first"]
    receipt = post.last("bo", "receipt").body
    assert receipt.index("Rum first") > 200
    post.reply(post.last("bo", "chat"), "Looking forward to robbing you all")
    assert "robbing" in post.last("bo", "confirm").body[200:]


def test_the_page(game, client):
    url = game.get_absolute_url()
    client.force_login(person("bo"))
    assert (
        "Ahoy &lt;i&gt;" in client.post(url + "lobby/say/", {"text": "Ahoy <i>"}, follow=True).text
    )
    assert "y" * 2001 in client.post(url + "lobby/say/", {"text": "y" * 2001}).text
    client.force_login(person("cy"))
    assert "Ahoy" in client.get(url).text
    client.post(url + "lobby/say/", {"text": "Me too"})
    client.logout()
    page = client.get(url).text
    assert "Sunday crew" in page
    assert "Ahoy" not in page
    assert client.post(url + "lobby/say/", {"text": "Me too"}).status_code == 403
    assert texts(game) == ["Ahoy <i>"]


def test_the_api(game, client):
    def call(name, path, text=None):
        key = Token.objects.create(kind=Token.Kind.ACCOUNT, player=person(name)).key
        url, headers = f"/api/v1/lobbies{path}", {"Authorization": f"Bearer {key}"}
        if text is None:
            return client.get(url, headers=headers)
        return client.post(url, {"text": text}, "application/json", headers=headers)

    chat, note = f"/{game.slug}/chat", f"/{game.slug}/note"
    assert call("bo", chat, "Ahoy").json()["name"] == "Bo"
    assert [each["text"] for each in call("cy", chat).json()] == ["Ahoy"]
    assert call("cy", chat, "Me too").status_code == 422
    assert call("bo", note, "Mine").status_code == 422
    assert call("ann", note, "example.com").status_code == 422
    assert call("ann", note, "Come").status_code == 200
    assert call("cy", "").json()[0]["note"] == "Come"
    lobby.decline(game, person("cy"))
    assert call("cy", chat).status_code == 404


def test_it_is_exported_and_erased(game):
    say(game, person("bo"), "Ahoy")
    assert [each["text"] for each in personal_data(person("bo"))["lobby_talk"]] == ["Ahoy"]
    erasure.erase(person("bo"))
    assert not LobbyMessage.objects.exists()
