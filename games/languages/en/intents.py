"""English for wishes and orders in plain words."""

from games.languages.en.questions import QUESTIONS
from games.languages.shape.intents import Intents, PlainOrders, Tone, Wishes

_I_AM = r"(?:i'?m|i am)"
_CANNOT = r"(?:can'?t|cannot|can not|won'?t be able to|(?:not able|unable) to)"
_MAIL = r"(?:e-?)?mails?"
_EARLY_ASKS = rf"(?:early (?:asks?|asking|questions?|{_MAIL})|ask(?:ing)? early)"
_END = r"(?=\W*$)"

_TONE = Tone(
    clause_break=r"\b(?:but|though|so|because|since|also|plus)\b"
    r"|\band (?=(?:if|when|whenever|in an?|on|for|always|i|i'll|i'm|please|don'?t|never)\b)",
    harmless=r"\bcan'?t wait\b|\bwhy not\b|\bno (?:problem|worries|matter what)\b|\bthank you\b"
    r"|\bwouldn'?t miss\b|\bsee (?:you|ya)(?: all| guys)?\b|\b(?:can|could|would|will) you\b"
    r"|\byou (?:can|may)\b|\bif (?:you can|possible|that'?s ok(?:ay)?)\b|\bdon'?t forget to\b"
    r"|\b(?:hi|hey|hello|night|sorry|thanks|bye|ok) (?:all|guys|everyone|everybody|folks)\b"
    r"|\b(?:never|haven'?t) played\b|\bwithout me\b|\bi(?:'ve| have) got\b",
    denial=r"\b(?:not|never|no longer|cannot|nobody|no one|dont|wont|cant)\b|n't\b",
    hedge=r"\b(?:maybe|might|perhaps|unsure|not sure|wonder\w*|wish|whether|kidding|jk|depends"
    r"|thinking (?:about|of)|let me (?:check|think|see))\b",
    past=r"\b(?:was|were|did|had|played|voted|stowed|been|yesterday|last (?:time|turn|week|game)"
    r"|(?:should|would|could)(?:'ve| have))\b",
    others=r"@\w|\b(?:you|your|yours|u|y'all|he|she|they|his|their|everyone|everybody|guys"
    r"|someone|somebody|anyone|whoever|people|we (?:should|need|must))\b",
    refused=r"\b(?:not|never|rather than|instead of) (?:the |a |my )?"
    r"(?:cannon|torch|water|skull|wheel|british|french)\b",
    request=r"\b(?:(?:can|could|would|will) you|(?:can|could|may) (?:i|we)|shall we|please|pls"
    r"|how about|rematch|another (?:game|round|one)|play again|ok(?:ay)?\?)",
    calling=r"(?:please|pls|if|when|always|on your)\b",
    flourish=r"\b(?:yes|yeah|yep|yay|sure|great|ok|okay|alright|all right|right|awesome|cool"
    r"|perfect|absolutely|definitely|of course|aye|ar+|ahoy|sorry|sounds (?:good|fun|great)"
    r"|please|thanks|thank you|then|now|too)\b",
)

