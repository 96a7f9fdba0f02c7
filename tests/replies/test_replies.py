import re
from email.message import EmailMessage

import pytest

from games.channels.email import intake
from games.channels.email.mime import message
from games.models import Player, Received, Tenure
from games.notices import topics
from games.selectors import links
from games.selectors.orders import orders_of
from games.services import outbox
from games.services.clocks import faults
from games.worker import sweep
from tests.engine.tables import CANNON, TORCH, WATER
from tests.support.decisions import reach
from tests.support.mail_programs import PROGRAMS
from tests.support.order_links import given
from tests.support.post import html_of, kind_of, raw_reply
from tests.support.tables import DAY


@pytest.fixture
def turn(table, post):
    """Ann's mail. She is captain, and asked for her action."""
    table.lay(hands={1: f"{CANNON} cannon-french-wheel {WATER}"}, top=TORCH)
    return post.one("ann", "turn")


def test_a_move_gets_a_brief_receipt_with_what_it_showed(table, post, turn):
    post.reply(turn, "Hi all,\n\nLook at 1 and 3.\n\nCheers,\nAnn")
    assert table.log == [(1, "look 1 3", "reply")]
    assert "You saw that slot 1 is" in post.one("ann", "receipt").body


@pytest.mark.parametrize(("answer", "posted"), [("yes", []), ("B", ["Bo, I saw that!"])])
def test_banter_beside_a_move_is_posted_by_its_letter(table, post, turn, answer, posted):
    post.reply(turn, "I'll peek at 1 and 2. Bo, I saw that!")
    post.reply(post.one("ann", "confirm"), answer)
    assert table.log == [(1, "look 1 2", "reply")]
    assert [each.text for each in table.game.messages.all()] == posted


def test_words_that_were_left_out_can_still_be_posted(table, post, turn):
    post.reply(turn, "I'll peek at 1 and 2. Bo, I saw that!")
    post.reply(post.one("ann", "confirm"), "yes")
    receipt = post.one("ann", "receipt")
    post.reply(receipt, "ugh. post it anyway")
    post.reply(post.one("ann", "confirm"), "yes")
    assert table.game.messages.get().text == "Bo, I saw that!"
    post.new()
    post.reply(receipt, "post it anyway")
    assert "We hold no words" in post.one("ann").body and table.game.messages.count() == 1


@pytest.mark.parametrize(
    ("text", "has_chosen", "language"),
    [
        ("공격할게요", False, "ko"),
        ("공격할게요", True, "en"),
        ("maroon 민수", False, "en"),
        ("민수", False, "en"),
    ],
)
def test_whoever_writes_in_korean_and_has_not_chosen_is_answered_in_it(
    table, post, turn, text, has_chosen, language
):
    Player.objects.update(has_chosen_language=has_chosen)
    Tenure.objects.filter(pk=table.tenure(2).pk).update(name="민수")
    post.reply(turn, text)
    assert table.player(1).language == language
    assert f'lang="{language}"' in html_of(post.one("ann"))


def test_a_receipt_that_asks_again_is_a_turn(table, post, turn):
    post.reply(turn, "attack")
    post.reply(post.one("ann", "turn"), "vote cannon")
    assert table.log[-1][1] == f"vote {CANNON}"
    assert "we took the first" in post.one("ann", "receipt").body


def test_a_card_is_numbered_as_that_mail_listed_it(table, post, turn):
    post.reply(turn, "attack")
    post.reply(post.one("ann"), "vote ２")
    assert table.log[-1][1] == "vote cannon-french-wheel"


def test_receipts_can_be_turned_off(table, post, turn):
    post.reply(turn, "receipts off")
    post.reply(post.one("ann"), "look 1 2")
    assert len(table.log) == 1 and post.new("ann") == []


