"""What a language.yaml can say. Only `name` is needed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Pattern = str  # A regular expression.
Spellings = str  # With commas between them.


@dataclass(frozen=True, kw_only=True)
class Script:
    syllables: str = ""  # Letters whose words need not be set apart: the inside of a `[...]`.
    full_name: Pattern = ""  # A name with no space in it, whose group is the given name.
    # Endings that depend on the word before. The catalog writes `{who}[a/b]`, and `choose` in the
    # language's particles.py gives the one that fits.
    particles: Sequence[str] = ()
    pronoun_forms: Sequence[str] = ()  # "You", what follows it, and the one word that they make.
    web_addresses: Sequence[Pattern] = ()  # A site's name as this script spells it.
    # How names spell its letters in Latin ones, and also some whole syllables. A dash is silence.
    sounds: Mapping[str, str] = field(default_factory=dict)
    whole_sounds: Mapping[str, str] = field(default_factory=dict)
    never_names: Spellings = ""  # Everyday words, however like a name in another script they sound.


@dataclass(frozen=True, kw_only=True)
class Mail:
    """What mail programs and servers write, beyond what channels/email/mime knows of them."""

    wrote: Pattern = ""  # "On Monday, Ann wrote:"
    original: Pattern = ""  # "--- Original message ---"
    header_field: Pattern = ""  # From, To and Subject above a quote
    device_signature: Pattern = ""  # a whole line
    device: Pattern = ""  # a phone or a mail program, as such a line names it
    device_words: Pattern = ""  # every other word of such a line, but for the brand
    everyday: Pattern = ""  # found in nearly any sentence of this language, and in no other
    banner_topic: Pattern = ""  # in a warning of mail from outside: links, attachments, senders
    first_person: Pattern = ""  # "I", which no such warning says
    automatic_notice: Pattern = ""  # "This is an automatic reply"
    reacted: Pattern = ""  # "Ann reacted to your message:"
    absence: Pattern = ""  # a word that an absence notice has
    bounce_subject: Pattern = ""
    away_subject: Pattern = ""
    no_such_address: Pattern = ""
    mailbox_full: Pattern = ""
    sending_limit: Pattern = ""  # the sender's, as in "You have reached a limit for sending mail"
    sent_folders: Spellings = ""
    draft_folders: Spellings = ""
    junk_folders: Spellings = ""
    trash_folders: Spellings = ""


@dataclass(frozen=True, kw_only=True)
class Language:
    code: str  # As Django writes it, in at most 8 characters: de, pt-br, zh-hans.
    name: str  # In the language itself.
    date_locale: str = ""  # Babel's name for how dates are written, if not that of `code`.
    script: Script
    mail: Mail
