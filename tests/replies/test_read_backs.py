"""What is likely is read back, and a yes does exactly that, once, while its question is open."""

import random
import re

import pytest
from django.db import transaction
from django.utils import timezone

from games.common.addresses import parse_addresses
from games.models import Game, Mail, Player
from games.replies import obey
from games.replies.grammar.commands import Command
from games.replies.grammar.plans import Plan, Reply
from games.replies.grammar.situation import Choice
from games.selectors import knowledge
from games.selectors.offers import read_backs
from games.selectors.orders import orders_of
from games.services.accounts import preferences
from games.services.moderation import erasure
from games.services.seating import lobby, seats
from tests.engine.tables import CANNON, TORCH, WATER
from tests.support.decisions import SETUPS, reach
from tests.support.post import html_of, kind_of
from tests.support.tables import DAY, NAMES

TALK = Plan(commands=(Command("say", "Ahoy"),))


def move(text, *commands, **more):
    return Plan(Choice(text), commands=commands, **more)


@pytest.fixture
def turn(table, post):
    table.lay(hands={1: f"{CANNON} cannon-french-wheel {WATER}"}, top=TORCH)
    return post.one("ann", "turn")


@pytest.fixture
def vote(post, turn):
    post.reply(turn, "attack")
    return post.one("ann", "turn")


@pytest.fixture
def likely(post, monkeypatch):
    """Replies with words that are read as these plans, and gives our answer."""

    def reply(mail, *plans):
        with monkeypatch.context() as patch:
            patch.setattr(obey, "read_with_votes", lambda *_: Reply(likely=plans))
            post.reply(mail, f"mumble {Mail.objects.count()}")
        return post.one(mail.to[0].partition("@")[0])

    return reply


def button(mail):
    return re.search(r"/yes/\w+/", mail.body)[0]


def press(client, mail, reading=1):
    return client.post(client.get(button(mail)).url, {"reading": reading}).content.decode()


def test_a_typo_is_read_back_and_a_yes_plays_it(table, post, turn):
    post.reply(turn, "atack")
    asked = post.one("ann", "confirm")
    assert "You mean: call an attack.\nReply yes, or press this button." in asked.body
    assert table.log == []
    post.reply(asked, "Yes please!\n\nAnn")
    assert table.log == [(1, "attack", "reply")]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_reading_and_a_reason_stay_off_the_lock_screen(table, post, vote, likely, language):
    preferences.set_language(table.player(1), language)
    asked = likely(vote, move(f"vote {WATER}"))
    words = read_backs().get().choices[0]["words"]
    post.reply(vote, "vote 77")
    for mail, secret in ((asked, words), (post.one("ann", "receipt"), "vote 77")):
        shown = " ".join(re.sub(r"<[^>]*>", " ", html_of(mail).partition("<body")[2]).split())
        assert 200 <= " ".join(mail.body.split()).index(secret) < 600 and shown.index(secret) >= 200
        assert secret not in mail.subject and " · " not in mail.body.partition(secret)[0]


def test_readings_go_by_the_numbers_of_their_cards(table, post, vote, likely):
    asked = likely(vote, move(f"vote {WATER}"), move("vote cannon-french-wheel"), TALK)
    assert re.findall(r"^  (\d)\. ", asked.body, re.MULTILINE) == ["2", "3", "4"]
    post.reply(asked, "yes")
    assert "Which number" in post.one("ann", "confirm").body and len(table.log) == 1
    post.reply(asked, "3번이요")
    assert table.log[-1][1] == f"vote {WATER}"


def test_a_number_that_is_no_reading_is_read_back_again(table, post, vote, likely):
    post.reply(likely(vote, move(f"vote {WATER}"), move("vote cannon-french-wheel")), "1")
    assert len(table.log) == 1
    post.reply(post.one("ann", "confirm"), "네")
    assert table.log[-1][1] == f"vote {CANNON}"