@pytest.mark.parametrize("program", PROGRAMS)
def test_an_empty_reply_plays_nothing_and_a_typed_example_plays(table, post, turn, program):
    post.reply(turn, "", program=program)
    receipt = post.one("ann")
    assert table.log == [] and table.tenure(1).player.takes_mail
    post.reply(receipt, "look 1 2", program=program)
    if program == "unknown-header":  # A line that we cannot account for, above the yes too.
        post.reply(post.one("ann", "confirm"), "yes", program=program)
    assert table.log == [(1, "look 1 2", "reply")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("don't attack", "no move or command"),
        ("attack\nlook 1 2", "Look at slots 1 and 2"),
        ("look at 1", "not one whole move"),
        ("mutiny", "Only a first mate"),
    ],
)
def test_doubt_plays_nothing_and_gets_the_cause_and_the_choices(table, post, turn, text, cause):
    post.reply(turn, text)
    answer = post.one("ann")
    assert table.log == [] and cause in answer.body
    assert kind_of(answer) == "confirm" or "* Attack\n" in answer.body


@pytest.mark.parametrize(
    ("text", "said", "has_buttons"),
    [("how does an attack work?", "whole crew", False), ("what can I do?", "Your place", True)],
)
def test_a_question_plays_nothing_and_gets_its_answer(table, post, turn, text, said, has_buttons):
    post.reply(turn, text)
    answer = post.one("ann", "receipt")
    assert table.log == [] and said in answer.body
    assert ("* Attack\n" in answer.body) == has_buttons


def test_an_old_mail_never_answers_a_newer_decision(table, post, turn):
    for seat in range(1, 6):
        table.play(seat, "look 1 2")
    post.new()
    post.reply(turn, "attack")
    body = post.one("ann", "receipt").body
    assert len(table.log) == 5 and "no longer open" in body and "Your turn" in body


def test_the_same_mail_twice_acts_once(table, post, turn):
    raw = raw_reply(turn, "look 1 2\nsay Ahoy!")
    for via in ("imap", "webhook"):
        intake.receive_raw(raw, via)
    assert (len(table.log), table.game.messages.count(), len(post.new("ann"))) == (1, 1, 1)
    assert Received.objects.get().text == ""


def test_an_alias_works_but_is_never_written_to(table, post, turn):
    post.reply(turn, "receipts off\nlook 1 2", From="ann@work.example")
    mails = {mail.to[0]: mail for mail in post.new()}
    assert len(table.log) == 1 and "ann@work.example" not in mails
    assert "ann@work.example" in mails["ann@example.org"].body


def test_a_stranger_gets_no_answer(table, post, turn):
    assert not post.reply(turn, "attack", To=f"play+{'a' * 26}@example.org", From="x@example.net")
    assert (post.new(), table.log) == ([], [])


@pytest.mark.parametrize(
    ("headers", "moves"), [({"Cc": "bo@example.org"}, 1), ({"From": "bo@example.org"}, 0)]
)
def test_a_mail_that_others_have_seen_changes_the_locks(table, post, turn, headers, moves):
    token = table.token(1)
    post.reply(turn, "look 1 2", **headers)
    assert len(table.log) == moves and links.seat(token) is None
    assert f"/play/{table.token(1)}/" in post.one("ann").body


def test_the_token_can_travel_in_the_subject(table, post, settings):
    settings.TORTUGA_TOKEN_IN_SUBJECT = True
    table.lay()
    mail = post.one("ann")
    assert mail.reply_to == ["play@example.org"]
    post.reply(mail, "attack")
    assert len(table.log) == 1


