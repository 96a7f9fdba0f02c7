"""A made-up channel, added as a real one would be: a class, and a line in the settings."""

from datetime import timedelta

import pytest
from django.utils import timezone
from games.channels.base import Extra

from games.models import Outbox
from games.services.accounts import preferences
from games.services.play import talk
from games.services.seating import starting
from games.worker import sweep
from tests.support.tables import DAY, Table


class Pigeon(Extra):
    name = "pigeon"
    flown = []
    lost = set()

    def reaches(self, player):
        return player.email != "ed@example.org"

    def send(self, player, headline):
        if player.email in self.lost:
            raise OSError("A hawk")
        self.flown.append((player.email, headline))


@pytest.fixture
def flown(settings, monkeypatch, db, clock):
    settings.TORTUGA_CHANNELS = [*settings.TORTUGA_CHANNELS, f"{__name__}.Pigeon"]
    monkeypatch.setattr(Pigeon, "flown", [])
    return Pigeon.flown


def titles(flown):
    return {email[:2]: headline.title for email, headline in flown}


def test_it_gets_public_headlines_beside_the_mail(flown, post):
    table = Table().lay()
    preferences.set_language(table.player(2), "ko")
    assert len(post.new()) == 5
    begun = "The game has begun"
    assert titles(flown) == {
        "an": "Your turn",
        "bo": "게임이 시작되었습니다",
        "cy": begun,
        "di": begun,
    }
    assert {each.url.split("/", 3)[3] for _, each in flown} == {f"g/{table.game.slug}/"}


def test_receipts_and_answered_questions_stay_off_it(flown, post):
    table = Table().lay()
    turn = post.one("ann")
    flown.clear()
    post.reply(turn, "look 1 2")
    table.play(2, "look 1 2")
    assert post.one("ann", "receipt") and titles(flown) == {"cy": "Your turn"}


def test_a_mention_reaches_it(flown, post, clock):
    table = Table().lay()
    post.new()
    flown.clear()
    talk.say(table.tenure(1), "@Di I am British")
    clock.advance(minutes=2)
    assert titles(flown) == {"di": "You were mentioned at the table"}


def test_it_reaches_someone_with_no_address(flown, post):
    starting.practice(players=2)
    assert post.new() == [] and [email for email, _ in flown] == [None]


def test_its_failure_holds_no_mail_no_clock_and_nobody_else(flown, post, clock, monkeypatch):
    monkeypatch.setattr(Pigeon, "lost", {"ann@example.org"})
    table, deadline = Table().lay(), timezone.now() + DAY
    assert len(post.new()) == 5 and set(titles(flown)) == {"bo", "cy", "di"}
    assert Outbox.objects.exists()
    for _ in range(2):
        clock.advance(timedelta(minutes=1))
    assert not Outbox.objects.exists() and table.decision.deadline == deadline


def test_it_does_not_count_as_having_asked(flown):
    table = Table().lay()
    Pigeon().send_due()
    assert "an" in titles(flown) and not table.decision.is_told
    sweep.sweep()
    assert table.decision.is_told
