"""Each move and each line of talk reaches each reader once, and each rule is explained once."""

import re
from collections import Counter
from datetime import timedelta

import pytest
from django.core import mail as django_mail

from bench import mail_game
from games.channels.email import bounces
from games.channels.email.judging import Blame
from games.models import Game, Mail, Message, Player
from games.notices import story
from games.presenters.text.story import lines
from games.selectors.story import Story
from games.selectors.table import Table as Seen
from games.services.accounts import preferences
from games.services.play import talk
from tests.support.post import html_of
from tests.support.tables import DAY, Table

LEVELS = ["needed", "daily", "everything", "daily"]


def test_in_a_whole_game_by_mail_all_is_told_exactly_once(post, clock, monkeypatch):
    monkeypatch.setattr(story, "MOST_SMALL", 99)  # The next test is about what is cut.
    tenures = mail_game.start(LEVELS, "en", seed=3)
    game = mail_game.play(tenures, 3, clock.traveller.move_to)
    assert game.status == Game.Status.FINISHED and Message.objects.count() > 10

    for tenure in tenures:
        mails = [each.body for each in django_mail.outbox if each.to == [tenure.player.email]]
        told = "\n".join(re.findall(r"^- .*", without_the_rest("\n".join(mails)), re.MULTILINE))
        table = Seen(game, tenure.number)
        every = lines(Story(table, table.steps(0)), in_full=False)
        happened = Counter(each.text for each in every if each.text and not each.is_deal)
        assert len(happened) > 40
        for sentence in happened:  # A short sentence may also end a longer one.
            times = sum(n * each.count(sentence) for each, n in happened.items())
            assert told.count(sentence) == times, (tenure.player.mail_level, sentence)
        for said in Message.objects.exclude(tenure=tenure):
            assert "".join(mails).count(f"{said.tenure.name}: {said.text}\n") == 1
        for rule in ("It risks nothing", "Do not forward", "reply with “say”"):
            assert "".join(mails).count(rule) == 1, rule


def without_the_rest(text):
    """The board in words and the unmasking have titles, and the story has none."""
    return re.sub(r"== .* ==\n(.+\n)+", "", text)


def test_a_long_story_is_cut_only_in_the_small_moves_of_others(table, post):
    table.lay(turn=2)
    post.new()
    table.play(2, "look 1 2")
    talk.say(table.tenure(2), "Nothing to see")
    for seat in (3, 4, 5):
        table.play(seat, "look 1 3")
    table.play(1, "maroon 3")
    for seat in (2, 3, 4, 5, 1, 2, 3, 4):
        table.play(seat, "look 4 5", "api")
    table.play(5, "look 2 3", "api")
    table.play(1, "look 2 4", "api")
    Player.objects.update(mail_level="needed")
    told = post.last("bo", "turn").body
    assert "Captain Ann marooned Cy." in told and "Ann looked at slots 2 and 4." in told
    assert "You looked at slots 4 and 5." in told and "slots 1 and 3" not in told
    assert "3 small moves are left out. Reply “log” for all." in told
    post.reply(post.last("bo"), "log")
    assert post.last("bo").body.count("looked at slots 1 and 3") == 3


def test_talk_stands_between_the_moves_in_its_speakers_colour(table, post):
    table.lay(turn=2).play(2, "mutiny")
    talk.say(table.tenure(1), "After all I did?")
    for seat in (2, 3):
        table.play(seat, f"vote {table.view(seat).hand[0]}")
    table.play(3, "look 1 2")
    mail = post.last("di", "turn")
    for part in (mail.body, html_of(mail).partition("<h1")[2]):
        places = [part.index(each) for each in ("Bo called a mutiny", "After all", "Bo’s mutiny")]
        assert places == sorted(places)
    assert 'background:#b3312a">Ann</b>' in html_of(mail)


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_story_and_a_rule_are_told_again_only_if_their_mail_came_back(table, post, comes_back):
    table.lay(row="stormy-seas").play(1, "reveal 1")
    first = post.last("bo", "turn")
    if comes_back:
        row = Mail.objects.get(message_id=first.extra_headers["Message-ID"])
        bounces.heed(row.player, row, Blame.UNKNOWN, "Mailbox full")
    post.reply(first, "status")
    for words in ("Ann revealed slot 1", "Stormy Seas: That ship"):
        assert words in first.body and (words in post.last("bo").body) == comes_back


def test_a_second_game_does_not_teach_the_first_again(table, post):
    table.lay()
    assert "It risks nothing" in post.last("ann", "turn").body
    Table(name="Sunday crew").lay()
    second = post.last("ann", "turn")
    assert "Sunday crew" in second.subject and "You win if" in second.body
    assert "It risks nothing" not in second.body


def test_talk_by_reply_sends_all_of_it_and_only_the_readers_own_whispers(table, post):
    Game.objects.update(has_whispers=True)
    talk.say(table.tenure(3), "My own words")
    talk.say(table.tenure(1), "For Cy", to=3)
    talk.say(table.tenure(1), "For Bo", to=2)
    post.reply(post.last("cy"), "talk")
    post.reply(post.last("cy"), "talk")
    mail = post.last("cy")
    assert "Cy: My own words" in mail.body and "Ann whispers to you: For Cy" in mail.body
    assert "Ann whispers to Bo." in mail.body and "For Bo" not in mail.body
    assert not mail.attachments


def test_a_conversation_that_no_mail_can_hold_is_attached(table, post):
    first = post.last("cy")
    for n in range(80):
        table.game.messages.create(tenure=table.tenure(1), seat=1, text=f"No. {n} {'말' * 400}")
    post.reply(first, "talk")
    mail = post.last("cy", "receipt")
    ((_name, whole, _type),) = mail.attachments
    assert whole.count("Ann: No. ") == 80 and "No. 79 " in mail.body and "No. 0 " not in mail.body
    assert len(html_of(mail).encode()) < 60_000


def test_plain_talk_gets_one_receipt_an_hour_and_all_else_is_answered(table, post, clock):
    mail = post.last("cy")

    def answers(text):
        clock.jump(minutes=5)
        post.reply(mail, text)
        return [each.body for each in post.new("cy")]

    assert "For the next hour" in answers("say Ahoy")[0]
    assert answers("say Anyone there?") == [] and Message.objects.count() == 2
    assert answers("say Hello\n@") != [] and answers("mail less") != []
    clock.advance(hours=1)
    post.new()
    assert "For the next hour" in answers("say Still here")[0]


def test_a_time_out_is_said_first(table, post, clock):
    preferences.set_level(table.player(1), "needed")
    table.lay()
    post.new()
    clock.advance(DAY + timedelta(minutes=1))
    for seat in range(2, 6):
        table.play(seat, "look 1 2")
    mail = post.last("ann", "turn")
    assert mail.subject.startswith("[Friday crew] Time ran out. Your turn")
    assert mail.body.startswith("You ran out of time")


def test_the_card_that_a_player_was_forced_to_reveal_is_their_subject(table, post):
    table.lay(row="albatross").play(1, "force 2 1 2")
    post.reply(post.last("bo", "turn"), "reveal 1")
    assert "You revealed Albatross" in post.last("bo").subject


def test_rules_are_complete(table, post):
    post.reply(post.last("cy"), "rules")
    rules = post.last("cy").body
    for fact in ("Step into an empty boat", "a card from the deck joins", "Pistol ×3", "Scurvy ★"):
        assert fact in rules
