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
