"""What `tortuga receive` spends on mail past the limits: python -m bench.strange_mail"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tests.support.environment import clean_environment

ROOT = Path(__file__).parents[1]
TORTUGA = [sys.executable, str(ROOT / "manage.py")]
MIXED = "Content-Type: multipart/mixed; boundary=b\n\n"
# Each is a beginning, and a piece to repeat up to a size.
SHAPES = {
    "a small mail": ("\n", "help\n", 5),
    "17 MB of header lines": ("", "X: y\n", 17_000_000),
    "17 MB of header lines in a part": (MIXED + "--b\n", "X: y\n", 17_000_000),
    "a header of 29 MB": ("X: ", "y", 29_000_000),
    "2 MB of empty parts": (MIXED, "--b\n\n", 2_000_000),
    "29 MB of nested mails": ("", "Content-Type: message/rfc822\n\n", 29_000_000),
    "29 MB of blank lines, which is read": ("", "\n", 29_000_000),
    "100 MB of blank lines": ("", "\n", 100_000_000),
}
SHOW_TOKEN = "from games.models import Mail; print(Mail.objects.first().reply_token)"


def pieces(token: str, start: str, piece: str, size: int) -> Iterator[str]:
    """Never the whole mail at once: a child's peak memory starts from its parent's."""
    yield f"From: ann@example.org\nTo: play+{token}@example.org\n"
    yield f"Message-ID: <{os.urandom(8).hex()}>\n"
    yield start
    count = min(size, 100_000) // len(piece)
    for _ in range(size // (count * len(piece))):
        yield piece * count


def cost(path: Path, environment: dict[str, str]) -> tuple[float, int]:
    """Processor seconds, and peak megabytes."""
    with path.open("rb") as mail:
        child = subprocess.Popen(
            [*TORTUGA, "receive"], stdin=mail, env=environment, cwd=path.parent
        )
        _, status, used = os.wait4(child.pid, 0)
    assert status == 0
    return used.ru_utime + used.ru_stime, used.ru_maxrss // 1024


def main(folder: Path) -> None:
    environment = clean_environment(PYTHONPATH=ROOT, TORTUGA_REPLY_ADDRESS="play@example.org")
    for command in (
        ["newgame", "Ann <ann@example.org>", "Bo <bo@example.org>", "--bots", "1"],
        ["sweep"],
        ["shell", "-v0", "-c", SHOW_TOKEN],
    ):
        said = subprocess.check_output([*TORTUGA, *command], cwd=folder, env=environment, text=True)
    path = folder / "mail.eml"
    print("| Mail | To a made-up token | To a player's token |")
    for name, shape in SHAPES.items():
        cells = []
        for token in ("a" * 26, said.split()[-1]):
            with path.open("w") as mail:
                mail.writelines(pieces(token, *shape))
            cells.append("{:.2f} s, {} MB |".format(*cost(path, environment)))
        print(f"| {name} |", *cells)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
