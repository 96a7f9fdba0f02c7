"""English words for moves."""

from games.languages.shape import Moves, Script

SCRIPT = Script(ordinal="st|nd|rd|th")

MOVES = Moves(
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
