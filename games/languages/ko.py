"""Korean."""

import re
import unicodedata

from games.languages.shape import Language, Mail, Moves, Orders, Prose, Script, Values

_RIEUL = 8
# Latin endings that Hangul spells with a final consonant: Pat is 팻, but Kurt is 커트.
_CLOSED_IN_HANGUL = re.compile(r"(?:[mnbp]|ng|ne|ck|[aeiou](?:tt?|k|c))$")


def _choose_particle(word: str, forms: str) -> str:
    after_consonant, after_vowel = forms.split("/")
    final = _final_consonant(word)
    is_open = not final or (final == _RIEUL and after_vowel == "로")
    return after_vowel if is_open else after_consonant


def _final_consonant(word: str) -> int:
    """The Hangul index of the sound that ends a word, or 0 for a vowel."""
    letters = "".join(c for c in unicodedata.normalize("NFKC", word).lower() if c.isalnum())
    last = letters[-1:]
    if last.isascii() and last.isdigit():
        last = "영일이삼사오육칠팔구"[int(last)]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    if letters.endswith(("l", "le")):
        return _RIEUL
    return int(bool(_CLOSED_IN_HANGUL.search(letters)))


_SCRIPT = Script(
    syllables="가-힣",  # It is written with or without spaces, and glues its particles on.
    laughter="[\u1100-\u11ff]+",  # ㅋㅋ and ㅎㅎ, once normalised
    full_name="[가-힣]([가-힣]{2})",
    particles=("이/가", "을/를", "은/는", "과/와", "으로/로", "이나/나", "이라는/라는"),
    choose_particle=_choose_particle,
)

_COMMANDS = {
    "help": "도움말, 도움",
    "status": "상태, 현황",
    "log": "기록, 로그",
    "rules": "규칙",
    "join": "참가, 참여",
    "decline": "거절, 불참",
    "leave": "나가기, 떠나기",
    "stop": "중지, 수신 거부, 메일 중지",
    "resume": "재개, 메일 재개",
    "pause": "게임 일시 정지, 게임 일시정지",
    "unpause": "게임 재개",
    "start": "시작, 게임 시작",
    "wake": "깨우기",
    "rematch": "재대결, 한 판 더",
    "orders": "명령, 명령 목록",
    "back": "복귀",
    "say": "말하기, 채팅",
    "timezone": "시간대",
    "language": "언어",
    "receipts": "확인 메일, 접수 확인",
    "digest": "요약, 일일 요약",
    "hours": "활동 시간",
    "away": "부재",
    "queue": "예약",
    "always": "항상",
    "jump": "아틀란티스 예약",
    "cancel": "명령 취소, 철회",
}

_MOVES = Moves(
    verbs={
        "look": "보기, 엿보기, 볼게, 볼래, 보겠습니다, 봅니다, 확인",
        "reveal": "공개",
        "force": "강요, 강제, 강제 공개, 공개 강요, 지목",
        "move": "이동, 갈게, 갑니다, 가겠습니다",
        "letter": "사략 허가증, 허가증, 태우기",
        "attack": "공격, 갤리온 공격",
        "maroon": "유배",
        "mutiny": "반란",
        "shift": "옮기기, 옮길게, 옮깁니다, 옮기겠습니다",
        "brawl": "난투",
        "vote": "투표, 내기, 낼게, 냅니다, 내겠습니다",
        "abstain": "기권",
        "stow": "싣기, 실을게, 싣습니다, 적재, 넣기, 넣을게, 배치",
        "steal": "훔치기, 빼앗기, 약탈, 탈취",
        "keep": "보관, 간직, 사략 허가증 보관",
        "fountain": "젊음의 샘, 샘",
        "accept": "수락, 받아들이기, 받아들입니다, 감수",
        "shoot": "쏘기, 쏠게, 쏩니다, 쏘겠습니다, 사격, 발사",
        "give": "주기, 줄게, 줍니다, 주겠습니다, 건네기, 전달",
        "swap": "교환, 바꾸기, 섞기",
        "inspect": "조사, 살펴보기",
        "wreck": "파괴, 부수기, 폭파",
        "deal": "나누기, 나눠 주기, 분배",
        "atlantis": "아틀란티스",
    },
    places={
        "roger": "졸리 로저, 로저",
        "dutchman": "플라잉 더치맨, 더치맨",
        "tortuga": "토르투가, 섬",
        "boat": "보트",
        "ship": "배",
    },
    nations={"british": "영국", "french": "프랑스"},
    parts={
        "cannon": "대포",
        "torch": "횃불",
        "water": "양동이, 물",
        "skull": "해골",
        "wheel": "키",
    },
    numbers={
        "1": "첫 번째, 첫째",
        "2": "두 번째, 둘째",
        "3": "세 번째, 셋째",
        "4": "네 번째, 넷째",
        "5": "다섯 번째, 다섯째",
    },
    directions={"from": "에서", "to": "로, 으로"},
    myself="나, 저, 나 자신, 자신",
    either="또는, 이나, 중",
    fillers="을, 를, 에, 에게, 한테, 의, 와, 과, 랑, 이랑, 하고, 번, 호, 님, 씨, "
    "카드, 자리, 좌석, 칸, 창고, 화물칸, 보물 상자, 상자, 보물 지도, 지도, 사용, 선택, "
    "저는, 나는, 제가, 요, 이요, 하기, 합니다, 할게, 할래, 하겠습니다, 해, 해 주세요, "
    "하자, 한다, 입니다, 선언, 일으키기, 벌이기, 손패, 정체, 시킵니다, 시킬게, "
    "부탁합니다, 부탁드립니다, 안녕하세요, 감사합니다, 고맙습니다",
)

