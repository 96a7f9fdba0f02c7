"""What is likely is read back, and a yes does exactly that, once, while its question is open."""

import random
import re
from datetime import time

import pytest
from django.db import transaction
from django.utils import timezone

from games.common.addresses import parse_addresses
from games.models import Game, Mail, Outbox, Player, Tenure
from games.reader.plans import Choice, Command, Plan, Reply
from games.replies import obey
from games.selectors import knowledge
from games.selectors.offers import read_backs
from games.selectors.orders import orders_of
from games.services import outbox
from games.services.accounts import preferences
from games.services.moderation import erasure
from games.services.play import orders, talk
from games.services.seating import host, lobby, seats
from tests.engine.tables import CANNON, TORCH, WATER
from tests.support.decisions import SETUPS, reach
from tests.support.gallery import ask_ahead
from tests.support.post import html_of, kind_of
from tests.support.tables import DAY, NAMES, Table

BOATS = {"roger": [1, 2], "dutchman": [4, 5], "roger_boat": [3], "row": "black-powder"}
TALK = Plan(commands=(Command("say", "Ahoy"),))


def move(text, *commands):
    return Plan(Choice(text), commands=commands)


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
            patch.setattr(obey, "read_reply", lambda *_: Reply(likely=plans))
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
    assert "Call an attack?" in asked.body and "Reply yes or no." in asked.body
    assert table.log == []
    post.reply(asked, "Yes please!\n\nAnn")
    assert table.log == [(1, "attack", "reply")]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_reading_and_a_reason_stay_off_the_lock_screen(table, post, vote, likely, language):
    preferences.set_language(table.player(1), language)
    asked = likely(vote, move(f"vote {WATER}"))
    words = read_backs().get().choices[0]["words"].removesuffix(".")
    post.reply(vote, "vote 77")
    for mail, secret in ((asked, words), (post.one("ann", "receipt"), "vote 77")):
        shown = " ".join(re.sub(r"<[^>]*>", " ", html_of(mail).partition("<body")[2]).split())
        assert 200 <= " ".join(mail.body.split()).index(secret) < 600 and shown.index(secret) >= 200
        assert secret not in mail.subject and " · " not in mail.body.partition(secret)[0]


@pytest.mark.parametrize(("text", "card"), [("yes", WATER), ("A", WATER), ("b.", CANNON)])
def test_readings_are_lettered_in_order_and_a_yes_does_a(table, post, vote, likely, text, card):
    asked = likely(vote, move(f"vote {WATER}"), move(f"vote {CANNON}"), TALK)
    stored = [(each["number"], each["letter"]) for each in read_backs().get().choices]
    assert stored == [(1, "A"), (2, "B"), (3, "C")]
    assert "C. Tell the table: “Ahoy”" in asked.body and "Reply yes, B, C or no." in asked.body
    post.reply(asked, "D")
    assert "which one you mean" in post.one("ann", "confirm").body and len(table.log) == 1
    post.reply(asked, text)
    assert table.log[-1][1] == f"vote {card}"


def numbered(*readings):
    """Makes the waiting read-back one that was stored before readings had letters."""
    choices = [
        {
            "number": number,
            "kind": "reading",
            "words": f"{text}.",
            "plan": {"move": text, "follow_ups": [], "commands": [], "is_extra": is_extra},
        }
        for number, text, is_extra in readings
    ]
    read_backs().update(choices=choices)


@pytest.mark.parametrize(("text", "played"), [("yes", "reveal 4"), ("2", "reveal 2"), ("A", None)])
@pytest.mark.parametrize("is_reminded", [False, True])
def test_a_numbered_one_keeps_its_numbers_and_its_yes(
    table, post, turn, likely, clock, text, played, is_reminded
):
    asked = likely(turn, move("attack"))
    numbered((2, "reveal 2", True), (4, "reveal 4", False))
    if is_reminded:
        clock.advance(DAY * 0.9)
        asked = post.last("ann", "reminder")
        for words in ("Reveal 4?", "* Yes\n", "* 2. Reveal 2\n", "Reply yes, 2 or no."):
            assert words in asked.body
    post.reply(asked, text)
    assert [each[1] for each in table.log[:1]] == ([played] if played else [])


