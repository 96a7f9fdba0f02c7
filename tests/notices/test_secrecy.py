"""The same public game, played over different hidden cards, must send the same mail."""

import html
import random
import re
from typing import NamedTuple

import pytest
from django.core import mail as django_mail
from django.db import transaction
from django.utils import timezone

from games.channels import queue
from games.models import Outbox, Player
from games.notices.sections import LOCK_SCREEN
from games.services.accounts import preferences
from games.services.play import orders, talk
from games.services.seating import host
from tests.support.gallery import ask_ahead
from tests.support.post import html_of, kind_of
from tests.support.tables import DAY, NAMES, Table

SEATS = range(1, 6)
LOYALTIES = ["british", "french", "british", "french", "dutch"]
HANDS = [
    "cannon-british-skull torch-british-skull water-british-skull",
    "cannon-french-wheel cannon-french-wheel torch-french-wheel",
    "torch-french-skull torch-french-skull water-french-skull",
    "cannon-british-wheel torch-british-wheel water-british-wheel",
    "cannon-french-skull torch-british-wheel water-french-wheel",
]
# Only slots 1 and 2 are ever turned up, or looked at by the reader.
ROWS = ["albatross black-spot pistol atlantis facade", "albatross black-spot scurvy pistol pistol"]


class Sent(NamedTuple):
    envelope: tuple  # When, to whom, of which kind and under which subject.
    content: tuple
    previews: tuple  # What a locked phone shows of each part.


def without_keys(text):
    text = re.sub(r"/g/\w+/", "/g/SLUG/", text)
    text = re.sub(r"#[0-9A-F]{6}\b", "#MARK", text)
    return re.sub(r"(?<![a-z2-7])[a-z2-7]{26}(?![a-z2-7])", "KEY", text)


def previews(mail):
    """The HTML's hidden text included, as a phone reads it."""
    body = html_of(mail).partition("<body")[2].partition(">")[2]
    parts = (mail.body, html.unescape(re.sub(r"<[^>]*>", " ", body)))
    return tuple(" ".join(part.split())[:LOCK_SCREEN] for part in parts)


class Story:
    """One evening, in which every seat but the reader's has its secrets passed on `shift` seats."""

    level = "needed"

    def __init__(self, reader, shift, clock, post):
        self.reader, self.clock, self.post, self.sent = reader, clock, post, []
        others = [seat for seat in SEATS if seat != reader]
        source = dict(zip(others, others[shift:] + others[:shift], strict=True)) | {reader: reader}
        self.table = Table(level=self.level).lay(
            roger=SEATS,
            dutchman=[],
            row=ROWS[shift],
            loyalties=[LOYALTIES[source[seat] - 1] for seat in SEATS],
            hands={seat: HANDS[source[seat] - 1] for seat in SEATS},
        )

    def note(self):
        for mail in self.post.new():
            envelope = (timezone.now(), mail.to[0], kind_of(mail), mail.subject)
            pictures = [each.get_payload(decode=True) for each in mail.attachments]
            content = (without_keys(mail.body), without_keys(html_of(mail)), pictures)
            self.sent.append(Sent(envelope, content, previews(mail)))

    def wait(self, span):
        for _ in range(4):
            self.clock.advance(span / 4)
            self.note()

    def reply(self, seat, text):
        self.note()
        asked = [mail for mail in django_mail.outbox if mail.to == [self.table.player(seat).email]]
        self.post.reply(asked[-1], text)
        self.note()

    def look(self, seat):
        self.reply(seat, "look 1 2" if seat == self.reader else "look 3 4")

    def play(self):
        table = self.table
        preferences.set_gazette(table.player(self.reader), True)
        for seat in set(SEATS) - {self.reader}:
            orders.give(table.tenure(seat), "always vote cannon")
        self.reply(1, "attack")
        self.reply(self.reader, "vote 1 i guess")
        self.reply(self.reader, "yes")
        if table.decision.kind == "stow":
            self.reply(1, "stow british")
        talk.say(table.tenure(2), "@Ann @Cy @Ed trust me")
        self.wait(DAY * 0.9)  # A mention, a digest and a reminder.
        ask_ahead(table, 5)
        self.look(2)
        orders.give(table.tenure(4), "queue force 5 1 2")
        self.look(3)
        self.reply(5, "reveal 2")
        self.reply(5, "should I brawl?")
        host.pause(table.game, table.player(1))
        self.note()
        host.resume(table.game, table.player(1))
        self.reply(5, "brawl i guess")
        self.reply(5, "yes")
        self.wait(DAY)  # Whoever has to vote now runs out of time, unless an order answers.
        self.reply(self.reader, "status\nlog")
        assert not Outbox.objects.exists()
        return self.sent


