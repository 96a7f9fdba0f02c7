"""What a bot chooses to do or say is the engine's affair, so most of these dictate it."""

from collections import Counter
from datetime import date

import pytest
from django.test import Client

import engine
from engine.bots import Claim
from engine.events import Saw, TurnBegan
from games.common.errors import NotOpen, Refusal
from games.models import Game, Message, Move, Outbox
from games.selectors import knowledge, story
from games.services.accounts import preferences
from games.services.play import bots, notebooks, orders, presence, talk
from games.services.play.submit import submit
from games.services.seating import starting
from tests.support.pages import markup, seated, words
from tests.support.tables import Table

BOT = Move.Via.BOT
NOTHING = "I have seen none of the cards in the row."


@pytest.fixture
def table(db, clock, post):
    """Kraken, in seat 5, captains Ann and Bo. It is Cy's turn, and Parrot is in seat 4."""
    table = Table(people=3, bots=2, level="everything", has_whispers=True)
    table.lay(roger=[5, 1, 2], dutchman=[3, 4], turn=3)
    post.new()
    return table


@pytest.fixture
def chatty(monkeypatch):
    """Bots remark whenever they may. Gives the view and history that each was shown."""
    shown = []

    def remark(view, history, rng):
        shown.append((view, history))
        return "vote cannon"

    monkeypatch.setattr(engine.bots, "remark", remark)
    return shown


def krakens_turn(table):
    return table.lay(roger=[5, 1, 2], dutchman=[3, 4], turn=5)


def bots_said():
    return list(Message.objects.filter(tenure__is_bot=True).values_list("seat", "claim"))


def api(table, seat):
    return Client(headers={"Authorization": f"Bearer {table.token(seat)}"})


def test_the_mail_for_a_bots_vote_carries_its_call_in_each_language(table, post, chatty):
    preferences.set_language(table.player(2), "ko")
    krakens_turn(table).play(5, "attack", BOT)
    assert chatty[0][0].vote.seat == 5
    assert "Kraken: Vote cannon!" in post.last("ann").body
    assert "Kraken: 대포" in post.last("bo").body
    assert "Vote cannon!" in words(seated(table, 3).get(table.tenure(3).get_absolute_url()))
    assert len(chatty) == 1  # Its vote, which the sweep has played, is no action.


def test_a_remark_comes_before_the_next_players_queued_turn(table, chatty):
    orders.give(krakens_turn(table).tenure(1), "queue look 3 4")
    table.play(5, "look 1 2", BOT)
    assert table.log[-1] == (1, "look 3 4", "order")
    assert [type(each) for each in chatty[0][1][-2:]] == [Saw, TurnBegan]
    assert Message.objects.get().version == table.game.version - 1


def test_bots_and_stand_ins_choose_from_what_was_claimed(table, monkeypatch, chatty):
    heard = {}

    def choose(view, moves, history, rng, level):
        heard[view.seat] = [each for each in history if isinstance(each, Claim)]
        return engine.parse_move("look 1 2")

    monkeypatch.setattr(engine.bots, "choose", choose)
    talk.say(table.tenure(1), "I'm British")
    presence.go_away(table.tenure(3), date(2027, 1, 8), stop_clock=False)
    bots.play_due()
    said = [Claim(1, "i-am british")]
    assert heard == {3: said, 4: said, 5: [*said, Claim(4, "vote cannon")]}
    talk.say(table.tenure(1), "Cy, what did you see?")
    assert list(Message.objects.values_list("seat", flat=True)) == [1, 4, 5, 1]


def test_a_turn_of_two_actions_has_one_remark_even_if_a_move_is_sent_twice(db, clock, chatty):
    table = Table(people=1, bots=1).lay(roger=[1], dutchman=[2], turn=2, actions_left=2)
    for turn in (1, 2):
        asked = table.decision.number
        table.play(2, "look 1 2", BOT)
        with pytest.raises(NotOpen):
            submit(table.tenure(2), "look 1 2", asked, BOT)
        table.play(2, "look 3 4", BOT)
        assert len(bots_said()) == turn
        table.play(1, "look 1 2")
        table.play(1, "look 3 4")


