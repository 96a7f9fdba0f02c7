"""English around a move."""

from games.languages.shape import Prose

PROSE = Prose(
    greeting=r"(hi|hiya|hello|hey|ahoy|dear|(good )?(morning|evening)|sorry for|apologies)\b",
    everyone=r"\b(everyone|everybody|all|guys|folks|crew|team|lads|friends|mateys|you lot)\b",
    courtesy=r"\b((with )?(many |kind(est)? |best |warm(est)? )?(thanks|regards|wishes)"
    r"|thanks (again|a lot|so much)|all the best|yours( sincerely| faithfully| truly)?|sincerely"
    r"|warmly|take care|(lots of )?love|(talk|speak|see you) soon|fair winds|ta|rgds|br|xo(xo)?"
    r"|how are you( all)?\?|hope (you'?re|you are|all is) well|(here is|here's) my (move|vote)"
    r"|my (move|vote)(?=:)|tortuga(?=[,!]))(?!\w)",
    contact_label=r"tel|phone|mobile|mob|cell|fax|office|e-?mail|web|[tmefw]",
    boilerplate=r"\b(e-?mail|mail|message|communication|information|attachments?)\b.{0,80}"
    r"\b(confidential|privileged|intended (solely|only|for)|(scanned|checked) (for|by))"
    r"|if you (are not the (intended|named)|(have )?received (this|it)\b.{0,30} in error)"
    r"|notify the sender|unauthori[sz]ed (use|review|disclosure)|strictly prohibited"
    r"|accepts? no (liability|responsibility)|registered (in|office|number|address)"
    r"|before printing|originated (from )?outside|do not click (on )?(any )?links",
    personal=r"\b(i|me|my|above|move|vote|play|played|turn|game|card|joke|instead|actually)\b",
    not_chat=r"\b(office|desk|away|leave|vacation|holidays?|absen(t|ce)|sabbatical|travell?ing"
    r"|(un)?available|return(ing|s)?|(be|am|i'm) back|back (on|in)|until|urgent|respon(d|se)"
    r"|repl(y|ies)|get back|auto(matic|mated)?|e-?mails?|mailbox|inbox|message|ticket|request"
    r"|[ei]nquiry|contact(ing)?|no longer|reacted|sent|ooo|closed|reaching out|thank you for|^liked"
    r"|wishes|regards|confidential|print|private(ly)?|secret|whisper|password|test(ing)?|stop|pause"
    r"|remove|unsubscribe|mute|for you|meant|how (do|can) i)\b",
    not_talk=r"^(what|when|again|nothing|no more|the word|for (example|instance)|that (i|we))\b"
    r"|^(hi|hello|sorry|thanks) (to|from)\b|^(i|we) .*(\?$|\bwhat\b)|^please\W*$"
    r"|, (what (happens|then)|then what)\b|\bi meant?\b|\btypo\b|\bignore\b"
    r"|\b(don'?t|do not|never) (post|send|share|publish)\b|\bnote to self\b|\bdraft\b"
    r"|\bnot for the (table|others|group)\b|\boff the record\b",
    sign_off=r"(many |kind |best |warm |with )?(thanks|thank you|regards|wishes)|best|cheers|yours"
    r"|sincerely|thx|bye",
    postscript=r"p\.? ?s\b",
    small_print=r"confidential|intended (solely|only|recipient)|liability|disclaimer|virus"
    r"|privileged|before printing",
    second_thoughts=r"\bundo\b|\btake (?:that|it) back\b|"
    r"\b(no,? wait|wait,? no|never ?mind|scratch that|just kidding|jk"
    r"|disregard|wrong (game|thread|chat|window|person|address|e?mail)|by (mistake|accident)"
    r"|(ignore|delete) (that|this|the above)|cancel that|on second thoughts?|changed? my mind"
    r"|actually,? (no|don'?t|not))\b|^(no|not|don'?t|wait|cancel|maybe|or not|nope|nah|oops"
    r"|kidding|joking|joke|jokes|psych|ignore)\W{0,9}$",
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
    r"|^(just )?(to|for) \S{1,30}:|^\S{1,30} only ?[-:,]"
    r"|^\W{0,3}wh?isp|([.,;!]|\band) whisper\b",
    hush=r"wh?isp\w{0,4}|dm|pm|p+ss+t+|private (?:message|note)|private(?:ly)?|secretly|tell"
    r"|in (?:private|secret)|only(?= to|:|,)|just(?= to)|alone(?=:|,)",
    before_listener="to|for",
    before_command="hi|hello|ok|yes|please",
    after_command="please|thanks|thank you",
    before_talk=r"\band",
)
