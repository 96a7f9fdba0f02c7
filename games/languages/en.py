"""English. Its commands are spelled where they are declared, in replies/command_table.py."""

from games.languages.shape import Language, Moves, Orders, Prose, Script, Values

_MOVES = Moves(
    verbs={
        "look": "look, peek, view",
        "reveal": "reveal, flip, turn up",
        "force": "force",
        "move": "move, go, row, board",
        "letter": "letter, letter of marque",
        "attack": "attack, attack the galleon, attack the spanish galleon",
        "maroon": "maroon",
        "mutiny": "mutiny",
        "shift": "shift",
        "brawl": "brawl",
        "vote": "vote",
        "abstain": "abstain",
        "stow": "stow",
        "steal": "steal",
        "keep": "keep, keep it, keep the letter, keep the letter of marque",
        "fountain": "fountain, fountain of youth",
        "accept": "accept",
        "shoot": "shoot",
        "give": "give, give it, give the map",
        "swap": "swap",
        "inspect": "inspect",
        "wreck": "wreck, destroy",
        "deal": "deal",
        "atlantis": "atlantis",
    },
    places={
        "roger": "roger, jolly roger, jolly, roger's, jolly roger's",
        "dutchman": "dutchman, flying dutchman, dutchman's, flying dutchman's",
        "tortuga": "tortuga, island",
        "boat": "boat, rowboat",
        "ship": "ship",
    },
    nations={"british": "british, britain, english, england", "french": "french, france"},
    parts={
        "cannon": "cannon, canon",
        "torch": "torch",
        "water": "water, bucket",
        "skull": "skull",
        "wheel": "wheel",
    },
    numbers={
        "1": "one, first, 1st",
        "2": "two, second, 2nd",
        "3": "three, third, 3rd",
        "4": "four, fourth, 4th",
        "5": "five, fifth, 5th",
    },
    directions={"from": "from", "to": "to, into"},
    myself="me, myself",
    either="or",
    fillers="a, an, the, and, at, on, in, of, for, with, my, card, cards, slot, "
    "slots, seat, player, number, hold, chest, flag, use, play, choose, pick, call, "
    "start, i, i'll, i will, i want to, i'd like to, i would like to, let's, lets, "
    "my move, my move is, please, pls, ok, okay, hi, hello, hey, ahoy, thanks, "
    "thank you, thx, cheers",
)

_ORDERS = Orders(
    then=r"\b(?:and )?then\b",
    otherwise=r"\b(?:or )?else\b|\botherwise\b",
    unless_spoken_to=r"\bunless (?:i am |i'm )?(?:spoken to|mentioned)",
    reveal="reveal",
    around_cards="the|card",
    cards={"safest": "safe, safer", "seen": "known", "unseen": "unknown"},
    kinds={"all": "all, orders, all orders", "queue": "turn"},
    my="my ",
    mine=r"\bmy own\b|\bmine\b",
)

_PROSE = Prose(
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

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_VALUES = Values(
    on="on, yes, daily",
    off="off, no",
    zones={
        "America/Los_Angeles": "san francisco, pacific, pst",
        "America/New_York": "est",  # The zone that is named EST has no summer time.
        "UTC": "utc",
    },
    tomorrow="tomorrow",
    weekdays=tuple(f"{day}(?:[a-z]*day)?" for day in _WEEKDAYS),
    months=tuple(f"{month}[a-z]*" for month in _MONTHS),
    around_dates=r"\b(?:and|the|of|bot)\b",
    stop_clock=r"\b(?:pause|stop (?:my |the )?clock|clock)\b",
    am="am",
    pm="pm",
    before_hours="from ",
    between_hours="to|until",
)

LANGUAGE = Language(
    code="en",
    name="English",
    date_locale="en_GB",  # Day before month, and no "AM".
    script=Script(ordinal="st|nd|rd|th"),
    moves=_MOVES,
    orders=_ORDERS,
    prose=_PROSE,
    values=_VALUES,
)
