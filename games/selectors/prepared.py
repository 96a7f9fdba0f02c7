"""Queries that are turned into SQL once.

Django takes ten times as long to build a small query as the database takes to run it, which was
nearly half of the time of a seat's page.
"""

import threading
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)
Row = tuple[Any, ...]


def prepared(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., list[Row]]:
    """Makes a function that returns a `values_list` give its rows.

    Positional arguments are numbers or text that it passes to filters unchanged. Keyword
    arguments shape the query, and each set of them is prepared apart.
    """
    local = threading.local()  # A compiler belongs to its thread's connection.

    def run(*values: int | str, **shape: object) -> list[Row]:
        known, key = vars(local), repr(shape)
        if key not in known:
            marks = [type(value)(1_667_000 + n) for n, value in enumerate(values)]
            compiler = build(*marks, **shape).query.get_compiler(DEFAULT_DB_ALIAS)
            sql, parameters = compiler.as_sql()
            converters = compiler.get_converters([column[0] for column in compiler.select])
            known[key] = (compiler, marks, sql, parameters, converters)
        compiler, marks, sql, parameters, converters = known[key]
        given = dict(zip(marks, values, strict=True))
        with connection.cursor() as cursor:
            cursor.execute(sql, [given.get(each, each) for each in parameters])
            return list(map(tuple, compiler.apply_converters(cursor.fetchall(), converters)))

    return run


def columns(model: type[Model], through: str = "") -> list[str]:
    return [f"{through}{field.attname}" for field in model._meta.concrete_fields]


def instance(model: type[M], values: Sequence[Any]) -> M:
    """From the values of its `columns`."""
    return model.from_db(DEFAULT_DB_ALIAS, [], values)
