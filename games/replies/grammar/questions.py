"""A question to the site, as the command that answers it."""

import re
import unicodedata

from rapidfuzz import fuzz

from engine import EventCard
from games import languages
from games.replies.grammar import clauses
from games.replies.grammar.clauses import pattern, patterns
from games.replies.grammar.commands import Command
from games.replies.grammar.moves import read_move
from games.replies.grammar.situation import Choice, Situation
from games.replies.grammar.words import any_folded, atoms, fold

EXPLAIN = "explain"
MOST_TERMS = 3
_LONGEST = 300

# What `explain` takes. Each term is also its own English spelling.
TERMS = (
    *map(str, EventCard),
    *("captain", "first-mate", "cabin-boy", "governor", "attack", "mutiny", "brawl"),
    *("cannon", "torch", "water", "skull", "wheel", "flag", "maroon", "hold", "shift"),
    *("look", "reveal", "force", "boat", "tortuga", "galleon", "dutch", "loyalty", "map"),
    *("vote", "abstain", "event", "sudden-death", "order", "clock", "talk"),
    *("secrets", "playing"),
)
FACTS = (
    *("deadline", "turn", "score", "side", "seen", "hand", "place", "end", "goal"),
    *("players", "start", "options", "undo"),
)
# These stand in many questions about something else: "how do I vote in a mutiny?"
_VAGUE = {"vote", "look", "reveal", "boat", "event", "hold", "map", "talk", "order", "tortuga"}

_TOPICS = patterns(lambda each: each.intents.questions.topics)
_ASKING = pattern(lambda each: each.intents.questions.asking)
_MEANING = pattern(lambda each: each.intents.questions.meaning)
_RULING = pattern(lambda each: each.intents.questions.ruling)
_MAY_I = pattern(lambda each: each.intents.questions.may_i)
_GOSSIP = pattern(lambda each: each.intents.questions.gossip)
_IMPERSONAL = pattern(lambda each: each.intents.questions.impersonal)
_LOST = pattern(lambda each: each.intents.questions.lost)
_UNDO = pattern(lambda each: each.intents.questions.undo)
_ORDER = pattern(lambda each: each.intents.orders.order)
_ALONE = {atoms(each) for each in languages.spellings(lambda each: each.intents.questions.alone)}
_SPELLINGS = {
    **{term.replace("-", " "): term for term in TERMS},
    **{fold(w): term for w, term in languages.meanings(lambda each: each.intents.questions.terms)},
}
_PARTICLE = any_folded(lambda each: each.intents.questions.after_short_term)


def _written(spelling: str) -> re.Pattern[str]:
    end = rf"(?={_PARTICLE}|\b)" if len(spelling) == 1 else "s?(?![a-z])"
    return re.compile(r"(?<!\w)" + "[ -]?".join(map(re.escape, spelling.split())) + end)


_WRITTEN = [(_written(w), _SPELLINGS[w]) for w in sorted(_SPELLINGS, key=len, reverse=True)]


def read_question(line: str, situation: Situation) -> Command | None:
    """None for what is no question, or is one for the other players."""
    if len(line) > _LONGEST:
        return None
    sentences = clauses.sentences(line)
    if any(clauses.calls_another(each, situation) for each in sentences):
        return None
    if atoms(line) in _ALONE:
        return Command(EXPLAIN, "options")
    if _holds_a_move(sentences, situation):
        return None  # An answer would hide that the move was not played.
    answers = [found for each in sentences if (found := _answer(each, situation))]
    explained = [word for each in answers if each.name == EXPLAIN for word in each.text.split()]
    if explained:
        return Command(EXPLAIN, " ".join(list(dict.fromkeys(explained))[:MOST_TERMS]))
    return answers[0] if answers else None


def read_topics(text: str) -> list[str]:
    """What follows `explain`."""
    words = fold(text[:_LONGEST]).split()
    if all(word in TERMS or word in FACTS for word in words):
        return words
    return _terms(" ".join(words))


def _answer(sentence: str, situation: Situation) -> Command | None:
    is_for_players = _GOSSIP.search(_IMPERSONAL.sub(" ", clauses.HARMLESS.sub(" ", sentence)))
    if is_for_players:
        return None
    if _UNDO.search(sentence) and not _ORDER.search(sentence):
        return Command(EXPLAIN, "undo")
    if "?" not in sentence and not _ASKING.search(sentence):
        return None
    terms = _terms(sentence)
    topics = [topic for topic, words in _TOPICS.items() if words.search(sentence)]
    if facts := [topic for topic in topics if topic in (*FACTS, *TERMS)]:
        cards = [term for term in terms if term in set(EventCard) or "secrets" in facts]
        return Command(EXPLAIN, " ".join([*cards, *facts][-MOST_TERMS:]))
    if topics:
        return Command(topics[0])
    is_about_a_player = clauses.names_another(sentence, situation)
    if _MEANING.search(sentence):
        is_wanted = not is_about_a_player or any(term in set(EventCard) for term in terms)
    else:
        is_wanted = bool(_RULING.search(sentence)) and not is_about_a_player
    if _is_polite_move(sentence, situation):
        return None
    if terms and is_wanted:
        return Command(EXPLAIN, " ".join(terms))
    # "No idea, 4" is a move with a shrug.
    is_lost = situation.kind and _LOST.search(sentence) and not re.search(r"\d", sentence)
    return Command(EXPLAIN, "options") if is_lost else None


def _holds_a_move(sentences: list[str], situation: Situation) -> bool:
    parts = (part for each in sentences if "?" not in each for part in clauses.clauses(each))
    return any(_is_polite_move(part, situation) for part in parts)


def _is_polite_move(sentence: str, situation: Situation) -> bool:
    """Such as "Can I look at 1 and 3?"."""
    move = read_move(_MAY_I.sub(" ", sentence), situation, situation.lexicon)
    return isinstance(move, Choice) and move.move in situation.legal


def _terms(text: str) -> list[str]:
    found: list[tuple[int, str]] = []
    for written, term in _WRITTEN:
        if match := written.search(text):
            found.append((match.start(), term))
            text = written.sub(lambda each: " " * len(each[0]), text)
    terms = list(dict.fromkeys(term for _, term in sorted(found)))
    exact = [term for term in terms if term not in _VAGUE]
    return (exact or _misspelt(text) or terms)[:MOST_TERMS]


def _letters(text: str) -> str:
    """A syllable comes apart, so that one wrong key is one wrong letter."""
    return unicodedata.normalize("NFD", "".join(text.split()))


_LONG_SPELLINGS = {_letters(w): term for w, term in _SPELLINGS.items() if len(_letters(w)) >= 6}


def _misspelt(text: str) -> list[str]:
    words = re.findall(r"\w+", text)
    best, term = 0.0, ""
    for at in range(len(words)):
        for typed in {_letters("".join(words[at : at + length])) for length in (1, 2, 3)}:
            for spelling, meant in _LONG_SPELLINGS.items():
                if typed[0] == spelling[0]:
                    # Outside ASCII an ending may be joined on.
                    head = typed if typed.isascii() else typed[: len(spelling)]
                    best, term = max((best, term), (fuzz.ratio(head, spelling), meant))
    return [term] if best >= 80 else []