_ORDERS = Orders(
    then="그 ?다음에?|그리고 나서|그러고 나서",
    otherwise="아니면|안 ?되면",
    unless_spoken_to="말 ?걸면 ?취소",
    reveal="공개",
    around_cards="카드",
    cards={"safest": "안전한", "seen": "본", "unseen": "안 본"},
    kinds={
        "all": "전부, 모두, 전체",
        "queue": "예약",
        "attack": "공격",
        "mutiny": "반란",
        "brawl": "난투",
        "stow": "싣기",
        "reveal": "공개",
        "fountain": "젊음의 샘",
        "atlantis": "아틀란티스",
    },
    called_off="취소",
)

_PROSE = Prose(
    greeting="안녕",
    courtesy="안녕하세요|감사합니다|고맙습니다",
    pleasantry="잘 지내|안녕",
    sign_off="감사합니다|고맙습니다|수고하세요|.{1,12} (드림|올림)",
    postscript="추신",
    small_print="기밀|무단|법적|수신자",
    second_thoughts="취소|농담|^아니|잠깐",
    open_end="만약|절대|안",
    carries_on="하지 ?(마|말|않)|말고|할까",
    before_command="네|안녕하세요",
    after_command="합니다|할게요|하겠습니다|해 ?주세요|요",
)

_VALUES = Values(
    on="켜기, 켬, 받기",
    off="끄기, 끔",
    languages={"ko": "kr, korean, 한글", "en": "영어"},
    zones={"Asia/Seoul": "서울, 한국, korea, kst"},
    tomorrow="내일",
    weekdays=tuple(f"{day}요일" for day in "월화수목금토일"),
    dates=(r"(?:(?P<year>\d{4})년 ?)?(?P<month>\d{1,2})월 ?(?P<day>\d{1,2})일",),
    around_dates="까지|봇",
    stop_clock="시계 ?(?:정지|멈춤)|정지",
    oclock="시",
    between_hours="부터",
    after_hours="까지",
)

_MAIL = Mail(
    wrote="작성|씀",
    original="원본|원문|전달",
    header_field="보낸 ?(사람|날짜|이)|받는 ?(사람|이)|날짜|제목|참조",
    device_signature=r".{0,40}에서 (보냄|보낸 메일|보냈습니다)\.?"
    r"|.{0,20}outlook (다운로드|받기).{0,80}",
    bounce_subject="(발송|전송|배달|메일 전송) ?(실패|불가|되지 않음|할 수 없음)",
    away_subject="자동 ?(회신|응답|답장)|부재 ?중",
    no_such_address="존재하지 않는 (사용자|주소|계정|메일)|주소를 찾을 수 없",
    mailbox_full="(메일함|편지함|사서함|저장 ?공간).{0,12}(가득|꽉|초과|부족)",
    sending_limit="(발송|전송|보내기) ?(한도|제한|가능 ?(횟수|건수))",
    sent_folders="보낸메일함, 보낸편지함",
    junk_folders="스팸메일함, 스팸편지함",
)

LANGUAGE = Language(
    code="ko",
    name="한국어",
    commands=_COMMANDS,
    script=_SCRIPT,
    moves=_MOVES,
    orders=_ORDERS,
    prose=_PROSE,
    values=_VALUES,
    mail=_MAIL,
)
