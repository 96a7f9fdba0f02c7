"""English for questions to the site."""

from games.languages.shape.intents import Questions

_IS = r"(?:'?s| is| are|'re)"
QUESTIONS = Questions(
    asking=r"^(?:(?:hi|hey|sorry|so|ok|wait|um+|and|but|say|please|quick question)\W+)*"
    r"(?:what'?s?|who'?s?|whose|which|how(?:'s)?|where|when(?:'s| is| do| does)|is it|am i|can i"
    r"|do i)\b|\b(?:explain|remind me|tell me|show me|i (?:forg[eo]t|don'?t (?:know|understand"
    r"|get|remember))|no idea|not sure (?:what|how))\b",
    topics={
        "deadline": r"\bdeadline\b|\bhow (?:long|much (?:time|longer)|many hours) (?:do|have|is) "
        r"(?:i|we|left)\b|\btime (?:is )?left\b|\bwhen\b.{0,30}\b(?:answer|reply|move|play|vote"
        r"|decide|due|run out|respond)\b|\b(?:by|until) when\b",
        "secrets": r"\b(?:others|everyone|anyone|they|players|people|table|captain"
        r"|else) (?:\w+ )?(?:see|know|tell|find)\b"
        r"|\b(?:is|are) .{1,20} (?:secret|public|anonymous|hidden|visible)\b"
        r"|\bwho (?:can )?sees?\b",
        "playing": r"\bhow (?:long|many \w+) (?:does|will|is) (?:a|the|it|this)\b|\ban app\b"
        r"|\b(?:install|download|an account)\b|\bhow (?:does this|will it) work\b",
        "turn": rf"\bwho(?:se|'?s) (?:turn|go|move)\b|\bwho{_IS} (?:up|next|holding)\b"
        r"|\bis it (?:\w+ )?(?:my|\w+'s) (?:turn|go|move)\b|\bwaiting (?:for|on)\b|\bam i up\b"
        r"|\bwho (?:hasn'?t|still (?:has|needs) to)\b|\bwhen(?:'s| is) my (?:next )?(?:turn|go)"
        r"|^my (?:turn|go)(?: yet)?\?",
        "score": rf"\bscores?\b(?! for)|\bwho{_IS} (?:winning|ahead|leading|in the lead)\b"
        r"|\bhow many chests (?:do|does|have|has)\b|\bare we (?:winning|losing)\b",
        "side": r"\b(?:side|team|nation\w*|loyalty|country) (?:am i|i'?m|i am|do i)\b|\bwho am i\b"
        r"|\bmy (?:side|team|nation\w*|loyalty)\b|\bam i (?:on )?(?:the )?(?:british|french|dutch)",
        "seen": r"\b(?:did|have) i (?:see|seen|look|looked|peek)|\bi (?:saw|looked at)\b"
        r"|\bwhat was (?:in )?(?:card|slot) \d",
        "hand": rf"\bwhat{_IS}(?: in)? my (?:vote )?(?:cards|hand)\b|\bme my (?:cards|hand)\b"
        r"|\bcards (?:do|have) i\b|\bam i holding\b|^my (?:cards|hand)|\bdo i (?:have|hold) an? ",
        "place": r"\bwhere am i\b|\bmy (?:role|rank|position)\b|\b(?:ship|role) am i\b"
        r"|\bam i (?:still )?(?:the )?(?:captain|first mate|cabin boy|governor)",
        "end": r"\b(?:when|how) (?:does|will) (?:the game|it|this) (?:end|finish)"
        r"|\bhow many (?:more )?(?:cards|reveals|turns)\b.{0,20}\b(?:left|until|till|before)\b",
        "goal": r"\bhow\b.{0,20}\b(?:win|won)\b(?! (?:an?|the) (?!game))|\bwho wins(?:\W*$"
        r"| the game)"
        r"|\b(?:goal|aim|objective|point) of (?:the|this) game|\b(?:my|the) (?:goal|objective)",
        "players": rf"\bwho(?: else| all)?(?:{_IS}| has| have) (?:playing|in\W*$|in (?:the"
        rf"|this) game"
        r"|joined|coming|joining|invited|signed up)|\bhow many (?:players|people|of us)\b"
        r"|\bwho (?:else )?joined\b",
        "start": r"\bwhen\b.{0,20}\b(?:start|begin)|\bgame (?:started|begun)\b",
        "status": r"\bdid (?:it|that|my \w+) (?:go through|count|work|arrive)|\bget my (?:move"
        r"|vote)"
        rf"|\bwho{_IS} (?:the |my |our )?(?:captain|first mate|cabin boy|governor|on"
        rf"|where)\b"
        r"|\bwhere(?:'s| is| are) (?:every|we\b|the chests)|\b(?:the|current) (?:board|status"
        r"|situation|state)\b|\bwhat'?s (?:going on|happening)\b",
        "log": r"\bwhat(?: has|'s| just)? happened\b|\bwhat did i miss\b",
        "orders": r"\bmy orders\b|\b(?:did|have) i queued?\b|\borders do i\b",
        "rules": r"\bthe rules\W*$|\bhow (?:do (?:i|you|we)|to) play(?: this| the game"
        r"| this game)?\W*$"
        r"|\bhow does (?:this|the|this) game work",
        "options": r"\bwhat (?:can|do|should|must|shall) i (?:do|play|pick|choose|reply|write"
        r"|type)\b"
        r"(?! (?:as|with))|\bmy (?:options|choices|moves)\b|\bwhat (?:am i|i'?m) (?:supposed|meant)"
        r"|\bwhat to do\b|\b(?:moves|options|actions) (?:do|can) i\b|\bdo i (?:need|have) to do\b"
        r"|\bhow do i (?:reply|answer|make a move)\b",
    },
    terms={
        "letter-of-marque": "letter, marque",
        "pistol": "gun",
        "spanish-armada": "armada",
        "fountain-of-youth": "fountain",
        "black-powder": "powder, gunpowder",
        "crows-nest": "crow's nest, crow nest",
        "eight-bells": "8 bells, bells",
        "stormy-seas": "storm, stormy sea",
        "first-mate": "1st mate, mate",
        "water": "bucket",
        "torch": "torches",
        "mutiny": "mutinies",
        "maroon": "marooned, marooning",
        "hold": "chest, stow, stowing, treasure",
        "look": "peek, looking",
        "reveal": "flip, revealing",
        "force": "forced, forcing",
        "boat": "rowboat, ship, move",
        "tortuga": "island",
        "vote": "voting, vote card, symbol",
        "event": "event card, row, slot",
        "order": "queue, standing order",
        "clock": "timer, miss my turn, don't answer, don't reply, run out of time",
        "talk": "chat, message",
    },
    meaning=r"\bwhat(?:'?s| is| are| does| do| did| happens| exactly| the| was)\b|\bmeans?\b"
    r"|\bhow (?:does|do|is|are|many|to|can)\b|\bexplain\b|\bremind me\b|\btell me (?:about|what"
    r"|how)"
    r"|\b(?:does|do|is|works?) (?:again|what)\b|\bwhat\b.{1,30}\b(?:does|is|do)\b|\bunderstand\b",
    ruling=r"\bif (?:i|we)\b|\b(?:can|could|may|should|do|must|will|would) (?:i|an?|the)\b"
    r"|\bdoes (?:an?|the|it"
    r"|my)\b"
    r"|\bwhich\b|\bwho (?:can|gets|votes|wins)\b|\bis (?:it|an?|the)\b|\bwhy can'?t i\b|\bwhat if\b"
    r"|\bare (?:the )?votes\b|\bwhen (?:can|does|do)\b",
    lost=r"\bif i\b|\b(?:understand|confused|lost|explain)\b|\bwhat(?:'?s| is| does) (?:this"
    r"|that)\b"
    r"|\bdoes it matter\b|\bdifference\b|\bwhich (?:one )?(?:is|should)\b",
    may_i=r"^\W*(?:can|could|may) i(?: please| just)?\b|\?",
    gossip=r"\bwh[oy] (?:did|played|voted|put|threw|has|would|is (?:british|french|dutch))\b"
    r"|\b(?:you|your|u|he|she|they|anyone|anybody|guys|everyone)\b|\b(?:how|what) about\b"
    r"|\b(?:shall|should) we\b|\bwho'?s with\b|\bwhat an? \b",
    impersonal=r"\b(?:how|when|what) (?:do|can) you(?! think| want| say)\b|\b(?:if|when) you\b"
    r"|\bdo(?:es)? (?:to|for) you\b|\bdid you get my\b"
    r"|\b(?:can|will|does|do) (?:everyone|anyone|they)(?= (?:else )?(?:see|find out))",
    undo=r"\bundo\b|\btake (?:that|it|my \w+) back\b|\btake back (?:that|my (?:move|vote))"
    r"|\b(?:change|cancel|redo|reverse) my (?:last )?(?:vote|move|answer)\b"
    r"|\bi didn'?t mean (?:to|that)",
    alone="what now, now what, huh, i'm lost, i'm confused, i don't understand, i don't get it",
)
