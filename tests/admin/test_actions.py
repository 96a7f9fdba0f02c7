"""An act is done once, does what its page says, and is named in words."""

import pytest
from django.utils import timezone

from games.admin import labels
from games.channels.email import bounces
from games.channels.email.judging import Blame
from games.common.errors import Refusal
from games.models import AuditEntry, Game, GroupChat
from games.notices.audit import TOLD
from games.services.accounts import signin
from games.services.moderation import games as moderation
from games.services.moderation import people
from games.services.play import order_firing, talk, timeouts
from games.services.seating import seats
from tests.support.forms import form_at, form_in, stored_rows
from tests.support.pages import markup, signed_in, words
from tests.support.tables import Table


@pytest.fixture
def boss(db):
    return signed_in(people.appoint("boss@example.org", admin=True))


def form_for(client, row, action, **fields):
    address = f"/admin/games/{row._meta.model_name}/{row.pk}/do/{action}/"
    return form_at(client, address).fill(reason="Asked to", **fields)


@pytest.mark.parametrize("action", ["resend", "revoke", "unseal", "mend-mail"])
def test_a_second_open_form_acts_only_when_pressed_again(table, boss, action):
    row = table.player(2) if action == "mend-mail" else table.game
    first, second = (form_for(boss, row, action, seat=2) for _ in range(2))
    first.post()
    acts = AuditEntry.objects.count()
    page = second.post()
    assert "has been done already" in words(page) and AuditEntry.objects.count() == acts
    form_in(page).post()
    assert AuditEntry.objects.count() > acts


def test_an_act_on_one_seat_leaves_the_form_for_another_good(table, boss):
    forms = [form_for(boss, table.game, "resend", seat=seat) for seat in (2, 3)]
    assert [each.post().status_code for each in forms] == [302, 302]


def test_a_reload_of_the_unsealed_page_tells_nobody_and_does_not_say_it_would(table, boss, clock):
    form = form_for(boss, table.game, "unseal")
    assert "a newer look needs a new unsealing" in words(form.post())
    clock.jump(hours=1)
    form.post()
    assert table.game.audit_entries.filter(kind="unsealed").count() == 1


def test_mending_tries_the_address_of_someone_with_no_game(post, clock, boss):
    zed = signin.player_for("zed@example.org")
    bounces.heed(zed, None, Blame.ADDRESS, "550 5.1.1 No such user")
    form_for(boss, zed, "mend-mail").post()
    assert "our mail reaches you again. Why: Asked to" in " ".join(post.one("zed").body.split())
    assert "mend their mail" not in words(boss.get(f"/admin/games/player/{zed.pk}/change/"))


def test_a_new_host_and_the_old_are_told_and_the_old_ones_chat_goes(table, post, boss):
    GroupChat.objects.create(game=table.game, owner=table.player(1), url="https://example.org/")
    post.new()
    first, late = (form_for(boss, table.game, "make-host", seat=seat) for seat in (2, 3))
    first.post()
    assert "another host now" in words(late.post())
    assert table.game.host == table.player(2) and not GroupChat.objects.exists()
    told = [(mail.to[0], " ".join(mail.body.split())) for mail in post.new()]
    for who, what in (("ann", "took the hosting from Ann"), ("bo", "made Bo the host")):
        assert any(to.startswith(who) and f"{what}. Why: Asked to" in body for to, body in told)


def test_a_chosen_host_stays_when_an_earlier_one_is_unbanned(table, moderator):
    people.ban("ann@example.org", moderator, "Rude")
    moderation.make_host(table.game, moderator, 3, "Asked to")
    people.unban(table.player(1), moderator, "Sorry")
    assert table.game.host == table.player(3)


def test_neither_a_bot_nor_the_host_is_made_host(table, moderator):
    seats.leave(table.tenure(2))
    for seat, why in ((1, "so already"), (2, "no address")):
        with pytest.raises(Refusal, match=why):
            moderation.make_host(table.game, moderator, seat, "Asked to")


def set_aside(table, **damage):
    Game.objects.filter(pk=table.pk).update(set_aside_at=timezone.now(), **damage)


@pytest.mark.logs_errors
@pytest.mark.parametrize("fault", ["state", "move", "order"])
def test_a_game_that_would_break_again_stays_set_aside(table, boss, monkeypatch, fault):
    set_aside(table, **({"state": {"junk": 1}} if fault == "state" else {}))
    if fault == "move":
        monkeypatch.setattr(timeouts, "submit", lambda *args: 1 / 0)
    if fault == "order":
        monkeypatch.setattr(order_firing, "_first_unheard", lambda game: 1 / 0)
    form, before = form_for(boss, table.game, "bring-back"), stored_rows()
    assert "stays set aside. The server" in words(form.post()) and stored_rows() == before


def test_a_sound_game_goes_on_with_no_move_made(table, boss):
    set_aside(table)
    state, asked = table.game.state, table.awaited
    assert form_for(boss, table.game, "bring-back").post().status_code == 302
    assert (table.game.set_aside_at, table.game.state, table.awaited) == (None, state, asked)
    assert not table.log


def test_a_game_set_aside_is_called_so_and_takes_no_time_out(table, boss):
    set_aside(table)
    assert "Friday crew Set aside" in words(boss.get("/admin/games/game/"))
    page = boss.get(f"/admin/games/game/{table.pk}/change/")
    assert "Under way" not in words(page) and "/do/time-out/" not in markup(page)
    assert "Try it again first" in words(form_for(boss, table.game, "time-out").post())


def test_a_message_is_shown_where_it_is_hidden_but_for_a_whispers_words(clock, boss):
    table = Table(has_whispers=True)
    aloud, whisper = talk.say(table.tenure(2), "rude"), talk.say(table.tenure(2), "psst", to=1)
    assert "Bo: rude" in words(boss.get(f"/admin/games/message/{aloud.pk}/do/hide/"))
    for path in ("", f"{whisper.pk}/change/", f"{whisper.pk}/do/hide/"):
        page = words(boss.get(f"/admin/games/message/{path}"))
        assert "Bo whispers to Ann" in page and "psst" not in page and "Email address" not in page


def test_each_kind_of_act_is_named_in_words(moderator, boss):
    assert set(labels.ACTS) == set(TOLD)
    people.set_signups(moderator, "Spam", closed=True)
    for path in ("", "?kind=signups-closed", f"{AuditEntry.objects.last().pk}/change/"):
        page = words(boss.get(f"/admin/games/auditentry/{path}"))
        assert "Sign-ups closed" in page and "signups-closed" not in page
    assert (
        len(boss.get("/admin/games/auditentry/?kind=signups-closed").context["cl"].result_list) == 1
    )
