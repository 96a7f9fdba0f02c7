"""Mail whose text is wrapped in something that we do not open."""

import re
from email.message import Message

from games.channels.email.mime.parts import Problem

_SMIME = ("application/pkcs7-mime", "application/x-pkcs7-mime")
_WINMAIL = ("application/ms-tnef", "application/vnd.ms-tnef")
_PGP_MESSAGE = "-----BEGIN PGP MESSAGE-----"
_PGP_SIGNED = re.compile(r"\s*+-----BEGIN PGP SIGNED MESSAGE-----\n(?>(?:.++\n)*)\n")


def seal_of(message: Message, text: str) -> Problem | None:
    """`text` is what could be read. Beside any, a sealed part is only an attachment."""
    if text.lstrip().startswith(_PGP_MESSAGE):
        return Problem.ENCRYPTED
    if message.get_content_type() == "multipart/encrypted":
        return Problem.ENCRYPTED
    return None if text.strip() else next(filter(None, map(_seal, message.walk())), None)


def _seal(part: Message) -> Problem | None:
    kind, name = part.get_content_type(), (part.get_filename() or "").lower()
    if kind in _SMIME or name == "smime.p7m":
        form = str(part.get_param("smime-type", "")).lower()
        if "enveloped" in form:
            return Problem.ENCRYPTED
        return Problem.SIGNED if form == "signed-data" else Problem.SMIME
    if kind == "application/pgp-encrypted":
        return Problem.ENCRYPTED
    return Problem.WINMAIL if kind in _WINMAIL or name == "winmail.dat" else None


def without_pgp_signature(text: str) -> str:
    """Text that is signed in the clear can be read (RFC 4880, section 7)."""
    if not (head := _PGP_SIGNED.match(text)):
        return text
    signed = text[head.end() :].partition("\n-----BEGIN PGP SIGNATURE-----")[0]
    return "\n".join(line.removeprefix("- ") for line in signed.split("\n"))
