from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.selectors.personal_data import personal_data
from games.services.play import notebooks, orders, talk
from tests.support.tables import Table


def test_the_download_makes_no_query_a_seat(table, django_assert_num_queries):
    ann = table.player(1)
    with CaptureQueriesContext(connection) as queries:
        assert len(personal_data(ann)["seats"]) == 1
    count = len(queries)
    for name in ("Second", "Third"):
        other = Table(name=name).lay()
        other.play(1, "look 1 2")
        talk.say(other.tenure(1), f"hello {name}")
        talk.say(other.tenure(2), "not Ann’s")
        orders.give(other.tenure(1), "always stow french")
        notebooks.write(other.tenure(1), f"note {name}", {})
    with django_assert_num_queries(count):
        seats = personal_data(ann)["seats"]
    assert [seat["notes"] for seat in seats] == ["", "note Second", "note Third"]
    assert [said["text"] for said in seats[2]["talk"]] == ["hello Third"]
    assert [move["text"] for move in seats[2]["moves"]] == ["look 1 2"]
    assert seats[2]["orders"] == ["always stow french"]
