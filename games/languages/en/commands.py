"""English words for orders, dates and settings."""

from games.languages.shape import Orders, Values

ORDERS = Orders(
    then=r"\b(?:and )?then\b",
    also=r"\band\b",
    otherwise=r"\b(?:or )?else\b|\botherwise\b",
    fallback=r"\b(?:and )?(?:as |with )?(?:an? |my )?(?:fall[ -]?back|plan b)(?: is| to| on)?\b",
    drop_it=r"(?:(?:ok|okay|yes|oh|actually|please|then|just)\W+)*"
    r"(?:(?:cancel|drop|scrap|scratch|forget|undo|withdraw)"
    r"(?: (?:it|that|this|(?:my|the|that) (?:choice|move)))?|never ?mind(?: that)?|nvm)"
    r"(?:\W+(?:please|pls|then|thanks|thank you))*",
    unless_spoken_to=r"\bunless (?:i am |i'm )?(?:spoken to|mentioned)",
    reveal="reveal",
    around_cards="the|card",
    cards={"safest": "safe, safer", "seen": "known", "unseen": "unknown"},
    kinds={"all": "all, orders, all orders", "queue": "turn"},
    my="my ",
    mine=r"\bmy own\b|\bmine\b",
)

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_FOUR_TO_TEN = "four five six seven eight nine ten"
VALUES = Values(
    on="on, yes, daily",
    off="off, no",
    levels={
        "less": "less, fewer",
        "more": "more",
        "needed": "needed",
        "daily": "daily",
        "everything": "everything, all",
    },
    zones={
        "America/Los_Angeles": "san francisco, pacific, pst, california, seattle",
        "America/New_York": "est, eastern, nyc, boston",  # The zone EST has no summer time.
        "UTC": "utc",
        "America/Chicago": "central, cst, texas",
        "Europe/London": "uk, bst, scotland",
        "Europe/Berlin": "germany, munich, hamburg, frankfurt",
        "Europe/Madrid": "spain, barcelona",
        "Europe/Rome": "italy, milan",
        "Asia/Kolkata": "india, delhi, mumbai, bangalore",
        "Asia/Shanghai": "china, beijing",
    },
    tomorrow="tomorrow|tmrw?",
    dates=(r"(?P<day>\d\d?)(?:st|nd|rd|th)",),
    lengths={
        1: "{count} (?:more )?days?",
        2: "day after tomorrow",
        7: "{count} (?:more )?weeks?",
        14: "(?:a )?fortnight",
        30: "{count} months?",
    },
    counts={
        "1": "a, one",
        "2": "two, a couple, a couple of, couple, couple of",
        "3": "three, a few, few",
        **{str(n): word for n, word in enumerate(_FOUR_TO_TEN.split(), 4)},
    },
    from_monday={
        7: "next week|weekend|(?:this|all|rest (?:of )?(?:the )?|end (?:of )?(?:the )?) ?week",
        14: "(?:all|through|end)(?: of)? next week|week after next",
    },
    next_week="next week",
    next_month="next month|(?:end|rest) (?:of )?(?:the |this )?month",
    weekdays=tuple(f"{day}(?:[a-z]*day|s|rs?)?" for day in _WEEKDAYS),
    months=tuple(f"{month}(?!oon|que|line|i[ds]|be)[a-z]*" for month in _MONTHS),
    around_dates=r"\b(?:and|the|of|bot|for|on|in|til|next(?= [a-z]+day| \d| few| couple))\b",
    stop_clock=r"\b(?:pause|stop (?:my |the )?clock|clock)\b",
    am="am",
    pm="pm",
    before_hours="from ",
    between_hours="to|until",
)
