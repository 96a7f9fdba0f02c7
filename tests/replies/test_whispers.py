from dataclasses import replace

import pytest
from django.core.management import call_command

from games.models import Game, Message, Player, Whisper
from games.reader.plans import Cause
from games.reader.reply import read_reply
from games.reader.talk import read_listener
from games.services.accounts import signin
from games.services.play import talk
from games.worker import sweep
from tests.support.pages import signed_in, words
from tests.support.situations import situation
from tests.support.tables import Table

NAMES = {1: "Ann", 2: "Tom Lee", 3: "Tom Ray", 4: "민수", 5: "Mary", 6: "Mary Jo", 7: "Will"}
SIX = {1: "Ann", 2: "Tom", 3: "Bo", 4: "민수", 5: "Mary", 6: "Will"}
ON = replace(situation("idle"), names=NAMES, has_whispers=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tom Lee I am French", (2, "I am French")),
        ("to tom ray: hi: there", (3, "hi: there")),
        ("@Will, 2 is safe", (7, "2 is safe")),
        ("Will 😀 hi", (7, "😀 hi")),
        ("3 4 is safe", (3, "4 is safe")),
        ("Mary Jo hello", (6, "hello")),
        ("Mary: Jo lies", (5, "Jo lies")),
        ("Mary\nJo lies", (5, "Jo lies")),
        ("Minsu - hello", (4, "hello")),
        ("민수에게 저 영국이에요", (4, "저 영국이에요")),
        ("윌한테 안녕", (7, "안녕")),
        ("Tom hello", Cause.UNCLEAR_NAME),
        ("Zed Will lies", Cause.UNKNOWN_NAME),
        ("9 hello", Cause.UNKNOWN_NAME),
    ],
)
def test_the_listener_is_read_as_names_are(text, expected):
    assert read_listener(text, ON) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("say privately to Will: I am French", "6: I am French"),
        ("tell Will privately I am French", "6: tell Will privately I am French"),
        ("dm Mary: I am French", "5: I am French"),
        ("민수에게 귓속말: 저 영국이에요", "4: 저 영국이에요"),
    ],
)
def test_private_talk_is_read_back_as_a_whisper(text, expected):
    reply = read_reply(text, replace(ON, names=SIX))
    assert [[(c.name, c.text) for c in plan.commands] for plan in reply.likely] == [
        [("whisper", expected)]
    ]
    assert not (reply.sure.commands or reply.doubt)


def test_talk_above_a_whisper_never_swallows_it():
    reply = read_reply("say here is my plan:\nwhisper Will I am French", replace(ON, names=SIX))
    assert [(each.name, each.text) for each in reply.sure.commands] == [
        ("say", "here is my plan:"),
        ("whisper", "Will I am French"),
    ]


def heard():
    words = dict(Whisper.objects.values_list("pk", "text"))
    return [(each.seat, each.to, each.text or words[each.pk]) for each in Message.objects.all()]


@pytest.fixture
def hushed(db, post):
    return Table(has_whispers=True).lay()


@pytest.fixture
def whispered(hushed, post, clock):
    """Cy's mail with Bo's whisper."""
    post.new()
    talk.say(hushed.tenure(2), "are you with me", to=3)
    clock.advance(minutes=20)
    sweep.sweep()
    return post.one("cy", "chat")


def test_the_first_mail_says_that_whispers_open_at_the_end(hushed, post):
    assert "never to spectators" in post.one("cy").body


def test_a_whisper_goes_with_a_move_and_stays_off_the_lock_screen(hushed, post):
    post.reply(post.one("ann"), "look 1 2\n귓속말 Bo: don't tell Cy, parrot")
    assert heard() == [(1, 2, "don't tell Cy, parrot")] and len(hushed.log) == 1
    receipt = post.one("ann")
    assert "parrot" in receipt.body and "parrot" not in receipt.subject + receipt.body[:200]


@pytest.mark.parametrize("text", ["whisper Bo you should\nattack", "whisper Bo now attack"])
def test_a_move_in_a_whisper_is_not_played_unasked(hushed, post, text):
    post.reply(post.one("ann"), text)
    assert post.one("ann", "confirm") and not (hushed.log or heard())


def test_an_unknown_listener_stops_the_whole_reply(hushed, post):
    post.reply(post.one("ann"), "look 1 2\nwhisper Zed hello")
    assert "No player fits “Zed”" in post.one("ann").body and not (hushed.log or heard())


def test_where_they_are_off_nothing_is_done(table, post):
    table.lay()
    post.reply(post.one("ann"), "look 1 2\nsay hi\nwhisper Bo hello")
    assert "Whispers are off" in post.one("ann").body and not (table.log or heard())


@pytest.mark.parametrize(
    "text",
    ["Of course, my friend", "yes", "I'm French", "don't tell Ann, but I am", "좋아요 같이 가요"],
)
def test_plain_text_is_read_back_to_the_whisperer(whispered, post, text):
    assert "Bo whispers to you: are you with me" in whispered.body
    Player.objects.update(has_chosen_language=True)
    post.reply(whispered, text)
    asked = post.one("cy", "confirm")
    assert f"hisper to Bo: “{text}”" in asked.body and len(heard()) == 1
    assert f"“{text}”" not in asked.subject + asked.body[:200]
    post.reply(asked, "yes")
    assert heard()[1:] == [(3, 2, text)]


def test_a_correction_is_still_for_the_whisperer(whispered, post):
    post.reply(whispered, "Of course, my friend")
    post.reply(post.one("cy", "confirm"), "no\nI need more time to think")
    post.reply(post.one("cy", "confirm"), "yes")
    assert heard()[1:] == [(3, 2, "I need more time to think")]


def test_say_in_answer_to_a_whisper_is_public_on_a_yes(whispered, post):
    post.reply(whispered, "say hello all")
    post.reply(post.last("cy", "confirm"), "yes")
    assert heard()[1:] == [(3, None, "hello all")]


def test_with_two_whisperers_a_yes_answers_the_latest(hushed, post, clock):
    post.new()
    for seat in (2, 4):
        talk.say(hushed.tenure(seat), "are you with me", to=3)
    clock.advance(minutes=20)
    post.reply(post.last("cy", "chat"), "Of course, my friend")
    post.new()
    post.reply(post.last("cy", "confirm"), "yes")
    assert heard()[2:] == [(3, 4, "Of course, my friend")]


def test_the_host_turns_them_on_by_flag_or_form(db):
    for flags in ([], ["--whispers"]):
        call_command("newgame", "Ann <ann@example.org>", "--bots=2", *flags)
        assert Game.objects.latest("pk").has_whispers == bool(flags)
    signin.confirm(Player.objects.get(), "Ann")
    host = signed_in(Player.objects.get())
    form = host.get("/games/new/").context["form"]
    fields = {each.name: each.value() for each in form if each.value() not in (None, False)}
    assert "has_whispers" not in fields
    fields |= {
        "name": "Hush",
        "host-name": "Ann",
        "host-time_zone": "Asia/Seoul",
        "has_whispers": "on",
    }
    assert "never to spectators" in words(host.post("/games/new/", fields, follow=True))
