"""Its words for the lines around a move."""

from dataclasses import dataclass

from games.languages.shape.fields import Pattern


@dataclass(frozen=True, kw_only=True)
class Prose:
    """The lines around a move. Beside any line that is no courtesy, a move is read back."""

    greeting: Pattern = ""  # begins a line
    everyone: Pattern = ""  # in a line that speaks to the whole table
    courtesy: Pattern = ""  # a closed list of phrases that change nothing: "kind regards"
    contact_label: Pattern = ""  # before a telephone number or an address
    boilerplate: Pattern = (
        ""  # a stock phrase of a firm's small print, or its warning of outside mail
    )
    personal: Pattern = ""  # what those never say: "I", or a word about the game
    not_chat: Pattern = ""  # in what a program might write, or a person might write to the site
    not_talk: Pattern = ""  # in talk that may not be meant for posting
    sign_off: Pattern = ""  # a whole line
    postscript: Pattern = ""
    small_print: Pattern = ""
    second_thoughts: Pattern = ""
    open_end: Pattern = ""  # ends a line whose sentence runs on into the next
    carries_on: Pattern = ""  # begins a line that continues the one above
    job_title: Pattern = ""  # in a line of a signature
    lead_in: Pattern = ""  # ends a line of talk that the next line completes
    advice: Pattern = ""  # in talk that tells its listener what to do
    about_before: Pattern = ""  # before a name that is spoken of, not to
    about_after: Pattern = ""  # likewise, after it
    private: Pattern = ""  # in talk that is not for the whole table
    hush: Pattern = ""  # beside the name of whom such talk is for: "privately to Tom"
    before_listener: Pattern = ""  # "whisper to Tom"
    after_listener: Pattern = ""  # a particle on that name
    before_command: Pattern = ""  # politeness
    after_command: Pattern = ""
    before_talk: Pattern = ""  # joins talk to a move: "attack and say hello"
