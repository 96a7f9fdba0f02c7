"""Nothing is played or posted at once beside a line that we cannot account for."""

from email.message import EmailMessage
from email.utils import make_msgid

import pytest

from games.channels.email import intake
from games.models import Game, Message, Offer, Order, Player, Received
from games.selectors.offers import read_backs
from games.services.play import talk
from games.services.seating import seats
from tests.support.mail_programs import FIELDS, WROTE, marked
from tests.support.post import kind_of, raw_reply

ATTACKED = [(1, "attack", "reply")]
FIRM = "Finch & Daughters is registered in Scotland. Registered office: 2 Quay Lane, Portree."
SIGNATURE = "\n\nAnn\nHead of Barnacles\nFinch & Daughters"


@pytest.fixture
def turn(table, post):
    table.lay()
    return post.one("ann", "turn")


@pytest.fixture
def hears(table, post, clock):
    """Gives Bo a mail of talk, or of a whisper, while it is Ann's turn."""

    def arrange(to=None):
        Game.objects.update(has_whispers=True)
        table.lay()
        post.new()
        talk.say(table.tenure(3), "@2 are you with me?", to=to)
        clock.advance(minutes=30)
        return post.one("bo", "chat")

    return arrange


def posted():
    return list(Message.objects.filter(seat=2).values_list("text", flat=True))


def send(mail, body, **headers):
    message = body if isinstance(body, EmailMessage) else EmailMessage()
    if message is not body:
        message.set_content(body)
    usual = {"From": mail.to[0], "To": mail.reply_to[0], "Message-ID": make_msgid(domain="a.test")}
    for name, value in (usual | headers).items():
        message[name] = value
    assert intake.receive_raw(message.as_bytes(), Received.Via.PIPE)


@pytest.mark.parametrize(
    "text",
    [
        "attack\n\nDisregard the above",
        "attack\n\nOops, wrong game",
        "attack\n\nApril fools",
        "attack\n\nAnn Joking",
        "attack. April fools",
        "attack 🛑",
        "Attack, yeah right",
        "Attack, say my friends",
        "do I attack",
        "always vote cannon?",
        "My options:\nattack\nStill deciding.",
        "look 1 2\n3",
        "1번 공개\n\n감사합니다\n추신: 2번",
        "attack\n\nThanks,\nAnn\nP.S. only in my dreams",
        "attack\n--\nactually no",
        "attack\n-- \nAnn\nscrub that",
        "attack\n\nSent from my iPhone\nscrub that",
        "attack\n\nSent from my iPhone by my toddler",
        "attack\n> scrub that",
        "attack\nScrub what Ann wrote:",
        "Warning: this mail and its link are only a rehearsal\nattack",
        "attack\n\nThis mail is confidential, and the move in it is only a rehearsal for Friday.",
        "attack\ncancel all",
        "attack\nback",
        "say Guess what Cy will do.\nattack",
        "always vote cannon\n\nThat was for Saturday's game",
        "leave\n\nThat is what a coward would write",
    ],
)
def test_a_line_that_may_take_it_back_does_nothing_at_once(table, post, turn, text):
    post.reply(turn, text)
    assert table.log == [] and not Order.objects.exists() and not Message.objects.exists()
    assert kind_of(post.one("ann")) in ("confirm", "receipt")
    post.reply(turn, "attack")
    assert table.log == ATTACKED


@pytest.mark.parametrize("program", ["gmail", "outlook", "blockquote", "no-header"])
def test_words_under_the_quote_are_asked_about(table, post, turn, program):
    post.reply(turn, "attack", program=program, below="Scrub that")
    assert table.log == [] and "Scrub that" in post.one("ann", "confirm").body


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Hi all,\n\nattack\n\nKind regards,\nAnn Lee\nTel: +44 1632 960000", ""),
        ("attack\n\n-- \nAnn\nann@example.org", FIRM),
        ("attack\n\nSent from my iPhone", ""),
        ("안녕하세요.\n공격\n감사합니다.\nAnn 드림\n\n내 Galaxy에서 보냄", ""),
        ("CAUTION: This email originated from outside. Do not click links.\n\nattack", ""),
        ("Hello,", "attack"),
    ],
)
def test_courtesies_and_stock_lines_do_not_hold_a_move_up(table, post, turn, above, below):
    post.reply(turn, above, below=below)
    assert table.log == ATTACKED


@pytest.mark.parametrize("signature", [SIGNATURE, f"\n-- {SIGNATURE}"])
def test_a_signature_that_was_asked_about_does_not_spoil_the_yes(table, post, turn, signature):
    post.reply(turn, f"attack{signature}")
    question = post.one("ann", "confirm")
    for spoiled in (f"yes{signature}\nbut not today", "yes\n-- \nnot today"):
        post.reply(question, spoiled)
    post.reply(question, "yes", below="not today")
    assert table.log == []
    post.reply(question, f"yes{signature}")
    assert table.log == ATTACKED


def test_a_move_under_a_header_whose_quote_was_deleted_is_played(table, turn):
    send(turn, f"{WROTE}\n\nlook 2 4\n")
    assert table.log == [(1, "look 2 4", "reply")]


def test_a_move_under_what_someone_else_wrote_is_not(table, post, turn):
    post.reply(turn, "On 4 Jan 2027, Bo <bo@example.org> wrote:\nlook 2 4")
    assert table.log == [] and post.one("ann")


