"""Its words for answering a read-back."""

from dataclasses import dataclass

from games.languages.shape.fields import Spellings


@dataclass(frozen=True, kw_only=True)
class Answers:
    yes: Spellings = ""
    no: Spellings = ""
    polite: Spellings = ""  # may stand beside a yes, a no or a number, and adds nothing
    number: Spellings = ""  # may stand beside the number of a reading
    instead: Spellings = ""  # leads from a no to the correction