@pytest.mark.logs_errors
@pytest.mark.parametrize("speech", [lambda *_: 1 / 0, lambda *_: "no such claim"])
def test_a_failure_to_speak_costs_neither_the_move_nor_the_question(table, monkeypatch, speech):
    monkeypatch.setattr(engine.bots, "remark", speech)
    monkeypatch.setattr(engine.bots, "answer", speech)
    krakens_turn(table).play(5, "look 1 2", BOT)
    question = talk.say(table.tenure(1), "Kraken, what did you see?")
    assert table.log == [(5, "look 1 2", "bot")] and not table.game.set_aside_at
    assert list(Message.objects.all()) == [question]


@pytest.mark.parametrize("is_test", [True, False])
def test_only_a_test_game_repeats_its_dice(db, clock, monkeypatch, is_test):
    rolls = []
    monkeypatch.setattr(engine.bots, "remark", lambda _v, _h, rng: rolls.append(rng.random()))
    for _ in range(2):
        table = krakens_turn(Table(people=3, bots=2))
        Game.objects.update(is_test=is_test)
        table.play(5, "look 1 2", BOT)
    assert (rolls[0] == rolls[1]) == is_test


def test_a_practice_games_bots_have_no_hourly_limit(db, clock, chatty):
    guest = starting.practice()
    table = Table.__new__(Table)
    table.pk = guest.game_id
    kraken = table.tenure(3)
    old = Message(game=guest.game, tenure=kraken, seat=3, claim="trust 1")
    for _ in range(talk.MESSAGES_PER_HOUR):
        old.pk = None
        old.save()
    table.lay(turn=3).play(3, "look 1 2", BOT)
    talk.say(guest, "Parrot what did you see")
    assert bots_said()[-2:] == [(3, "vote cannon"), (2, "saw nothing")]


def test_a_bots_words_owe_nothing_and_lapse_no_order(table, monkeypatch):
    def owed_after_a_look(code):
        monkeypatch.setattr(engine.bots, "remark", lambda *_: code)
        krakens_turn(table)
        Outbox.objects.all().delete()
        table.play(5, "look 1 2", BOT)
        return Counter(Outbox.objects.values_list("topic", "tenure", "channel"))

    orders.give(table.tenure(2), "queue look 3 4 unless spoken to")
    assert owed_after_a_look(None) == owed_after_a_look("suspect 2")
    assert bots_said() == [(5, "suspect 2")] and Message.objects.get().mentions == []
    assert table.tenure(2).orders.exists()


def test_an_answer_brings_no_mail_or_gazette_but_goes_with_the_next(table, clock, post):
    preferences.set_gazette(table.player(1), True)
    talk.say(table.tenure(1), "Kraken, what did you see?")
    assert story.seats_with_news(table.player(2)) and not story.seats_with_news(table.player(1))
    notebooks.mute(table.tenure(3), table.tenure(1).pk)  # Cy is left with the answer alone.
    clock.advance(hours=4)
    mail = post.one()
    assert mail.to == ["bo@example.org"] and f"Kraken: {NOTHING}" in mail.body
    assert "Talk from Ann" in mail.subject and "Kraken" not in mail.subject
    clock.advance(hours=18)
    assert post.new("ann") == []
    krakens_turn(table).play(5, "attack")
    assert f"Kraken: {NOTHING}" in post.last("ann").body


def test_a_question_is_answered_by_page_api_and_reply(table, post):
    url = table.tenure(1).get_absolute_url()
    page = seated(table, 1).post(url + "say/", {"text": "크라켄 뭐 봤어?"}, follow=True)
    assert NOTHING in words(page)

    body = {"text": "@kraken which side are you on"}
    asked = api(table, 2).post("/api/v1/seat/chat", body, "application/json").json()
    assert asked["text"] == body["text"]
    (told,) = api(table, 2).get("/api/v1/seat/chat", {"after": asked["id"]}).json()
    assert told["name"] == "Kraken" and told["claims"][0].startswith("i-am ")

    post.reply(post.last("cy"), "say Parrot, what's in slot 2?")
    assert f"Parrot: {NOTHING}" in post.last("cy").body


