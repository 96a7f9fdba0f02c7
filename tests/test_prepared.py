"""A prepared query gives what the same queryset would."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import Q
from django.forms import model_to_dict
from django.utils import timezone

from games.models import Decision, Game, Move, Player, Tenure
from games.models.prepared import delete, insert, prepared, save_fields, which_have_rows
from tests.support.tables import Table


def seats(game, first, last):
    return Tenure.objects.current().filter(game=game, seat__number__range=(first, last))


def test_each_call_has_its_own_arguments_even_if_the_first_were_alike(table):
    rows, other = prepared(seats), Table(people=3)
    for arguments in [(table.pk, table.pk, table.pk), (table.pk, 2, 4), (other.pk, 2, 9)]:
        assert rows(*arguments) == list(seats(*arguments))
    assert [each.name for each in rows(other.pk, 2, 9)] == ["Bo", "Cy"]


def test_related_rows_come_in_the_one_query_and_are_never_shared(table, django_assert_num_queries):
    rows = prepared(seats)
    with django_assert_num_queries(1):
        (ann,) = rows(table.pk, 1, 1)
        assert (ann.number, ann.player.email) == (1, "ann@example.org")
    ann.name = "Changed"
    assert rows(table.pk, 1, 1)[0].name == "Ann"


def test_times_and_json_are_converted_both_ways(table):
    due = prepared(
        lambda at: Decision.objects.filter(deadline__lte=at).values_list("deadline", "clock")
    )
    deadline = table.decision.deadline
    assert due(deadline - timedelta(microseconds=1)) == []
    assert due(deadline) == [(deadline, {})] * 2
    in_an_hour = prepared(lambda at: Decision.objects.filter(deadline__lte=at + timedelta(hours=1)))
    assert in_an_hour(timezone.now()) == [] and len(in_an_hour(deadline - timedelta(hours=1))) == 2


def test_text_stays_text(table):
    named = prepared(lambda one, two: Player.objects.filter(Q(email=one) | Q(email=two)))
    assert named("", "") == [] and named("' OR ''='", "%s") == []
    assert named("", "bo@example.org") == [table.player(2)]


def test_one_query_says_which_have_rows(table):
    found = prepared(
        lambda game: which_have_rows(
            [Move.objects.filter(game=game), Game.objects.filter(pk=game), Decision.objects.all()]
        )
    )
    assert sorted(found(table.pk)) == [1, 2] and found(0) == [2]


@pytest.mark.django_db(transaction=True)
def test_threads_share_a_statement():
    table, rows = Table(), prepared(seats)

    def names(seat):
        try:
            return {rows(table.pk, seat, seat)[0].name for _ in range(20)}
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(names, (1, 2, 3))) == [{"Ann"}, {"Bo"}, {"Cy"}]


def test_saving_some_fields_touches_only_those_of_that_row(table):
    game, other, now = table.game, Table().game, timezone.now()
    game.opening, game.foresee_at, game.name = [{"a": None}], now, "Unsaved"
    save_fields(game, "opening", "foresee_at")
    saved = table.game
    assert (saved.opening, saved.foresee_at, saved.name) == ([{"a": None}], now, "Friday crew")
    assert Game.objects.get(pk=other.pk).opening == other.opening


def test_an_inserted_row_reads_back_the_same_and_is_deleted_alone(table):
    before, row = table.decisions, table.decision
    row.pk, row.number, row.seat, row.clock = None, 99, 5, {"zone": "Asia/Seoul"}
    saved = Decision.objects.get(pk=insert(row).pk)
    assert model_to_dict(saved) == model_to_dict(row) and saved.deadline and saved.allowance
    delete(row)
    assert table.decisions == before
