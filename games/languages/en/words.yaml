# Spellings have commas between them. Case, apostrophes and hyphens do not matter.

# For the templates and the ranker alike. Each must mean its thing in any sentence that fits.
things:
  number: {1: one, 2: two, 3: three, 4: four, 5: five}
  ordinal:
    1: first, 1st, leftmost, far left
    2: second, 2nd
    3: third, 3rd
    4: fourth, 4th
    5: fifth, 5th
    last: last, final, rightmost, far right
    middle: middle, centre, center
  seat: {me: "me, myself, my own, your own, mine"}
  role:
    captain: captain, skipper
    first-mate: first mate, 1st mate
    cabin-boy: cabin boy, cabin girl
    governor: governor
  nation:
    british: british, britain, brits, brit, england, uk, union jack, great britain
    french: french, france, tricolour, tricolor, tricolore
    dutch: dutch
  part:
    cannon: cannon, cannons, canon
    torch: torch, torches
    water: water, waters, bucket, buckets, water bucket, bucket of water
    skull: skull, skulls, skull and crossbones
    wheel: wheel, wheels, ship's wheel, steering wheel, helm
  place:
    roger: jolly roger, roger, jolly
    dutchman: flying dutchman, dutchman
    tortuga: tortuga, island
  card:
    letter-of-marque: letter of marque, letter, marque
    pistol: pistol
    black-spot: black spot
    albatross: albatross
    spanish-armada: spanish armada, armada
    atlantis: atlantis
    el-dorado: el dorado, eldorado
    fountain-of-youth: fountain of youth, fountain
    black-powder: black powder, gunpowder, powder
    cabin-fever: cabin fever
    crows-nest: crow's nest, crow nest
    eight-bells: eight bells, 8 bells
    facade: facade, façade
    pirate-code: pirate code
    scurvy: scurvy
    stormy-seas: stormy seas, stormy sea, storm

# For the templates alone.
values:
  and: {and: "and, plus"}
  times: {1: "one, a", 2: "two, both", 3: "three, all three"}
  risk:
    safe: safe, fine, harmless, good, ok, okay, clean, not dangerous
    dangerous: dangerous, bad, nasty, deadly, trap, not safe, bad news
  safety: {safest: "safest, safe, safer", seen: "seen, known", unseen: "unseen, unknown"}
  switch: {on: "on, yes, daily", off: "off, no"}
  level: {less: "less, fewer", more: more, needed: needed, daily: daily, everything: "everything, all"}
  order:
    all: all, orders, all orders, my orders, all my orders, everything
    queue: queue, my queue, turn, my turn
    then: then
    attack: attack
    mutiny: mutiny
    brawl: brawl
    stow: stow
    reveal: reveal
    fountain: fountain
    atlantis: atlantis
  command: {help: "?"}
  answer: {yes: "👍, 👌, ✅, ✔, 🆗", no: "👎, ❌"}

# For the ranker alone. Each may mean its thing.
hints:
  number: {6: six, 7: seven}
  ordinal:
    1: left, top, former, lower, lowest, smaller
    last: right, bottom, latter, higher, highest, bigger, end
  role: {captain: "capn, cap, cap'n"}
  nation:
    british: english, britannia, redcoats, gb, limeys, blighty, london, his majesty, king charles, 🇬🇧
    french: frenchies, frogs, fr, paris, king louis, baguette, 🇫🇷, 🥖
  part:
    cannon: big gun, 💣
    torch: fire, flame, flames, 🔥
    water: h2o, pail, 💧, 💦, 🪣, 🌊
    skull: crossbones, 💀, ☠
    wheel: ☸, 🛞
  place: {roger: "jr, rodger, jolly rodger", dutchman: "fd, dutchmen, dutchie, dutch man, ghost ship", tortuga: "ashore, shore, beach"}
  language: {en: in english, ko: korean}
  verb:
    look: look, looking, looked, peek, peeking, peeked, peak, check, checking, view, inspect
    reveal: reveal, revealing, revealed, flip, flipping, flipped, turn over, turn up, uncover
    force: force, forcing, forced
    move: boat, rowboat, row boat, dinghy, lifeboat, move, board, aboard
    attack: attack, attacking, attacks, attacked, raid, galleon, plunder
    maroon: maroon, marooning, marooned, overboard, plank
    mutiny: mutiny, mutinies, mutinying, revolt, overthrow
    shift: shift, shifting, shifted
    brawl: brawl, brawling, brawls, fight

# What a question may be about, besides the cards, roles and parts above.
terms:
  attack: attack, attacks, attacking
  mutiny: mutiny, mutinies
  brawl: brawl, brawls
  first-mate: mate
  flag: flag, flags
  maroon: maroon, marooned, marooning
  shift: shift, shifting
  force: force, forced, forcing
  galleon: galleon
  dutch: dutch
  loyalty: loyalty, loyalties
  abstain: abstain, abstaining
  sudden-death: sudden death, tie
  clock: clock, timer, miss my turn, don't answer, don't reply, run out of time
