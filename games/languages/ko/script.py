"""How Korean is written."""

import re
import unicodedata

from games.languages.ko.sounds import sounds_like
from games.languages.shape import Script

_RIEUL = 8
# Latin endings that Hangul spells with a final consonant: Pat is 팻, but Kurt is 커트.
# Park is the surname 박, though Mark is 마크.
_CLOSED_IN_HANGUL = re.compile(r"(?:[mnbp]|ng|ne|ck|park|[aeiou](?:tt?|k|c))$")


def _choose_particle(word: str, forms: str) -> str:
    after_consonant, after_vowel = forms.split("/")
    final = _final_consonant(word)
    is_open = not final or (final == _RIEUL and after_vowel == "로")
    return after_vowel if is_open else after_consonant


def _final_consonant(word: str) -> int:
    """The Hangul index of the sound that ends a word, or 0 for a vowel."""
    letters = "".join(c for c in unicodedata.normalize("NFKC", word).lower() if c.isalnum())
    last = letters[-1:]
    if last.isascii() and last.isdigit():
        last = "영일이삼사오육칠팔구"[int(last)]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    if letters.endswith(("l", "le")):
        return _RIEUL
    return int(bool(_CLOSED_IN_HANGUL.search(letters)))


SCRIPT = Script(
    syllables="가-힣",  # It is written with or without spaces, and glues its particles on.
    laughter="[\u1100\u1101\u1103-\u11ff]+",  # ㅋㅋ and ㄱㄱ once normalised, but ㄴㄴ is a no
    full_name="[가-힣]([가-힣]{2})",
    particles=("이/가", "을/를", "은/는", "과/와", "으로/로", "이나/나", "이라는/라는"),
    choose_particle=_choose_particle,
    pronoun_forms=(("나", "[이/가]", "내가"), ("나", "의", "내")),
    sounds_like=sounds_like,
    web_addresses=(
        "닷 ?(?:컴|넷)",
        r"\w\.한국(?![가-힣])",
        "[a-z0-9] ?(?:점|쩜|닷|골뱅이) ?[a-z]{2}",
    ),
    never_names="다음, 담, 덤, 도움, 하네, 하니, 한애, "
    "안, 못, 말, 마, 난, 넌, 너, 네, 예, 아, 야, 왜, 뭐, 다, 더, 또, 좀, 잘, 날, 걸, "
    "건, 전, 이, 가, 은, 는, 도, 만, 면, 지, 고, 게, 니, 노, 아니, 말고, 마라, 말아, 하나, 그, 제",
)