def test_a_reply_that_came_in_time_counts_though_it_is_read_late(table, clock, turn, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(intake, "_handle", lambda rows: ())
        intake.receive_raw(raw_reply(turn, "attack"), "pipe")
    clock.jump(DAY * 2)
    sweep.sweep()
    assert table.log == [(1, "attack", "reply")]


def test_too_large_a_reply_is_refused_with_the_limit(table, post, turn):
    intake.receive_raw(raw_reply(turn, "attack") + b"x" * message.MAX_BYTES, "pipe")
    assert table.log == [] and "over 30 MB" in post.one("ann").body


def test_an_out_of_office_reply_is_no_move_and_gets_no_answer(table, post, turn):
    post.reply(turn, "attack", **{"Auto-Submitted": "auto-replied"})
    assert (table.log, post.new()) == ([], [])


def test_a_hard_bounce_stops_mail_and_tells_the_host(table, post):
    sent = post.one("bo")
    bounce = EmailMessage()
    bounce["From"], bounce["To"] = "MAILER-DAEMON@example.org", "play@example.org"
    bounce["Subject"] = "Undelivered Mail Returned to Sender"
    bounce.set_content("<bo@example.org>: 550 5.1.1 User unknown")
    bounce.add_attachment(sent.message().as_bytes(), "text", "rfc822-headers")
    intake.receive_raw(bounce.as_bytes(), "pipe")
    assert table.player(2).bounced_at and "Bo" in post.one().subject


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("help", "timezone Asia/Seoul — "),
        ("status", "Your vote cards: "),
        ("log", "- The game began, with"),
        ("talk", "Nobody has said anything yet"),
        ("rules", "Stormy Seas ★: "),
        ("orders", "How to give orders"),
        ("timezone asia/seoul", "now Asia/Seoul"),
        ("timezone Mars", "no time zone"),
        ("language ko", "한국어"),
        ("hours 9am-1am", "09:00 to 01:00"),
        ("hours 9-12", "at least 8"),
        ("away until 12 Jan", "until Tuesday, 12 January 2027"),
        ("부재 1월 12일까지", "2027년 1월 12일"),
        ("away until 3/4", "Name the day"),
        ("stop", "does not stop your games"),
        ("leave", "a bot has your seat"),
    ],
)
def test_commands(post, turn, text, said):
    post.reply(turn, text)
    mail = post.one("ann")
    assert kind_of(mail) == "receipt" and said in mail.body


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        (
            "Queue mutiny, then vote skull, else look at 1 and 3",
            "queue mutiny then vote skull else look 1 3",
        ),
        ("queue force Di 1 2 unless spoken to", "queue force 4 1 2 unless spoken to"),
        ("예약 반란 아니면 1 2 보기", "queue mutiny else look 1 2"),
        ("Always vote cannon, else torch.", "always vote cannon torch"),
        ("항상 해골 투표", "always vote skull"),
        ("always reveal pistol, unknown, Black Spot", "always reveal pistol unseen black-spot"),
        ("always use the fountain", "always fountain"),
        ("atlantis before Di", "atlantis before 4"),
        ("atlantis before me", "atlantis before 2"),
        ("아틀란티스 예약 Di", "atlantis before 4"),
        ("예약 반란 말 걸면 취소", "queue mutiny unless spoken to"),
        ("항상 대포 횃불 투표", "always vote cannon torch"),
        ("항상 영국 싣기", "always stow british"),
        ("항상 안전한 카드 공개", "always reveal safest"),
        ("항상 수락", "always accept"),
    ],
)
def test_orders_by_reply(table, post, typed, order):
    table.lay(holds={2: "atlantis"})
    post.reply(post.one("bo"), typed)
    assert [str(each) for each in orders_of(table.tenure(2)).values()] == [order]
    post.reply(post.one("bo", "receipt"), "cancel all")
    assert not orders_of(table.tenure(2))


def test_follow_ups_by_reply_and_the_order_that_a_receipt_offers(table, post, turn):
    post.reply(turn, "attack then vote cannon then stow british")
    receipt = post.one("ann", "receipt")
    assert table.log[-1] == (1, f"vote {CANNON}", "order")
    (offered,) = re.findall(r"^  \* (.*?) \(", receipt.body, re.M)
    post.reply(receipt, offered)
    assert "always vote cannon" in given(table, 1)


