"""English around a move."""

from games.languages.shape import Prose

PROSE = Prose(
    greeting=r"(hi|hello|hey|ahoy|dear|good (morning|evening))\b",
    courtesy=r"(hi|hello|hey|ahoy|dear|good (morning|evening|luck)|thanks|thank you|cheers|regards"
    r"|best)(,? \w{1,20})?|ar+|yar+",
    pleasantry=r"how (are|is|was)\b|how's\b|what's up",
    sign_off=r"(many |kind |best |warm |with )?(thanks|thank you|regards|wishes)|best|cheers|yours"
    r"|sincerely|thx|bye",
    postscript=r"p\.? ?s\b",
    small_print=r"confidential|intended (solely|only|recipient)|liability|disclaimer|virus"
    r"|privileged|before printing",
    second_thoughts=r"\b(no,? wait|wait,? no|never ?mind|scratch that|just kidding|jk"
    r"|ignore (that|this)|cancel that|on second thoughts?|changed? my mind"
    r"|actually,? (no|don'?t|not))\b|^(no|not|don'?t|wait|cancel|maybe|or not)\W{0,9}$",
    open_end=r"\b(not|never|don'?t|won'?t|can'?t|shouldn'?t|should|could|would|might|may|maybe|if"
    r"|whether|or|to|i|we|you|he|she|they|will|than|of|the|an?)"
    r"|\b(not|never|don'?t|if|should|could|example)\b.{0,60}:",
    carries_on=r"(is|isn'?t|was|would|seems|sounds|or|if|unless|only if|but)\b",
    before_command="hi|hello|ok|yes|please",
    after_command="please|thanks|thank you",
    before_talk=r"\band",
)
