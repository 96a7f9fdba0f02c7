import json
from dataclasses import asdict, fields
from datetime import UTC, datetime

import pytest

from games.models import Outbox
from games.notices import topics
from games.services import outbox
from games.services.accounts import preferences

# Those that take their words from an act, or go to a lobby, are in `test_acts.py`.
ANNOUNCEMENTS = [
    kind
    for kind, rule in topics.TOPICS.items()
    if issubclass(kind, topics.Announcement) and kind.text and rule.to is not topics.To.LOBBY
    if not issubclass(kind, topics.Redirected | topics.Called)
]


def example(kind):
    given = {each.name: each for each in fields(kind) if each.type in (str, int)}
    return kind(**{name: 7 if each.type is int else f"/{name}/" for name, each in given.items()})


def test_every_notice_has_its_line_in_the_table():
    kinds = {each for each in vars(topics).values() if isinstance(each, type)}
    notices = {kind for kind in kinds if issubclass(kind, topics.Notice)}
    assert notices - set(topics.TOPICS) == {
        topics.Notice,
        topics.ClubNews,
        topics.Announcement,
        topics.Audited,
        topics.Called,
        topics.ModeratorAlert,
        topics.OfferFailed,
        topics.Redirected,
    }


@pytest.mark.parametrize("kind", topics.TOPICS, ids=lambda kind: kind.__name__)
def test_a_notice_comes_back_from_its_row(kind):
    notice = example(kind)
    assert len(notice.rule.topic) <= Outbox.topic.field.max_length
    assert topics.load(notice.rule.topic, json.loads(json.dumps(asdict(notice)))) == notice


def test_what_goes_to_other_channels_has_a_headline():
    asking = (topics.Ask, topics.Reminder)
    shared = [kind for kind, rule in topics.TOPICS.items() if rule.pushed and kind not in asking]
    assert shared and all(kind.subject for kind in shared)


@pytest.mark.parametrize("kind", ANNOUNCEMENTS, ids=lambda kind: kind.__name__)
def test_an_announcement_needs_no_other_code(table, post, moderator, kind):
    post.new()
    notice = example(kind)
    outbox.tell(notice, table.game, seat=table.tenure(3))
    mails = post.new()
    assert len(mails) == {"TABLE": 5, "OTHER_SEATS": 4}.get(notice.rule.to.name, 1)
    assert all(kind.text.format(**asdict(notice)) in mail.body for mail in mails)


def test_rewording_a_notice_does_not_untranslate_its_queued_mail(table, post, monkeypatch):
    preferences.set_language(table.player(2), "ko")
    outbox.tell(topics.Paused(), table.game)
    monkeypatch.setattr(topics.Paused, "text", "The game is not paused.")
    assert "The game is" not in post.one("bo").body
    assert "The game is not paused." in post.last("cy").body


def test_a_notice_that_waits_for_the_morning_is_not_sent_at_night(table, clock):
    Outbox.objects.all().delete()
    clock.jump(hours=12)
    outbox.tell(topics.Gazette(1), seat=table.tenure(1))
    assert Outbox.objects.get().due_at == datetime(2027, 1, 5, 8, tzinfo=UTC)
