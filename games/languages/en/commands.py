"""English words for orders, dates and settings."""

from games.languages.shape import Orders, Values

ORDERS = Orders(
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

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
VALUES = Values(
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
