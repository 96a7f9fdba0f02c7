"""Parts of a page are kept between readers. No reader may be able to tell."""

import json
import re
import sys

import pytest
from django.test import Client

from games.models import Player, Tenure
from games.services.play import calls, talk
from tests.support.pages import markup, seated, signed_in, words
from tests.support.tables import Table


def caches():
    modules = [each for name, each in list(sys.modules.items()) if name.startswith("games.")]
    found = (each for module in modules for each in vars(module).values())
    cached = (each for each in found if hasattr(type(each), "cache_clear"))
    return {each for each in cached if each.__module__.startswith("games.")}  # Not `urlsplit`.


def empty_caches():
    for cache in caches():
        cache.cache_clear()


def kept():
    """Leaves out the caches without a limit, which hold the game's fixed drawings and words."""
    limited = (cache for cache in caches() if cache.cache_info().maxsize)
    return {f"{each.__module__}.{each.__name__}": each.cache_info().currsize for each in limited}


def page(client):
    """Without the tokens, which differ at every reading."""
    return re.sub(
        r'(name="csrfmiddlewaretoken" value=)"\w+"', r"\1", markup(client.get(client.here))
    )


def as_if_first(client):
    """The page as it comes after other readers, checked against one from empty caches."""
    warm = page(client)
    empty_caches()
    assert page(client) == warm
    return warm


def change(table, seat, **fields):
    Player.objects.filter(pk=table.player(seat).pk).update(**fields)


@pytest.fixture
def played(table):
    """Ann has seen two cards and spoken. Bo is to act."""
    table.lay(row="pistol black-spot").play(1, "look 1 2")
    talk.say(table.tenure(1), "Ahoy")
    empty_caches()
    return table


def test_one_seat_leaves_nothing_for_another_or_a_spectator(played):
    ann, bo, spectator = seated(played, 1), seated(played, 2), Client()
    spectator.here = played.game.get_absolute_url()
    ann.post(ann.here + "memory/", {"notes": "", "guess-3": "french"})
    for reader in (bo, spectator):
        hers, theirs = page(ann), as_if_first(reader)
        for secret in ("slot 1 is Pistol", "Your guess:"):
            assert secret in hers and secret not in theirs


@pytest.mark.parametrize("tab", ["boards/", "talk/?with={}", "call/", "call.ics"])
def test_nor_does_any_other_page_of_a_seat(db, clock, tab):
    table = Table(has_whispers=True).play_until("action")  # Not laid, so that it has a past.
    table.play(looker := table.decision.seat, "look 1 2")
    listener, other, *_ = {1, 2, 3} - {looker}
    talk.say(table.tenure(looker), "Slot 1 is safe", to=listener)
    change(table, looker, time_zone="Asia/Seoul", language="ko")
    calls.call(table.tenure(listener))
    first, second = seated(table, looker), seated(table, other)
    for client in (first, second):
        client.here += tab.format(listener)
    empty_caches()
    assert page(first) != as_if_first(second)


def test_secrets_add_nothing_to_a_cache(played):
    ann = seated(played, 1)
    assert "You saw that slot 1 is Pistol" in page(ann)
    before = kept()
    assert any(before.values())

    move = played.game.moves.get()
    move.events = json.loads(json.dumps(move.events).replace('"pistol"', '"albatross"'))
    move.save()
    ann.post(ann.here + "memory/", {"notes": "", "guess-3": "french"})
    after = page(ann)
    assert "You saw that slot 1 is Albatross" in after and "Your guess:" in after
    assert kept() == before


@pytest.mark.parametrize(("first", "second"), [("en", "ko"), ("ko", "en")])
def test_each_language_has_its_own_page(played, first, second):
    bo = seated(played, 2)
    change(played, 2, language=first)
    assert f'<html lang="{first}">' in page(bo)
    change(played, 2, language=second)
    assert f'<html lang="{second}">' in as_if_first(bo)


def test_each_time_zone_has_its_own_times(played):
    bo = seated(played, 2)
    assert "12:00" in page(bo)
    change(played, 2, time_zone="Asia/Seoul")
    in_seoul = as_if_first(bo)
    assert "21:00" in in_seoul and "12:00" not in in_seoul


def test_a_new_name_shows_everywhere_and_stays_text(played):
    bo = seated(played, 2)
    assert "Ann" in page(bo)
    Tenure.objects.filter(pk=played.tenure(1).pk).update(name="<i>Zed")
    renamed = as_if_first(bo)
    assert "&lt;i&gt;Zed" in renamed and "<i>Zed" not in renamed and "Ann" not in renamed


def test_the_masthead_follows_who_is_signed_in(table):
    assert "Rules Sign in" in words(Client().get("/rules/"))
    assert "Rules Account" in words(signed_in(table.player(1)).get("/rules/"))
