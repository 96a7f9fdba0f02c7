"""Ratings, honours and seasons."""

import pytest
from openskill.models import PlackettLuce

from games.models import Game, Message
from games.replies.clubs import do
from games.selectors import standings
from games.selectors.standings import Outcome, Standing
from games.services.clubs.calls import rematch
from games.services.play import talk
from tests.support.clubs import answer, at, club_of, finish, latest
from tests.support.lobbies import person
from tests.support.tables import Table

pytestmark = pytest.mark.usefixtures("post", "clock")


def test_a_worked_case_from_openskills_own_formula():
    """Two newcomers: c = √(2σ² + 2β²), and the winner gains σ²/c × ½."""
    winner, loser = Standing(1), Standing(2)
    standings.rate(Outcome("british", {"british": [winner], "french": [loser]}))
    variance = (25 / 3) ** 2 + (25 / 300) ** 2
    gain = variance / (2 * variance + 2 * (25 / 6) ** 2) ** 0.5 / 2
    assert (winner.mu, loser.mu) == pytest.approx((25 + gain, 25 - gain))


@pytest.mark.parametrize("winner", ["british", "dutch"])
def test_only_winners_are_thought_better_of(winner):
    sides = {"british": [Standing(1), Standing(2)], "french": [Standing(3), Standing(4)]}
    sides["dutch"] = [Standing(5)]
    standings.rate(Outcome(winner, sides))
    assert [side for side, team in sides.items() if team[0].mu > 25] == [winner]


@pytest.mark.parametrize(("people", "bots"), [(5, 0), (2, 3), (3, 1)])
def test_ratings_match_openskills_over_whole_games(people, bots):
    """The Dutch player is a team of one, and a bot is a newcomer each time."""
    tables = [Table(people=people, bots=bots, seed=seed).play_until(seed=seed) for seed in (1, 2)]
    model, expected = PlackettLuce(), {}
    for table in tables:
        teams = {}
        for seat in table.game.tenures.current():
            known = expected.get(str(seat.player_id)) or model.rating(name=str(seat.player_id))
            teams.setdefault(table.view(seat.number).loyalty, []).append(known)
        assert [len(teams.get("dutch", []))] == [(people + bots) % 2]
        scores = [{"dutch": -1, table.game.winner: 1}.get(side, 0) for side in teams]
        rated = model.rate(list(teams.values()), scores=scores)
        expected |= {each.name: each for team in rated for each in team if each.name != "None"}
    found = standings.standings([each.game for each in tables])
    assert {str(each.player): each.rating for each in found} == pytest.approx(
        {player: rating.ordinal() for player, rating in expected.items()}
    )
    assert [each.rating for each in found] == sorted((each.rating for each in found), reverse=True)


def test_nothing_in_a_game_under_way_moves_them(post):
    club = club_of(3, is_playing=True)
    before = answer(post, "ann", "standings").partition("Season")[2].partition("#")[0]
    assert "after 1 game" in before and "rating" in before
    table = at(latest()).lay(turn=1)
    talk.say(table.tenure(1), "I am Dutch")
    table.play(1, "attack")
    assert answer(post, "ann", "standings").partition("Season")[2].partition("#")[0] == before
    finish(latest())
    assert "Season 1, after 2 games" in post.last("bo", "result").body
    assert len(standings.finished(club)) == 2


def test_the_boldest_lie_is_one_that_the_table_heard_and_the_record_proves(post):
    table = Table(people=3, has_whispers=True)
    sides = {seat: table.view(seat).loyalty for seat in (1, 2, 3)}
    lie = {seat: "French" if side == "british" else "British" for seat, side in sides.items()}
    talk.say(table.tenure(1), f"I am {sides[1]}")
    told = talk.say(table.tenure(2), f"I am {lie[2]}")
    talk.say(table.tenure(3), f"I am {lie[3]}", to=1)
    rematch(table.play_until().tenure(1))
    assert f"Boldest lie: Bo, with “I am {lie[2]}.”" in answer(post, "cy", "standings")
    Message.objects.filter(pk=told.pk).update(hidden_at=told.at)
    words = answer(post, "ann", "standings")
    assert "Season 1" in words and "Boldest lie" not in words


def test_a_season_ends_with_a_last_mail_and_a_game_under_way_counts_for_the_next(post, clock):
    club = club_of(3, is_playing=True)
    clock.advance(minutes=1)
    do("end-season", club, person("ann"), "")
    clock.jump(minutes=1)
    finish(latest())
    last = next(each for each in post.new("cy") if "Season 1 is over" in each.subject)
    assert "Season 1, after 1 game" in last.body
    assert "Season 2, after 1 game" in post.last("cy", "result").body
    assert Game.objects.count() == 2


def test_a_game_in_no_club_says_how_to_begin_one(post):
    finish(Table(people=2, bots=3))
    assert "“rematch” begins one" in answer(post, "ann", "standings")