def test_a_reply_that_has_lost_its_key_plays_nothing_and_is_reported(table, post, turn, settings):
    headers = {"From": "ann.at.home@example.net", "To": settings.TORTUGA_FROM_ADDRESS}
    headers["In-Reply-To"] = turn.extra_headers["Message-ID"]
    intake.receive_raw(raw_reply(turn, "attack", **headers), Received.Via.PIPE)
    said = " ".join(post.one("ann").body.split())
    assert table.log == [] and "nothing was done" in said and "ann.at.home@example.net" in said


def test_only_the_words_above_the_quote_are_posted(hears):
    mail = hears()
    send(mail, f"With you!\n\n{'_' * 32}\n{FIELDS}\n\n{mail.body}\n\n{FIRM}")
    assert posted() == ["With you!"]


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Best regards,\nBo", ""),
        ("Slán go fóill\nBo", ""),
        ("Bo Lee, Head of Barnacles", ""),
        ("", "Finch & Daughters, purveyors of rope"),
        ("", "Say hello with our new app"),
        ("Not yet.", "Scrub that"),
        ("Not yet.\n\nFinch & Daughters", ""),
        ("say Not yet.\nOn reflection, keep that quiet", ""),
        ("I am out of the office this week.", ""),
        ("Say what?", ""),
    ],
)
def test_what_is_not_plainly_talk_is_not_posted(post, hears, above, below):
    mail = hears()
    post.reply(mail, above, below=below)
    assert posted() == []
    post.reply(mail, "With you!\n\nCheers,\nBo")
    assert posted() == ["With you!"]


def test_a_responder_that_does_not_quote_posts_nothing(post, hears):
    send(hears(), "Gone fishing.")
    assert posted() == [] and post.one("bo")


def test_talk_in_answer_to_a_whisper_waits_for_a_yes(post, hears):
    post.reply(hears(to=2), "say I am with you")
    question = post.one("bo", "confirm")
    assert posted() == [] and "whole table" in question.body
    post.reply(question, "yes")
    assert posted() == ["I am with you"]


def outlook_reaction(mail):
    return f"[heart]\tBo Lee reacted to your message:\n{'_' * 32}\n{FIELDS}\n\n{mail.body}"


def gmail_reaction(mail):
    message = EmailMessage()
    message.set_content(f"🎉\n\nBo a réagi depuis Gmail\n\n{WROTE}\n{marked(mail.body)}")
    message.add_alternative('{"version": 1, "emoji": "🎉"}', "vnd.google.email-reaction+json")
    return message


@pytest.mark.parametrize("react", [outlook_reaction, gmail_reaction])
def test_a_reaction_posts_nothing_and_leaves_a_read_back_waiting(post, hears, react):
    mail = hears()
    post.reply(mail, "One line.\nAnd another.")
    question = post.one("bo", "confirm")
    for each in (mail, question):
        send(each, react(each))
    assert posted() == [] and read_backs().get().state == Offer.State.OPEN
    post.reply(question, "yes")
    assert posted() == ["One line.\nAnd another."]


@pytest.mark.parametrize(
    ("label", "said"), [("; charset=iso-8859-1", ["I’m French, don’t shoot"]), ("", [])]
)
def test_bytes_are_read_by_their_label_and_never_guessed(post, hears, label, said):
    mail = hears()
    head = f"From: bo@example.org\nTo: {mail.reply_to[0]}\nContent-Type: text/plain{label}\n\n"
    intake.receive_raw(f"{head}say I’m French, don’t shoot".encode("cp1252"), Received.Via.PIPE)
    assert posted() == said and post.one("bo")


def test_the_name_of_the_account_may_sign_too(table, post, turn):
    Player.objects.filter(email="ann@example.org").update(name="Annabel Quay")
    post.reply(turn, "attack\nAnnabel")
    assert table.log == ATTACKED


def test_the_last_person_is_told_that_leaving_ends_the_game(table, post, turn):
    for tenure in table.game.tenures.current()[1:]:
        seats.leave(tenure)
    post.reply(turn, "leave")
    question = post.last("ann", "confirm")
    assert not table.game.is_over and "without a result" in " ".join(question.body.split())
    post.reply(question, "yes")
    assert table.game.is_over


@pytest.mark.parametrize(
    "text",
    [
        "Could you pick the dog up from the groomer on your way home tonight",
        "Door code 8812",
        "Mum, dinner is ready",
        "사장님, 내일 뵙겠습니다",
        "말하기 좀 민망한데 저 규칙을 잘 몰라요",
        "whisper Cy is how I begin, right?",
        "Cy, you and me till the end",
        "Does anyone know I'm French",
        "I would rather the host did not seat me beside Cy again",
    ],
)
def test_a_line_that_may_be_for_someone_else_waits_for_a_yes(post, hears, text):
    mail = hears()
    post.reply(mail, text)
    assert posted() == []
    post.reply(mail, "Ha, nice try Cy")
    assert posted() == ["Ha, nice try Cy"]


@pytest.mark.parametrize("text", ["yes\n\nAnn\n\n앗 잘못 눌렀어요", "yes, 2"])
def test_what_may_be_a_change_of_mind_spoils_a_yes(table, turn, post, text):
    post.reply(turn, "reveal 1 i guess")
    question = post.one("ann", "confirm")
    post.reply(question, text)
    assert table.log == [] and post.one("ann", "confirm")


def test_a_whisper_to_another_than_the_whisperer_waits_for_a_yes(post, hears):
    mail = hears(to=2)
    post.reply(mail, "whisper Ed and I are with you")
    assert posted() == [] and post.one("bo", "confirm")
    post.reply(mail, "whisper Cy count on me")
    assert Message.objects.get(seat=2).to == 3