_WISHES = Wishes(
    commands={
        "decline": rf"\b{_CANNOT} (?:make|join|play|do|come|commit|take part|this)\b"
        rf"|\b(?:i )?{_CANNOT}{_END}|\bcount me out\b|\b{_I_AM} out\b(?! of)|\bleave me out\b"
        r"|\bsit(?:ting)? (?:this|it) (?:\w+ )?out\b|\b(?:pass|skip|skipping|decline)\b"
        r"|\b(?:not|maybe next|next) (?:this )?time\b|\bnot (?:for me|interested|joining|playing)"
        r"|\bno,? thank(?:s| you)\b|\btoo busy\b|\b(?:won'?t|don'?t want to) (?:be )?(?:join|play)"
        r"|\b(?:on|ahead|play|start) without me\b|\b(?:drop|pull|back|bow)(?:ping|ing)? out\b"
        r"|\bnot (?:really )?my thing\b|\bi'?m away\b|\brain ?check\b|\btake me off\b"
        r"|\bgive (?:it|this(?: one)?) a miss\b",
        "join": rf"\b{_I_AM} (?:\w+ly |so |also )?(?:in|game|down|on board|aboard|playing)"
        rf"(?:{_END}| (?:too|for|as well|thanks)\b)|\b(?:count|deal|put) me (?:in|down)\b"
        r"|\bsign me up\b|\bjoin(?:ing)?\b|\b(?:add|include) me\b|\bsave me a (?:seat|spot|place)"
        r"|\b(?:i'?ll|i will|love to|like to|want to|wanna|happy to|glad to|let'?s|can i) play\b"
        rf"|\b(?:love|happy|glad) to{_END}|\bdelighted\b|\bup for (?:it|this|that|a game)\b"
        rf"|\bi accept\b"
        r"|\bi'?ll be there\b|\bme too\b|\bwouldn'?t miss\b",
        "start": r"\b(?:let'?s|lets|we can|can we|shall we|please|time to|ready to|go ahead and"
        r"|just|you can|(?:can|could) you) (?:just |now )?(?:start|begin|get (?:\w+ )?(?:started"
        r"|going)|kick|set sail|roll|play\W*$|go\W*$)|^(?:start|begin|launch|kick (?:it )?off)\b"
        r"|\b(?:start|begin) (?:the game|it|now|with)\b|\blet the games? begin\b|\banchors aweigh",
        "rematch": r"\bre-?match\b|\b(?:play|go) again\b|\b(?:another|one more) (?:game|round"
        rf"|one|go)\b|\bsame again\b|\brun it back\b|^again{_END}|\bround (?:two|2)\b",
        "leave": r"\b(?:leave|leaving|quit|quitting) (?:the|this) game\b|\bi (?:quit|resign)\b"
        rf"|\b(?:have|need|want|like|going|got) to (?:quit|resign|withdraw|leave{_END})"
        r"|\b(?:drop|pull|bow)(?:ping|ing)? out\b|\b(?:take|count) me out\b|\bremove me from"
        rf" (?:the|this) game|\bgive (?:up )?my seat\b|\b{_I_AM} (?:quitting|done with this game)"
        rf"|\b(?:{_CANNOT}|don'?t want to) (?:keep playing|continue|play any ?more)"
        r"|\bi want out\b|\breplace me\b|\bbot (?:\w+ ){1,4}(?:for good|permanently)\b",
        "back": rf"\b(?:{_I_AM}|just got|got) (?:finally |now )?(?:back|home again|here again)\b"
        rf"(?! (?:on|in (?:the|a|\d)|at|to|by))|^back(?: now| again| from\b|{_END})"
        r"|\b(?:take|have|want|give me) my seat back\b|\bi(?:'ve| have) returned\b"
        r"|\btake (?:back )?over (?:again|from the bot)|\b(?:turn|switch) (?:off the bot"
        r"|the bot off)",
        "pause": r"\b(?:pause|freeze|suspend) (?:the|this|our) (?:whole )?game\b|\bgame on hold\b"
        r"|\b(?:let'?s|can we) pause\b",
        "unpause": r"\b(?:resume|continue|restart) (?:the|this|our) game\b|\bun-?pause\b"
        r"|\b(?:let'?s|can we) resume\b",
        "wake": r"\bwake (?:up )?(?:the|this|our) game\b",
        "early off": r"\b(?:stop|quit|don'?t|do not|no more|never) (?!stop|quit)(?:\w+ )?"
        r"(?:ask|(?:e-?)?mail|send)"
        r"[\w -]{0,25} (?:early|ahead|in advance|beforehand|before (?:it'?s )?my turn)\b"
        r"|\b(?:no(?: more)?|stop(?: sending)?|(?:turn|switch) off|disable|don'?t (?:need|want))"
        rf"(?: me)?(?: the| these| those| any)? {_EARLY_ASKS}|\b{_EARLY_ASKS} off\b"
        r"|\b(?:only ask(?: me)?|ask me only) (?:when it'?s|when it is|on) my turn\b",
        "early on": rf"\b(?:(?:turn|switch) on|enable|i want)(?: the)? {_EARLY_ASKS}"
        rf"|\b{_EARLY_ASKS} (?:back )?on\b|\bask(?:ing)? me (?:early|ahead|in advance)\b",
        "receipts off": r"\b(?:no(?: more)?|stop(?: sending)?|(?:turn|switch) off|don'?t (?:need"
        r"|want|send))(?: me)?(?: the| these| those| any)? (?:receipts?|confirmations?)",
        "receipts on": r"\b(?:(?:turn|switch) on|send me|i want) (?:the )?(?:receipts"
        r"|confirmations)",
        "digest off": r"\b(?:no(?: more)?|stop(?: sending)?|(?:turn|switch) off|don'?t (?:need"
        r"|want|send))(?: me)?(?: the| these| a)?(?: daily| morning)? "
        r"(?:digests?|gazettes?|summar(?:y|ies))|\bgazettes? off\b",
        "digest on": r"\b(?:on|send me|want|like|get|have) (?:a |the )?(?:(?:daily|morning) "
        r"(?:digest|summary|gazette)|digest)|\bgazette on\b",
        "stop": rf"\b(?:stop|quit) (?:(?:e-?)?mailing|spamming|(?:sending )?(?:me )?(?:all )?"
        rf"(?:the |these |those )?{_MAIL})\b|\bno more {_MAIL}|\bunsubscribe\b|\boff (?:this|the"
        rf"|your) (?:mailing )?list\b"
        rf"|\bdon'?t (?:{_MAIL} me|(?:want|send me) (?:any more|these) {_MAIL})",
        "resume": rf"\b{_MAIL} (?:me )?(?:again|back on)\b|\b(?:resume|restart) (?:my "
        rf"|the )?{_MAIL}",
    },
    assent=r"(?:(?:yes+|ooh|yeah|yep|yup|sure(?: thing)?|ok|okay|aye|absolutely|definitely"
    r"|of course"
    r"|gladly|why not|go on then|sounds (?:like )?(?:good|fun|great)|let'?s (?:go|do (?:it|this))"
    r"|please|oh|hell|captain|in)\W*){1,4}",
    dissent=r"(?:no+|nope|nah|afraid not|sadly not?)(?: sorry)?",
    zone=(
        rf"\b(?:{_I_AM}|i live|living|based|moved|moving|landed|arrived|relocated)(?: now"
        rf"| currently"
        r"| actually| back)? (?:in|to|on) (?:the )?(?P<value>[\w/+ -]{2,40})",
        r"\btime ?zone (?:is now|is|to|should be) (?P<value>[\w/+ -]{2,40})",
        r"\b(?:use|to|on) (?P<value>[\w/+ -]{2,30}) time\b",
    ),
    language=(
        rf"\b(?:{_MAIL}|write|send|messages?|these|this|speak|everything)\b[\w ]{{0,25}} in"
        r" (?P<value>\w+)(?! hold)\b",
        r"\b(?:language (?:to|is)|switch(?: me| back)? to|prefer) (?P<value>\w+)(?! hold)\b",
        r"^in (?P<value>\w+) please",
    ),
    hours=(r"\b(?:awake|up|available|hours are|hours to) (?P<value>(?:from )?\d[\w:. -]{2,22})",),
    absent=r"(?<!right )(?<!straight )\baway\b|\b(?:holidays?|vacation|travell?ing|trip|offline"
    r"|off(?: the)? grid|abroad|out of (?:town|(?:the )?office|the country|reach)|on leave|afk"
    r"|unavailable|unreachable|camping|hospital|conference|honeymoon|gone|busy)\b"
    rf"|\b(?:{_I_AM}|be) (?:off|out)\b|\bno (?:internet|signal|wi-?fi|reception|access)\b"
    rf"|\b(?:{_CANNOT}|won'?t|not) (?:be )?(?:play|reply|answer|check|around|here|available)\w*"
    r"|\bbot (?:can )?(?:play|cover|take|stand)\w*|\bcover for me\b|\b(?:won'?t have"
    r"|without) (?:my |a )?(?:phone|laptop|e-?mail)",
    returning=r"\b(?:back|return(?:ing)?)\b",
    until=r"\b(?:until|till?|through|thru|to|back|return\w*)\b",
    wait_for_me=r"\b(?:pause|stop|freeze|hold) (?:my|the) (?:clock|timer)\b|\bwait for me\b"
    r"|\bno bot\b|\bdon'?t (?:let|want) (?:a|the) bot\b",
    stepping_out=r"\b(?:bed|sleep|asleep|good ?night|meetings?|flight|signing off|logging off)\b",
)


