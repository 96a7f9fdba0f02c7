"""The parts of a mail that come straight from its outbox rows.

A `notice` row is how any service says a sentence of its own. Its data are `text` and, if wanted,
`subject` (both marked with `gettext_noop`, and translated here), `values` to fill into them,
`secret`, and `path` with `label` for a button. A `receipt` row holds finished sentences.
"""

from typing import Any

from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices.letter import Letter, site_url
from games.notices.sections import Link, Section


def data_of(letter: Letter, topic: str) -> list[dict[str, Any]]:
    return [note.data for note in letter.notes if note.topic == topic]


def notices(letter: Letter) -> list[Section]:
    sections: list[Section] = []
    for data in data_of(letter, "notice"):
        section = Section(
            lines=[fill(_(data["text"]), **data.get("values", {}))], secret=bool(data.get("secret"))
        )
        if data.get("path") and (url := site_url(letter, data["path"])):
            section.link = Link(_(data["label"]) if data.get("label") else _("Open"), url)
        if section not in sections:
            sections.append(section)
    return sections


def notice_subject(letter: Letter) -> str:
    titled = [data for data in data_of(letter, "notice") if data.get("subject")]
    return fill(_(titled[-1]["subject"]), **titled[-1].get("values", {})) if titled else ""


def from_receipts(letter: Letter, field: str) -> list[Any]:
    """One list field of all the receipts that this mail carries, without repeats."""
    found = (each for data in data_of(letter, "receipt") for each in data.get(field, []))
    return list(dict.fromkeys(found))