@pytest.mark.parametrize("reader", [1, 3, 5])
def test_no_mail_changes_with_cards_that_its_reader_cannot_see(
    db, clock, post, monkeypatch, reader
):
    began, worlds = timezone.now(), []
    monkeypatch.setattr(random, "SystemRandom", lambda: random.Random(1))  # The clock's dice.
    for shift in (0, 1):
        clock.traveller.move_to(began)
        with transaction.atomic():
            worlds.append(Story(reader, shift, clock, post).play())
            transaction.set_rollback(True)

    one, other = worlds
    kinds = {"turn", "reminder", "receipt", "confirm", "chat", "notice", "ahead"}
    assert kinds <= {mail.envelope[2] for mail in one}
    assert [mail.envelope for mail in one] == [mail.envelope for mail in other]
    assert [mail.previews for mail in one] == [mail.previews for mail in other]
    changed = {a.envelope[1] for a, b in zip(one, other, strict=True) if a.content != b.content}
    # The others' own secrets did change, which shows that the comparison can see one.
    assert changed == {f"{NAMES[seat - 1].lower()}@example.org" for seat in SEATS if seat != reader}


class BetweenTurns(Story):
    """Two days of alerts, gathered talk and gazettes."""

    level = "everything"

    def play(self):
        table = self.table
        Player.objects.filter(pk=table.player(4).pk).update(one_gazette=True)
        other = Table(level=self.level, name="Sunday crew", turn_time=DAY * 3).lay()
        self.note()
        other.play(1, "look 1 2")
        table.play(1, "maroon 5")
        self.wait(DAY / 24)
        talk.say(table.tenure(3), "I'm British")
        self.wait(DAY / 4)
        table.play(2, "look 1 2")
        self.wait(DAY * 0.65)  # Into the next morning.
        for seat in (3, 4, 5, 1):
            table.play(seat, "look 1 2")
        table.play(2, "mutiny")
        table.play(2, f"vote {table.view(2).hand[0]}")
        self.wait(DAY / 24)
        self.reply(self.reader, "gazette")
        return self.sent


@pytest.mark.parametrize("reader", [1, 5, 4])
def test_no_alert_talk_or_gazette_changes_with_hidden_cards(db, clock, post, monkeypatch, reader):
    began, worlds, told = timezone.now(), [], set()
    settle = queue.settle
    monkeypatch.setattr(
        queue, "settle", lambda claim: (told.update(row.topic for row in claim.rows), settle(claim))
    )
    for shift in (0, 1):
        clock.traveller.move_to(began)
        with transaction.atomic():
            worlds.append(BetweenTurns(reader, shift, clock, post).play())
            transaction.set_rollback(True)

    assert told >= {"touched", "talk", "digest", "gazette-for-all"}, told
    pairs = list(zip(*worlds, strict=True))
    assert all((a.envelope, a.previews) == (b.envelope, b.previews) for a, b in pairs)
    changed = {a.envelope[1] for a, b in pairs if a.content != b.content}
    assert changed == {f"{NAMES[seat - 1].lower()}@example.org" for seat in SEATS if seat != reader}


class OwnSecrets(Story):
    """Now all that Ann holds, sees, votes, orders and asks differs, and nothing public does."""

    def __init__(self, world, language, clock, post):
        self.world, self.clock, self.post, self.sent = world, clock, post, []
        self.table = Table().lay(
            roger=[1, 2, 3],
            dutchman=[4, 5],
            row=self.pick("spanish-armada pistol", "pistol scurvy spanish-armada"),
            loyalties=LOYALTIES[::-1] if world else LOYALTIES,
            hands={1: HANDS[world]},
        )
        Player.objects.update(language=language)

    def pick(self, *ways):
        return ways[self.world]

    def play(self):
        table = self.table
        self.reply(1, self.pick("always vote skull", "always reveal unseen"))
        self.reply(1, self.pick("what does the Pistol do?", "what is scurvy?"))
        self.reply(1, "look 1 2")
        ask_ahead(table, 1)
        self.reply(1, self.pick("queue attack", "queue attack else reveal 1"))
        for seat in range(2, 6):
            table.play(seat, "look 4 5")
        self.wait(DAY * 0.1)  # Her queued attack has asked for her vote.
        self.reply(1, self.pick("vote french", "vote british"))  # She has no such card.
        self.reply(1, self.pick("water i guess", "torch i guess"))
        self.wait(DAY * 0.8)  # The reminder repeats it.
        self.reply(1, "yes")
        talk.say(table.tenure(2), self.pick("@Ann I am French", "@Ann vote skull"))
        self.wait(DAY * 0.05)
        self.reply(1, "status")
        return self.sent


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_subject_or_preview_changes_with_its_readers_own_secrets(db, clock, post, language):
    began, worlds = timezone.now(), []
    for world in (0, 1):
        clock.traveller.move_to(began)
        with transaction.atomic():
            worlds.append(OwnSecrets(world, language, clock, post).play())
            transaction.set_rollback(True)

    pairs = [(a, b) for a, b in zip(*worlds, strict=True) if a.envelope[1] == "ann@example.org"]
    differing = {a.envelope[2] for a, b in pairs if a.content != b.content}
    assert differing >= {"turn", "reminder", "receipt", "confirm", "chat", "ahead"}
    for a, b in zip(*worlds, strict=True):
        assert (a.envelope, a.previews) == (b.envelope, b.previews)
