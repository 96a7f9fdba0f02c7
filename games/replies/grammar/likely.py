"""The legal moves that a text probably means. They are read back, never played outright."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.replies.grammar import remarks
from games.replies.grammar.calls import FLAG, is_card_or_hold
from games.replies.grammar.cards import VOTED_WITH
from games.replies.grammar.holds import CHEST
from games.replies.grammar.lines import Found, sure_move
from games.replies.grammar.lone import lone_answer
from games.replies.grammar.matching import Evidence, Matcher
from games.replies.grammar.situation import Choice, Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import atoms, fold

LONGEST_TEXT = 1000
MOST_LIKELY = 4
_MOST_CLAUSES = 40
_SENTENCE_END = re.compile(r"\n|(?<=[.!?])(?<!\.\.)\s")
_BY_STANCE = {"attack": (("cannon", "torch"), ("water",)), "mutiny": (("skull",), ("wheel",))}


@dataclass(frozen=True)
class _Clause:
    typed: str
    sentence: int
    evidence: Evidence


def likely_moves(text: str, situation: Situation) -> list[Found]:
    """The likeliest first. None for chat, a denial, a question, advice or a move for later."""
    if len(text) > LONGEST_TEXT or not situation.legal:
        return []
    sure = sure_move(text.strip(), situation) if "\n" not in text.strip() else None
    if isinstance(sure, Found) and sure.choice.move in situation.legal:
        return [sure]
    matcher = Matcher(situation)
    first, *corrections = _corrected(text)
    for index, part in reversed(list(enumerate([first, *corrections]))):
        mended = _mended(first, part, matcher, situation) if index else []
        if found := mended or _read(part, matcher, situation) or _lone(part, matcher, situation):
            return found
        if index and len(atoms(part)) < 4:
            return []  # taken back, with nothing in its place
    return []


def _corrected(text: str) -> list[str]:
    """Cut at each "no wait". Words that only open the text correct nothing."""
    folded, parts, at = fold(text), [], 0
    for found in remarks.CORRECTION.finditer(folded):
        parts.append(folded[at : found.start()])
        at = found.end()
    return [*(part for part in parts if atoms(part)), folded[at:]] if parts else [text]


def _mended(first: str, correction: str, matcher: Matcher, situation: Situation) -> list[Found]:
    """As in "reveal 1, no wait, 2": the verb stands, and so does a player whom it names."""
    old, new = matcher.evidence(fold(first)), matcher.evidence(fold(correction))
    if not new.has_arguments or new.unknown > 2 or new.verbs or new.loose or not old.verbs:
        return []
    if not _clauses(correction, matcher, situation)[0] or _denies(fold(correction)):
        return []
    both = replace(new, verbs=old.verbs, loose=old.loose, seats=new.seats or old.seats)
    return [Found(choice) for choice in matcher.best([both])[:MOST_LIKELY]]


def _read(text: str, matcher: Matcher, situation: Situation) -> list[Found]:
    if stance := _stance(fold(text), matcher, situation):
        return [Found(choice) for choice in stance]
    kept, aside = _clauses(text, matcher, situation)
    main = [each for each in kept if situation.kind == "steal" or not _is_reason(each.typed)]
    if any(not each.evidence.is_empty for each in main):
        kept, aside = main, aside + [each for each in kept if each not in main]
    units = [clause.evidence for clause in kept]
    for number in {clause.sentence for clause in kept}:
        units.append(Evidence.of([each.evidence for each in kept if each.sentence == number]))
    everything = Evidence.of([clause.evidence for clause in kept])
    # "I don't trust Tom. Shoot him."
    named = Evidence.of([each.evidence for each in aside if not each.evidence.verbs]).seats
    units += [everything, replace(everything, seats=everything.seats or named)][
        : 2 if everything.verbs or everything.loose else 1
    ]
    choices = matcher.best(units)
    if len(choices) > MOST_LIKELY:
        return []
    if len(choices) > 1:  # People weigh the options first, and end on the one they mean.
        last = matcher.best([each.evidence for each in kept if each.evidence.has_arguments][-1:])
        choices.sort(key=lambda each: each not in last)
    is_bare = not (everything.verbs or everything.loose)
    idle = [each.typed.strip() for each in (*kept, *aside) if each.evidence.is_empty]
    own = [each for each in kept if not remarks.LISTENER.search(fold(each.typed))]
    return [Found(each, _sealed(each, own, situation), is_bare, " ".join(idle)) for each in choices]


def _lone(text: str, matcher: Matcher, situation: Situation) -> list[Found]:
    return [Found(each, is_bare=True) for each in lone_answer(text, matcher, situation)]


def _stance(text: str, matcher: Matcher, situation: Situation) -> list[Choice]:
    """A yes or a no, where the question can be put so."""
    against, in_favour = remarks.AGAINST.search(text), remarks.IN_FAVOUR.search(text)
    if not (against or in_favour) or _is_for_others(text) or remarks.QUESTION.search(text):
        return []
    evidence = matcher.evidence(text)
    if evidence.values or evidence.numbers or evidence.unknown > 8:
        return []
    rest = remarks.AGAINST.sub(" ", remarks.HARMLESS.sub(" ", text))
    is_no = bool(against) != bool(remarks.DENIAL.search(rest))
    if situation.kind == "fountain":
        return [Choice("accept" if is_no else "fountain")]
    if situation.kind != "vote" or situation.vote_kind not in _BY_STANCE:
        return []
    parts = _BY_STANCE[situation.vote_kind][is_no]
    return [choice for part in parts for choice in matcher.best([Evidence(values=(part,))])]


def _is_for_others(text: str) -> bool:
    return bool(remarks.ADVICE.search(text) and not remarks.RESOLVE.search(text))


def _clauses(
    text: str, matcher: Matcher, situation: Situation
) -> tuple[list[_Clause], list[_Clause]]:
    """Those that may hold the move, and the others."""
    kept: list[_Clause] = []
    aside: list[_Clause] = []
    sentences = _SENTENCE_END.split(text)[:_MOST_CLAUSES]
    for number, sentence in enumerate(sentences):
        pieces = remarks.clauses(sentence)
        called = remarks.clauses(sentences[0])[:1] if number == 1 else []  # "Tom! Attack!"
        is_out = _is_not_for_now(sentence, [*called, *pieces], situation)
        before = ""
        for typed in pieces[: max(0, _MOST_CLAUSES - len(kept) - len(aside))]:
            folded = fold(typed).strip()
            clause = _Clause(typed, number, matcher.evidence(folded))
            if _is_bare_denial(folded, clause.evidence) and kept and kept[-1].evidence.verbs:
                aside.append(kept.pop())  # "Attack? No."
            is_kept = not is_out and _may_hold_it(folded, before, clause.evidence, situation)
            (kept if is_kept else aside).append(clause)
            before = folded
    return kept, aside


def _is_not_for_now(sentence: str, pieces: Sequence[str], situation: Situation) -> bool:
    """Whether the sentence is for another time, or for another player."""
    text = remarks.HARMLESS.sub(" ", fold(sentence).strip())
    can_wait = situation.kind in ("letter", "fountain")  # "Save it for later" is an answer.
    main = [each for each in pieces if not (_is_reason(each) or _denies(fold(each)))]
    if not can_wait and any(remarks.LATER.search(fold(each)) for each in main):
        return not remarks.HARMLESS.search(fold(sentence)) or bool(remarks.LATER.search(text))
    if pieces and remarks.CONDITION.search(fold(pieces[0])) and situation.kind == "action":
        return True
    if remarks.RESOLVE.search(text) or situation.kind in ("shoot", "give", "swap", "inspect"):
        return False
    is_apology = remarks.POLITE_TO.search(text)
    return not is_apology and any(
        remarks.calls_someone(each, situation)
        and any(word.sort is Sort.SEAT for word in situation.lexicon.words(each))
        and not re.search(r"\b(him|her)\b", text)
        for each in (*pieces[:1], *pieces[-1:])
    )


def _is_reason(typed: str) -> bool:
    text = fold(typed).strip()
    return bool(remarks.REASON.search(text) or remarks.BACKGROUND.search(text))


def _is_bare_denial(text: str, evidence: Evidence) -> bool:
    return evidence.is_empty and len(atoms(text)) <= 2 and _denies(text)


def _denies(text: str) -> bool:
    plain = remarks.HARMLESS.sub(" ", text)
    return bool(remarks.DENIAL.search(plain) or remarks.REFUSING_MARK.search(plain))


def _may_hold_it(text: str, before: str, evidence: Evidence, situation: Situation) -> bool:
    if _denies(text):
        return evidence.is_hinted_denial
    if situation.kind == "action" and remarks.CHEER.search(text):
        return False
    if remarks.QUESTION.search(text) or remarks.CLAIM.search(text) or _is_for_others(text):
        return False
    if remarks.is_polite(text, situation) and not evidence.verbs | evidence.loose:
        return bool(evidence.values)
    if remarks.POLITE_TO.fullmatch(before.strip(" ,")) and evidence.seats:
        return bool(evidence.verbs | evidence.loose)  # "Thanks, Tom"
    return bool(remarks.RESOLVE.search(text)) or not remarks.REPORT.search(text)


def _sealed(call: Choice, own: Sequence[_Clause], situation: Situation) -> tuple[str, ...]:
    """The writer's own card and hold, for a vote that they call."""
    cards, holds = set(), set()
    for clause in own:
        text, values = fold(clause.typed), set(clause.evidence.values)
        is_alone = len(values) == 1 and is_card_or_hold(text, situation)
        is_flag = "vote" in clause.evidence.verbs or FLAG.search(text)
        if call.move != "brawl" or is_flag or is_alone:
            cards |= values.intersection(VOTED_WITH.get(call.move, ()))
        if call.move == "attack" and (CHEST.search(text) or (is_alone and not is_flag)):
            holds |= values.intersection(VOTED_WITH["brawl"])
    named = (("vote", cards), ("stow", holds))
    return tuple(f"{verb} {found.pop()}" for verb, found in named if len(found) == 1)
