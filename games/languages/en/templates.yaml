# Sentences in hassil's syntax: [optional], (one|other), <rule>, {list} and {list:its part}.
# A reply that fits one is done at once, so each must leave no room for doubt.
# `moves` and `commands` always apply; another section only at that kind of decision or stage.

rules:
  i: >-
    [i|i'll|i will|i shall|i'd like to|i would like to|i want to|i wanna|i'm going to|i am going to|i'm gonna|gonna|i choose to|i've decided to|let's|let us|let me|lemme|we|we'll|time to|i'm|i am] [just|now|hereby|go ahead and]
  pick: >-
    (<i> (take|pick|choose|go with|go for|do|select|have)|going with|going for|taking|picking|choosing|i'd like|i want|make it|it has to be|it's gotta be|gotta be|put me down for)
  cards: (card|cards|slot|slots|number|numbers|card number|slot number|position|positions|event card|event cards)
  slot: ([the] [card in] [<cards>] {number:slot}|[the] {ordinal:slot} [card|cards|slot|one|ones])
  slots: (<slot> and <slot>|[<cards>] {number:slot} [<cards>] {number:slot}|[<cards>] {number:slot}{number:slot})
  either: ([either] <slot> or <slot>|<slots>)
  who: ({seat}|[seat|player|number] {number:seat}|{seat} {number:seat}|(the|my|our) {role})
  whose: ({seat}[s]|(seat|player) {number:seat}[s]|my {seat})
  look: >-
    (look|looking|peek|peeking|check|checking|see|view|inspect|examine|check out|(take|have|sneak|taking|having) a [quick|little|wee] (look|peek|gander)) [at]
  flip: (reveal|revealing|flip|flipping|flip over|flip up|turn over|turn up|turning over|turning up|uncover|open|open up|opening)
  boat: (boat|rowboat|row boat|rowing boat|dinghy|lifeboat)
  go: >-
    (move|moving|go|going|get|getting|hop|hopping|jump|jumping|climb|climbing|row|rowing|head|heading|sail|return|step) [back|over]
  to: (to|in|into|on|onto|for|on to|in to)
  a_boat: ([the|a] [{place}[s]] [side] <boat>|the <boat> (of|to|for) [the] {place}|(my|our) [ship's] <boat>)
  chest: ([a|the|one|my|our|this|that] [first] (chest|treasure|treasure chest|gold|loot|booty))
  side: (hold|side|one|pile)
  hold: ([the|our|my|your] {nation}[s] [<side>])
  source: ([the|their] {nation:source} [<side>])
  put: (stow|stowing|put|putting|place|load|store|stash|stick|drop|pop|send|give)
  part: ({part}|{nation:part})
  card: >-
    ([the|my|a|an] <part> [with [the|a]] [<part>] [with [the|a]] [<part>] [card|flag|one]|[the] (card|one) with [the|a] <part> [<part>]|[my] [card|option|number|card number] {number:card}|[the|my] {ordinal:card} [card|one|option])
  two_cards: (<card> {and} <card>|[cards] {number:card} {number:card}|{times} {part})
  dealt: (<card>|{times} [of] [the] <part> [<part>] [<part>] [cards]|{times} of <card>|<card> x {number:times})
  hand: (<dealt> [{and}] [<dealt>] [{and}] [<dealt>])
  play: (play|playing|vote|voting|vote for|vote with|use|using|put in|throw in|chuck in|toss in|submit)
  ballot: ([and] [then] [with|using|<i> <play>] [the|my|a] [{nation:ballot}] {part:ballot} [card])
  flag: ([and] [then] [with|using|<i> <play>] [the|my|a] {nation:ballot} [flag|card])
  loot: ([and] [then] [<i>] (<put> [it|<chest>]|<chest> [goes]) [<to>] [the] {nation:hold} [<side>])
  call: ((call|calling|declare|declaring|launch|launching|start|starting|order|lead|have|do|stage) [for] [a|an])
  galleon: ((the|that) ([spanish] galleon|spanish [ship]|spaniards))
  letter: ([the|my] (letter [of marque]|marque))
  fountain: ([the|my] fountain [of youth])
  map: (it|the map|[the] atlantis [map]|el dorado|the fountain [of youth])
  game: ([the|this] game)
  is: (is|is definitely|is totally|is really|is so|is clearly|is obviously|was)
  you: (you|u|ya)
  are_you: ((are|r|aren't) <you>)
  what: (what|wat|which)
  team: (side|team|nation|nationality|country|loyalty|allegiance|flag)
  there: ([in|at|on|under] ([the] [<cards>] {number} [and] [{number}]|(the|those|these|that|your) (card|cards|slot|slots|row)|there))
  tell: ([(can|could|will|would) <you>] (tell (us|me)|say|share))
  yes: >-
    (yes|y|yeah|yea|yep|yup|yess|ya|aye|ok|okay|k|sure|correct|exactly|confirm|confirmed|i confirm|indeed|absolutely|definitely|of course|do it|do that|play it|go ahead|go for it|please do|that's right|that is right|that's it|that's correct|that's the one|that's what i meant|sounds good|alright|all right|perfect)

moves:
  look: ["<i> <look> <slots>", "show me <slots>"]
  look slot=1 slot=2: ["<i> <look> the first (two|2) [cards|slots]"]
  look slot=4 slot=5: ["<i> <look> the last (two|2) [cards|slots]"]
  reveal: ["<i> <flip> <slot>", "<i> (turn|flip) <slot> (over|up|face up)"]
  force:
    - <i> (force|forcing|make|making) <who> [to] [<flip>|(pick|choose) [between|from]] <either>
    - <i> force <either> on <who>
    - "{seat} (has to|must) (<flip>|(pick|choose) [between|from]) <either>"
  move vessel=boat: ["<i> <go> [<to>] <a_boat>", "<i> (take|taking|board|boarding) <a_boat>", "<to> <a_boat>"]
  move vessel=ship:
    - <i> <go> [<to>|aboard|on board] [the] {place}
    - <i> (board|boarding|join) [the] ({place}|ship)
    - <i> <go> (aboard|on board|<to> the ship)
    - back (to|on|onto) [the] ({place}|ship)
  move place=tortuga: ["<i> <go> ashore", "<i> land on [the] tortuga"]
  letter passenger=me:
    - <i> [use|play|spend] <letter> [now] [to|and] [board|join|go to|get on|move to] [the] {place}
    - <i> board [the] {place} (with|using) <letter>
  letter: ["<i> (put|letter) ({seat:passenger}|{number:passenger}) [aboard|on|onto] [the] {place}"]
  attack:
    - <i> [<call>] (attack|attacking) [[on] <galleon>] [<ballot>] [<loot>]
    - <i> [<call>] attack <ballot> [and] [then] {nation:hold}
    - <i> (raid|hit|plunder) <galleon>
    - (time for an attack|attack time|vote to win a chest|attack vote to win a chest)
  mutiny:
    - <i> [<call>] (mutiny|mutinying) [against the captain] [<ballot>]
    - (time for [a] mutiny|mutiny time|[mutiny] vote the captain off)
  brawl:
    - <i> [<call>] [bar|tavern] (brawl|brawling) [<flag>]
    - (time for a brawl|brawl time|[brawl] vote on the island's chests)
  maroon:
    - <i> (maroon|marooning|banish) <who>
    - <i> (throw|throwing|toss|chuck|kick|kicking|boot) <who> (overboard|off [(the|my) ship])
    - "{seat} walks the plank"
  shift:
    - <i> (shift|shifting) [<chest>] [over] [to|into] <hold>
    - <i> (shift|shifting|move|moving|slide|transfer|switch) [<chest>] [over] from <source> [over] (to|into) <hold>
    - <i> (move|moving|slide|transfer|switch) <chest> [over] (to|into) <hold>
    - <i> (shift|move) (a|the|one) {nation:source} chest [over] (to|into) <hold>
    - <i> shift [<chest>] to <hold> from <source>
  vote:
    - <i> <play> <card> [<loot>]
    - <i> <play> <two_cards> [with el dorado]
    - <i> use el dorado [and|to] [play] <two_cards>
  abstain: ["<i> (abstain|abstaining)", "<i> sit this (one|vote) out", "<i> use the pirate code [and abstain|to abstain]"]
  stow: ["<i> (stow|stowing) [it|<chest>] [<to>|with] <hold>"]
  steal:
    - "[<i> (steal|take|move|grab)] [it|one|<chest>] [from] <source> (to|into|[and] <put> [it] <to>) <hold>"
    - <i> steal <source> <hold>
    - <i> steal to <hold> from <source>
  keep: ["<i> (keep|keeping|save|saving|hold on to|hold onto|hang on to|hang onto) <letter> [for later]", keep]
  fountain: ["<i> [use|using|spend|spending|play|drink [from]] <fountain> [(and|to) stay]"]
  accept:
    - <i> accept [the marooning|being marooned|my fate]
    - <i> (be|get) marooned [and keep <fountain>]
    - <i> [go and] (keep|save) <fountain> [for later]
  shoot: ["<i> (shoot|shooting|fire at|use the pistol on) <who>"]
  give: ["<i> (give|giving|hand|pass) <map> to <who>", "<i> give [to] <who>", "<i> give {seat} <map>"]
  swap: ["<i> (swap|swapping|shuffle|trade|switch) [loyalty|loyalties] [with] <who>"]
  inspect:
    - <i> (inspect|inspecting) [the hand of] <who>
    - <i> (<look>|show me) <whose> (hand|cards|vote cards)
  wreck: ["<i> (wreck|destroy|blow up|blowing up|sink) ([the] {place}[s] [<boat>|one]|the <boat> of the {place})"]
  deal: ["<i> (deal|dealing) [him|her|them] <hand>"]
  atlantis: ["<i> [use|play] [the|my] atlantis [map]", "<i> cross to the other ship [with atlantis]"]

# Each section is read only in answer to those kinds of question.
vote:
  pick: ["[<pick>|just|only] <card> [<loot>]", "[<pick>] <two_cards>", "{number:card} [play] <part> [with] [<part>] [with] [<part>]"]
forced:
  pick:
    - "[<pick>] <slot> [will do]"
    - "[<pick>|<i> <flip>] [the] {ordinal:option} [one|card|option]"
stow:
  pick: ["[<pick>|<to>] <hold>", "<i> <put> [it|<chest>] [<to>|with] <hold>", "(it|<chest>) [goes] <to> <hold>"]
letter:
  keep: ["<i> (keep|keeping|save|saving|hold|hold on to|hold onto|hang on to|hang onto) [it] [for later]"]
  letter passenger=me: ["[<i> use it [now] [to|and]] [<i> (board|join|<go> <to>)|put me on] [the] {place}"]
fountain:
  fountain: ["<i> (use|spend|using|drink) it [(and|to) stay]", "<i> (stay|staying)"]
  accept: ["maroon me", "<i> [go and] (keep|save) the map"]
shoot, give, swap, inspect:
  pick: ["[<pick>] ({seat}|[seat|player|number] {number:seat})"]
shoot:
  shoot: ["<i> maroon <who>"]
give:
  give: ["(to|for) {seat}", "{seat} (can have|gets) <map>", "<map> goes to {seat}"]
swap:
  swap: ["with {seat}"]
inspect:
  inspect: ["<whose> [hand|cards]"]
wreck:
  pick: ["[<pick>] [the] {place}[s] [<boat>|one]"]
deal:
  pick: ["[<i> give [him|her|them]] <hand>"]
ahead:
  drop:
    - (cancel|drop|scrap|scratch|forget|undo|withdraw) [it|that|this|(my|the|that) (choice|move)]
    - (never mind|nevermind|nvm) [that]

# A command that is a whole sentence.
commands:
  help: [help, commands]
  join: [join]
  decline: [decline]
  start: ["[let's] start [<game>]"]
  status: [status]
  log: [log, history]
  talk: ["[all] [the] talk"]
  gazette: [gazette]
  orders: ["[my] orders"]
  rules: [rules]
  back: ["[i'm|i am] back"]
  wake: ["wake [up]"]
  pause: [pause <game>]
  unpause: [resume <game>, "unpause [<game>]"]
  leave: ["leave [<game>]"]
  rematch: ["[let's have a|call a] rematch", "[let's] play again", "[the] next game"]
  standings: ["[the] [club] standings"]
  club: ["[my|the] club"]
  club-join: ["(join|rejoin) [the] club", club join]
  club-leave: ["leave [the] club", club leave]
  club-end-season: ["[club] end [the] season"]
  digest off: ["(gazette off|no [more] gazettes|stop [sending] the gazette)"]
  digest on: [gazette on]
  one gazette: [one gazette]
  separate gazettes: [separate gazettes]
  stop: ["stop [mail]", "stop sending [me] [these|all] (mail|mails|emails)", unsubscribe]
  resume: ["resume [mail]"]
  drop: [drop my choice]
  early off: ["(stop (asking|emailing|mailing)|don't ask) me (early|ahead [of time]|in advance|before my turn)"]
  post: ["(post|send) (it|that|them|those words|my words) [anyway|too|as well]"]
  "cancel queue": [queue cancel]

invited, joined, outside:
  join:
    - "[i'll|i will|i'd like to|i'd love to|i would love to|i want to|happy to|love to] join [in|you|<game>] [too]"
    - (i'm|i am) [so|definitely|totally] in [too]
    - (count|deal) me in [too]
    - sign me up
  decline: ["(i|i'll|i have to|i must) decline", count me out, "<i> sit this one out"]
invited:
  join:
    - <yes> [<yes>]
    - (in|i'm game|i'm up for it|i'm keen|i'm down|i accept|accept|accepted|i'll play|let's play|with pleasure|gladly|you bet|go on then|why not|i'm aboard|sounds (fun|great|like fun))
    - "[i'd|i would|would] love to [play]"

# What a command with more to it opens with.
openings:
  say: say
  whisper: whisper
  away: away
  explain: explain
  timezone: timezone, time zone, time-zone, tz
  hours: hours, waking hours
  language: language, lang
  name: name, call me
  receipts: receipts, receipt
  early: ask early, early asks
  digest: digest
  mail: mail, mail level
  queue: queue
  fallback: fallback
  always: always
  jump: atlantis before
  cancel: cancel, withdraw
  club-invite: club invite, club add
  club-sit-out: sit out, club sit out
  club-remove: club remove
  club-keeper: club keeper
  club-every: club every
  club-chat: club chat

# What follows "always".
always:
  vote: ["(vote|play) [the|a|my] <part> [or|and|then|else|or else] [<part>] [or|and|then|else|or else] [<part>]"]
  stow: ["(stow|put) [it|<chest>|chests] [<to>] <hold>"]
  fountain: ["[use] <fountain>"]
  accept: [accept]
  reveal: ["reveal [the] ({safety}|{card}) [card] [or|then|else] [{safety}|{card}] [or|then|else] [{safety}|{card}] [{safety}|{card}]"]
# In answer to a mail that asks for a vote before it is called.
ballots:
  vote: ["[<i> <play>|<pick>] [the|a|my] <part> [or|and|then|else|or else] [vote] [<part>] [or|and|then|else|or else] [vote] [<part>]"]
jump:
  jump: ["({seat}[s]|[seat] {number:seat}) [turn|action]"]
whisper:
  whisper: ["[to] ({seat}|{number:seat})"]

answers:
  "yes": ["<yes> [<yes>] [<yes>]", right]
  "no":
    - (no|n|nope|nah|no way|wrong|not that|neither|none|none of these|don't|don't do it|don't do that|never mind|nevermind|forget it|no no)
  letter: ["[<yes>] [option|reading] {letter}"]
  number: ["[number|option|reading] {number}"]
  post: ["[<yes>] [and] ((post|send|say) (it|that|them) [anyway|too|as well]|tell (them|the table) [too])"]

claims:
  i-am:
    - (i'm|i am) [really|definitely|totally|also|so] [a|the] {nation}
    - (i'm|i am) (on|with|team) [the] {nation} [side|team]
  vote: ["(vote|play) [for] [a|the|your] <part>"]
  slot:
    - "[the] [<cards>] {number:slot}[s] [<is>] [a|an|the] ({card}|{risk})"
    - "[<cards>] {number:slot} and {number:slot} are [both] ({card}[s]|{risk})"
    - "[i saw|there's|there is] [a|an|the] {card} [is] (in|at|on) [<cards>] {number:slot}"
  slot risk=dangerous: ["(avoid|stay away from|(don't|do not|never) (touch|reveal|flip|open)) [<cards>] {number:slot}"]
  seat: ["({seat} <is>|{seat}s) [a|the] {nation}"]
  saw nothing:
    - (i've|i have) seen none of the cards [in the row]
    - i (haven't|have not) (looked|seen (anything|any card|any cards)) [yet]
  trust: ["[i|you can] (trust|believe) {seat}"]
  suspect:
    - "[i] (suspect|(don't|do not) (trust|believe)) {seat}"
    - ({seat} <is>|{seat}s) (lying|a liar|sus|suspicious|a traitor)

# What a bot can be asked.
questions:
  saw:
    - "[<tell>] (<what>|what'd|what've) [card|cards] [did|do|have] <you> [just] (see|seen|saw|find|found|look at|looked at|peek at) [<there>] [when <you> looked]"
    - "[<tell>] (what's|<what> (is|was|are|were)) <there>"
    - "(did|have) <you> (see|seen|saw|find) (anything [good|bad|interesting|nasty|useful]|any cards|the armada) [<there>]"
    - (is|was) <there> ({risk}|the armada)
    - (where's|where is) the armada
  side:
    - "[<tell>] (<what>|whose|who's) <team> (<are_you>|<you>|you're|you are) [really|playing] [on|for|with]"
    - (what's|<what> is|<tell>) (your|ur) <team>
    - <are_you> [really] [on|with] [a|the] {nation} [or [the] {nation}] [or [the] {nation}] [<team>]
    - <are_you> (on (my|our) <team>|with (me|us))
    - who (<are_you> (with|(playing|working) for)|do <you> (play|work) for)
  trust:
    - "[<tell>] (who|whom) [do|can|should|don't] (<you>|i|we) [really|not] (trust|suspect|believe) [most|the most|here|now]"
    - "[<tell>] (who's|who is|who do <you> think is) (lying|suspicious|sus|a liar|the traitor|trustworthy|on (your|our|my) <team>)"
    - (do <you>|(can|should) (i|we)) (trust|suspect|believe) (me|{seat})
# These too, but only with a question mark.
questions with a mark:
  saw: ["(see|seen|saw) anything [good|bad|interesting|nasty|useful] [<there>]"]
  side: ["[<what>|your|ur] <team>", "(<you>|you're|you are) {nation} [or {nation}]", "{nation} or {nation} [or {nation}]"]