def test_a_yes_picks_none_of_two_numbered_equals(table, post, turn, likely, client):
    asked = likely(turn, move("attack"))
    numbered((2, "reveal 2", False), (4, "reveal 4", False))
    post.reply(asked, "yes")
    body = post.one("ann", "confirm").body
    assert "Which do you mean?" in body and "Reply 2, 4 or no." in body and table.log == []
    assert "<b>4.</b> Reveal 4." in client.get(button(asked), follow=True).text
    press(client, asked, 4)
    assert table.log[0][1] == "reveal 4"


def test_a_reading_says_who_is_in_the_boat(table, post, likely):
    table.lay(**BOATS)
    turn = post.one("ann", "turn")
    asked = likely(turn, Plan(Choice("reveal 1"), ("wreck roger-boat",)))
    assert "with Cy in it?" in asked.body
    post.reply(turn, "reveal 1")
    asked = likely(post.one("ann", "turn"), move("wreck roger-boat"), move("wreck dutchman-boat"))
    assert "Blow up the Jolly Roger’s boat, with Cy in it?" in asked.body
    assert "B. Blow up the Flying Dutchman’s boat, with nobody in it" in asked.body


def test_a_number_that_is_no_reading_is_read_back_again(table, post, vote, likely):
    post.reply(likely(vote, move(f"vote {WATER}"), move("vote cannon-french-wheel")), "1")
    assert len(table.log) == 1
    post.reply(post.one("ann", "confirm"), "네")
    assert table.log[-1][1] == f"vote {CANNON}"


@pytest.mark.parametrize("text", ["no, 2", "No, I meant vote 2", "vote 2", "아니요\n2번"])
def test_a_correction_is_read_against_the_same_cards(table, post, vote, likely, text):
    post.reply(likely(vote, move(f"vote {WATER}")), text)
    assert table.log[-1][1] == "vote cannon-french-wheel"


def test_a_bare_number_may_count_the_readings_so_we_ask_again(table, post, vote, likely):
    post.reply(likely(vote, move(f"vote {WATER}")), "2")
    assert table.log[-1][1] == "attack"
    post.reply(post.one("ann", "confirm"), "yes")
    assert table.log[-1][1] == "vote cannon-french-wheel"


@pytest.mark.parametrize(
    ("text", "said"), [("ok", []), ("B", ["Ahoy"]), ("yes\nsay Hello", ["Hello"])]
)
def test_words_round_a_move_are_posted_only_if_picked(table, post, turn, likely, text, said):
    asked = likely(turn, move("attack"), move("attack", *TALK.commands))
    assert "B. Yes, and tell the table: “Ahoy”" in asked.body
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
    assert "Tell the table: “ok friends" in post.one("ann", "confirm").body


def test_what_could_not_be_done_is_not_asked(table, post, turn, likely):
    for others in ([], [TALK], [move("attack")]):
        refusal = likely(turn, move("mutiny"), *others)
        assert kind_of(refusal) == "receipt" and "Only a first mate" in refusal.body
    assert not read_backs().exists()
    asked = likely(turn, move("attack"), move("mutiny"), move("look 1 2"))
    assert "B. Look at slots 1 and 2" in asked.body and table.log == []


def test_a_yes_to_any_other_mail_says_so(table, post, turn):
    post.reply(turn, "yes")
    assert post.one("ann", "receipt").body.startswith("That mail asked for no yes")


def test_a_reminder_repeats_it_and_the_clock_never_plays_it(table, post, turn, likely, clock):
    likely(turn, move("attack"))
    clock.advance(DAY * 0.9)
    reminder = post.last("ann", "reminder")
    assert "Call an attack?" in reminder.body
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


