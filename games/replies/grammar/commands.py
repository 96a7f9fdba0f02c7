"""What a reply can ask for besides a move."""

import re
import unicodedata
from dataclasses import dataclass

from games.replies.grammar.orders import read_kind
from games.replies.grammar.words import atoms

# These make up a whole line, so that "stop him!" and "I need help with this" are no commands.
_ALONE = {
    "help": "help, commands, 도움말, 도움",
    "status": "status, 상태, 현황",
    "log": "log, history, 기록, 로그",
    "rules": "rules, 규칙",
    "join": "join, i'm in, count me in, 참가, 참여",
    "decline": "decline, 거절, 불참",
    "leave": "leave, leave the game, leave game, 나가기, 떠나기",
    "stop": "stop, unsubscribe, stop mail, 중지, 수신 거부, 메일 중지",
    "resume": "resume, resume mail, 재개, 메일 재개",
    "pause": "pause game, pause the game, 게임 일시 정지, 게임 일시정지",
    "unpause": "resume game, resume the game, unpause, 게임 재개",
    "start": "start, start the game, start game, 시작, 게임 시작",
    "wake": "wake, wake up, 깨우기",
    "rematch": "rematch, 재대결, 한 판 더",
    "orders": "orders, my orders, 명령, 명령 목록",
    "back": "back, i'm back, i am back, 복귀",
}
# These take the rest of their line.
_WITH_TEXT = {
    "say": "say, 말하기, 채팅",
    "timezone": "timezone, time zone, time-zone, tz, 시간대",
    "language": "language, lang, 언어",
    "receipts": "receipts, receipt, 확인 메일, 접수 확인",
    "digest": "digest, 요약, 일일 요약",
    "hours": "hours, waking hours, 활동 시간",
    "away": "away until, away till, away, 부재",
    "queue": "queue, 예약",
    "always": "always, 항상",
    "jump": "atlantis before, 아틀란티스 예약",
    "cancel": "cancel, withdraw, 명령 취소, 철회",
}
# How many words their text may have, so that a sentence which merely begins alike is none.
_MOST_WORDS = {"timezone": 3, "language": 1, "receipts": 1, "digest": 1}
_MOST_WORDS |= {"hours": 5, "away": 7, "always": 8, "jump": 4, "cancel": 2}
_COURTESY = re.compile(
    r"^(?:(?:hi|hello|ok|yes|please|네|안녕하세요)\b[\s,.!]*+)++"
    r"|[\s,.!]*+(?:please|thanks|thank you|합니다|할게요|하겠습니다|해 ?주세요|요)[\s.!]*+$",
    re.IGNORECASE,
)

_NAMES_ALONE = {
    atoms(spelling): name for name, spellings in _ALONE.items() for spelling in spellings.split(",")
}
_NAMES_WITH_TEXT = {
    spelling.strip(): name
    for name, spellings in _WITH_TEXT.items()
    for spelling in spellings.split(",")
}
_OPENING = re.compile(
    "({})(?:\\s*+[:=]\\s*+|\\s++|$)".format(
        "|".join(map(re.escape, sorted(_NAMES_WITH_TEXT, key=len, reverse=True)))
    ),
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Command:
    name: str
    text: str = ""


def read_command(line: str) -> Command | None:
    head = unicodedata.normalize("NFKC", line[:40]).lstrip("`*\"'“‘")
    opening = _OPENING.match(head)
    if opening and (name := _NAMES_WITH_TEXT.get(opening[1].lower())):
        if name == "say":  # table talk is passed on just as it was typed
            return Command(name, line[_typed_length(line, head[opening.end() :]) :].strip())
        text = _OPENING.sub("", unicodedata.normalize("NFKC", line).lstrip("`*\"'“‘"), count=1)
        text = _COURTESY.sub("", text[:1000]).strip(" .!`*\"'”’")
        if (name, text) == ("queue", "취소"):
            return Command("cancel", "queue")
        if name == "cancel" and not read_kind(text):
            return None  # "cancel that" takes back the move above it
        if len(text.split()) <= _MOST_WORDS.get(name, len(text)):
            return Command(name, text)
    if len(line) > 60:
        return None
    words = atoms(_COURTESY.sub("", line))
    if words in (("?",), ("help", "?")):
        return Command("help")
    name = _NAMES_ALONE.get(words)
    return Command(name) if name else None


def _typed_length(line: str, rest_of_head: str) -> int:
    """How much of the line as typed comes before what is left of its normalised head."""
    head = line[:40]
    return next(
        (at for at in range(len(head)) if unicodedata.normalize("NFKC", head[at:]) == rest_of_head),
        len(head),
    )