def _vote(name: str) -> str:
    return (
        rf"\b(?:if|when|whenever|in case|should|any ?time|every time)\b[^,]{{0,40}}?\b{name}"
        rf"|\b(?:in|for|on|during|at) (?:an?|any|all|every|the next|future)? ?{name}"
        rf"|\b(?:any|all|every|future) {name}|^{name}(?: votes?)?:"
    )


_IF = r"\b(?:if|when|whenever|in case|should|any ?time)\b[^,]{0,30}?\b"
_ORDERS = PlainOrders(
    always=r"\b(?:always|from now on|by default|every time|whenever|standing order|automatically"
    r"|change my order"
    r"|in (?:the )?future|going forward)\b",
    intending=r"\b(?:i'?ll|i will|i want|i'd like|i'm (?:going to|gonna)|let me|for me|please)\b",
    occasions={
        "queue": r"\b(?:(?:when|once|if|as soon as) (?:it'?s|it is|it (?:gets|comes)(?: \w+)? to) "
        r"(?:my (?:turn|go)|me)|(?:(?:on|for|when|if) )?my (?:next )?(?:turn|go)\b(?: comes)?"
        r"(?: up| a?round)?|(?:my )?next (?:turn|go|move)|when i'?m up|queue(?: up)?)\b",
        "attack": _vote(r"attack\w*"),
        "mutiny": _vote(r"mutin\w+"),
        "brawl": _vote(r"brawl\w*"),
        "stow": _IF + r"(?:chests?|treasure|wins?|succeeds|stow(?= *,))\b",
        "fountain": _IF + r"(?:maroon\w*|sho[ot]+s?|overboard)(?: me)?\b",
        "reveal": _IF + r"forc\w+(?: me)?",
        "atlantis": r"\bbefore\b",
    },
    answers={
        "cannon": r"\bcann?ons?\b",
        "torch": r"\btorch(?:es)?\b",
        "water": r"\b(?:waters?|buckets?)\b",
        "skull": r"\bskulls?\b|\b(?:against|overthrow) the captain\b|\bwith the mutineers\b",
        "wheel": r"\bwheels?\b|\b(?:with|for|back|backing|support|defend|protect|keep|behind"
        r"|loyal to|stand by) (?:the|my|our) captain\b|\b(?:stay|remain) loyal\b",
        "british": r"\b(?:british|britain|brits?|english|england)\b",
        "french": r"\b(?:french|france)\b",
        "for": r"\b(?:support|back it|help|join|yes|in favou?r|for it|i'?m in|count me in)\b",
        "against": r"\b(?:against|oppose|block|sabotage|sink it|fail|vote no|vote it down)\b",
        "stow": r"\b(?:stow|holds?|chests?|treasure|loot|put mine)\b",
        "flag": r"\b(?:flags?|vote)\b",
        "fountain": r"\bfountain\b|\bsave me\b",
        "accept": r"\b(?:accept|(?:keep|save|don'?t (?:use|spend)) (?:the|my) (?:fountain|map))\b",
        "safest": r"\bsafe(?:r|st| one| card)\b|\bless (?:risky|dangerous)\b",
        "unseen": r"\b(?:unseen|unknown)\b|\b(?:haven'?t|not) (?:seen|looked)|\bdon'?t know\b",
        "seen": r"\b(?:seen|known?|looked at)\b",
        "atlantis": r"\batlantis\b",
    },
    fallback=r"\b(?:or )?if (?:not|i (?:can'?t|cannot|(?:don'?t|do not) have(?: (?:one|it|any"
    r"|an? \w+))?|have (?:none|no \w+))|that(?:'s| is)? (?:not possible|fails|gone)"
    r"|that (?:doesn'?t|won'?t) work)\b|\bfailing that\b",
    withdraw=r"\b(?:forget|cancel|scrap|scratch|drop|clear|remove|delete|withdraw|undo|ignore"
    r"|disregard|never ?mind|take back|get rid of|stop)\b",
    order=r"\b(?:orders?|instructions?|queued?|standing|planned|pre-?moves?|auto\w*|always)\b",
    queued=r"\b(?:queued?|planned|pre-?move|turn|move)\b",
)

INTENTS = Intents(tone=_TONE, wishes=_WISHES, orders=_ORDERS, questions=QUESTIONS)
