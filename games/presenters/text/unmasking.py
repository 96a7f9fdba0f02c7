"""A finished game's secrets in words: sides changed, cards played, and claims beside the truth."""

from datetime import datetime
from typing import NamedTuple, TypeVar

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from engine import EventCard, VoteKind
from games.common.text import fill
from games.presenters.text import talk, votes
from games.presenters.text.cards import card_name
from games.presenters.text.terms import Names, listing, nation_name, part_name
from games.selectors.talk import Said
from games.selectors.unmasking import Ballot, Change, Finding, Secrets, Truth, Vote, judge

Told = TypeVar("Told")

MOST_QUOTED = 120
_VERDICTS = ("lie", "mistake", "true", "open")
_JUICIEST = ("i-am", "slot", "saw", "vote", "seat", "trust", "suspect")


class Claim(NamedTuple):
    said: Said
    code: str
    finding: Finding
    words: str
    truth: str
    listener: str  # Of a whisper.

    @property
    def label(self) -> str:
        labels = {"lie": _("A lie"), "mistake": _("A mistake"), "true": _("True")}
        return labels.get(self.finding.verdict, "")

    @property
    def gist(self) -> tuple[int, str, Finding]:
        """The same for each time that it was repeated."""
        return self.said.tenure_id, self.code, self.finding


class ToldVote(NamedTuple):
    vote: Vote
    at: datetime
    title: str
    outcome: str
    cards: list[str]  # A line for each voter, and the last for the deck.


class ToldChange(NamedTuple):
    change: Change
    at: datetime
    text: str


class ToldWhisper(NamedTuple):
    said: Said
    between: str


class Unmasking(NamedTuple):
    truth: Truth
    changes: list[ToldChange]
    votes: list[ToldVote]
    claims: list[Claim]  # Lies first.
    whispers: list[ToldWhisper]
    left_out: str  # Whose claims and whispers are missing, and why.


def unmasking(secrets: Secrets, names: Names) -> Unmasking:
    found, messages, muted = secrets
    left_out = _("You have muted {who}, so their claims and whispers are left out.")
    return Unmasking(
        found,
        [ToldChange(each, found.times[each.move], _change(each, names)) for each in found.changes],
        [_vote(each, found, names) for each in found.votes_that_mattered],
        _claims(messages, found, names),
        [ToldWhisper(each, f"{each.speaker} → {names[each.to]}") for each in messages if each.to],
        fill(left_out, who=listing(muted)) if muted else "",
    )


def _change(change: Change, names: Names) -> str:
    return fill(
        _("{who} began {before} and ended {after}, through Cabin Fever with {other}."),
        who=names[change.seat],
        before=nation_name(change.before),
        after=nation_name(change.after),
        other=names[change.other],
    )


def _vote(vote: Vote, found: Truth, names: Names) -> ToldVote:
    kind = vote.counted.kind
    titles = {
        VoteKind.ATTACK: _("{who}’s attack"),
        VoteKind.MUTINY: _("{who}’s mutiny against {captain}"),
        VoteKind.BRAWL: _("{who}’s brawl"),
    }
    title = fill(titles[kind], who=names[vote.counted.seat], captain=names.get(vote.captain or 0))
    outcome = votes.verdict(vote.counted)
    if vote.changed_lead:
        outcome += " " + _("It changed who was ahead.")
    cards = [_ballot(each, kind, names) for each in vote.ballots]
    cards.append(fill(_("The deck added {part}."), part=part_name(vote.deck.part(kind))))
    return ToldVote(vote, found.times[vote.move], title, outcome, cards)


def _ballot(ballot: Ballot, kind: VoteKind, names: Names) -> str:
    if not ballot.cards:
        text = _("{who} ({side}) abstained.")
    elif not ballot.is_own:
        text = _("{who} ({side}) was absent, and {part} was played for them.")
    elif ballot.is_against_side:
        text = _("{who} ({side}) played {part}, against their own side!")
    else:
        text = _("{who} ({side}) played {part}.")
    part = listing(part_name(card.part(kind)) for card in ballot.cards) if ballot.cards else ""
    return fill(text, who=names[ballot.seat], side=nation_name(ballot.loyalty), part=part)