def test_each_button_opens_the_page_with_its_reading_first(table, turn, likely, client):
    asked = likely(turn, move("attack"), move("look 1 2"))
    links = re.findall(r'href="[^"]*(/yes/[^"]*)"', html_of(asked))
    pages = [client.get(link, follow=True) for link in links]
    firsts = [re.search(r'primary" name="reading" value="(\d)"', each.text)[1] for each in pages]
    assert firsts == ["1", "2"] and table.log == []
    client.post(pages[1].redirect_chain[-1][0], {"reading": 2})
    assert table.log == [(1, "look 1 2", "reply")]


def test_the_mail_is_tiny_and_leaves_news_and_talk_for_the_next(table, post, turn, likely, clock):
    preferences.change(table.player(1), mail_level="everything")
    table.play(1, "look 1 2")
    table.play(2, "look 3 4")
    talk.say(table.tenure(2), "@Ann the parrot knows")
    marks = Tenure.objects.filter(pk=table.tenure(1).pk).values("told_version", "told_message")
    before = marks.get()
    asked = likely(turn, TALK)
    assert asked.subject == "[Friday crew] Is this what you mean?"
    assert len(re.sub(r"http\S+", "", asked.body).split()) < 60 and not asked.attachments
    assert "parrot" not in asked.body + html_of(asked) and marks.get() == before
    clock.advance(minutes=5)
    body = post.one("ann", "chat").body
    assert "the parrot knows" in body and "Bo looked at" in body


def test_it_is_sent_at_once_even_at_night(table, turn, likely, clock):
    preferences.change(table.player(1), time_zone="Europe/London")
    clock.advance(hours=14)
    player = table.player(1)
    assert player.has_night and player.hours.next_awake(timezone.now()) > timezone.now()
    asked = likely(turn, move("attack"))
    assert asked.subject == "[Friday crew] Your move is not in yet"


def test_what_else_was_asked_for_comes_with_it(post, turn, monkeypatch):
    reply = Reply(Plan(commands=(Command("status"),)), likely=(move("attack"),))
    monkeypatch.setattr(obey, "read_reply", lambda *_: reply)
    post.reply(turn, "mumble")
    body = post.one("ann", "confirm").body
    assert "Call an attack?" in body and "Your vote cards" in body


def test_an_unanswered_move_is_put_again_once_after_an_hour(table, post, turn, likely, clock):
    likely(turn, move("attack"))
    clock.advance(minutes=59)
    assert not post.new("ann")
    clock.advance(minutes=2)
    nudge = post.one("ann", "confirm")
    assert nudge.subject == "[Friday crew] Your move is not in yet"
    assert "no answer to this yet" in nudge.body and "Call an attack?" in nudge.body
    clock.advance(hours=5)
    assert not post.new("ann") and table.log == []
    post.reply(nudge, "yes")
    assert table.log == [(1, "attack", "reply")]


def test_the_nudge_counts_waking_time(db, post, likely, clock):
    table = Table(turn_time=DAY * 3).lay()
    turn = post.one("ann", "turn")
    preferences.change(table.player(1), wakes_at=time(8), sleeps_at=time(22))
    clock.advance(timezone.now().replace(hour=21, minute=40) - timezone.now())
    likely(turn, move("attack"))
    clock.advance(hours=10, minutes=59)
    assert not post.new("ann", "confirm")
    clock.advance(minutes=2)
    assert post.one("ann", "confirm")


def test_the_nudge_goes_with_no_other_mail_and_takes_none_along(table, post, turn, likely, clock):
    likely(turn, move("attack"))
    clock.advance(minutes=30)
    outbox.hurry(table.tenure(1))
    post.reply(turn, "status")
    assert "Call an attack?" not in post.one("ann").body
    clock.advance(minutes=29)
    talk.say(table.tenure(2), "@Ann the parrot knows")
    clock.advance(seconds=90)
    assert "parrot" not in post.one("ann", "confirm").body
    clock.advance(seconds=60)
    assert "parrot" in post.one("ann", "chat").body