@pytest.mark.parametrize("text", ["2", "no, 2", "No, I meant vote 2", "vote 2", "아니요\n2번"])
def test_a_correction_is_read_against_the_same_cards(table, post, vote, likely, text):
    post.reply(likely(vote, move(f"vote {WATER}")), text)
    assert table.log[-1][1] == "vote cannon-french-wheel"


@pytest.mark.parametrize(
    ("text", "said"), [("ok", []), ("2", ["Ahoy"]), ("yes\nsay Hello", ["Hello"])]
)
def test_words_round_a_move_are_posted_only_if_picked(table, post, turn, likely, text, said):
    asked = likely(turn, move("attack"), move("attack", *TALK.commands, is_extra=True))
    post.reply(asked, text)
    assert len(table.log) == 1 and [each.text for each in table.game.messages.all()] == said


@pytest.mark.parametrize("text", ["yes but not yet", "yes?", "yes\nonly if Bo agrees", "no"])
def test_what_is_no_yes_does_nothing_and_is_answered(table, post, turn, likely, text):
    post.reply(likely(turn, move("attack")), text)
    assert post.one("ann") and table.log == [] and not table.game.messages.exists()


def test_talk_that_begins_with_ok_is_no_answer_to_a_closed_one(post, turn, likely):
    asked = likely(turn, move("look 1 2"))
    post.reply(asked, "yes")
    post.new()
    post.reply(asked, "ok friends, I do not trust Bo at all")
    assert "tell the table: “ok friends" in post.one("ann", "confirm").body


def test_what_could_not_be_done_is_not_asked(table, post, turn, likely):
    refusal = likely(turn, move("mutiny"))
    assert kind_of(refusal) == "receipt" and "Only a first mate" in refusal.body
    asked = likely(turn, move("mutiny"), move("attack"))
    assert "You mean: call an attack." in asked.body and table.log == []


def test_a_yes_to_any_other_mail_says_so(table, post, turn):
    post.reply(turn, "yes")
    assert post.one("ann", "receipt").body.startswith("That mail asked for no yes")


def test_a_reminder_repeats_it_and_the_clock_never_plays_it(table, post, turn, likely, clock):
    likely(turn, move("attack"))
    clock.advance(DAY * 0.9)
    reminder = post.last("ann", "reminder")
    assert "You mean: call an attack." in reminder.body
    with transaction.atomic():
        post.reply(reminder, "👍")
        assert table.log == [(1, "attack", "reply")]
        transaction.set_rollback(True)
    clock.advance(DAY * 0.2)
    post.new()
    assert table.log[0][2] == "clock" and table.log[0][1] != "attack"


@pytest.mark.parametrize(("days", "said"), [(2.9, 1), (3.1, 0)])
def test_one_with_no_move_lapses_after_three_days(table, post, turn, likely, clock, days, said):
    asked = likely(turn, TALK)
    table.play(1, "look 1 2")
    clock.jump(DAY * days)
    post.reply(asked, "yes")
    assert table.game.messages.count() == said


def test_the_button_opens_a_page_and_one_tap_does_it(table, post, turn, likely, client):
    asked = likely(turn, move("look 1 2"))
    page = client.get(button(asked), follow=True)
    assert "Look at slots 1 and 2" in page.text and table.log == []
    assert button(asked)[5:-1] not in page.request["PATH_INFO"]
    assert "It is done" in press(client, asked) and "You saw" in post.one("ann").body
    assert "confirmed that already" in client.get(button(asked), follow=True).text
    client.cookies.clear()
    assert client.post(page.request["PATH_INFO"], {"reading": 1}).status_code == 404


def test_a_mail_only_site_has_a_mailto_button(settings, turn, likely):
    settings.TORTUGA_MAIL_ONLY = True
    html = html_of(likely(turn, move("attack")))
    assert "body=yes" in html and "/yes/" not in html


def test_it_is_erased_with_its_player(table, turn, likely):
    likely(turn, TALK)
    assert read_backs().exists()
    erasure.erase(table.player(1))
    assert not read_backs().exists()


