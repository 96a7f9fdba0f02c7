"""Pages and mails say what is so: of practice, absences, orders and the past."""

import re
from datetime import date

import pytest

import engine
from engine import events as e
from games.common.addresses import Addressee
from games.models import Game
from games.presenters.html.memory import card_counts
from games.presenters.text.events import sentence
from games.presenters.text.orders import still_asked
from games.selectors import knowledge
from games.selectors.claims import changed_since
from games.selectors.log import ONLOOKER, Step
from games.services.locks import locked
from games.services.play import decisions, talk
from games.services.seating import seats
from tests.support.decisions import reach
from tests.support.pages import markup, part, plain, seated, words
from tests.support.substitutes import give_to, leave_to
from tests.support.tables import Table


def end(game):
    with locked(game.pk) as held:
        decisions.end_game(held)


@pytest.fixture
def practice(db, client):
    return client.post("/practice/").url


def test_tips_come_before_the_question_that_marks_them_as_read(client, practice):
    page = markup(client.get(practice))
    assert page.index("This pawn is you") < page.index('id="decision"')
    assert "#decision" not in page


def test_the_news_of_a_practice_game_calls_its_guest_you(client, practice):
    news = part(client.get(practice), "story")
    assert re.search("The game began, with .*you", news) and "Guest" not in news


def test_the_front_page_leads_back_to_a_practice_rematch(client, practice):
    end(Game.objects.get())
    sequel = client.post(practice + "rematch/").url
    assert sequel != practice and f'href="{sequel}"' in markup(client.get("/"))


@pytest.mark.parametrize("people", [1, 2])
def test_a_bot_is_said_to_stand_in_only_if_it_does(db, clock, people):
    table = Table(people=people, bots=2)
    ann = seated(table, 1)
    before = words(ann.get(ann.here + "more/"))
    after = words(ann.post(ann.here + "away/", {"back_on": date(2027, 1, 9)}, follow=True))
    plays_on = table.game.status == "playing"
    assert plays_on == (people == 2) and "You are away until" in after
    assert ("A bot stands in" in before) == plays_on != ("the game sleeps" in before)
    assert ("bot is standing in" in after) == ("a bot stands in" in after) == plays_on


def test_a_receipt_says_that_the_game_sleeps(clock, post):
    table = Table(people=1, bots=2).play_until("action")
    post.reply(post.last("ann"), "away until 2027-01-09")
    body = post.last("ann").body
    assert table.game.status == "asleep"
    assert "the game sleeps until" in body and "stands in" not in body


def test_an_order_says_that_the_open_question_still_needs_an_answer(table, post):
    seat = table.decision.seat
    client = seated(table, seat)
    for order, is_asked in (("always vote skull", False), ("always stow french", True)):
        page = words(client.post(client.here + "orders/", {"order": order}, follow=True))
        assert "Your order is in" in page and (still_asked() in page) == is_asked
    name = table.tenure(seat).name.lower()
    post.reply(post.last(name), "always stow british")
    assert still_asked() in " ".join(post.last(name).body.split())
    assert (seat, "stow") in table.awaited


def test_the_open_replay_names_each_secrets_owner(table, client):
    end(table.game)
    replay = table.game.get_absolute_url() + "replay/"
    page = words(client.get(replay))
    assert "Ann began as" in page and "Ed began as" in page and "You are" not in page
    assert "You are" in words(client.get(replay + "?seat=2"))


def test_no_secret_speaks_to_an_onlooker():
    names, card = {1: "Ann", 2: "Bo"}, engine.new_game(2, 1).hands[1][0]
    facts = {"seat": 1, "target": 2, "loyalty": engine.cards.Nation.BRITISH, "hand": (card,)}
    facts |= {"slots": (1,), "cards": (engine.EventCard.PISTOL,), "card": card, "deck": ()}
    kinds = [
        each for each in e.Dealt.__base__.__subclasses__() if each is getattr(e, each.__name__)
    ]
    assert e.Saw in kinds
    for kind in kinds:
        for played in ((), (card,)):
            fields = {name: (facts | {"played": played})[name] for name in kind.__match_args__}
            text = sentence(kind(**fields), names, ONLOOKER)
            assert re.search("Ann|Bo", text) and "you" not in text.lower(), text


def test_memory_is_sure_of_a_starred_card_that_was_seen(table):
    table.lay(row="scurvy pistol").play(1, "look 1 2")
    for seat, count in ((1, "1"), (2, "maybe")):
        client = seated(table, seat)
        assert f"Scurvy ★ 0 {count} " in words(client.get(client.here + "memory/"))
    # Once the row is shuffled, only the history knows.
    counts = card_counts(table.view(2), knowledge.history(table.game, 1))
    assert next(each.is_sure for each in counts if each.card == "scurvy")


