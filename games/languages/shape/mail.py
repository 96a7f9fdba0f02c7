"""Its words in mail that a program wrote."""

from dataclasses import dataclass

from games.languages.shape.fields import Pattern, Spellings


@dataclass(frozen=True, kw_only=True)
class Mail:
    """What mail programs and servers write, beyond what channels/email/mime knows of them."""

    wrote: Pattern = ""  # "On Monday, Ann wrote:"
    original: Pattern = ""  # "--- Original message ---"
    header_field: Pattern = ""  # From, To and Subject above a quote
    device_signature: Pattern = ""  # a whole line
    bounce_subject: Pattern = ""
    away_subject: Pattern = ""
    no_such_address: Pattern = ""
    mailbox_full: Pattern = ""
    sending_limit: Pattern = ""  # the sender's, as in "You have reached a limit for sending mail"
    sent_folders: Spellings = ""
    junk_folders: Spellings = ""
    trash_folders: Spellings = ""