def test_it_works_without_a_seat(post, likely, client, clock):
    host = Player.objects.create(email="ann@example.org", name="Ann", confirmed_at=timezone.now())
    invited = lobby.create(host, Game(name="Friday crew"))
    lobby.invite(invited, host, parse_addresses("bo@example.org"))
    asked = likely(post.one("bo", "invite"), Plan(commands=(Command("join"),)))
    place = invited.invitations.filter(player__email="bo@example.org")
    assert kind_of(asked) == "confirm" and place.get().status == "invited"
    assert asked.body.index("You mean") >= 200
    assert "You have joined" in press(client, asked) and place.get().status == "joined"
    asked = likely(post.one("ann"), Plan(commands=(Command("start"),)))
    assert not invited.tenures.exists()
    post.reply(asked, "yes")
    assert kind_of(post.one("ann")) in ("turn", "notice") and invited.tenures.count() == 2


@pytest.mark.parametrize("kind", SETUPS)
def test_a_yes_does_exactly_what_was_read_back_once_and_never_late(
    table, post, likely, client, kind
):
    """Whatever comes between, and however often and by whichever way the yes then comes."""
    seat = reach(table, kind)
    mail, rng = post.last(NAMES[seat - 1].lower()), random.Random(kind)
    legal = [str(each) for each in knowledge.legal_moves(table.game, seat)]
    between = {
        "nothing": lambda asked: None,
        "status": lambda asked: post.reply(asked, "status"),
        "answered": lambda asked: table.play(seat, rng.choice(legal)),
        "no": lambda asked: post.reply(asked, "no"),
        "newer": lambda asked: likely(mail, TALK),
        "done": lambda asked: post.reply(mail, "hours 7-22"),
        "left": lambda asked: seats.leave(table.tenure(seat)),
        "rekeyed": lambda asked: seats.rekey(table.tenure(seat)),
    }
    for event in [rng.choice(["nothing", "status"]), *rng.sample(list(between)[2:], 2)]:
        with transaction.atomic():
            meant = rng.choice(legal)
            asked = likely(mail, move(meant))
            assert kind_of(asked) == "confirm"
            between[event](asked)
            before = len(table.log)
            for way in rng.choices(["yes", "네", "button"], k=3):
                press(client, asked) if way == "button" else post.reply(asked, way)
            played = [each for each in table.log[before:] if each[2] == "reply"]
            assert played == [(seat, meant, "reply")] * (event in ("nothing", "status")), event
            assert not table.game.messages.exists()
            transaction.set_rollback(True)
        post.new()


@pytest.mark.parametrize(
    "text",
    [
        "language ko\nsay Ahoy\nalways vote cannon\nmutiny",
        "language ko\nsay Ahoy\nalways vote cannon\nlook 1 2\naway until 2031-01-01",
        "language ko\nsay Ahoy\nlook 1 2\nqueue frobnicate",
        "language ko\nsay Ahoy\ntimezone Mars",
    ],
)
def test_a_reply_is_done_whole_or_not_at_all(table, post, turn, monkeypatch, text):
    *lines, last = text.splitlines()
    moves = [each for each in (*lines, last) if each in ("mutiny", "look 1 2")]
    read = [obey.KNOWN.read(each) for each in (*lines, last, "rules") if each not in moves]
    reply = Reply(Choice(moves[0]) if moves else None, commands=tuple(read))
    monkeypatch.setattr(obey, "read_with_votes", lambda *_: reply)
    post.reply(turn, text)
    body = post.one("ann", "receipt").body
    assert body.startswith("Your reply could not be done") and "Stormy Seas: " in body
    assert "You told" not in body and table.player(1).language == "en"
    assert not (table.log or table.game.messages.exists() or orders_of(table.tenure(1)))


def test_a_move_stands_though_it_makes_the_queued_turn_impossible(table, post, turn):
    post.reply(turn, "look 1 2\nqueue mutiny")
    assert len(table.log) == 1 and "Only a first mate" in post.one("ann").body