def test_a_substitutes_history_keeps_the_names_of_its_time(table, clock, post, client):
    seat = reach(table, "action")
    old = table.tenure(seat).name
    table.play(seat, "look 1 2")
    clock.jump(minutes=5)
    leave_to(table.tenure(seat), Addressee("Zed", "zed@example.org"))
    zed, game = seated(table, seat), table.game.get_absolute_url()
    texts = [words(zed.get(zed.here + tab)) for tab in ("", "log/", "gazette/")]
    texts += [words(client.get(game + "log/")), " ".join(post.last("zed").body.split())]
    for text in texts:
        crews = re.search("The game began, with (.*?) on the Flying Dutchman", text)[1]
        assert old in crews and "Zed" not in crews and "you" not in crews
        assert f"{old} looked at" in text and "You saw" not in text
    clock.jump(minutes=5)
    table.lay().play(seat, "look 3 4")
    assert "You looked at slots 3 and 4" in words(zed.get(zed.here + "log/"))
    end(table.game)
    assert f"{old} began as" in words(client.get(game + "replay/"))


def test_a_seat_given_back_keeps_the_names_of_its_time(table, clock, moderator, client):
    clock.jump(minutes=5)
    seats.leave(table.tenure(2))
    bot = table.tenure(2).name
    clock.jump(minutes=5)
    give_to(table.game, moderator, 2, Addressee("Bo", "bo@example.org"), "Sorry")
    log = words(client.get(table.game.get_absolute_url() + "log/"))
    crews = re.search("The game began, with (.*?) on the Flying Dutchman", log)[1]
    assert bot in log and "Bo" in crews and bot not in crews


def test_a_game_that_was_cut_short_awaits_nobody(table, client):
    page = table.game.get_absolute_url()
    assert "plate rim awaited" in markup(client.get(page))
    end(table.game)
    assert "plate rim awaited" not in markup(client.get(page))


def test_the_publishers_rules_are_not_called_house_rulings(db, client):
    rules, _, rulings = words(client.get("/rules/")).rpartition("House rulings")
    assert "You hold three vote cards" in rules and "32 cards" in rulings
    assert "three" not in rulings.lower()


def test_a_tie_at_the_armada_is_not_called_the_end(clock, post):
    table = Table(people=4)
    table.lay(roger=[1, 2], dutchman=[3, 4], row="spanish-armada").play(1, "look 1 2")
    looked = post.last("ann").body
    table.play(2, "reveal 1")
    assert table.view().sudden_death
    cy = seated(table, 3)
    pages = [words(cy.get(cy.here + tab)) for tab in ("", "log/", "gazette/")]
    for text in (*pages, post.last("cy").body):
        assert "so it is sudden death" in text and "most chests wins" not in text
    assert "Ends the game, unless a tie leads to sudden death." in pages[0]
    assert "Ends the game: " not in looked


def test_the_secrets_tell_only_of_seen_cards_that_still_lie_there(table):
    table.lay(row="albatross black-spot").play(1, "look 1 2")
    ann = seated(table, 1)

    def known():
        return re.findall(r"You know that (.*?)\.", plain(part(ann.get(ann.here), "secrets")))

    assert known() == ["slot 1 is Albatross", "slot 2 is Black Spot"]
    table.play(2, "reveal 1")
    assert known() == ["slot 2 is Black Spot"]
    table.play(3, "reveal 2")
    assert known() == []


@pytest.mark.parametrize("tab", ["", "talk/"])
def test_a_claim_says_when_its_slot_has_changed(table, tab):
    table.lay(row="albatross black-spot")
    talk.say(table.tenure(2), claim="slot 1 safe")
    talk.say(table.tenure(3), "Slot 2 is dangerous")
    table.play(1, "look 1 2")
    ann = seated(table, 1)
    page = words(ann.get(ann.here + tab))
    assert "Slot 1 is safe." in page and "has changed" not in page
    table.play(2, "reveal 1")
    talk.say(table.tenure(4), claim="slot 1 pistol")
    page = words(ann.get(ann.here + tab))
    assert "Slot 1 is safe. Slot 1 has changed since." in page and page.count("has changed") == 1
    table.play(3, "reveal 2")
    assert "is dangerous Slot 2 has changed since." in words(ann.get(ann.here + tab))


def test_a_shuffle_changes_every_slot():
    shuffle = Step(3, None, [e.ArmadaSighted()], [])
    assert changed_since(2, [shuffle]) == {1, 2, 3, 4, 5} and changed_since(3, [shuffle]) == set()
