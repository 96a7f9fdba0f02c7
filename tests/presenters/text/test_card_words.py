"""A player may reply with a card's name as we wrote it, today or in an older mail."""

import pytest
from django.utils import translation

from engine.cards import VoteCard
from games.presenters.text import terms
from games.replies.command_table import KNOWN
from games.replies.grammar.reply import read_reply
from games.replies.grammar.situation import Situation

NAMES = {1: "Ann", 2: "Bo"}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("card", VoteCard)
def test_a_cards_name_plays_it(card, language):
    legal = tuple(f"vote {each}" for each in VoteCard)
    situation = Situation("vote", legal, tuple(VoteCard), NAMES, 1)
    with translation.override(language):
        old = "/".join(map(terms.part_name, card.split("-")))
        for text in (terms.vote_card_name(card), old):
            choice = read_reply(text, situation, KNOWN).choice
            assert choice and choice.move == f"vote {card}", text
