"""Whoever an act affects hears of it, with its reason and any new deadline."""

import ast
from pathlib import Path

import pytest

import games
from games.common.addresses import Addressee
from games.common.errors import Refusal
from games.models import AuditEntry, Outbox, Player
from games.notices import audit as acts
from games.notices import topics
from games.services import audit
from games.services.accounts import preferences
from games.services.moderation import games as moderation
from games.services.moderation import people, reports
from games.services.play import talk
from games.services.seating import host, lobby, lobby_talk, seats
from tests.support.lobbies import gathering, person
from tests.support.pages import seated, signed_in, words
from tests.support.substitutes import give_to
from tests.support.tables import DAY, Table

WHY = "The kraken woke"
ALL = {"ann", "bo", "cy"}


@pytest.fixture
def table(post, clock):
    table = Table(people=3)
    post.new()
    return table


def said(mails):
    """All that each person was sent, by name."""
    found = {}
    for mail in mails:
        name = mail.to[0].partition("@")[0]
        found[name] = found.get(name, "") + " ".join(mail.body.split())
    return found


def who_read(text, mails):
    return {name for name, body in said(mails).items() if text in body}


def recorded_kinds():
    """The first argument of each `audit.record`, or what its function sets that name to."""
    for path in Path(games.__file__).parent.rglob("*.py"):
        if "audit.record(" not in (source := path.read_text()):
            continue
        for function in ast.walk(ast.parse(source)):
            nodes = list(ast.walk(function)) if isinstance(function, ast.FunctionDef) else []
            for call in nodes:
                if isinstance(call, ast.Call) and ast.unparse(call.func) == "audit.record":
                    yield from values(call.args[0], nodes)


def values(node, nodes):
    if isinstance(node, ast.IfExp):
        return values(node.body, nodes) + values(node.orelse, nodes)
    if isinstance(node, ast.Name):
        sets = [each for each in nodes if isinstance(each, ast.Assign)]
        named = [each.value for each in sets if ast.unparse(each.targets[0]) == node.id]
        return [value for each in named for value in values(each, nodes)]
    return [node.value]


def test_every_kind_of_act_names_whom_it_tells_or_why_nobody():
    assert set(recorded_kinds()) == set(acts.TOLD)
    assert all(each.why for each in acts.TOLD.values() if isinstance(each, acts.Nobody))


def test_an_act_that_names_nobody_cannot_be_recorded(db):
    with pytest.raises(LookupError, match="who is told"):
        audit.record("keelhauled")
    assert not AuditEntry.objects.exists()


ZED = Addressee("Zed", "zed@example.org")
DEEDS = {
    "pause": (lambda t, mo: host.pause(t.game, t.player(1), WHY), ALL),
    "extend": (lambda t, mo: host.extend(t.game, t.player(1), DAY, reason=WHY), ALL),
    "resend": (lambda t, mo: moderation.resend(t.game, mo, 2, WHY), {"bo"}),
    "revoke": (lambda t, mo: moderation.revoke_links(t.game, mo, 2, WHY), {"bo"}),
    "to a bot": (lambda t, mo: moderation.give_seat(t.game, mo, 2, None, WHY), {"bo"}),
    "to a person": (lambda t, mo: give_to(t.game, mo, 2, ZED, WHY), ALL | {"zed"}),
    "end": (lambda t, mo: moderation.end(t.game, mo, WHY), ALL),
    "hide": (lambda t, mo: moderation.hide(said_by(t, 2), mo, WHY), {"bo"}),
    "ban": (lambda t, mo: people.ban("bo@example.org", mo, WHY), {"bo"}),
    "report": (
        lambda t, mo: reports.close(reports.file(t.game, t.player(3), "?"), mo, WHY),
        {"cy"},
    ),
}


def said_by(table, seat):
    talk.say(table.tenure(seat), "arr")
    return table.game.messages.get()


@pytest.mark.parametrize("name", DEEDS)
def test_the_reason_reaches_those_whom_it_affects(table, post, moderator, name):
    deed, readers = DEEDS[name]
    deed(table, moderator)
    assert who_read(f"Why: {WHY}", post.new()) == readers


def test_whoever_is_timed_out_early_is_told(table, post, moderator):
    late = table.decision.tenure
    moderation.time_out(table.game, moderator, late.number, WHY)
    assert late.name.lower() in who_read(f"had the clock play for {late.name}. Why", post.new())


def test_more_time_is_told_in_each_zone_and_has_its_own_reminder(table, post, clock):
    asked = table.decision.tenure
    awaited = {each.tenure.name.lower() for each in table.decisions}
    other = min(ALL - awaited)
    preferences.change(person(other), time_zone="America/Sao_Paulo")
    clock.advance(hours=23)
    assert post.new(asked.name.lower(), "reminder")
    host.extend(table.game, table.player(1), DAY)
    told = said(post.new())
    assert "deadline is now Wednesday, 6 January 2027, 12:00 (UTC)" in told[asked.name.lower()]
    assert "until Wednesday, 6 January 2027, 09:00 (America/Sao_Paulo)" in told[other]
    clock.advance(hours=14)
    assert post.new(asked.name.lower(), "reminder")


