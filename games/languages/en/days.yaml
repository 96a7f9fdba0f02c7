# Days, lengths of time and hours, as regular expressions over folded text. Any key may be left out.

# Words for numbers. Each list is also a {blank}, as are Babel's {wide_months},
# {abbreviated_months}, {wide_weekdays} and {abbreviated_weekdays}. A group reads its word in the
# lists whose names hold its own, as `count` does in `counts`.
numbers:
  counts:
    1: a, one
    2: two, a couple, a couple of, couple, couple of
    3: three, a few, few
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
  named_hours:
    12: noon, midday
    24: midnight

blanks:
  count: (?P<count>\d{1,3}|{counts})
  day: (?P<day>\d\d?)(?:st|nd|rd|th|\.)?
  last: ' ?(?:[-–~]|to|until|till?|through|thru) ?(?:the )?(?P<last>\d\d?)(?:st|nd|rd|th)?'
  month: (?P<month>{abbreviated_months})(?:[a-z]{0,5}(?:ry|ber|st)|ch|il|e|y|t)?\.?
  not_a_verb: (?!(?<=may) (?:be|have|not|well|as|i|we|hold|help)\b)
  year: (?:,? (?P<year>\d{4}))?
  weekday: (?P<weekday>{abbreviated_weekdays})(?:[a-z]*day|s|rs?)?
  adorned: (?:{abbreviated_weekdays}(?:[a-z]*day|s|rs?)?,? (?:the )?)?
  no_noun: (?! (?!(?:and|at|bot|but|because|for|i|if|of|or|pause|please|so|sorry|stop|then|through|till?|to|until|with)\b)[a-z])
  # {wakes} and {sleeps} are each a time. It needs all four groups.
  time: (?P<hour>\d\d?|{named_hours})(?:[:.](?P<minute>\d\d))?(?:\s?(?:(?P<am>am|a\.m\.)|(?P<pm>pm|p\.m\.)|o'clock))?

# `day N` is N days from today, and `length N` is N days long, each times any `count`.
# `week N`, `weekend N` and `month N` are N after this one; a `weekday` picks one day of a week.
# A `date` has a `day`, and perhaps a `month`, a `year` and a `last` day.
# With a question mark, prose must give it a role (below) or put it right after another day.
forms:
  date:
    - '{adorned}{day}{last}? ?(?:of )?{month}{not_a_verb}{year}'
    - '{adorned}{month} ?(?:the )?{day}{last}?{year}'
    - '{abbreviated_weekdays}[a-z]*day,? the (?P<day>\d\d?)(?:st|nd|rd|th){no_noun}'
  date?:
    - (?P<day>\d\d?)(?:st|nd|rd|th){no_noun}
  weekday:
    - (?P<weekday>{abbreviated_weekdays})[a-z]*day
  weekday?:
    - '{weekday}(?! out\b)'
  day 0:
    - today|tonight
  day 1:
    - tomorrow|tmrw?
    - in {count} days?
  day 2:
    - day after tomorrow
  day 7:
    - in {count} weeks?
  length 1:
    - '{count} (?:more )?days?'
  length 7:
    - '{count} (?:more )?weeks?'
  length 14:
    - (?:a )?fortnight
  length 30:
    - '{count} months?'
  week 0:
    - (?:this|all|(?<=for )the|(?:rest|end) (?:of )?(?:the |this )?) ?week
    - '{weekday} this week'
  week 1:
    - next week
    - next week,? (?:on )?{weekday}
    - '{weekday} (?:of )?next week'
  week 2:
    - week after next
  weekend 0:
    - (?:this )?weekend
  weekend 1:
    - next weekend
  month 0:
    - (?:end|rest) (?:of )?(?:the |this )?month|this month
  month 1:
    - next month

# What stands just before a day (or after it, with `after_…`) gives it a role: the first that fits.
# `through` includes the day. So does `up_to`, but for a lone day after the command.
# `until` includes it only as the end of a range. `during` says no more than that it is a day.
before_past: '\b(?:last|since) '
before_back: >-
  \b(?:back|return(?:s|ing)?|home|again|resume)(?! (?:at the )?end)(?: home| online| again)?(?: on| by| from| around| in)?(?: the| next| this)?\s
before_through: '\b(?:through|thru|including|after|end(?: of)?|back at)(?: the| next| this)?\s'
before_until: '\b(?:until|untill|till?|up to|before)(?: the| next| this)?\s'
before_from: '\b(?:from|starting|beginning|as of|leav(?:e|ing))(?: on)?(?: the| next| this)?\s'
before_during: '\b(?:on|next|this|away|for|over)(?: the)?\s'

# All else that may follow the command.
around: \b(?:from now|and|the|of|bot|for|on|in|until|till?|to|through|thru|from|starting|next|this|all|end|back|over)\b

# The hour at which a game starts, as a time or as words for one, and all else that may go with its day.
clock:
  time:
    - '(?:at |(?=\d\d?(?::\d\d|\s?[ap]\.?m))){wakes}'
  '10':
    - morning
  '15':
    - afternoon
  '19':
    - evening|night|tonight
around_start: \b(?:on|in|this|next|coming|the|for|from|starting)\b

stop_clock: \b(?:(?:pause|stop|freeze|hold) (?:my |the )?(?:clock|timer)|pause|wait for me|no bots?|don'?t (?:let|want) (?:a|the) bot|(?<!the )(?<!my )(?<!')clock)\b
keep_clock: '\b(?:don''?t|do not|no need to|without|no) (?:(?:pause|stop|freeze|hold)(?: (?:my |the )?(?:clock|timer))?|wait for me)'

hours:
  pairs:
    - (?:from )?{wakes} ?(?:[-–~]|to|until|till?) ?{sleeps}
    - between {wakes} and {sleeps}
    - '(?:up|wake|awake)(?: at| from| by| around)? {wakes}\D{1,24}?(?:bed|sleep|asleep)(?: at| by| around)? {sleeps}'
