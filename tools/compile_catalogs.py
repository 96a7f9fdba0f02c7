"""Compiles each language's catalog. An install runs this, and so does make when one changes."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

for source in (Path(__file__).parents[1] / "games" / "locale").rglob("*.po"):
    with source.open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    with source.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalog)
