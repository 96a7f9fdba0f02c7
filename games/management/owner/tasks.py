"""Slow work that the owner has asked for. It runs on a thread, and the page shows its progress."""

import logging
import os
import subprocess
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence

from django.db import connection
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from tortuga_site.environment import SettingError

logger = logging.getLogger(__name__)


class Failure(Exception):
    """`details` are another program's own words."""

    def __init__(self, advice: StrOrPromise, details: str = "") -> None:
        super().__init__()
        self.advice, self.details = advice, details


class Task:
    def __init__(self, section: str, work: Callable[["Task"], None], typed: Mapping[str, str]):
        self.section = section  # Of the page.
        self.typed = typed  # So that after a failure the form is filled in again.
        self.steps: list[StrOrPromise] = []
        self.page_to_visit = ""
        self.failure: Failure | None = None
        self.stopped = threading.Event()
        self._process: subprocess.Popen[str] | None = None
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        self.stopped.set()
        if self._process:
            self._process.kill()

    def lines_of(
        self, command: Sequence[str], given: str = "", variables: Mapping[str, str] | None = None
    ) -> Iterator[str]:
        """What a program prints, as it comes."""
        with subprocess.Popen(
            command,
            env={**os.environ, **(variables or {})},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as self._process:
            assert self._process.stdin and self._process.stdout
            self._process.stdin.write(given)
            self._process.stdin.close()
            if self.stopped.is_set():
                self._process.kill()
            yield from self._process.stdout

    def _run(self, work: Callable[["Task"], None]) -> None:
        try:
            work(self)
        except Failure as failure:
            self.failure = failure
        except SettingError as error:
            self.failure = Failure(_("The settings could not be saved."), str(error))
        except Exception:
            logger.exception("Setting up the %s failed.", self.section)
            self.failure = Failure(_("That met a fault of ours. The terminal has the details."))
        finally:
            connection.close()