def test_an_answer_comes_even_in_the_hour_when_talk_gets_no_receipt(table, post):
    mail = post.last("cy")
    for text, receipts in (("Ahoy", 1), ("Ahoy again", 0)):
        post.reply(mail, f"say {text}")
        assert len(post.new("cy")) == receipts
    post.reply(mail, "say Parrot, what's in slot 2?")
    assert f"Parrot: {NOTHING}" in post.one("cy", "receipt").body


@pytest.mark.parametrize(
    "text",
    ["Kraken what did you see?", "@kraken which side are you on", "are you british kraken?",
     "Kraken, what's in slot 2?", "크라켄 뭐 봤어?", "Kraken 어느 편이야?"],
)  # fmt: skip
def test_a_reply_that_only_asks_a_bot_needs_no_command(table, post, text):
    post.reply(post.last("cy"), text)
    if not bots_said():
        post.reply(post.last("cy", "confirm"), "yes")
    assert [seat for seat, _code in bots_said()] == [5] and table.log == []


def test_asking_again_gets_one_line_until_someone_moves(table):
    krakens_turn(table).play(5, "look 1 2")
    for seat in (1, 2):
        talk.say(table.tenure(seat), "Kraken, what did you see?")
    first, second, again = bots_said()
    assert again == (5, "as before")
    table.play(1, "look 1 2")
    talk.say(table.tenure(3), "Kraken, what did you see?")
    assert bots_said()[3:] == [first, second]


def test_a_bot_with_nothing_to_claim_still_answers_and_claims_nothing(table):
    for text in ("Kraken, who do you trust?", "크라켄 오늘 기분 어때?", "well @Parrot sing to us"):
        talk.say(table.tenure(1), text)
    talk.say(table.tenure(1), "I think Kraken is up to something")
    assert bots_said() == [(5, "undecided"), (5, "ask me"), (4, "ask me")]
    ann = seated(table, 1)
    page = words(ann.get(ann.here + "talk/"))
    assert "not made up my mind" in page and "Ask me what I saw" in page
    assert not any(isinstance(each, Claim) for each in knowledge.history_with_claims(table.game, 1))
    assert not any(each["claims"] for each in api(table, 1).get("/api/v1/seat/chat").json())
    with pytest.raises(Refusal):
        talk.say(table.tenure(1), claim="ask me")


def test_a_bot_answers_with_what_it_has_just_remarked(table, monkeypatch):
    monkeypatch.setattr(engine.bots, "remark", lambda *_: "slot 1 pistol")
    krakens_turn(table).play(5, "look 1 2", BOT)
    talk.say(table.tenure(1), "Kraken, what did you see?")
    remark, first, second = (code for _seat, code in bots_said())
    assert first == remark and second.startswith("slot 2 ")


def test_a_whisper_to_a_bot_is_refused_with_the_way_to_ask(table):
    with pytest.raises(Refusal, match=r"Kraken is a bot.*ask it by name"):
        talk.say(table.tenure(1), "what did you see?", to=5)
    whisper = talk.say(table.tenure(1), "Kraken, what did you see?", to=2)
    assert list(Message.objects.all()) == [whisper]


def test_the_page_offers_no_whisper_to_a_bot(table):
    ann = seated(table, 1)
    page = markup(ann.get(ann.here + "talk/"))
    assert '?with=2"' in page and "Kraken" in page and '?with=5"' not in page


def test_the_unmasking_judges_bots_by_the_move_though_the_clock_stands_still(db, clock):
    table = Table(people=1, bots=1)
    talk.say(table.tenure(1), "Parrot, what did you see?")
    talk.say(table.tenure(1), "Parrot, how are you?")
    table.play_until("action")
    while table.decision.seat != 1:
        table.play(2, "look 1 2")
    table.play(1, "look 1 2")
    talk.say(table.tenure(1), claim="saw nothing")
    assert knowledge.view(table.game, 1).row[0].card
    table.play_until()
    talk.say(table.tenure(1), "Parrot, which side are you on?")
    assert bots_said()[-1] == (2, f"i-am {table.view(2).loyalty}")
    claims = api(table, 1).get("/api/v1/seat/unmasking").json()["claims"]
    assert [(each["name"], each["verdict"]) for each in claims] == [
        ("Ann", "lie"),
        ("Parrot", "true"),
    ]
    assert claims[1]["text"] == "Parrot had seen none of them."