BEFORE_THE_NUDGE = {
    "nothing": lambda table, post, asked: None,
    "no": lambda table, post, asked: post.reply(asked, "no"),
    "played": lambda table, post, asked: table.play(1, "look 1 2"),
    "paused": lambda table, post, asked: host.pause(table.game, table.player(1)),
    "stopped": lambda table, post, asked: preferences.stop_mail(table.player(1)),
    "reminded": lambda table, post, asked: outbox.ask(table.decisions, reminder=True),
}


@pytest.mark.parametrize("event", BEFORE_THE_NUDGE)
def test_no_nudge_comes_when_it_has_no_job(table, post, turn, likely, clock, event):
    BEFORE_THE_NUDGE[event](table, post, likely(turn, move("attack")))
    post.new()
    clock.advance(minutes=61)
    assert len(post.new("ann")) == (event == "nothing")
    assert not Outbox.objects.filter(topic="nudge").exists()


def test_one_with_no_move_gets_no_nudge(post, turn, likely, clock):
    assert kind_of(likely(turn, TALK)) == "confirm"
    clock.advance(minutes=61)
    assert not post.new("ann")


@pytest.mark.parametrize("event", ["nothing", "chosen", "played"])
def test_an_early_choice_is_nudged_while_it_is_wanted(table, post, turn, likely, clock, event):
    ask_ahead(table, 2)
    asked = likely(post.one("bo", "ahead"), move("mutiny"))
    assert "Your move is not in yet" in asked.subject
    if event == "chosen":
        orders.give(table.tenure(2), "queue look 1 2")
    if event == "played":
        table.play(1, "look 1 2")
        table.play(2, "look 1 2")
    post.new()
    clock.advance(minutes=61)
    assert len(post.new("bo", "confirm")) == (event == "nothing")


def test_a_mail_only_site_has_a_mailto_button(settings, turn, likely):
    settings.TORTUGA_MAIL_ONLY = True
    html = html_of(likely(turn, move("attack"), TALK))
    assert re.findall(r'body=(\w+)"', html) == ["A", "B"] and "/yes/" not in html


def test_it_is_erased_with_its_player(table, turn, likely):
    likely(turn, TALK)
    assert read_backs().exists()
    erasure.erase(table.player(1))
    assert not read_backs().exists()


def test_it_works_without_a_seat(post, likely, client, clock):
    ann = Player.objects.create(email="ann@example.org", name="Ann", confirmed_at=timezone.now())
    invited = lobby.create(ann, Game(name="Friday crew"))
    lobby.invite(invited, ann, parse_addresses("bo@example.org"))
    asked = likely(post.one("bo", "invite"), Plan(commands=(Command("join"),)))
    place = invited.invitations.filter(player__email="bo@example.org")
    assert kind_of(asked) == "confirm" and place.get().status == "invited"
    assert asked.body.index("Join the game?") >= 200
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
    read = [Command(*each.split(" ", 1)) for each in (*lines, last, "rules") if each not in moves]
    reply = Reply(Plan(Choice(moves[0]) if moves else None, commands=tuple(read)))
    monkeypatch.setattr(obey, "read_reply", lambda *_: reply)
    post.reply(turn, text)
    body = post.one("ann", "receipt").body
    assert body.startswith("Your reply could not be done") and "Stormy Seas ★: " in body
    assert "You told" not in body and table.player(1).language == "en"
    assert not (table.log or table.game.messages.exists() or orders_of(table.tenure(1)))


def test_a_move_stands_though_it_makes_the_queued_turn_impossible(table, post, turn):
    post.reply(turn, "look 1 2\nqueue mutiny")
    assert len(table.log) == 1 and "Only a first mate" in post.one("ann").body
