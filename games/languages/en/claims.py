"""English claims."""

from games.languages.shape import Claims

_SLOT = r"(?:the )?(?:(?:slot|card|number) )?#?<slot>"
_IS = "(?:is|'s)(?: (?:definitely|totally|really|so|completely|clearly|obviously))?"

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
)
