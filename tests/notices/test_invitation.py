import pytest

from games.common.errors import Refusal
from games.models import Game
from games.selectors.lobby import note_for
from games.services import tokens
from games.services.moderation import reports
from games.services.moderation.games import remove_note
from games.services.play import notebooks
from games.services.seating import note
from tests.support.lobbies import gathering, person
from tests.support.post import html_of

NOTE = "Bring <b>rum</b> and lies"


def page_of(client, game, name):
    link = f"/invite/{tokens.for_invitation(game, person(name))}/"
    return client.get(link, follow=True).content.decode()


def test_it_has_the_note_the_company_the_picture_and_the_length(post, clock):
    gathering(NOTE, has_whispers=True)
    mail = post.last("cy", "invite")
    assert f"Ann, the host, writes:\n“{NOTE}”" in mail.body
    assert "rum" not in mail.subject + mail.body[:200]
    assert "&lt;b&gt;rum" in html_of(mail)
    assert "At the table so far: Ann and Bo." in mail.body
    assert "bo@" not in mail.body
    assert "should take about" in mail.body
    assert "opened to all the players at the end" in mail.body
    assert len(mail.attachments) == 1


@pytest.mark.parametrize(
    "text",
    [
        *("https://x", "see example.com", "bo@example", "www .example", "example[.]org"),
        *("example (dot) net", "example dot com", "example . com", "example。com", "192.0.2.1"),
        *(
            "ｅｘａｍｐｌｅ．ｃｏｍ",
            "ｂｏ＠ｅｘａｍｐｌｅ",
            "example.\u200bc\u200dom",
            "bo [at] example",
        ),
        *("hxxp: example", "example.сом", "예시닷컴", "예시.한국", "example 점 com", "x" * 281),
    ],
)
def test_a_note_is_refused(text):
    with pytest.raises(Refusal, match="A note can"):
        note.checked(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Start at 7.30 p.m. Come along!", "Well...maybe. Co-op it is not", "@Bo you too"),
        *("안녕하세요.같이 해요", "At 8 on the dot. Come", "x" * 280),
    ],
)
def test_ordinary_words_pass(text):
    assert note.checked(text) == text


@pytest.mark.parametrize("how", ["muted", "reported"])
def test_the_note_is_kept_from_whoever_shuns_its_writer(how, table, post, client):
    if how == "muted":
        notebooks.mute(table.tenure(3), table.tenure(1).pk)
    else:
        reports.file(table.game, table.player(3), "Rude", table.tenure(1))
    game = gathering(NOTE)
    assert "rum" in post.last("bo", "invite").body
    assert "and lies" in page_of(client, game, "bo")
    assert "and lies" not in post.last("cy", "invite").body + page_of(client, game, "cy")


def test_a_moderator_removes_a_note_for_good(moderator, clock):
    game = gathering(NOTE)
    remove_note(game, moderator, "Spam")
    assert note_for(None, game) == ""
    with pytest.raises(Refusal, match="moderator has removed"):
        note.write(game, person("ann"), NOTE)


def test_the_forms_keep_a_refused_note_and_store_a_good_one(db, clock, client):
    game = gathering()
    client.force_login(person("ann"))
    new = {"name": "Next", "turn_time": 28800, "clock": "waking", "away_allowance": 3}
    new |= {"host-name": "Ann"}
    for url, data in (game.get_absolute_url() + "lobby/note/", {}), ("/games/new/", new):
        page = client.post(url, data | {"note": "Come to example.com now"}).content.decode()
        assert "cannot hold a link" in page
        assert "Come to example.com now</textarea>" in page
        assert client.post(url, data | {"note": NOTE}).status_code == 302
    assert [note_for(None, each) for each in Game.objects.all()] == [NOTE, NOTE]
    client.force_login(person("bo"))
    assert client.post(game.get_absolute_url() + "lobby/note/", {"note": "x"}).status_code == 403
