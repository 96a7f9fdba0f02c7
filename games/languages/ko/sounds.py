"""Whether a name in Hangul and one in Latin letters are the same.

People spell their own names in many ways (Minsu, Minsoo), and no standard covers 톰 for Tom. So
each letter lists every spelling in use, in Unicode's order. A dash is silence.
"""


def _table(rows: str) -> list[tuple[str, ...]]:
    return [tuple(each.strip("-") for each in row.split()) for row in rows.split(",")]


_INITIALS = _table(
    "g k gh, kk gg k, n nn kn, d t th dd, tt dd, r l rr ll, m mm, b p v bb, pp bb,"
    "s sh ss c th x, ss s, - h, j ch z g ge s, jj, ch tch, k c ck ch q x, t tt th, p f ph pp ff, h"
)
_VOWELS = _table(
    "a ah ar o, ae a e ai, ya ia a, yae, eo u o ou uh er ur ir or a, e a ae eh ay, yeo you yu yo,"
    "ye ie, o oh oe or au aw, wa ua, wae, oe oi we, yo, u oo woo ou ew, wo wa, we, wi whi ui wee,"
    "yu yoo you u ew iu, eu u e -, ui ee i eui, i ee y yi ie ey ea e"
)
_FINALS = _table(
    "-, k g c ck, k, k, n nn ne hn, n, n, t d, l ll le, k, m, l, l, l, p, l, m mm me, p b, p,"
    "t tt s, t, ng n, t, t, k, t, p, t"
)
# Family names, and the second half of a long vowel, as in Kate.
_WHOLE = {
    "이": ("lee", "rhee", ""),
    "박": ("park",),
    "임": ("lim",),
    "유": ("ryu",),
    "노": ("roh",),
}


def sounds_like(hangul: str, latin: str) -> bool:
    reached = {0}
    for index, syllable in enumerate(hangul):
        code = ord(syllable) - ord("가")
        whole = [each for each in _WHOLE.get(syllable, ()) if each or 0 < index < len(hangul) - 1]
        spelled = reached
        initial, vowel = _INITIALS[code // 588], _VOWELS[code // 28 % 21]
        if "" in initial:  # A vowel with no consonant before it is heard: 다음 is not Tom.
            vowel = tuple(filter(None, vowel))
        for ways in (initial, vowel, _FINALS[code % 28]):
            spelled = _after(spelled, ways, latin)
        if (
            syllable in "리라로러레루" and index
        ):  # 앨리스 has two of the letter where Alice has one.
            doubled = {at for at in reached if latin[at - 1 : at] == "l"}
            spelled |= _after(doubled, _VOWELS[code // 28 % 21], latin)
        reached = spelled | _after(reached, tuple(whole), latin)
        if not reached:
            return False
    return len(latin) in reached


def _after(starts: set[int], ways: tuple[str, ...], latin: str) -> set[int]:
    return {at + len(way) for at in starts for way in ways if latin.startswith(way, at)}
