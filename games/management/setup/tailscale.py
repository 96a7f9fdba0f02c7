"""Tailscale Funnel, through its command: https://tailscale.com/kb/1311/tailscale-funnel"""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

_PORTS = ("443", "8443", "10000")  # All that Funnel may use.
_ON_A_MAC = "/Applications/Tailscale.app/Contents/MacOS/Tailscale"
_PUBLISHED = re.compile(r"Available on the internet:\s+(https://[\w.:-]+)")
_TO_APPROVE = re.compile(r"https://login\.tailscale\.com/\S+")
VARIABLES = {"TAILSCALE_BE_CLI": "1"}  # Or the Mac's program may open its window.


def program() -> str | None:
    """Its installers for macOS and Windows may leave it off the PATH."""
    on_windows = Path(os.environ.get("PROGRAMFILES", "/"), "Tailscale", "tailscale.exe")
    return next(filter(None, map(shutil.which, ("tailscale", _ON_A_MAC, str(on_windows)))), None)


def is_signed_in() -> bool:
    return _ask("status", "--json").get("BackendState") == "Running"


def command_to_publish(target: str) -> list[str] | None:
    """It leaves alone whatever else this computer publishes. None if that takes every port."""
    config = _ask("funnel", "status", "--json")
    taken = {p for each in (config, *config.get("Foreground", {}).values()) for p in _ports(each)}
    port = _port_of(target, config) or next((each for each in _PORTS if each not in taken), None)
    return [str(program()), "funnel", "--bg", "--yes", f"--https={port}", target] if port else None


def unpublish(target: str) -> None:
    if port := _port_of(target, _ask("funnel", "status", "--json")):
        _ask("funnel", f"--https={port}", "off")


def page_to_approve(output: str) -> str:
    """The first time, the command prints this and waits."""
    found = _TO_APPROVE.search(output)
    return found[0] if found else ""


def published_address(output: str) -> str:
    found = _PUBLISHED.search(output)
    return found[1] if found else ""


def _ports(config: dict[str, Any]) -> list[str]:
    return list(config.get("TCP", {}))


def _port_of(target: str, config: dict[str, Any]) -> str | None:
    for host, served in config.get("Web", {}).items():
        if served.get("Handlers") == {"/": {"Proxy": target}}:
            return str(host.rpartition(":")[2])
    return None


def _ask(*arguments: str) -> dict[str, Any]:
    """Empty if it is missing, stopped or silent."""
    if not (path := program()):
        return {}
    try:
        done = subprocess.run(
            [path, *arguments], env=os.environ | VARIABLES, capture_output=True, timeout=10
        )
        return dict(json.loads(done.stdout) or {})
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return {}