@pytest.mark.parametrize(
    "text",
    [
        "say Captain, I am with you all the way, and I will never vote against you\nvote 1",
        "say trust me\nmy vote is skull",
        "say trust me\nI vote skul",
        "say 믿어주세요\n해골 투표할께요",
    ],
)
def test_what_may_be_a_vote_is_never_published_as_talk(table, post, turn, text):
    post.reply(turn, "attack")
    post.reply(post.one("ann"), text)
    assert not table.game.messages.exists()
    assert len(table.log) == 1 and post.one("ann")


@pytest.mark.parametrize(
    "text",
    ["Is this a good move?\n\nattack", "이렇게 하면 되나요?\n공격", "leave\n\nWhat does that do?"],
)
def test_a_question_beside_a_move_plays_nothing(table, post, turn, text):
    post.reply(turn, text)
    assert table.log == [] and post.one("ann", "confirm")


def test_a_name_that_opens_a_letter_shoots_nobody(table, post):
    reach(table, "shoot")
    mail = post.one("ann")
    post.reply(mail, "Cy,\n\nI'm travelling and will answer tonight.")
    assert table.awaited == [(1, "shoot")]
    post.reply(mail, "Hi all, how are you?\n\nshoot Cy\n\nThanks,\nAnn")
    assert table.log[-1][1] == "shoot 3"


def test_a_signature_gives_no_commands(table, post, turn):
    post.reply(turn, "status\n\nThanks,\nAnn\nHours: 9am-5pm\nTime zone: EST\nAway until Monday")
    ann = table.player(1)
    assert (ann.wakes_at.hour, ann.time_zone, table.tenure(1).away_until) == (8, "", None)


def test_a_game_is_paused_and_resumed_by_reply(table, post, turn, clock):
    post.reply(turn, "Pause the game, please")
    notice = post.last("bo")
    assert table.game.status == "paused" and "Resume the game: http" in notice.body
    assert "* Attack" in turn.body and "* Attack" not in post.last("ann").body
    post.reply(notice, "resume game")
    assert "Only the host" in post.one("bo", "receipt").body
    clock.advance(days=3)
    post.reply(notice, "resume game")
    assert table.game.status == "playing" and post.one("ann", "turn")
    post.reply(notice, "pause game")
    assert table.game.status == "playing" and "Only the host" in post.one("bo", "receipt").body


def test_follow_ups_may_have_lines_of_their_own(table, post, turn):
    post.reply(turn, "attack\nthen vote cannon\nthen stow british")
    assert str(orders_of(table.tenure(1))["then"]) == "then vote cannon then stow british"


def test_a_mail_that_others_have_seen_cannot_stop_its_owners_mail(table, post, turn, client):
    post.reply(turn, "look 1 2", Cc="bo@example.org")
    client.post(turn.extra_headers["List-Unsubscribe"].split(">")[0][1:])
    assert table.player(1).takes_mail


@pytest.mark.logs_errors
def test_a_reply_that_breaks_its_game_is_tried_twice_and_no_more(table, post, turn, monkeypatch):
    monkeypatch.setattr(intake.handle, "handle", lambda row: 1 / 0)
    post.reply(turn, "attack")
    for _ in range(2):
        assert table.game.set_aside_at
        faults.bring_back(table.pk)
        sweep.sweep()
    assert not table.game.set_aside_at and Received.objects.get().outcome == "failed"
    assert "nothing was done" in post.one("ann").body


@pytest.mark.logs_errors
def test_a_reply_that_fails_outside_a_game_leaves_no_text(post, moderator, monkeypatch):
    outbox.tell(topics.GamesStuck("/admin/", 1, "x"))
    monkeypatch.setattr(intake.handle, "handle", lambda row: 1 / 0)
    post.reply(post.one("mo"), "private words")
    assert list(Received.objects.values_list("outcome", "text")) == [("failed", "")]
