"""What a moderator may read of their own table, and what a deleted account leaves."""

from django.contrib.auth.models import Permission

from games.models import AuditEntry, Report
from games.services.moderation import erasure, people, reports
from games.services.moderation import games as moderation
from games.services.play import talk
from games.services.seating import lobby, lobby_talk
from tests.support.lobbies import gathering, person
from tests.support.pages import signed_in, words
from tests.support.tables import Table


def test_a_seated_moderator_reads_no_hidden_message_or_closing_reason(table, moderator):
    seated = people.appoint("cy+mod@example.org", admin=False)
    talk.say(table.tenure(2), "plain words")
    talk.say(table.tenure(2), "rude words")
    hidden = table.game.messages.last()
    moderation.hide(hidden, moderator, "Manners")
    reports.close(reports.file(table.game, table.player(1), "Look"), moderator, "Bo is French")
    act = AuditEntry.objects.get(kind="report-closed")
    outside, inside = signed_in(moderator), signed_in(seated)
    for path, secret in [
        ("message/", "rude words"),
        ("message/?q=rude", "rude words"),
        (f"message/{hidden.pk}/change/", "rude words"),
        ("auditentry/", "Bo is French"),
        (f"auditentry/{act.pk}/change/", "Bo is French"),
    ]:
        assert secret in words(outside.get(f"/admin/games/{path}"))
        assert secret not in words(inside.get(f"/admin/games/{path}", follow=True))
    assert "plain words" in words(inside.get("/admin/games/message/"))
    assert "Manners" in words(inside.get("/admin/games/auditentry/"))


def test_nor_a_hidden_message_of_their_lobby(moderator):
    game = gathering()
    lobby_talk.say(game, person("bo"), "rude words")
    moderation.hide_in_lobby(game.lobby_messages.get(), moderator, "Manners")
    path, seated = "/admin/games/lobbymessage/", people.appoint("ann@example.org", admin=True)
    assert "rude words" in words(signed_in(people.appoint("al@example.org", admin=True)).get(path))
    assert "rude words" not in words(signed_in(seated).get(path))


def test_giving_a_group_a_permission_is_recorded(db):
    admin, group = people.appoint("al@example.org", admin=True), people.moderators_group()
    wanted = [*group.permissions.all(), Permission.objects.get(codename="unseal")]
    client, data = signed_in(admin), {"name": group.name, "permissions": [it.pk for it in wanted]}
    client.post(f"/admin/auth/group/{group.pk}/change/", data)
    act = AuditEntry.objects.get(kind="granted", actor=admin)
    assert "Moderators: +unseal" in words(client.get(f"/admin/games/auditentry/{act.pk}/change/"))


def test_an_open_report_keeps_a_deleted_accounts_words_until_it_is_closed(moderator, clock):
    table = Table(has_whispers=True)
    talk.say(table.tenure(2), "rude words")
    talk.say(table.tenure(2), "a private plan", to=3)
    talk.say(table.tenure(2), "a threat", to=1)
    named = reports.file_whisper(table.tenure(1), table.game.messages.last().pk)
    general = reports.file(table.game, table.player(3), "Someone is rude")
    other = reports.file(table.game, table.player(3), "Slow", table.tenure(4))
    signed_in(table.player(2)).post("/account/delete/")
    assert not table.game.messages.exists()
    client = signed_in(moderator)
    pages = [f"/admin/games/report/{each.pk}/change/" for each in (named, general, other)]
    clues = ("Bo: rude words", "a threat", "bo@example.org", "a private plan")
    assert [[it for it in clues if it in words(client.get(page))] for page in pages] == [
        ["Bo: rude words", "a threat", "bo@example.org"],
        ["Bo: rude words"],
        [],
    ]
    reports.close(named, moderator, "Banned")
    assert Report.objects.get(pk=named.pk).evidence == ""


def test_a_deleted_name_leaves_the_acts_of_lobbies_and_of_moderation(moderator):
    game = gathering()
    lobby_talk.say(game, person("bo"), "rude words")
    moderation.hide_in_lobby(game.lobby_messages.get(), moderator, "Manners")
    lobby.cancel(game, game.host)
    names = ("'Ann'", "'Bo'", "'Mo'")
    assert all(name in str([act.data for act in game.audit_entries.all()]) for name in names)
    for player in (person("ann"), person("bo"), moderator):
        erasure.erase(player)
    assert not any(name in str([act.data for act in AuditEntry.objects.all()]) for name in names)
