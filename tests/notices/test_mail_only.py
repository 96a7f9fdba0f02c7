"""Where players cannot reach the site, a mail is all that they have."""

import re
from urllib.parse import unquote

import pytest

from games.models import Player
from games.selectors.offers import holds_a_move, read_backs
from games.services.accounts import signin
from tests.support.gallery import STORIES, gallery
from tests.support.lobbies import gathering
from tests.support.pages import signed_in
from tests.support.post import html_of

OF_THE_WEB = re.compile(r"http|\blinks?\b|\bpage\b|링크|페이지", re.IGNORECASE)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_mail_speaks_of_a_link_or_a_page(post, clock, settings, language):
    settings.TORTUGA_MAIL_ONLY = True
    found = {name for name, mail in gallery(post, clock, language) if OF_THE_WEB.search(mail.body)}
    assert found == {"sign-in"} < set(STORIES)  # That one is for the host, at their own computer.


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_button_picks_a_slot_and_each_can_be_finished(table, post, settings, language):
    settings.TORTUGA_MAIL_ONLY = True
    Player.objects.update(language=language)
    for at, rest, move in [
        (1, "2 4", "look 2 4"),
        (2, "3", "reveal 3"),
        (3, "Cy 1 5", "force 3 1 5"),
    ]:
        table.lay(row="albatross albatross stormy-seas")
        mail = post.last("ann", "turn")
        stems = [unquote(each) for each in re.findall(r'mailto:[^"]*body=([^"]*)"', html_of(mail))]
        assert len(stems) == 6 and not re.search(r"\d", "".join(stems))
        post.reply(mail, stems[at])
        assert move not in [text for _seat, text, _via in table.log]
        assert not any(map(holds_a_move, read_backs()))
        post.reply(mail, stems[at] + rest)
        assert table.log[-1] == (1, move, "reply")


@pytest.mark.parametrize("is_mail_only", [False, True])
def test_a_lobby_offers_a_join_link_only_if_it_can_be_opened(db, settings, is_mail_only):
    settings.TORTUGA_MAIL_ONLY = is_mail_only
    game = gathering()
    page = signed_in(signin.player_for(game.host.email)).get(game.get_absolute_url())
    assert ("/join/" in page.content.decode()) != is_mail_only
