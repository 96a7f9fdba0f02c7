"""The unmasking, in the mail, on the page and through the API, and the running score."""

import random
import re

import pytest
from django.test import Client
from django.utils import timezone

import engine
from engine import events as e
from games.models import Game, Player
from games.models.talk import Message, Whisper
from games.notices.sections import LOCK_SCREEN
from games.presenters.text import unmasking as wording
from games.selectors import knowledge, unmasking
from games.selectors.state import state_of
from games.selectors.table import Table as TableAsSeen
from games.selectors.unmasking import judge
from games.services.clubs.calls import rematch
from games.services.play import notebooks, talk
from tests.support.endings import play_with_votes
from tests.support.pages import markup, seated, words
from tests.support.post import html_of
from tests.support.tables import NAMES, Table

OTHER = {"british": "french", "french": "british", "dutch": "british"}


def api(table, seat, route="unmasking"):
    return Client().get(f"/api/v1/seat/{route}", HTTP_AUTHORIZATION=f"Bearer {table.token(seat)}")


def page(table, seat):
    return seated(table, seat).get(table.tenure(seat).get_absolute_url())


def test_a_lie_is_opened_to_players_at_the_end_and_never_before(post, clock):
    table = Table(people=4, has_whispers=True)
    side = table.view(1).loyalty
    talk.say(table.tenure(1), f"I'm {OTHER[side]}")
    talk.say(table.tenure(3), "meet me <b>aft</b>", to=4)
    hidden = talk.say(table.tenure(3), claim="i-am dutch")
    Message.objects.filter(pk=hidden.pk).update(hidden_at=timezone.now())
    clock.jump(minutes=1)
    fact = f"Ann was {side.title()}."
    table.play_until("action")
    assert api(table, 2).status_code == 409
    assert "The unmasking" not in words(page(table, 2))
    assert not any(fact in mail.body for mail in post.new())

    play_with_votes(table, 3)
    clock.jump(minutes=1)
    talk.say(table.tenure(4), claim="i-am dutch")  # Too late to deceive anyone.
    mail = post.last("bo", "result")
    assert mail.body.count(f"Ann said “I am {OTHER[side].title()}.” {fact}") == 1
    assert words(page(table, 2)).count(fact) == 1 and "muted" not in mail.body
    assert "Ann said" not in mail.subject + mail.body[:LOCK_SCREEN]
    assert "Cy → Di: meet me <b>aft</b>" in mail.body
    assert "meet me &lt;b&gt;aft" in html_of(mail) and "/replay/" in html_of(mail)
    assert fact in words(page(table, 2)) and "meet me &lt;b&gt;aft" in markup(page(table, 2))
    body = api(table, 2).json()
    assert [(each["seat"], each["verdict"]) for each in body["claims"]] == [(1, "lie")]
    assert [each["to"] for each in body["whispers"]] == [4]
    watched = words(Client().get(table.game.get_absolute_url()))
    assert "The votes that mattered" in watched
    assert fact not in watched and "meet me" not in watched

    table.game.set_status(Game.Status.ABANDONED)
    assert api(table, 2).status_code == 409
    assert fact not in (closed := words(page(table, 2))) and "meet me" not in closed


def test_claims_are_judged_by_the_moment_and_by_what_the_speaker_knew(table, clock):
    table.play_until("action")
    looker = table.decision.seat
    guesser = looker % 5 + 1
    table.play(looker, "look 1 2")
    card = table.view(looker).row[0].card
    wrong = "pistol" if card != "pistol" else "albatross"
    for seat, claim in ((looker, wrong), (guesser, wrong), (guesser, card)):
        talk.say(table.tenure(seat), claim=f"slot 1 {claim}")
    clock.jump(minutes=1)
    claims = api(table.play_until(), 1).json()["claims"]
    assert [(each["seat"], each["verdict"], each["fact"]) for each in claims] == [
        (looker, "lie", card),
        (guesser, "mistake", card),
        (guesser, "true", card),
    ]


