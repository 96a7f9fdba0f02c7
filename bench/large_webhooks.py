"""What a large webhook costs `tortuga serve`, on Linux: python -m bench.large_webhooks"""

import os
import re
import tempfile
import time
from pathlib import Path

import requests

from tests.support.large_webhooks import SHAPES, address_of
from tests.support.live import LiveSite

LOADS = {
    "20,000 tiny files": lambda: [b"x"] * 20_000,
    "150,000 tiny files": lambda: [b"x"] * 150_000,
    "3 photos of 4 MB": lambda: [os.urandom(4_000_000)] * 3,
    "one file of 24 MB": lambda: [os.urandom(24_000_000)],
    "one file of 40 MB": lambda: [os.urandom(40_000_000)],
}
KEYS = ("MAILGUN_WEBHOOK_SIGNING_KEY", "MAILERSEND_INBOUND_SECRET", "BREVO_API_KEY")


def megabytes(pid: int, name: str) -> float:
    return int(re.findall(rf"{name}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def main() -> None:
    settings = {f"ANYMAIL_{name}": "key" for name in KEYS} | {"ANYMAIL_WEBHOOK_SECRET": "one:two"}
    with tempfile.TemporaryDirectory() as folder, LiveSite(folder, **settings) as site:
        pid = site.serve().pid
        print(f"At rest: {megabytes(pid, 'VmRSS'):.0f} MB")
        for load, make in LOADS.items():
            files = make()
            for shape in SHAPES:
                post = shape("play@example.org", files)
                body = post.pop("data")
                headers = {
                    key.removeprefix("HTTP_").replace("_", "-"): value
                    for key, value in post.items()
                }
                Path(f"/proc/{pid}/clear_refs").write_text("5")  # Forgets the last peak.
                before, began = megabytes(pid, "VmRSS"), time.perf_counter()
                try:
                    url, login = site.url + address_of(shape), ("one", "two")
                    status = requests.post(url, body, headers=headers, auth=login).status_code
                except requests.ConnectionError:  # It was refused before it had all been sent.
                    status = 413
                took, grew = time.perf_counter() - began, max(megabytes(pid, "VmHWM") - before, 0)
                print(f"{load:19} {shape.__name__:13} {len(body) / 2**20:5.1f} MB: ", end="")
                print(f"{status} in {took:.2f} s, +{grew:.0f} MB")


if __name__ == "__main__":
    main()
