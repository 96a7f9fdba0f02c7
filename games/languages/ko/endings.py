"""The forms in which people say that they do something."""

_RIEUL, _NIEUN, _MIEUM, _BIEUP = 8, 4, 16, 17
_NO_MOVE = ("드림", "보냄", "봄", "내자")  # They sign a mail, tell of the past, or urge others.


def _closed(stem: str, final: int) -> str:
    """With this consonant at the foot of its last syllable."""
    code = ord(stem[-1]) - ord("가")
    return stem[:-1] + chr(ord("가") + code - code % 28 + final)


def _forms(stem: str, linked: str = "", soft: str = "") -> list[str]:
    """`linked` is the form before 요, and `soft` the one before 게, where that is irregular."""
    is_open = (ord(stem[-1]) - ord("가")) % 28 in (0, _RIEUL)
    future = soft or (_closed(stem, _RIEUL) if is_open else f"{stem}을")
    formal = _closed(stem, _BIEUP) if is_open else f"{stem}습"
    forms = [future + each for each in ("게", "께", "래", "랍니다", "겁니다")]
    forms += [f"{future}거{each}" for each in "야예에"]
    forms += [f"{stem}는 걸로", f"{stem}는 것으로", *([_closed(stem, _MIEUM)] if is_open else [])]
    forms += [stem + each for each in ("기", "겠습니다", "겠슴다", "겠어", "겠음", "겠다", "겠소")]
    forms += [f"{formal}니다", f"{formal}니당", f"{stem}죠", f"{stem}도록"]
    forms += [f"{_closed(stem, _NIEUN)}다"] if is_open else [f"{stem}는다", f"{future[:-1]}읍시다"]
    forms += [f"{formal}시다", f"{stem}자"] if is_open else [f"{stem}자"]
    if linked:
        forms += [linked + each for each in ("요", "주세요", "주세용", "줘", "버려", "주십시오")]
        for helper in ("보", "버리", "두", "놓"):
            forms += _forms(linked + helper)
    return forms


def said(verbs: str) -> str:
    """Every form of each verb, as spellings. A verb is written `stem/linked` or with `/soft`."""
    forms = (form for verb in verbs.split() for form in _forms(*verb.split("/")))
    return ", ".join(form for form in forms if form not in _NO_MOVE)
