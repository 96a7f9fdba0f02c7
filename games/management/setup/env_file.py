"""Changes some settings in a `.env`, even a broken one, and leaves the rest as it is."""

import io
import os
import re
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from tortuga_site.environment import SettingError, read_env_text

Changes = Mapping[str, str]  # An empty value takes the setting out.

_NAME = re.compile(r"\s*(?:(?:export|set)\s+)?(\w*)", re.IGNORECASE)


class _Entry(NamedTuple):
    name: str  # Empty for a comment.
    value: str | None  # None if it cannot be read.
    source: str


class EnvFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        if path.exists() and not path.is_file():
            raise SettingError(f"{path} is not a file: name another in TORTUGA_ENV_FILE.")

    def get(self, name: str) -> str:
        return {each.name: each.value for each in self._entries()}.get(name) or ""

    def overwritten_by(self, changes: Changes) -> list[str]:
        present = {each.name: each.value for each in self._entries()}
        return [name for name, new in changes.items() if present.get(name, "") not in ("", new)]

    def change(self, changes: Changes) -> None:
        left = {name: value for name, value in changes.items() if value}
        text = ""
        for name, _value, source in self._entries():
            if name not in changes:
                text += source
                continue
            text += "\n" * source[: -len(source.lstrip())].count("\n")
            if name in left:
                text += _line(name, left.pop(name))
        if text and not text.endswith("\n"):
            text += "\n"
        self._write(text + "".join(_line(name, value) for name, value in left.items()))

    def _entries(self) -> list[_Entry]:
        text = read_env_text(self.path, "surrogateescape") if self.path.exists() else ""
        entries = []
        for line in parse_stream(io.StringIO(text, newline=None)):
            source = line.original.string
            start = _NAME.match(source)
            assert start
            entries.append(_Entry(start[1].upper(), line.value, source))
        return entries

    def _write(self, text: str) -> None:
        """Whole or not at all, and never readable by others."""
        target = self.path.resolve()
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=f"{target.name}.")
        try:
            with os.fdopen(handle, "w", encoding="utf-8", errors="surrogateescape") as file:
                file.write(text)
                file.flush()
                os.fsync(handle)
            if sys.platform != "win32" and target.exists():
                with suppress(PermissionError):  # Root must not take it from the site's user.
                    os.chown(draft, target.stat().st_uid, target.stat().st_gid)
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)


def _line(name: str, value: str) -> str:
    return f"{name}={value}\n"
