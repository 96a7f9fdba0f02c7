"""However much is said, all of it reaches a player by mail, once."""

import pytest

from games.services.accounts import preferences
from games.services.play import talk
from tests.support.post import html_of
from tests.support.tables import Table

WHISPER = "Meet me at the rowboat"


def chatter(table, lines, length):
    said = [f"Line {n:03} {'yo ho ' * length}".strip() for n in range(lines)]
    for n, text in enumerate(said):
        talk.say(table.tenure(3 + n % 3), text)
    return said


def mails_to_bo(post, clock):
    clock.advance(hours=9)
    found = []
    while more := post.new("bo"):
        found += more
    return found


@pytest.mark.parametrize(("lines", "length"), [(70, 1), (170, 1), (30, 300)])
@pytest.mark.parametrize("level", ["needed", "daily"])
def test_a_whisper_in_the_night_and_all_that_follows_it_arrive(
    post, clock, settings, level, lines, length
):
    settings.TORTUGA_MAIL_ONLY = True
    table = Table(has_whispers=True, level=level).lay()
    preferences.set_zone(table.player(2), "UTC")
    clock.advance(hours=11, minutes=30)
    post.new()
    talk.say(table.tenure(1), WHISPER, to=2)
    said = chatter(table, lines, length)

    mails = mails_to_bo(post, clock)
    assert WHISPER in mails[0].body
    for line in said:
        assert sum(line in html_of(mail) for mail in mails) == 1, line
    assert all(len(html_of(mail).encode()) < 100_000 for mail in mails)
    assert all("There is more talk" in mail.body for mail in mails[:-1])
    assert "There is more talk" not in mails[-1].body


def test_what_one_gazette_for_all_games_cannot_hold_follows_it(post, clock):
    table, _other = Table(level="daily").lay(), Table(name="Other").lay()
    preferences.set_zone(table.player(2), "UTC")
    preferences.change(table.player(2), one_gazette=True)
    clock.advance(hours=11, minutes=30)
    post.new()
    said = chatter(table, 40, 300)
    mails = mails_to_bo(post, clock)
    assert [line for line in said if not any(line in html_of(mail) for mail in mails)] == []


def test_a_claim_is_told_before_its_card_went_and_is_not_recalled_after(table, post):
    table.lay(row="facade pistol", turn=2)
    post.new()
    for slot in (1, 2):
        talk.say(table.tenure(1), claim=f"slot {slot} safe")
    table.play(2, "reveal 1")
    mail = post.last("cy", "turn")
    assert mail.body.index("Ann: Slot 1 is safe.") < mail.body.index("Bo revealed slot 1")
    post.reply(mail, "status")
    assert "Claimed earlier:\nAnn: Slot 2 is safe.\n" in post.last("cy").body