def _claims(messages: list[Said], found: Truth, names: Names) -> list[Claim]:
    claims = []
    for message in messages:
        move = found.move_at(message.at) if message.version is None else message.version
        for code in talk.claims_of(message, names):
            finding = judge(code, message.seat, move, found)
            words, fact = talk.claim_text(code, names), _fact(message, code, finding, names)
            if code.split()[0] in ("trust", "suspect") and finding.fact and message.seat:
                # Trust is right or wrong only beside the speaker's own side.
                own = nation_name(found.states[move].loyalties[message.seat])
                fact += " " + fill(_("{who} was {side}."), who=message.speaker, side=own)
            claims.append(
                Claim(message, code, finding, words, fact, names.get(message.to or 0, ""))
            )
    return sorted(claims, key=_rank)


def _rank(claim: Claim) -> tuple[int, int]:
    return _VERDICTS.index(claim.finding.verdict), _JUICIEST.index(claim.code.split()[0])


def _fact(message: Said, code: str, finding: Finding, names: Names) -> str:
    kind, about = code.split()[:2]
    who, fact = message.speaker, finding.fact
    if kind == "vote":
        if not fact:
            return fill(_("{who} chose no card in such a vote."), who=who)
        text = _("{who} played {part}.")
        if finding.had_no_choice:
            text = _("{who} had no such card, and played {part}.")
        return fill(text, who=who, part=part_name(fact))
    if kind == "saw":
        if not fact:
            return fill(_("{who} had seen none of them."), who=who)
        return fill(_("{who} had seen {card}."), who=who, card=card_name(EventCard(fact)))
    if not fact:
        return _("There was nothing there.")
    if kind == "slot":
        texts = {
            "lie": _("It was {card}, and {who} had seen it."),
            "mistake": _("It was {card}, but {who} had not looked."),
        }
        text = texts.get(finding.verdict, _("It was {card}."))
        return fill(text, card=card_name(EventCard(fact)), who=who)
    subject = who if kind == "i-am" else names[int(about)]
    return fill(_("{who} was {side}."), who=subject, side=nation_name(fact))


def quoted(claim: Claim) -> str:
    """In the reader's language, whichever it was typed in."""
    text = _("{who} said “{words}” {truth}")
    if claim.listener:
        text = _("{who} whispered to {listener}, “{words}” {truth}")
    who = claim.said.speaker
    return fill(text, who=who, listener=claim.listener, words=claim.words, truth=claim.truth)


def shortened(words: str) -> str:
    return Truncator(" ".join(words.split())).chars(MOST_QUOTED)


def revelation(told: Unmasking, seat: int | None) -> tuple[str, Unmasking]:
    """The best surprise, if there was any, and all that is then left to tell.

    What the reader did themselves is no surprise.
    """
    for claim in told.claims:
        if claim.finding.verdict == "lie" and claim.said.seat != seat:
            others = [each for each in told.claims if each.gist != claim.gist]
            return quoted(claim), told._replace(claims=others)
    for change in told.changes:
        if seat not in (change.change.seat, change.change.other):
            return change.text, told._replace(changes=_without(change, told.changes))
    for vote in reversed(told.votes):
        for ballot, line in zip(vote.vote.ballots, vote.cards, strict=False):
            if ballot.is_against_side and ballot.seat != seat:
                lines = [f"{vote.title}: {line}", vote.outcome, *_without(line, vote.cards)]
                return " ".join(lines), told._replace(votes=_without(vote, told.votes))
    return "", told


def _without(one: Told, among: list[Told]) -> list[Told]:
    return [each for each in among if each is not one]
