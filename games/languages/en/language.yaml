name: English
date_locale: en_GB  # Day before month, and no "AM".
script:
  never_names: >-
    not, nah, nope, non, you, she, her, him, his, they, soon, yes, yeah, hey, one, man, son, sun,
    gun, won, young, can, may, but, too, who, why, how, see, say, bye, get, got, later, back,
    maybe, when, now, tomorrow, tonight, please, anytime, crazy, paranoid, mad, pack, bag
