"""English around a move."""

from games.languages.shape import Prose

PROSE = Prose(
    greeting=r"(hi|hiya|hello|hey|ahoy|dear|(good )?(morning|evening)|sorry for|apologies)\b",
    everyone=r"\b(everyone|everybody|all|guys|folks|crew|team|lads|friends|mateys|you lot)\b",
    courtesy=r"(hi|hello|hey|ahoy|dear|good (morning|evening|luck)|thanks|thank you|cheers|regards"
    r"|best)(,? \w{1,20})?|ar+|yar+",
    pleasantry=r"how (are|is|was)\b|how's\b|what's up",
    sign_off=r"(many |kind |best |warm |with )?(thanks|thank you|regards|wishes)|best|cheers|yours"
    r"|sincerely|thx|bye",
    postscript=r"p\.? ?s\b",
    small_print=r"confidential|intended (solely|only|recipient)|liability|disclaimer|virus"
    r"|privileged|before printing",
    second_thoughts=r"\bundo\b|\btake (?:that|it) back\b|"
    r"\b(no,? wait|wait,? no|never ?mind|scratch that|just kidding|jk"
    r"|ignore (that|this)|cancel that|on second thoughts?|changed? my mind"
    r"|actually,? (no|don'?t|not))\b|^(no|not|don'?t|wait|cancel|maybe|or not)\W{0,9}$",
    open_end=r"\b(not|never|don'?t|won'?t|can'?t|shouldn'?t|should|could|would|might|may|maybe|if"
    r"|whether|or|to|i|we|you|he|she|they|will|than|of|the|an?)"
    r"|\b(not|never|don'?t|if|should|could|example)\b.{0,60}:",
    carries_on=r"(is|isn'?t|was|would|seems|sounds|or|if|unless|only if|but)\b",
    job_title=r"\b(tel|phone|mobile|fax|ltd|inc|llc|gmbh|manager|director|engineer|department)\b",
    lead_in=r"\b(not|never|don'?t|won'?t|can'?t|shouldn'?t|should|could|would|must|might|if|or|and"
    r"|to|will|just|please|the|an?|i|we)"
    r"|\b(do|try|play|need|want|here'?s|here is|here are)\b.{0,40}"
    r"\b(this|following|plan|advice|options?|one thing)\W{0,3}",
    advice=r"\byou (should|must|need to|have to|could|can|ought|better)|\byou'd better"
    r"|\b(want|need|ask|tell|telling|beg|begging) you\b|\bfrom you\b|\bif i were you"
    r"|\byour (move|turn|call|next)|\bmy advice\b|(^|[.!?] )(captain|cap|mate|governor)[,:]",
    about_before=r"\b(trust|believe|about|maroon|marooned|shoot|shot|watch|suspect|against|than"
    r"|think|that|with|on|of|for|to|and)",
    about_after=r"'s\b| (is|isn'?t|was|has|had|just|seems|looks|lies|said|told|saw"
    r"|put|did|\w+ed)\b",
    private=r"^\W{0,3}(whisper|dm|pm|private(ly)?|secretly|in (private|secret)|only to|just to)\b"
    r"|^(to|for) \S{1,30}( \S{1,30})? (only|alone|privately)\b|\bp+ss+t+\b"
    r"|\b(don'?t|do not) tell\b|\b(just )?between (us|you and me|the two of us)\b"
    r"|\bfor your (eyes|ears) only\b|\bkeep (this|it) (secret|private|quiet|to yourself)\b"
    r"|\bprivate(ly)? (message|note|to|for)\b|\(private\)|\b(tell|to) \S{1,30} privately\b"
    r"|^\W{0,3}wh?isp|([.,;!]|\band) whisper\b",
    hush=r"wh?isp\w{0,4}|dm|pm|p+ss+t+|private (?:message|note)|private(?:ly)?|secretly|tell"
    r"|in (?:private|secret)|only(?= to|:|,)|just(?= to)|alone(?=:|,)",
    before_listener="to|for",
    before_command="hi|hello|ok|yes|please",
    after_command="please|thanks|thank you",
    before_talk=r"\band",
)
