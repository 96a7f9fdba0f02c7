"""Reads settings from the environment and `.env`; a wrong one raises one line that names it."""

import io
import os
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, TypeVar

import webencodings
from dotenv.parser import parse_stream

from tortuga_site.places import site_folder

T = TypeVar("T")


class SettingError(Exception):
    pass


class Environment:
    _stand_in: ClassVar[Mapping[str, str] | None] = None

    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = {name: value.strip() for name, value in values.items() if value.strip()}

    @classmethod
    def load(cls) -> "Environment":
        if cls._stand_in is not None:
            return cls(cls._stand_in)
        path = env_file_path()
        is_wanted = os.environ.get("TORTUGA_ENV_FILE") or path.is_file()
        from_file = read_env_file(path) if is_wanted else {}
        return cls({**from_file, **os.environ})

    @classmethod
    @contextmanager
    def replaced(cls, values: Mapping[str, str]) -> Iterator[None]:
        """Settings that are loaded meanwhile see only these variables."""
        before, cls._stand_in = cls._stand_in, values
        try:
            yield
        finally:
            cls._stand_in = before

    @classmethod
    @contextmanager
    def on_scratch(cls) -> Iterator[None]:
        """Settings that are loaded meanwhile are those of an empty site, which is then deleted."""
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
            cls.replaced({"TORTUGA_DATA_DIR": scratch}),
        ):
            yield

    def text(self, name: str, default: str = "") -> str:
        return self.values.get(name, default)

    def read(self, name: str, parse: Callable[[str], T], default: T) -> T:
        if name not in self.values:
            return default
        try:
            return parse(self.values[name])
        except ValueError as error:
            raise SettingError(f"{name} is wrong: {error}") from None


def env_file_path() -> Path:
    return Path(os.environ.get("TORTUGA_ENV_FILE") or site_folder() / ".env")


def read_env_text(path: Path, errors: str = "strict") -> str:
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise SettingError(f"Cannot read the settings file {path}: {error.strerror}.") from None
    try:
        return webencodings.decode(raw, "utf-8", errors)[0]  # Or as a byte-order mark says.
    except UnicodeDecodeError:
        raise SettingError(f"Cannot read the settings file {path}: save it as UTF-8.") from None


def read_env_file(path: Path) -> dict[str, str]:
    text = read_env_text(path)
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
