"""Its words for orders, and for what follows a command."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.languages.shape.fields import Pattern, Spellings, Words


@dataclass(frozen=True, kw_only=True)
class Orders:
    then: Pattern = ""
    also: Pattern = ""  # the plain "and" between two clauses
    otherwise: Pattern = ""
    fallback: Pattern = ""  # like `otherwise`, but only in reply to an early ask
    drop_it: Pattern = ""  # a whole line, likewise
    unless_spoken_to: Pattern = ""
    reveal: Pattern = ""  # marks a standing order about forced cards
    around_cards: Pattern = ""  # passed over in that order
    cards: Words = field(default_factory=dict)  # event cards, and safest, seen and unseen
    kinds: Words = field(default_factory=dict)  # what `cancel` can name
    my: Pattern = ""  # before a kind
    mine: Pattern = ""  # "atlantis before mine"
    called_off: Spellings = ""  # after `queue`, in place of a move


@dataclass(frozen=True, kw_only=True)
class Values:
    """What follows a command."""

    on: Spellings = ""
    off: Spellings = ""
    levels: Words = field(default_factory=dict)  # of mail, and less and more
    languages: Words = field(default_factory=dict)  # by code; a language's own name is known
    zones: Words = field(default_factory=dict)  # by IANA name
    tomorrow: Pattern = ""
    weekdays: tuple[Pattern, ...] = ()  # from Monday
    months: tuple[Pattern, ...] = ()
    dates: tuple[Pattern, ...] = ()  # each with the group `day`, and perhaps `month` and `year`
    # By a number of days: so long from today, times the `{count}` if the pattern has one.
    lengths: Mapping[int, Pattern] = field(default_factory=dict)
    counts: Words = field(default_factory=dict)  # by number
    from_monday: Mapping[int, Pattern] = field(default_factory=dict)  # by days after this week's
    next_week: Pattern = ""  # beside a weekday
    next_month: Pattern = ""  # back on its first day
    around_dates: Pattern = ""  # passed over
    stop_clock: Pattern = ""
    am: Pattern = ""  # These three follow an hour.
    pm: Pattern = ""
    oclock: Pattern = ""
    before_hours: Pattern = ""
    between_hours: Pattern = ""
    after_hours: Pattern = ""
