"""English claims."""

from games.languages.shape import Claims

_SLOT = r"(?:the )?(?:(?:slot|card|number) )?#?<slot>"
_IS = "(?:is|'s)(?: (?:definitely|totally|really|so|completely|clearly|obviously))?"
_YOU = "(?:you|u|ya)"
_ARE_YOU = f"(?:are|r|aren'?t) {_YOU}"
_YOUR = "(?:your|ur)"
_WHAT = "(?:what|wat|which)"
_WHAT_IS = f"{_WHAT}(?:'?s| is| was| are| were)"
_SIDE = "(?:side|team|nation|nationality|country|loyalty|allegiance|flag)"
_NATION = "(?:a |the )?(?:british|brit|english|french|dutch|dutchman|britain|france)"
_ONE = "(?:the )?(?:(?:slot|card|number)s? )?#?[1-5](?: #?[1-5])?"
_CARDS = f"(?:{_ONE}|(?:the|those|these|that|your) (?:cards?|slots?|row)|there)"
_WHERE = f"(?: (?:(?:in|at|on|under) )?{_CARDS})?(?: when {_YOU} looked)?"
_SEE = "(?:see|seen|saw|find|found|look at|looked at|peek at)"
_TELL = f"(?:(?:can|could|will|would) {_YOU} )?(?:tell (?:us|me)|say|share)"

CLAIMS = Claims(
    forms={
        "i-am <nation>": (
            r"(?:i'?m|i am)(?: (?:really|definitely|totally|also))? (?:a |the )?<nation>",
            r"(?:i'?m|i am) (?:on|with) (?:the )?<nation>(?: side| team)?",
        ),
        "vote <part>": (r"(?:vote|play) (?:for )?(?:a |the |your )?<part>(?:e?s)?",),
        "slot <slot> <card>": (rf"{_SLOT} {_IS} (?:an? |the )?<card>",),
        "slot <slot> safe": (rf"{_SLOT} {_IS} (?:safe|fine|harmless|good|ok|okay)",),
        "slot <slot> dangerous": (
            rf"{_SLOT} {_IS} (?:dangerous|bad|nasty|deadly|a trap|not safe)",
            rf"(?:avoid|stay away from|(?:don'?t|do not) (?:touch|reveal|flip|open)) {_SLOT}",
        ),
        "seat <seat> <nation>": (rf"<seat> {_IS} (?:a |the )?<nation>",),
        "saw nothing": (
            r"i(?:'ve| have) seen none of the cards(?: in the row)?",
            r"i (?:haven'?t|have not) (?:looked|seen (?:anything|any cards?))(?: yet)?",
        ),
        "trust <seat>": (r"(?:i |you can )?(?:trust|believe) <seat>",),
        "suspect <seat>": (
            r"(?:i )?(?:suspect|(?:don'?t|do not) (?:trust|believe)) <seat>",
            rf"<seat> {_IS} (?:lying|a liar|sus|suspicious|a traitor)",
        ),
    },
    before="trust me|believe me|honestly|i swear|i promise|btw|fyi|ok|guys|everyone|all|please"
    "|i think|well|so",
    after="trust me|i swear|i promise|honestly|honest|btw|too|as well|guys|everyone|all|please|lol",
    condition=r"\b(?:if|unless|whether|maybe|says?|said|suppose|or)\b",
    nations={"british": "brit", "dutch": "dutch"},
    cards={"spanish-armada": "armada", "letter-of-marque": "letter"},
    questions={
        "saw": (
            f"(?:{_TELL} )?{_WHAT}(?: cards?)?(?:'?d|'ve| did| do| have)? {_YOU}"
            f"(?: just)? {_SEE}{_WHERE}",
            f"(?:{_TELL} )?{_WHAT_IS} (?:in |at |under )?{_CARDS}",
            f"(?:did|have) {_YOU} {_SEE} (?:anything(?: [a-z]+)?|any cards?|the armada){_WHERE}",
            f"(?:seen?|saw) anything(?: [a-z]+)?{_WHERE}\\?",
            f"(?:is|was) {_ONE} (?:safe|dangerous|ok|okay|good|bad|the armada)",
            "where(?:'?s| is) the armada",
        ),
        "side": (
            f"(?:{_TELL} )?(?:{_WHAT}|whose|who'?s) {_SIDE} "
            f"(?:{_ARE_YOU}|{_YOU}(?:'re| are)?)(?: (?:really|playing))?(?: (?:on|for|with))?",
            f"(?:{_WHAT_IS}|{_TELL}) {_YOUR} {_SIDE}",
            f"(?:{_WHAT} |{_YOUR} )?{_SIDE}\\?",
            f"{_ARE_YOU} (?:really )?(?:(?:on|with) )?{_NATION}(?: or {_NATION})*(?: {_SIDE})?",
            f"{_YOU}(?:'re| are)? {_NATION}(?: or {_NATION})*\\?",
            f"{_NATION}(?: or {_NATION})+\\?",
            f"{_ARE_YOU} (?:on (?:my|our) {_SIDE}|with (?:me|us))",
            f"who (?:{_ARE_YOU} (?:with|(?:playing|working) for)|do {_YOU} (?:play|work) for)",
        ),
    },
    filler="hey|hi|hello|yo|oi|ahoy|ok|okay|so|well|now|then|please|pls|plz|honestly|really|exactly"
    "|anyway|btw|again|also|but|mate|matey|lol|come on|be honest|or not|-",
    joiner="and",
)
