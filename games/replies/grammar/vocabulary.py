"""The words of a move, in English and Korean. Both are understood from every player."""

from enum import Enum, auto


class Sort(Enum):
    VERB = auto()
    NUMBER = auto()
    SEAT = auto()
    PLACE = auto()
    NATION = auto()
    PART = auto()  # of a vote card, apart from its flag
    SELF = auto()
    DIRECTION = auto()
    FILLER = auto()
    UNKNOWN = auto()


# Spellings are separated by commas. A space also stands for a hyphen, or in Korean for nothing.
_WORDS = {
    Sort.VERB: {
        "look": "look, peek, view, 보기, 엿보기, 볼게, 볼래, 보겠습니다, 봅니다, 확인",
        "reveal": "reveal, flip, turn up, 공개",
        "force": "force, 강요, 강제, 강제 공개, 공개 강요, 지목",
        "move": "move, go, row, board, 이동, 갈게, 갑니다, 가겠습니다",
        "letter": "letter, letter of marque, 사략 허가증, 허가증, 태우기",
        "attack": "attack, attack the galleon, attack the spanish galleon, 공격, 갤리온 공격",
        "maroon": "maroon, 유배",
        "mutiny": "mutiny, 반란",
        "shift": "shift, 옮기기, 옮길게, 옮깁니다, 옮기겠습니다",
        "brawl": "brawl, 난투",
        "vote": "vote, 투표, 내기, 낼게, 냅니다, 내겠습니다",
        "abstain": "abstain, 기권",
        "stow": "stow, 싣기, 실을게, 싣습니다, 적재, 넣기, 넣을게, 배치",
        "steal": "steal, 훔치기, 빼앗기, 약탈, 탈취",
        "keep": "keep, keep it, keep the letter, keep the letter of marque, 보관, 간직, "
        "사략 허가증 보관",
        "fountain": "fountain, fountain of youth, 젊음의 샘, 샘",
        "accept": "accept, 수락, 받아들이기, 받아들입니다, 감수",
        "shoot": "shoot, 쏘기, 쏠게, 쏩니다, 쏘겠습니다, 사격, 발사",
        "give": "give, give it, give the map, 주기, 줄게, 줍니다, 주겠습니다, 건네기, 전달",
        "swap": "swap, 교환, 바꾸기, 섞기",
        "inspect": "inspect, 조사, 살펴보기",
        "wreck": "wreck, destroy, 파괴, 부수기, 폭파",
        "deal": "deal, 나누기, 나눠 주기, 분배",
        "atlantis": "atlantis, 아틀란티스",
    },
    Sort.PLACE: {
        "roger": "roger, jolly roger, jolly, roger's, jolly roger's, 졸리 로저, 로저",
        "dutchman": "dutchman, flying dutchman, dutchman's, flying dutchman's, "
        "플라잉 더치맨, 더치맨",
        "tortuga": "tortuga, island, 토르투가, 섬",
        "boat": "boat, rowboat, 보트",
        "ship": "ship, 배",
    },
    Sort.NATION: {
        "british": "british, britain, english, england, 영국",
        "french": "french, france, 프랑스",
    },
    Sort.PART: {
        "cannon": "cannon, canon, 대포",
        "torch": "torch, 횃불",
        "water": "water, bucket, 양동이, 물",
        "skull": "skull, 해골",
        "wheel": "wheel, 키",
    },
    Sort.NUMBER: {
        "1": "one, first, 1st, 첫 번째, 첫째",
        "2": "two, second, 2nd, 두 번째, 둘째",
        "3": "three, third, 3rd, 세 번째, 셋째",
        "4": "four, fourth, 4th, 네 번째, 넷째",
        "5": "five, fifth, 5th, 다섯 번째, 다섯째",
    },
    Sort.SELF: {"me": "me, myself, 나, 저, 나 자신, 자신"},
    Sort.DIRECTION: {"from": "from, 에서", "to": "to, into, 로, 으로"},
    # Words that change nothing. None of them can deny a move, doubt it or make it a question.
    Sort.FILLER: {
        "or": "or, 또는, 이나, 중",  # only between the two cards of a `force`
        "": "a, an, the, and, at, on, in, of, for, with, my, card, cards, slot, slots, seat, "
        "player, number, hold, chest, flag, use, play, choose, pick, call, start, "
        "i, i'll, i will, i want to, i'd like to, i would like to, let's, lets, my move, "
        "my move is, please, pls, ok, okay, hi, hello, hey, ahoy, thanks, thank you, thx, cheers, "
        "을, 를, 에, 에게, 한테, 의, 와, 과, 랑, 이랑, 하고, 번, 호, 님, 씨, 카드, 자리, 좌석, 칸, "
        "창고, 화물칸, 보물 상자, 상자, 보물 지도, 지도, 사용, 선택, 저는, 나는, 제가, 요, 이요, "
        "하기, 합니다, 할게, 할래, 하겠습니다, 해, 해 주세요, 하자, 한다, 입니다, "
        "선언, 일으키기, 벌이기, 손패, 정체, "
        "시킵니다, 시킬게, 부탁합니다, 부탁드립니다, 안녕하세요, 감사합니다, 고맙습니다",
    },
}

Meaning = tuple[Sort, str]

MEANINGS: dict[str, Meaning] = {
    spelling.strip(): (sort, value)
    for sort, values in _WORDS.items()
    for value, spellings in values.items()
    for spelling in spellings.split(",")
}
