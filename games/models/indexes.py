from django.db import models


def index_where_set(field: str, name: str) -> models.Index:
    """For a column that is mostly null. SQLite would use a whole index to find the nulls, and so
    read every game's rows for a query about one player."""
    return models.Index(
        fields=[field], condition=models.Q(**{f"{field}__isnull": False}), name=name
    )
