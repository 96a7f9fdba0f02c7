"""Stands in for the `tailscale` command, after https://tailscale.com/kb/1311/tailscale-funnel.

Its first argument is the file that holds its state.
"""

import json
import sys
import time
from pathlib import Path

file, arguments = Path(sys.argv[1]), sys.argv[2:]


def state():
    return json.loads(file.read_text())


def publish(port, target):
    if state()["refusal"]:
        sys.exit(state()["refusal"])
    if not state()["is_approved"]:
        print("\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n")
        print("         https://login.tailscale.com/f/funnel?node=abc123\n", flush=True)
        while not state()["is_approved"]:
            time.sleep(0.1)
    now = state()
    now["ports"].pop(port, None)
    if target != "off":
        now["ports"][port] = target
        print(f"Available on the internet:\n\n{now['address']}/\n|-- proxy {target}\n")
        print("Funnel started and running in the background.")
    file.write_text(json.dumps(now))


match arguments:
    case ["status", "--json"]:
        print(json.dumps({"BackendState": state()["backend"]}))
    case ["funnel", "status", "--json"]:
        ports = state()["ports"]
        web = {f"pc.tail.ts.net:{p}": {"Handlers": {"/": {"Proxy": to}}} for p, to in ports.items()}
        print(json.dumps({"TCP": {p: {"HTTPS": True} for p in ports}, "Web": web} if ports else {}))
    case ["funnel", "--bg", "--yes", port, target] | ["funnel", port, "off" as target]:
        assert port in ("--https=443", "--https=8443", "--https=10000")
        publish(port.removeprefix("--https="), target)
    case _:
        sys.exit(f"unknown arguments: {arguments}")
