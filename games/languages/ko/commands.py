"""Korean words for commands, orders, dates and settings."""

from games.languages.shape import Orders, Values

COMMANDS = {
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

ORDERS = Orders(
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

VALUES = Values(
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