def test_each_claim_of_a_message_is_judged_by_the_card_that_lay_there_then(table):
    table.play_until("action")
    rows = []
    for seat in (1, 2):
        rows.append(state_of(table.game).row[:2])
        talk.say(table.tenure(seat), "I am Dutch. Slot 1 is safe. Slot 2 is dangerous.")
        while state_of(table.game).row[0] == rows[-1][0]:
            table.play(table.decision.seat, "reveal 1")
            table.play_until("action")
    claims = api(table.play_until(), 3).json()["claims"]
    for seat, row in enumerate(rows, 1):
        facts = [each["fact"] for each in claims if each["seat"] == seat]
        assert len(facts) == 3 and sorted(row) == sorted(
            each for each in facts if each not in OTHER
        )


def test_votes_and_urgings_agree_with_the_moves(table):
    game = play_with_votes(table, 20).game
    found, checked = unmasking.truth(game), set()
    assert 0 < len(found.votes_that_mattered) <= 4 < len(found.votes)
    for vote in found.votes:
        played = [card for ballot in vote.ballots for card in ballot.cards]
        assert sorted([*played, vote.deck]) == list(vote.counted.cards)
        for ballot in vote.ballots:
            last = game.moves.filter(seat=ballot.seat, number__lte=vote.move).last()
            assert engine.parse_move(last.text).cards == ballot.cards
            if vote.counted.kind == "brawl" and len(ballot.cards) == 1:
                flag, held = ballot.cards[0].flag, {card.flag for card in ballot.hand}
                is_rival = ballot.loyalty != "dutch" and flag != ballot.loyalty
                assert ballot.is_against_side == (is_rival and len(held) == 2)
                kept, broken = (
                    judge(f"vote {part}", ballot.seat, vote.move - 1, found).verdict
                    for part in (flag, OTHER[flag])
                )
                assert (kept, broken) == ("true", "lie" if len(held) == 2 else "open")
                checked.add(broken)
    assert "lie" in checked


def test_an_urging_is_true_only_of_the_very_card_and_only_a_surprise_leads(table):
    found = unmasking.truth(play_with_votes(table, 20).game)
    move, seat, part = next(
        (vote.move, ballot.seat, ballot.cards[0].attack)
        for vote in found.votes
        for ballot in vote.ballots
        if vote.counted.kind == "attack" and [c.attack for c in ballot.cards] == ["cannon"]
    )
    assert judge("vote cannon", seat, move - 1, found).verdict == "true"
    assert judge("vote torch", seat, move - 1, found)[:2] == ("open", part)

    seen = TableAsSeen(table.game, 1)
    told = wording.unmasking(unmasking.secrets(seen), seen.names)._replace(changes=[])
    best, rest = wording.revelation(told, None)
    assert "against their own side" in best and len(rest.votes) == len(told.votes) - 1
    vote = told.votes[0]
    ballots = [each._replace(is_against_side=False) for each in vote.vote.ballots]
    loyal = vote._replace(vote=vote.vote._replace(ballots=ballots))
    assert wording.revelation(told._replace(votes=[loyal]), None)[0] == ""


def seed_with_a_change_of_sides():
    for seed in range(200):
        state, rng = engine.new_game(4, str(seed), engine.Options()), random.Random(1)
        began = state.loyalties
        while asked := engine.pending(state):
            seat = asked[0].seat
            state, _ = engine.apply(state, seat, rng.choice(list(engine.legal_moves(state, seat))))
        if state.loyalties != began:
            return seed
    pytest.fail("no game had a change of sides")


