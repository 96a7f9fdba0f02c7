"""English words for moves."""

from games.languages.en.remarks import REMARKS
from games.languages.shape import Moves, Script

SCRIPT = Script(
    ordinal="st|nd|rd|th",
    never_names="not, nah, nope, non, you, she, her, him, his, they, soon, yes, yeah, hey, one, "
    "man, son, sun, gun, won, young, can, may, but, too, who, why, how, see, say, bye, get, got, "
    "later, back, maybe, when, now, tomorrow, tonight, please, anytime, crazy, paranoid, mad",
)


def _and_one(spellings: str) -> str:
    """Also as in "the second one", where "one" is no number."""
    return ", ".join(f"{each}, {each} one" for each in spellings.split(", "))


MOVES = Moves(
    verbs={
        "look": "look, peek, view, looking, peeking, take a look, have a look, take a peek, "
        "sneak a peek, have a peek",
        "reveal": "reveal, flip, turn up, turn over, flip over, revealing, flipping, uncover, "
        "turning over, turning up",
        "force": "force, forcing",
        "move": "move, go, row, board, moving, rowing, boarding, go back, row back, move back",
        "letter": "letter, letter of marque, marque",
        "attack": "attack, attack the galleon, attack the spanish galleon, attacking, "
        "attacking the galleon, attack the spanish, attack on the galleon, raid the galleon, "
        "hit the galleon, raid the spanish ship, attack the spanish ship, plunder the galleon, "
        "get the galleon, get that galleon, take the galleon, attack that galleon",
        "maroon": "maroon, marooning",
        "mutiny": "mutiny, mutinying, mutiny against the captain, overthrow the captain",
        "shift": "shift, shifting",
        "brawl": "brawl, brawling, bar fight, have a brawl, bar brawl, tavern brawl",
        "vote": "vote, voting",
        "abstain": "abstain, abstaining",
        "stow": "stow, stowing",
        "steal": "steal, stealing",
        "keep": "keep, keep it, keep the letter, keep the letter of marque, keeping, "
        "keep it for later, keep the letter for later, keeping the letter",
        "fountain": "fountain, fountain of youth",
        "accept": "accept, be marooned, get marooned, accept the marooning, keep the fountain, "
        "save the fountain, keep my fountain, save my fountain, maroon me",
        "shoot": "shoot, shooting",
        "give": "give, give it, give the map, giving",
        "swap": "swap, swapping, shuffle loyalties",
        "inspect": "inspect, inspecting",
        "wreck": "wreck, destroy, blow up, wrecking, blowing up",
        "deal": "deal, dealing",
        "atlantis": "atlantis",
    },
    loose={
        "": "go, going, go with, going with, go for, going for, take, do, give, dump",
        "look": "check, see, check out, checking, examine, inspect, show me",
        "reveal": "open, turn, opening, draw, face up, turning",
        "force": "make, have, making, has to, gets to, pick between, choose between, "
        "the choice of, a choice of, a choice between",
        "move": "going, get in, get into, get on, hop in, hop into, hop on, jump in, jump into, "
        "jump on, head, heading, head back, sail, return, climb, take, land, get back, aboard, "
        "back on, back onto",
        "letter": "aboard, put",
        "maroon": "kick, kick off, kick out, overboard, throw, toss, banish, off the ship, "
        "off, boot, chuck, off my ship, walk the plank, walks the plank",
        "shift": "put, give, transfer, switch, slide",
        "vote": "put, put in, throw, throw in, chuck, chuck in, toss, toss in, drop, drop in",
        "abstain": "pass, sit out, sit this vote out, pirate code, sit this one out, sit this out",
        "stow": "put, putting, load, place, store, stash, stick, drop, goes, get, gets, bung, "
        "chuck, pop, throw, toss, send, shove",
        "steal": "take, grab, put, move, nick",
        "keep": "save for later, keep for later, "
        "saving, save it, save it for later, hold on to it, hold onto it, hang on to it, "
        "hang onto it, hang onto it for later, hang on to it for later, hold it",
        "fountain": "stay, staying, drink, drink up, drink from, use it, spend it",
        "accept": "saving, keep the map, save the map, keep it, save it",
        "shoot": "maroon, pistol, fire, fire at",
        "give": "hand, pass, send, gets, goes, can have, gift",
        "swap": "trade, switch, shuffle, exchange, mix, mix it up",
        "inspect": "look, looking, check, see, peek, view, spy, search, examine, hand, show me, "
        "snoop, snoop on, check out, have a look, take a look",
        "wreck": "sink, blow, burn, smash",
        "deal": "give, hand",
    },
    hints={
        "look": "spy, scout, glance, 👀",
        "reveal": "show, expose",
        "force": "pick between, choose between, has to, must",
        "move": "leave, get off, jump, hop, ashore, swim, abandon ship, 🚣",
        "attack": "galleon, raid, charge, fire, fire away, plunder, ⚔",
        "maroon": "plank, rid of, boot, dump, ditch, send, strand",
        "mutiny": "overthrow, revolt, rebel, depose, down with, take over, be captain",
        "brawl": "fight, punch, rumble, scrap, 👊",
        "abstain": "not voting, skip, no card, no vote, stay out",
        "keep": "don't use, not yet, save, hold on, hold onto, hang on, hang onto, later, pocket",
        "fountain": "use, spend, save me, save myself, staying",
        "accept": "don't use, marooned, marooning, tortuga, island, i'll go, "
        "take it, take the hit, "
        "go quietly",
        "shoot": "kill, bang, bullet, bye, 🔫",
        "give": "map, yours",
        "wreck": "boom, explode, 💥",
        "cannon": "cannons, gun, 💣",
        "torch": "torches, fire, flame, light, 🔥",
        "water": "douse, splash, 💦, 💧, 🪣, 🌊",
        "skull": "skulls, crossbones, 💀, ☠",
        "wheel": "wheels, helm, ☸, 🛞",
        "british": "gb, king, 🇬🇧",
        "french": "fr, 🇫🇷, 🥖",
    },
    places={
        "roger": "roger, jolly roger, jolly, roger's, jolly roger's, jolly rogers, roger one",
        "dutchman": "dutchman, flying dutchman, dutchman's, flying dutchman's, dutchmans, "
        "dutchman one, dutch one, dutch man, flying dutch man",
        "tortuga": "tortuga, island, ashore, shore",
        "boat": "boat, rowboat, row boat, rowing boat, dinghy, lifeboat",
        "ship": "ship, back aboard, climb aboard, go aboard, get aboard",
    },
    nations={
        "british": _and_one("british, britain, english, england, brits, brit, uk, union jack"),
        "french": _and_one("french, france"),
    },
    parts={
        "cannon": _and_one("cannon, canon"),
        "torch": _and_one("torch"),
        "water": _and_one("water, bucket, water bucket, bucket of water"),
        "skull": _and_one("skull"),
        "wheel": _and_one("wheel, ship's wheel, steering wheel"),
    },
    numbers={"1": "one", "2": "two", "3": "three", "4": "four", "5": "five"},
    ordinals={
        "1": _and_one("first, 1st"),
        "2": _and_one("second, 2nd"),
        "3": _and_one("third, 3rd"),
        "4": _and_one("fourth, 4th"),
        "5": _and_one("fifth, 5th"),
    },
    positions={
        "first": "left one, leftmost, leftmost one, left card, one on the left, top one",
        "last": _and_one("last, final, rightmost") + ", one on the right, bottom one",
        "middle": _and_one("middle"),
        "first two": "first two, first 2",
        "last two": "last two, last 2",
    },
    directions={"from": "from, out of", "to": "to, into, onto, over to, back to"},
    myself="me, myself, my own",
    either="or, either",
    chests="chest, treasure, one chest, treasure chest, gold, loot",
    picks="please, pls, plz, i choose, i pick, i'll pick, i'll choose, i'll go with, seat, player, "
    "with",
    fillers="a, an, the, and, at, on, in, of, for, my, it, card, cards, slot, slots, "
    "number, option, hold, side, flag, use, using, spend, play, playing, choose, pick, call, "
    "calling, declare, launch, start, starting, i, i'll, ill, i will, i shall, i want to, i want, "
    "i wanna, i'd like to, i would like to, i'd like, i'm going to, im going to, i am going to, "
    "i'm gonna, im gonna, gonna, let me, let's, lets, we, we'll, time to, time for, my move, "
    "my move is, my vote is, map, loyalty, loyalties, lemme, this one, plus, only, him, "
    "cross, ok, okay, hi, hello, hey, ahoy, thanks, thank you, thx, cheers",
    particulars={
        "twice": "both, x2, twice",
        "thrice": "x3, all three, three times",
        "both cards": "el dorado",
        "ours": "our, ours, our own, our ship's, my ship's",
        "theirs": "their, theirs, other ship, other ship's",
        "mate": "first mate",
        "cabin boy": "cabin boy",
    },
    remarks=REMARKS,
)
