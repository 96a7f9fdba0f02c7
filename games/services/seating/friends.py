"""A host's list of friends, in which an address may be followed by a place and a language."""

import re
import unicodedata
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.common.addresses import LIST_LIMIT, Addressee, clean_address, parse_addresses
from games.common.clocks import ZONE_IN_TEXT
from games.common.errors import Refusal
from games.common.parsing.text import fold
from games.common.text import fill
from games.models import Player

_ADDRESS = re.compile(r"""((?<![^\s,;、<>()"“”])[^\s,;、<>()"“”@]+@[^\s,;、<>()"“”]+ *>?)""")
_WORD = re.compile(r"[^\s,;、()]+")
_MOST_WORDS = 6


class Friend(NamedTuple):
    person: Addressee
    zone: str = ""
    language: str = ""


def parse_friends(text: str) -> list[Friend]:
    """A word after an address is a name, a place or a language, or else it is refused."""
    if len(text) > LIST_LIMIT:
        parse_addresses(text)  # It has the words for that.
    kept, leftovers = [], []
    wishes: dict[str, tuple[str, str]] = {}
    for line in re.split(r"[\r\n]", unicodedata.normalize("NFKC", text)):
        parts = _ADDRESS.split(line)
        for at in range(1, len(parts), 2):
            own, others = _own_words(parts[at + 1], is_last=at + 2 == len(parts))
            is_named = parts[at - 1].endswith("<") or bool(at == 1 and parts[0].strip())
            rest, wish = _take_wish(own, is_named)
            parts[at + 1] = f"{rest} {others}" if any(wish) else parts[at + 1]
            if _WORD.search(own) and "." in parts[at].rpartition("@")[2]:
                address = clean_address(parts[at].rstrip("> "))
                wishes.setdefault(address, wish)
                leftovers.append((address, _WORD.findall(rest), is_named))
        kept.append("".join(parts))
    people = {each.address: each for each in parse_addresses("\n".join(kept))}
    for address, words, is_named in leftovers:
        name = people[address].name if address in people else ""
        unread = [each for each in words if any(map(str.isalnum, each)) and each.lower() != "and"]
        is_name = all(each.strip("\"“”':") in name for each in unread)
        if (is_named and not is_name) or ZONE_IN_TEXT.search(" ".join(unread)):
            raise _not_understood(unread)
    return [Friend(each, *wishes.get(each.address, ("", ""))) for each in people.values()]


def _own_words(following: str, *, is_last: bool) -> tuple[str, str]:
    """What follows an address, cut where the next person's name may begin."""
    if is_last:
        return following, ""
    zone = ZONE_IN_TEXT.search(following)
    gap = re.compile("[,;、]").search(following, zone.end() if zone else 0)
    cut = gap.start() if gap else zone.end() if zone else 0
    return following[:cut], following[cut:]


def _take_wish(text: str, is_named: bool) -> tuple[str, tuple[str, str]]:
    """The text without its last words, and the zone and language that those give."""
    words = list(_WORD.finditer(text))
    for at in range(max(len(words) - _MOST_WORDS, 0), len(words)):
        last = [each[0] for each in words[at:]]
        if (wish := _read(last)) and (is_named or _is_no_name(last, wish[0], is_whole=at == 0)):
            return text[: words[at].start()].rstrip("( "), wish
    return text, ("", "")


def _is_no_name(words: list[str], zone: str, *, is_whole: bool) -> bool:
    """A name may follow a bare address, and Sydney and John English are people."""
    from games.common.parsing.zones import zones_in

    text = " ".join(words)
    return bool(ZONE_IN_TEXT.search(text) or zones_in(fold(text))) if zone else is_whole


def _read(words: list[str]) -> tuple[str, str] | None:
    from games.common.parsing.tongues import read_language
    from games.common.parsing.zones import read_zone

    def zone_of(place: list[str]) -> str | None:
        return (read_zone(" ".join(place)) or read_zone(",".join(place))) if place else ""

    for place, tongue in ((words[:-1], words[-1]), (words[1:], words[0])):
        if (language := read_language(tongue)) and (zone := zone_of(place)) is not None:
            return zone, language
    return (zone, "") if (zone := zone_of(words)) else None


def _not_understood(words: list[str]) -> Refusal:
    counts = range(min(len(words) - 1, _MOST_WORDS), 0, -1)
    known = next((count for count in counts if _read(words[:count])), 0)
    sentence = _(
        "We know no place or language “{text}”. Try a large city, or a zone such as Asia/Seoul."
    )
    return Refusal(fill(sentence, text=" ".join(words[known:])[:80]))


def prepare_account(friend: Friend) -> None:
    """For a game with no lobby. What a player has chosen or got used to stays."""
    Player.objects.get_or_create(email=friend.person.address)
    theirs = Player.objects.filter(email=friend.person.address)
    theirs.filter(time_zone="").update(time_zone=friend.zone)
    if friend.language:
        theirs.filter(has_chosen_language=False, confirmed_at=None).update(language=friend.language)