def test_a_change_of_sides_is_told_and_a_claim_is_judged_by_the_side_then(post):
    table = Table(people=4, seed=seed_with_a_change_of_sides()).play_until()
    found = unmasking.truth(table.game)
    change, _ = found.changes
    dealt = [each for each in knowledge.history(table.game, change.seat) if type(each) is e.Dealt]
    assert (change.before, change.after) == (dealt[0].loyalty, table.view(change.seat).loyalty)

    def verdict(code, speaker, move):
        return judge(code, speaker, move, found).verdict

    assert verdict(f"i-am {change.before}", change.seat, change.move - 1) == "true"
    assert verdict(f"i-am {change.before}", change.seat, change.move) == "lie"
    assert verdict(f"seat {change.other} {change.before}", change.seat, 0) == "mistake"
    assert verdict(f"seat {change.other} {change.after}", change.seat, change.move) == "lie"
    assert verdict(f"trust {change.other}", change.seat, 0) == "mistake"
    assert verdict(f"suspect {change.other}", change.seat, 0) == "true"
    told = f"{NAMES[change.seat - 1]} began {change.before.title()} and ended"
    assert told in post.last("bo", "result").body


def test_a_talkative_game_makes_a_small_mail_and_a_whole_page(post, clock):
    table = Table(has_whispers=True)
    Player.objects.update(language="ko")
    tenure = table.tenure(1)
    claims = [f"slot {slot} {card}" for slot in range(1, 6) for card in engine.EventCard]
    Message.objects.bulk_create(
        Message(game=tenure.game, tenure=tenure, seat=1, claim=claim) for claim in claims
    )
    for _ in range(6):
        talk.say(table.tenure(3), "가나다 " * 400, to=4)
    post.new()
    clock.jump(minutes=1)
    table.play_until()
    mail = post.last("bo", "result")
    assert "주장 80개 중 5개만 실었어요." in mail.body
    assert len(html_of(mail).encode()) < 60_000
    bo = seated(table, 2)
    assert markup(bo.get(bo.here + "?all")).count("badge verdict-") == 80


def test_a_finished_page_stays_small_after_5000_lines_of_talk(db):
    table = Table(has_whispers=True)
    ann, text = table.tenure(1), "Slot 1 is the pistol. " + "가나다 " * 490
    said = Message.objects.bulk_create(
        Message(game=ann.game, tenure=ann, seat=1, version=0, to=3 if n % 2 else None)
        for n in range(5000)
    )
    Whisper.objects.bulk_create(Whisper(message=each, text=text) for each in said if each.to)
    Message.objects.filter(to=None).update(text=text, heard=["slot 1 pistol"])
    response = page(table.play_until(), 2)
    assert "Show all that was said" in words(response) and len(response.content) < 100_000


def test_what_a_muted_player_said_is_left_out_with_a_note(post):
    table = Table(people=3, has_whispers=True)
    talk.say(table.tenure(3), "meet me aft", to=1)
    notebooks.mute(table.tenure(2), table.tenure(3).pk)
    table.play_until()
    for told in (post.last("bo", "result").body, words(page(table, 2))):
        assert "You have muted Cy, so" in told and "meet me" not in told


def test_rematches_keep_a_running_score_by_name(post):
    table = Table(people=2).play_until()
    assert api(table, 1, "series").json() == {"games": 0, "standings": []}

    def winners():
        view = table.view()
        return [table.tenure(p.seat).name for p in view.players if p.loyalty == view.winner]

    won = winners()
    rematch(table.tenure(1))
    table.pk = rematch(table.tenure(2)).pk
    assert api(table, 1, "series").json()["games"] == 1
    table.play_until()
    won += winners()
    score = api(table, 1).json()["series"]
    assert score["games"] == 2
    assert {each["name"]: each["wins"] for each in score["standings"]} == {
        name: won.count(name) for name in ("Ann", "Bo")
    }
    assert "Season 1, after 2 games" in post.last("bo", "result").body
    assert "Season 1, after 2 games" in words(page(table, 1))
    table.game.tenures.filter(name="Bo").update(name="bo@example.org")
    assert {each["name"] for each in api(table, 1, "series").json()["standings"]} == {"Ann", "bo"}


def test_without_a_site_the_rematch_is_a_reply(post, settings):
    settings.TORTUGA_MAIL_ONLY = True
    play_with_votes(Table(people=3), 3)
    mail = post.last("bo", "result")
    assert "The deck added" in mail.body and "http" not in mail.body
    assert re.search(r'href="mailto:[^"]*body=rematch', html_of(mail))
