"""Bytes to text, whatever the label says."""

import codecs
import re

# Mail programs name a small charset and then use its larger successor.
_SUCCESSORS = {
    "euc-kr": "cp949",
    "euc_kr": "cp949",
    "ks_c_5601-1987": "cp949",
    "ks_c_5601": "cp949",
    "ksc5601": "cp949",
    "windows-949": "cp949",
    "x-windows-949": "cp949",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "x-sjis": "cp932",
    "windows-31j": "cp932",
    "iso-8859-1": "cp1252",
    "iso-8859-8-i": "iso-8859-8",
    "windows-874": "cp874",
    "unicode-1-1-utf-7": "utf-7",
}
# Python knows these as codecs, but no mail is written in them, and some are slow.
_NOT_CHARSETS = {"punycode", "idna", "unicode-escape", "raw-unicode-escape", "undefined"}
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def decode(data: bytes, label: str | None = None) -> str:
    """Never raises, and returns only characters that a database will store."""
    try:
        text = _decode(data, _codec(label))
    except (RuntimeError, ValueError):  # Some codecs fail even when told to replace bad bytes.
        text = _decode(data, None)
    return _UNSTORABLE.sub("", text)


def _decode(data: bytes, codec: str | None) -> str:
    for mark, marked in _MARKS:
        if data.startswith(mark):
            return data.decode(marked, "replace")
    if codec and codec.startswith(("utf-16", "utf-32", "utf-7", "iso2022", "hz")):
        return data.decode(codec, "replace")
    # Other charsets almost never form valid UTF-8, so it goes ahead of a label that may be wrong.
    for candidate in ("utf-8", codec or "cp949"):
        try:
            return data.decode(candidate)
        except UnicodeError:
            continue
    if codec == "utf-8":
        try:
            return data.decode("cp949")
        except UnicodeError:
            pass
    return data.decode(codec or "cp1252", "replace")


def _codec(label: str | None) -> str | None:
    name = (label or "").strip(" \"'").lower()
    try:
        codec = codecs.lookup(_SUCCESSORS.get(name, name)).name
        if codec == "ascii" or codec in _NOT_CHARSETS:
            return None
        b"test".decode(codec, "replace")  # refuses codecs that do not give text, such as zlib
    except (LookupError, ValueError):
        return None
    return codec
