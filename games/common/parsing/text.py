"""Text in the forms in which it is compared."""

import re
import unicodedata

from games import languages

SYLLABLES = "".join(each.script.syllables for each in languages.ALL)
SYLLABLE = re.compile(f"[{SYLLABLES}]" if SYLLABLES else "(?!)")
_JOINT = re.compile(rf"(?<=[a-z])(?=\d|{SYLLABLE.pattern})")
_SENTENCE_END = re.compile(r"(?<=[.!?;…~\u2600-\u27bf\U0001f000-\U0001faff]) +| [-–—]+ |\n+")


def fold(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold()
    return plain.replace("’", "'").replace("\ufe0f", "")


def bare(text: str) -> str:
    """Only its letters and digits, with one space between words and where Latin letters end."""
    spaced = _JOINT.sub(" ", fold(text).replace("'", ""))
    return " ".join(re.findall(r"[^\W_]+", spaced))


def squeezed(text: str) -> str:
    return bare(text).replace(" ", "")


def sentences(text: str) -> list[str]:
    return [each for each in map(str.strip, _SENTENCE_END.split(text)) if each]
