import random
import re
from urllib.parse import unquote

import pytest
from django.core import mail as django_mail
from django.utils import translation

from engine import EventCard
from engine.moves import DecisionKind
from games.channels.email.mime.text import html_to_text
from games.models import Game, Player, Tenure
from games.notices.sections import LOCK_SCREEN
from games.presenters.text.cards import rule_line
from games.presenters.text.table import secret_lines
from games.services.accounts import preferences
from tests.support.decisions import SETUPS, reach
from tests.support.post import html_of, kind_of
from tests.support.tables import Table


def test_everyone_is_told_their_loyalty_their_goal_and_where_the_rules_are(table, post):
    mails = post.new()
    assert sorted(map(kind_of, mails)) == ["notice"] * 3 + ["turn"] * 2
    for seat, mail in enumerate(sorted(mails, key=lambda mail: mail.to), 1):
        assert f"You are {table.view(seat).loyalty.title()} ==\nYou win" in mail.body
        for words in ("Get chests into", "The game ends when", "Reply “rules”"):
            assert words in mail.body
        assert f"/play/{table.token(seat)}/" in mail.body


@pytest.mark.draws
def test_a_turn_mail_is_complete_in_text_and_in_html(table, post):
    preferences.set_zone(table.player(2), "America/Los_Angeles")
    post.new()
    table.lay(row="pistol").play(1, "look 1 2")
    mail = post.one("bo")
    for text in (mail.body, html_to_text(html_of(mail))):
        assert "Ann looked at slots 1 and 2" in text and "Pistol" not in text
        assert "You are French" in text
        assert "Answer by Tue 04:00 (Los Angeles time)." in text
    assert "[1] Ann (captain)" in mail.body
    assert "[1] Ann (captain)" in re.search(r'<img [^>]*alt="([^"]*)"', html_of(mail))[1]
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
def test_on_a_mail_only_site_a_button_mails_its_move(table, post, settings, kind, language):
    settings.TORTUGA_MAIL_ONLY = True
    Player.objects.update(language=language)
    seat = reach(table, kind)
    mail = post.last(table.tenure(seat).name.lower(), "turn")
    before = len(table.log)
    post.reply(mail, "")
    assert len(table.log) == before
    post.reply(mail, unquote(re.findall(r'href="mailto:[^"]*body=([^"]*)"', html_of(mail))[0]))
    assert table.log[before][::2] == (seat, "reply")


def test_subjects_carry_the_news_and_differ_from_turn_to_turn(table, post):
    table.lay()
    for _ in range(3):
        for seat in range(1, 6):
            table.play(seat, "maroon 2" if "maroon 2" in table.moves(seat) else "look 1 2")
            post.new()
    subjects = [mail.subject for mail in django_mail.outbox if mail.to == ["bo@example.org"]]
    assert len(set(subjects)) == len(subjects) == 3
    assert any("Your turn: Ann marooned you" in each for each in subjects)


def test_no_two_mails_end_alike(table, post):
    endings = [html_to_text(html_of(mail)).split()[-1] for mail in post.new()]
    assert len(set(endings)) == 5


def test_a_first_mail_leaves_orders_for_later(table, post):
    first = post.one("cy")
    post.reply(first, "orders")
    assert "always vote" in post.one("cy").body and "always vote" not in first.body.lower()


def test_a_card_that_is_revealed_or_that_the_reader_holds_has_its_rule_beside_it(table, post):
    table.lay(row="stormy-seas", holds={2: "el-dorado"}).play(1, "reveal 1")
    mail = post.last("bo", "turn")
    for card in (EventCard.STORMY_SEAS, EventCard.EL_DORADO):
        assert rule_line(card) in mail.body and rule_line(card) in html_to_text(html_of(mail))


def test_a_mail_ends_with_the_other_games_that_wait(table, post):
    other = Table(name="Sunday crew")
    mail = next(each for each in post.new("ann") if "Friday crew" in each.subject)
    assert "Sunday crew" in mail.body.partition("Also waiting for you")[2]
    assert other.token(1) not in mail.body + html_of(mail)


def test_those_are_all_the_kinds_of_decision():
    assert set(SETUPS) == set(DecisionKind)


TELLS = {
    "en": ("You are [BFD]", "You saw", "You played", "vote cards", r"/\w+/"),
    "ko": ("나는 .{2,4} 편", "카드였어요", "내 선택:", "투표 카드:", r"/\w+/"),
}


@pytest.mark.parametrize("language", TELLS)
def test_no_secret_is_in_a_subject_or_on_a_lock_screen(db, clock, post, language):
    table, rng = Table(people=3, name="x"), random.Random(2)
    opening = {"look 1 2"}
    Player.objects.update(language=language)
    with translation.override(language):
        tells = re.compile("|".join(TELLS[language]))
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
            move = next((each for each in opening if each in moves), move)
            opening.discard(move)
            post.reply(post.last(table.tenure(seat).name.lower(), "turn"), move)
    assert len(post.new(kind="result")) == 3
    bodies = "".join(mail.body for mail in django_mail.outbox)
    assert [each for each in TELLS[language] if not re.search(each, bodies)] == []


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
