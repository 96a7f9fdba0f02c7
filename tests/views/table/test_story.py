"""What a player missed: the story under the board, and the boards that play it back."""

import re

from games.services.play import orders, talk
from games.views.table.playback import MOST_BOARDS
from tests.support.pages import markup, part, plain, seated


def test_a_round_is_told_turn_by_turn_with_its_talk_and_whose_attack_it_was(table):
    hands = {1: "cannon-french-wheel", 2: "torch-french-wheel", 3: "torch-british-skull"}
    table.lay(hands=hands, turn=5).play(5, "look 1 2")
    table.play(1, "attack")
    talk.say(table.tenure(2), "Fire away")
    for seat, card in hands.items():
        table.play(seat, f"vote {card}")
    for seat, whose in ((4, "Ann’s attack"), (1, "Your attack")):
        client = seated(table, seat)
        *_, look, attack = map(plain, part(client.get(client.here), "story").split("<ol"))
        assert "Ed looked at slots 1 and 2" in look and "attack" not in look
        assert re.search(f"Bo Fire away .*{whose} succeeded", attack)


def test_why_an_early_choice_lapsed_stands_above_the_question_as_a_secret(table):
    table.lay(row="albatross")
    orders.give(table.tenure(2), "queue reveal 1")
    table.play(1, "reveal 1")
    bo = seated(table, 2)
    page = bo.get(bo.here)
    reason = part(page, "reports")
    assert "has been turned over" in plain(reason) and 'class="secret' in reason
    assert "Your turn" in part(page, "decision")
    assert markup(page).index(reason) < markup(page).index('id="decision"')
    table.play(2, "look 1 2")
    assert plain(part(bo.get(bo.here), "reports")) == ""


def past_boards(client, **query):
    page = markup(client.get(client.here + "boards/", query))
    found = re.findall(r'data-version="(\d+)"[^>]*>(.*?)</div>', page, re.S)
    return {int(version): board for version, board in found}


def test_past_boards_are_the_ones_that_each_seat_saw(table):
    looker = table.play_until("action").decision.seat
    clients = {seat: seated(table, seat) for seat in (looker, looker % 5 + 1)}
    since, saw = table.game.version, {seat: {} for seat in clients}
    for move in ("look 1 2", "look 3 4", "reveal 1", None, None):
        for seat, client in clients.items():
            board = re.search(">(.*)</div>", part(client.get(client.here), "board"), re.S)[1]
            saw[seat][table.game.version] = board
        table.play(move=move)
    for seat, client in clients.items():
        boards = past_boards(client, since=since)
        assert list(boards) == list(range(since, table.game.version + 1))
        assert boards.items() >= saw[seat].items() and len(set(saw[seat].values())) == 5


def test_only_the_last_few_are_drawn(table):
    for _ in range(MOST_BOARDS + 2):
        table.play()
    assert list(past_boards(seated(table, 1))) == list(range(2, MOST_BOARDS + 3))


def test_none_are_drawn_if_the_moves_do_not_lead_to_todays_table(table):
    ann = seated(table.lay(row="pistol"), 1)
    assert past_boards(ann) == {}
    table.play(1, "look 1 2")  # The real deal does not even allow this.
    assert past_boards(ann) == {}