def test_all_who_heard_of_a_pause_hear_of_its_end(table, post, clock):
    host.pause(table.game, table.player(1))
    clock.advance(DAY)
    assert who_read("has been paused", post.new()) == ALL
    host.resume(table.game, table.player(1), WHY)
    mails = post.new()
    assert who_read(f"Ann resumed the game. Why: {WHY}", mails) == ALL
    assert who_read("6 January 2027, 12:00", mails) == ALL


def test_a_long_pause_is_recalled_now_and_then(table, post, clock):
    host.pause(table.game, table.player(1))
    heard = []
    for days in (2, 1, 1, 86, 1):
        clock.advance(days=days)
        heard.append(who_read("still paused", post.new()))
    assert heard == [set(), ALL, set(), ALL, set()]


def test_a_new_host_is_told(table, post):
    seats.leave(table.tenure(1))
    assert who_read("you are the host now", post.new()) == {"bo"}
    assert table.game.host == person("bo")


def test_a_ban_is_one_mail_and_so_is_its_end(table, post, moderator):
    people.ban("bo@example.org", moderator, WHY)
    mail = post.one("bo")
    assert "You are banned" in mail.subject and "/play/" not in mail.body
    people.unban(person("bo"), moderator, "A mistake")
    assert who_read(
        "lifted your ban. You can sign in and play again. Why: A mistake", post.new()
    ) == {"bo"}


@pytest.mark.parametrize("by_a_ban", [False, True])
def test_a_moderators_ending_of_a_lobby_is_not_blamed_on_its_host(post, clock, moderator, by_a_ban):
    game = gathering()
    post.new()
    if by_a_ban:
        people.ban("ann@example.org", moderator, WHY)
    else:
        moderation.end(game, moderator, WHY)
    mails = post.new()
    told = who_read(f"A moderator has called this game off before it began. Why: {WHY}", mails)
    assert told == ({"bo"} if by_a_ban else {"ann", "bo"})
    assert not who_read("The host has called", mails)
    assert {act.actor for act in game.audit_entries.all()} == {moderator}


def test_words_taken_from_a_lobby_are_told_to_their_writer(post, clock, moderator):
    game = gathering("Come aboard")
    lobby_talk.say(game, person("bo"), "arr")
    moderation.hide_in_lobby(game.lobby_messages.get(), moderator, WHY)
    moderation.remove_note(game, moderator, "Spam")
    with pytest.raises(Refusal, match="so already"):
        moderation.hide_in_lobby(game.lobby_messages.get(), moderator, WHY)
    lobby.start(game, person("ann"))
    mails = post.new()
    assert who_read(WHY, [each for each in mails if "is hidden" in each.subject]) == {"bo"}
    assert who_read("Spam", [each for each in mails if "is removed" in each.subject]) == {"ann"}


def test_a_row_from_before_reasons_were_told_is_still_sent(table, post):
    Outbox.objects.create(topic="seat-lost", data={"successor": "Gull"}, player=table.player(2))
    assert topics.SeatLost.text.format(successor="Gull") in post.one("bo").body


def test_the_admin_says_who_could_not_be_told(table, moderator, clock):
    client, here = signed_in(moderator), f"/admin/games/game/{table.pk}/do"
    page = words(client.post(f"{here}/pause/", {"reason": WHY}, follow=True))
    assert "Done" in page and "gets no mail" not in page
    Player.objects.filter(email="cy@example.org").update(bounced_at=table.game.started_at)
    page = words(client.post(f"{here}/resume/", {"reason": WHY}, follow=True))
    assert "1 person whom this affects gets no mail" in page


def test_the_admin_says_when_a_resent_mail_cannot_go_yet(table, moderator, clock):
    client, here = signed_in(moderator), f"/admin/games/game/{table.pk}/do/resend/"
    page = words(client.post(here, {"seat": 2, "reason": WHY}, follow=True))
    assert "Done" in page and "held up" not in page
    clock.jump(hours=1)  # With no sweep.
    assert "held up" in words(client.post(here, {"seat": 3, "reason": WHY}, follow=True))


def test_the_admin_does_not_call_it_done_when_nothing_changed(moderator):
    page = signed_in(moderator).post("/admin/games/player/do/open-signups/", {"reason": WHY})
    assert "nothing was done" in words(page)


@pytest.mark.parametrize(
    ("address", "is_read"), [(None, False), ("bo@example.org", False), ("mo@example.org", True)]
)
def test_a_report_is_said_to_be_with_moderators_only_if_one_can_read_it(table, address, is_read):
    if address:
        people.appoint(address, admin=False)
    client = seated(table, 3)
    page = words(client.post(f"{client.here}report/", {"text": "rude"}, follow=True))
    assert ("The moderators have your report" in page) == is_read
    assert ("nobody can read it yet" in page) != is_read
