"""Groups, whose permissions pass to every member, so each change is recorded."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin
from django.contrib.auth.models import Group

from games.admin.stale import EditsWhatItShowed
from games.services import audit

admin.site.unregister(Group)


def _permissions(group: Group) -> set[str]:
    return set(group.permissions.values_list("codename", flat=True))


def _record(request: Any, group: Group, before: set[str], after: set[str]) -> None:
    changes = sorted([*(f"+{it}" for it in after - before), *(f"-{it}" for it in before - after)])
    if changes:
        audit.record("granted", actor=request.user, group=group.name, changes=changes)


@admin.register(Group)
class RecordedGroupAdmin(EditsWhatItShowed, GroupAdmin):
    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        before = _permissions(form.instance)
        super().save_related(request, form, formsets, change)
        _record(request, form.instance, before, _permissions(form.instance))

    def delete_model(self, request: Any, obj: Group) -> None:
        _record(request, obj, _permissions(obj), set())
        super().delete_model(request, obj)
