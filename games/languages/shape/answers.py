"""Its words for answering a read-back."""

from dataclasses import dataclass

from games.languages.shape.fields import Spellings


@dataclass(frozen=True, kw_only=True)
class Answers:
    yes: Spellings = ""
    no: Spellings = ""
