import random
import re
from urllib.parse import unquote

import pytest
from django.utils import translation

from engine.moves import DecisionKind
from games.channels.email.mime.html_text import html_to_text
from games.models import Game, Player, Tenure
from games.notices.sections import LOCK_SCREEN
from games.presenters.text.table import secret_lines
from games.services.accounts import preferences
from tests.support.decisions import SETUPS, reach
from tests.support.post import html_of, kind_of
from tests.support.tables import Table


def test_everyone_is_told_their_loyalty_goal_and_the_rules(table, post):
    mails = post.new()
    assert sorted(map(kind_of, mails)) == ["notice"] * 3 + ["turn"] * 2
    for seat, mail in enumerate(sorted(mails, key=lambda mail: mail.to), 1):
        assert f"You are {table.view(seat).loyalty.title()}. You win" in mail.body
        assert "The rules in five lines" in mail.body
        assert f"/play/{table.token(seat)}/" in mail.body


@pytest.mark.draws
def test_a_turn_mail_is_complete_in_text_and_in_html(table, post):
    preferences.set_zone(table.player(2), "America/Los_Angeles")
    table.lay(row="pistol").play(1, "look 1 2")
    mail = post.one("bo")
    for text in (mail.body, html_to_text(html_of(mail))):
        assert "Ann looked at slots 1 and 2" in text and "Pistol" not in text
        assert "[1] Ann (captain)" in text and "You are French" in text
        assert "Tuesday, 5 January 2027, 04:00 (America/Los_Angeles)" in text
    (picture,) = mail.attachments
    assert picture.get_payload(decode=True).startswith(b"\x89PNG")
    assert f"cid:{picture['Content-ID'].strip('<>')}" in html_of(mail)


def test_headers_thread_a_game_and_offer_one_click_unsubscribe(table, post, client):
    first, second = post.new()[:2]
    headers = first.message()
    assert headers["Auto-Submitted"] == "auto-generated" and table.game.slug in headers["List-Id"]
    assert headers["References"] == second.message()["References"]
    assert re.fullmatch(r"play\+[a-z2-7]{26}@example.org", headers["Reply-To"])
    url = re.match("<(.*?)>", first.extra_headers["List-Unsubscribe"])[1]
    client.get(url)
    assert Player.objects.get(email=first.to[0]).takes_mail
    client.handler.enforce_csrf_checks = True
    client.post(url, {"List-Unsubscribe": "One-Click"})
    assert not Player.objects.get(email=first.to[0]).takes_mail


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", SETUPS)
def test_every_decision_can_be_answered_by_a_link_in_its_mail(table, post, kind, language):
    Player.objects.update(language=language)
    seat = reach(table, kind)
    mail = post.last(table.tenure(seat).name.lower(), "turn")
    before = len(table.log)
    post.reply(mail, "")
    assert len(table.log) == before
    post.reply(mail, unquote(re.findall(r'href="mailto:[^"]*body=([^"]*)"', html_of(mail))[-1]))
    assert table.log[before][::2] == (seat, "reply")


def test_those_are_all_the_kinds_of_decision():
    assert set(SETUPS) == set(DecisionKind)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_secret_is_in_a_subject_or_on_a_lock_screen(db, clock, post, language):
    table, rng = Table(people=3, name="x"), random.Random(2)
    Player.objects.update(language=language)
    with translation.override(language):
        tells = re.compile(r"You (are [BFD]|saw|know|played)|vote cards|/\w+/|정체는|투표 카드:")
        while table.decisions:
            for mail in post.new():
                seat = "abc".index(mail.to[0][0]) + 1
                for text in (mail.body, html_to_text(html_of(mail))):
                    preview = mail.subject + " ".join(text.split())[:LOCK_SCREEN]
                    assert not tells.search(preview), preview
                    assert not any(line[:15] in preview for line in secret_lines(table.view(seat)))
            seat = table.decision.seat
            moves = table.moves(seat)
            move = rng.choice([each for each in moves if each.startswith("reveal")] or moves)
            post.reply(post.last(table.tenure(seat).name.lower(), "turn"), move)
    assert len(post.new(kind="result")) == 3


def test_the_longest_mail_stays_under_sixty_kilobytes(db, clock, post):
    table = Table(people=9)
    Player.objects.update(language="ko")
    for tenure in Tenure.objects.all():
        Tenure.objects.filter(pk=tenure.pk).update(name=f"{tenure.pk % 9}{'해' * 39}")
    for _ in range(150):
        table.play()
    for n in range(30):
        table.game.messages.create(tenure=table.tenure(9), seat=9, text=f"{n}{'말' * 490}")
    name = table.player(table.decision.seat).email.partition("@")[0]
    post.reply(post.last(name), "log\nstatus")
    assert len(html_of(post.last(name, "turn")).encode()) < 60_000
    assert len(html_of(post.last(name, "receipt")).encode()) < 60_000


def test_a_hostile_name_stays_text(table, post):
    Tenure.objects.filter(name="Bo").update(name="<b>{x}&amp;")
    Game.objects.update(name="A\r\nBcc: x@example.net <i>")
    mail = post.one("ann")
    assert mail.message()["Bcc"] is None and "\n" not in mail.subject
    assert "<b>{x}&amp;" in mail.body
    assert "<b>{x}" not in html_of(mail) and "<i>" not in html_of(mail)


def test_a_mail_only_site_gives_no_links_and_warns_of_the_mailbox(table, post, settings):
    settings.TORTUGA_MAIL_ONLY = True
    for mail in post.new():
        assert "http" not in mail.body + html_of(mail) + str(mail.extra_headers)
        assert "owner could read your secrets" in mail.body


def test_a_site_with_no_reply_address_offers_no_replies(table, post, settings):
    settings.TORTUGA_REPLY_ADDRESS = ""
    for mail in post.new():
        assert not mail.reply_to and "mailto:" not in html_of(mail) and "Reply" not in mail.body


@pytest.mark.parametrize("seed", [7, None])
def test_only_a_seeded_game_is_labelled_a_test(post, clock, seed):
    Table(seed=seed)
    parts = [part for mail in post.new() for part in (mail.body, html_of(mail))]
    assert ["Test game" in part for part in parts] == [seed is not None] * 10
