"""Queries that are built once and run many times.

Django takes about five times as long to build a query's SQL as to run it and read its rows. That
matters for the few queries of every page, mail and sweep. All others are ordinary querysets.
`insert`, `save_fields` and `delete` do the same for their writes, and send no signals.
"""

from collections.abc import Callable, Iterable
from copy import copy
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet, Value

P = ParamSpec("P")
Row = TypeVar("Row")
AnyModel = TypeVar("AnyModel", bound=Model)


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Turns a function that returns a queryset into one that returns its rows.

    The function is called only once, with placeholders for its arguments. So it may only hand
    them to lookups, and must not ask the time. Pass numbers, strings and times, by position.
    """
    statement: _Statement | None = None

    @wraps(build)
    def rows(*values: Any) -> list[Row]:
        nonlocal statement
        if not statement:
            placeholders: Any = [_Placeholder(value, index) for index, value in enumerate(values)]
            statement = _Statement(build(*placeholders))  # type: ignore[call-arg]
        return statement.run(values)

    return rows  # type: ignore[return-value]


def insert(row: AnyModel) -> AnyModel:
    """As `row.save()` for a new row with a numbered key, whose values are all plain."""
    meta, connection = row._meta, connections[DEFAULT_DB_ALIAS]
    fields = [each for each in meta.concrete_fields if not each.primary_key]
    values = [each.get_db_prep_save(getattr(row, each.attname), connection) for each in fields]
    columns = ", ".join(f'"{each.column}"' for each in fields)
    sql = f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({", ".join("%s" for _ in fields)})'
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(sql, values)
            row.pk = cursor.lastrowid
        else:
            cursor.execute(f"{sql} RETURNING id", values)
            (row.pk,) = cursor.fetchone()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def save_fields(row: Model, *names: str) -> None:
    """As `row.save(update_fields=names)`, for plain values. A row that has gone stays gone."""
    meta, connection = row._meta, connections[DEFAULT_DB_ALIAS]
    fields: list[Any] = [meta.get_field(name) for name in names]
    values = [each.get_db_prep_save(getattr(row, each.attname), connection) for each in fields]
    columns = ", ".join(f'"{each.column}" = %s' for each in fields)
    with connection.cursor() as cursor:
        cursor.execute(f'UPDATE "{meta.db_table}" SET {columns} WHERE id = %s', [*values, row.pk])


def delete(row: Model) -> None:
    """As `row.delete()`, for a row to which no other refers."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f'DELETE FROM "{row._meta.db_table}" WHERE id = %s', [row.pk])


def which_have_rows(querysets: Iterable[QuerySet[Any]]) -> QuerySet[Any, int]:
    """The positions of those that are not empty, in one query."""
    first, *others = (
        each.order_by().values_list(Value(index), flat=True) for index, each in enumerate(querysets)
    )
    return first.union(*others)


class _Placeholder(Value):
    def __init__(self, example: Any, index: int) -> None:
        super().__init__(example)
        self.index = index

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class _Statement:
    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self.queryset = queryset
        self.compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = self.compiler.as_sql()
        columns = [column for column, *_ in self.compiler.select[: self.compiler.col_count]]
        converters = self.compiler.get_converters(columns)
        self.compiler.get_converters = lambda columns: converters

    def run(self, values: tuple[Any, ...]) -> list[Any]:
        """On copies, since threads share the statement and each has its own connection."""
        connection = connections[DEFAULT_DB_ALIAS]
        params = list(self.params)
        for at, param in enumerate(params):
            if isinstance(param, _Placeholder):
                params[at] = param.output_field.get_db_prep_value(values[param.index], connection)
        compiler = copy(self.compiler)
        compiler.connection = connection
        compiler.as_sql = lambda: (self.sql, params)
        queryset: Any = self.queryset.all()
        queryset.query.get_compiler = lambda *args, **kwargs: compiler
        return list(queryset)