# These stand in many questions about something else, so they count only alone.
vague terms:
  hold: hold, holds, chest, chests, stow, stowing, treasure, steal
  look: look, peek, looking
  reveal: reveal, flip, revealing
  boat: boat, boats, rowboat, ship, move
  tortuga: tortuga, island
  vote: vote, votes, voting, symbol, symbols
  event: event, row, slot, slots
  map: map, maps
  order: order, orders, queue, fallback
  talk: talk, chat, message, whisper, say

lists:
  then: and then, then
  else: or else, else, otherwise, failing that, fallback, fall back, plan b, if not, if i can't
  on my turn: on my turn, when it's my turn, when my turn comes, when it gets to me, next turn
  unless: unless spoken to, unless i'm spoken to, unless i am spoken to, unless mentioned
  # These may stand before or after a move, and change nothing.
  flourishes: >-
    please, pls, plz, ok, okay, alright, all right, right then, fine, well, so, now, just, then,
    yes, yeah, yep, sure, great, oh, ah, ugh, hmm, hm, um, lol, haha, hahaha, hehe, arr, arrr,
    yarr, aye, aye aye, aye aye captain, yo ho ho, huzzah, woo, yay, ooh, obviously, obvs, of course,
    definitely, naturally, clearly, easy, for me, for sure, this time, this turn, this round,
    for now, it is, here goes, here we go, let's go, let's do this, let's do it, go on then, why not,
    fingers crossed, wish me luck, yolo, my move, my move is, my vote, my vote is, my choice,
    my choice is, my pick is, my answer, my answer is, here is my move, here's my move,
    here is my vote, here's my vote, final answer
  # These may too. But one may be said to someone, so a name beside it is no answer.
  courtesies: >-
    hi, hi all, hi there, hi everyone, hi guys, hi folks, hi team, hi tortuga, hiya, hello,
    hello all, hello everyone, hello there, hey, hey all, hey there, hey guys, hey everyone, ahoy,
    ahoy all, ahoy there, ahoy mateys, dear all, dear tortuga, morning, morning all, good morning,
    good morning all, afternoon all, good afternoon, evening, evening all, good evening, greetings,
    how are you, how are you all, hope you're well, hope you are well, hope all is well,
    thanks, thanks all, thank you, many thanks, thanks again, thanks a lot, thanks so much,
    thank you very much, with thanks, thx, ty, ta, cheers, best, all the best, best wishes,
    regards, best regards, kind regards, warm regards, kindest regards, rgds, br, yours,
    yours sincerely, yours faithfully, yours truly, sincerely, warmly, take care, love,
    lots of love, talk soon, speak soon, see you soon, bye, fair winds, x, xx, xxx, xo, xoxo,
    sorry, sorry mate, sorry all, oops, apologies, sorry for the delay, sorry for the wait,
    sorry for the late reply, sorry i'm late, apologies for the delay, have a nice day,
    have a good day, have a nice weekend, have a good weekend
  answer flourishes: ugh, please, pls, plz, oh, ah, great, lol, haha, captain, matey, sir
  corrections: i meant, i mean, i said, make it, make that
  contact labels: tel, phone, mobile, mob, cell, fax, office, email, e-mail, web, t, m, e, f, w
  # Round a claim or a question to a bot.
  asides: >-
    trust me, believe me, honestly, honest, i swear, i promise, btw, fyi, guys, everyone, all,
    i think, too, as well, really, exactly, anyway, again, also, but, and, mate, matey, come on,
    be honest, or not, yo, oi, for the record, by the way, actually, look
  about someone: is, isn't, was, has, had, and, said, seems, lied
  joiners: and, but, while
  # A sentence with one of these claims nothing.
  conditions: if, unless, whether, maybe, say, says, said, suppose, or
  # Nor does any sentence of a message with one of these.
  jokes: just kidding, jk, kidding, only joking, joking, joke, no wait, scratch that, never mind
  endings: "'s, s"
  # A name that is one of these may be just the word.
  everyday: will, may, mark, rose, bill, hope, grace, art, pat, sue, rob, jack, don, chase, park

patterns:
  denial: "not|no|never|.*n't|dont|wont|cant|didnt|instead|rather|without|but|except|nope|nah"
  break: "but|so|because|cos|though|otherwise|else|if|then"
  # Each sentence of a firm's small print has one of these, and none has a player's words.
  small print: >-
    \b(e-?mail|mail|message|communication|information|attachments?)\b.{0,80}\b(confidential|privileged|intended (solely|only|for)|(scanned|checked) (for|by))|if you (are not the (intended|named)|(have )?received (this|it)\b.{0,30} in error)|notify the sender|unauthori[sz]ed (use|review|disclosure)|strictly prohibited|accepts? no (liability|responsibility)|registered (in|office|number|address)|before printing|originated (from )?outside|do not click (on )?(any )?links
  personal: \b(i|me|my|above|move|vote|play|played|turn|game|card|joke|instead|actually)\b
