"""Reads settings from the environment and `.env`; a wrong one raises one line that names it."""

import codecs
import io
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from dotenv.parser import parse_stream

T = TypeVar("T")


class SettingError(Exception):
    pass


class Environment:
    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = {name: value.strip() for name, value in values.items() if value.strip()}

    @classmethod
    def load(cls) -> "Environment":
        named = os.environ.get("TORTUGA_ENV_FILE")
        path = Path(named or ".env")
        from_file = read_env_file(path) if named or path.is_file() else {}
        return cls({**from_file, **os.environ})

    def text(self, name: str, default: str = "") -> str:
        return self.values.get(name, default)

    def read(self, name: str, parse: Callable[[str], T], default: T) -> T:
        if name not in self.values:
            return default
        try:
            return parse(self.values[name])
        except ValueError as error:
            raise SettingError(f"{name} is wrong: {error}") from None


def read_env_file(path: Path) -> dict[str, str]:
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise SettingError(f"Cannot read the settings file {path}: {error.strerror}.") from None
    # Windows editors and PowerShell write a byte-order mark, or UTF-16.
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        raise SettingError(f"Cannot read the settings file {path}: save it as UTF-8.") from None
    values = {}
    for line in parse_stream(io.StringIO(text, newline=None)):
        if line.key is None and not line.error:
            continue
        if line.key is None or line.value is None or not re.fullmatch(r"\w+", line.key, re.ASCII):
            source = line.original.string
            number = line.original.line + source[: -len(source.lstrip())].count("\n")
            raise SettingError(f"{path}, line {number}: write a setting as NAME=value.")
        values[line.key.upper()] = line.value
    return values
