import json

from games.models import Game, Mail, Player, Token
from games.services import audit
from games.services.accounts import signin
from games.services.moderation import erasure
from games.services.play import notebooks, talk
from games.services.seating import starting
from tests.support.pages import seated, signed_in, words
from tests.support.tables import Table


def test_a_download_holds_ones_own_data_and_no_link(table, post):
    table.lay().play(1, "look 1 2")
    notebooks.write(table.tenure(1), "my note", {})
    notebooks.write(table.tenure(2), "their note", {})
    post.new()
    text = signed_in(table.player(1)).get("/account/data.json").content.decode()
    (seat,) = json.loads(text)["seats"]
    assert (seat["notes"], seat["moves"][0]["text"]) == ("my note", "look 1 2")
    assert not any(each in text for each in ("their note", "bo@example.org", table.token(1)))


def test_a_deleted_accounts_game_goes_on_under_no_name(table, post):
    table.lay(turn=2)
    talk.say(table.tenure(2), "my words")
    post.reply(post.last("bo"), "say more of my words")
    post.new()
    bo = table.player(2)
    assert bo.lessons and bo.talk_receipt_at
    signed_in(bo).post("/account/delete/")
    post.new()
    assert table.log[0][::2] == (2, "bot")
    assert not Player.objects.filter(pk=bo.pk).exists()
    assert not Mail.objects.filter(to="bo@example.org").exists()
    client = seated(table, 1)
    page = words(client.get(client.here))
    assert "Former player 2 left" in page and "Bo " not in page and "my words" not in page


def test_deleting_the_last_person_ends_their_game(db, clock):
    table = Table(people=1, bots=1)
    erasure.erase(table.player(1))
    assert table.game.status == "abandoned"


def test_what_is_spent_or_over_is_purged_after_thirty_days(db, clock, post):
    live, over = Table(turn_time=None), Table(people=2).play_until()
    starting.practice(players=2)
    signin.request_signin("ann@example.org")
    clock.advance(days=29)
    assert Game.objects.count() == 3 and over.game.mails.exists()
    clock.advance(days=2)
    assert {game.pk for game in Game.objects.all()} == {live.pk, over.pk}
    assert set(Mail.objects.values_list("game", flat=True)) == {live.pk}
    assert not Token.objects.filter(kind="signin").exists()
    assert not Player.objects.filter(email=None).exists()


def test_deleting_ann_leaves_anna_alone(table):
    audit.record("back", table.game, name="Anna")
    audit.record("extended", table.game, name="Anna, Ann", seconds=60)
    erasure.erase(table.player(1))
    names = [act.data["name"] for act in table.game.audit_entries.all()]
    assert names == ["Anna", "Anna, Former player 1", "Bo", "Former player 1"]
