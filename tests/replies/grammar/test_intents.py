import random
from dataclasses import replace
from datetime import date

import pytest

from games.orders.notation import parse_order
from games.replies.command_table import KNOWN
from games.replies.grammar import orders, values
from games.replies.grammar.commands import Command
from games.replies.grammar.intents import likely_commands
from games.replies.grammar.situation import Situation, Stage

NAMES = {1: "Ann", 2: "Tom", 3: "김민수", 4: "Sarah", 5: "Will"}
IDLE = Situation(names=NAMES, seat=1)
FRIDAY = date(2026, 12, 25)


def read(text, situation=IDLE):
    readings = likely_commands(text, situation)
    return "; ".join(f"{c.name} {c.text}".strip() for c in readings[0]) if readings else ""


def cases(table):
    return [(text, meant) for meant, texts in table.items() for text in texts.split("|")]


PLAYING = {
    "always vote cannon": "going to bed, play my cannon if there's an attack"
    "|Hi!\nGoing to bed. If there's an attack play my cannon\nAnn"
    "|자러 갑니다. 공격 투표 오면 대포 내 주세요"
    ""
    "|Could you play a cannon for me if Tom attacks?|공격하면 물 말고 대포요",
    "always vote torch cannon": "In any attack, torch, or a cannon if I don't have one"
    "|공격 때는 횃불, 없으면 대포 내주세요",
    "always vote water": "톰이 공격하면 물 낼게요|if they attack, sabotage it"
    "|if we attack play water, not the torch",
    "always vote wheel": "if there's a mutiny I'm with the captain|반란 나면 선장 편 들게요"
    "|vote no on any mutiny|반란 일어나면 반대할게요",
    "always vote french": "If there's a brawl, vote French|난투 나면 프랑스로 내주세요",
    "always stow french": "always put mine in the French hold|상자는 항상 프랑스 칸에 넣어 주세요",
    "always fountain": "If anyone tries to maroon me, use the fountain"
    "|유배당하면 젊음의 샘 써 주세요",
    "always reveal safest": "if I get forced, pick the safer card|강요당하면 안전한 걸로 해주세요",
    "always vote torch; always vote skull": "Torch if we attack and skull if there's a mutiny"
    "|공격이면 횃불 내고 반란이면 해골 내 주세요",
    "always vote torch; queue look 1 2": "On my turn look at 1 and 2, and if Tom attacks, torch",
    "queue look 4 5": "On my turn look at 4 and 5|When it's my turn, I'd like to peek at 4 and 5"
    "|look 4 5|내 차례 오면 4번 5번 볼게요|I'll look at 4 and 5 next turn",
    "queue attack else look 1 2": "Next turn attack. If I can't, look at 1 and 2"
    "|제 차례 되면 공격, 안 되면 1번 2번 볼게요",
    "queue attack then vote cannon": "on my turn attack with my cannon",
    "queue maroon 2": "when it gets to me, maroon Tom|다음 턴에 Tom 유배할게요",
    "jump 2": "use Atlantis before Tom's turn",
    "always vote british": "난투 나면 묻지 말고 늘 영국 카드로 내줘요",
    "cancel queue": "forget my queued move|예약한 거 취소해 주세요",
    "cancel attack": "please drop my attack order|scrap the cannon order",
    "cancel all": "cancel all of my orders please|명령 다 취소해줘",
    "back": "Hi all, I'm back from holiday!|저 돌아왔어요|휴가 끝나고 복귀했습니다",
    "leave": "Sorry, I have to drop out|미안 나 이번 게임 그만둘게|I can't keep playing",
    "timezone berlin": "I'm in Berlin now|My time zone is Berlin",
    "timezone 뉴욕": "저 지금 뉴욕에 있어요",
    "language 한국어": "한국어로 보내주세요",
    "language korean": "Can you send these in Korean?",
    "hours from 7 to 22": "I'm awake from 7 to 22",
    "stop": "please stop emailing me|메일 그만 보내세요",
    "receipts off": "I don't need the receipts|확인 메일 안 보내셔도 돼요",
    "": "Tom, if there's an attack play your cannon|don't play my cannon if there's an attack"
    "|공격하면 다들 횃불 내주세요|민수야 공격 오면 대포 내|Tom always plays water"
    "|Tom is away until Monday"
    "|Sorry, I was away until Monday|I'm not leaving the game|That attack was great|nice attack"
    "|What if there's an attack and I play water?|Good luck everyone!|I'm in trouble"
    "|Sure, I'll join"
    "|on my turn I won't attack|내 차례에 공격 안 할게요|don't cancel my orders|I'm not in Berlin"
    "|Tom should attack next turn|I might attack next turn|See you on Monday"
    "|민수는 월요일까지 휴가래요"
    "|I always play safe|I'm French, always have been|I'll get you back on Monday"
    "|put it in English hold",
}
LOBBY = {
    (
        Stage.INVITED,
        "join",
    ): "yes|Sure!|네 좋아요 저도 할래요~|Sounds fun, can't wait|Would love to!"
    "|Hi Hanna, thanks for the invite. I'm in!|끼워주세요|넵|Can I join?",
    (Stage.INVITED, "decline"): "can't make it, sorry|no|I'd love to join but I can't this time"
    "|이번엔 빠질게요|죄송해요 참가 못 할 것 같아요|maybe next time|No thanks",
    (Stage.INVITED, ""): "Who else is playing?|maybe, let me check|not sure I can join|아마 할 수도"
    "|yes but not yet|He can't make it",
    (Stage.JOINED, "start"): "Everyone's here, let's go!|다 모였으니 시작하죠|Shall we start?",
    (Stage.JOINED, ""): "don't start yet|When do we start?|아직 시작하지 마세요|yes",
    (Stage.OVER, "rematch"): "GG! Let's play again|한 판 더 해요!|Up for another round?",
    (Stage.OVER, ""): "GG everyone|I never want to play again|If there's an attack play my cannon",
}


@pytest.mark.parametrize(("text", "meant"), cases(PLAYING))
def test_plain_words_in_a_game(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(("text", "meant"), cases(LOBBY))
def test_plain_words_before_and_after_a_game(text, meant):
    assert read(text, Situation(stage=meant[0])) == meant[1]


ABSENCES = {
    "2027-01-03": "I'm on holiday until Jan 3|Away from Dec 28 to Jan. 3rd, sorry!"
    "|1월 3일까지 휴가예요"
    "|I'm travelling. Back on the 3rd of January|out of town till the 3rd|3일까지 여행 가요",
    "2027-01-04": "다음 주까지 출장이에요|I'm away all next week|away for ten days",
    "2026-12-28": "I'll be away for 3 days|back on Monday|3일 동안 못 해요|월요일에 돌아올게요"
    "|off camping for the weekend|I won't be able to play until next week",
    "2026-12-30": "다음 주 수요일까지 자리 비웁니다|no internet until Wednesday",
    "2027-01-01": "일주일간 여행 갑니다|On vacation for a week",
    "2026-12-27": "I'm away tomorrow|모레 복귀합니다",
}


@pytest.mark.parametrize(("text", "day"), cases(ABSENCES))
def test_an_absence(text, day):
    [(command,)] = likely_commands(text, IDLE)
    assert command.name == "away"
    assert values.read_absence(command.text, FRIDAY) == (date.fromisoformat(day), False)


def test_an_absence_can_stop_the_clock_and_a_night_is_none():
    assert read("Away until Monday, please pause my clock") == "away monday pause"
    assert read("Off to bed, back tomorrow. Cannon if we attack") == "always vote cannon"


def test_orders_beside_an_absence_are_also_offered_alone():
    order, away = Command("always", "vote torch"), Command("away", "monday")
    text = "Away until Monday. Always play torch."
    assert likely_commands(text, IDLE) == [(order, away), (order,)]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("on my turn look at 4 and 5", "action"),
        ("if there's an attack play my cannon", "vote"),
        ("if I get a chest put it in the French hold", "stow"),
        ("if I'm forced pick the safer one", "forced"),
    ],
)
def test_words_about_the_open_question_are_no_order(text, kind):
    assert read(text) and not read(text, replace(IDLE, kind=kind))


def test_an_order_for_another_kind_of_vote_stands():
    attack = replace(IDLE, kind="vote", vote_kind="attack")
    assert read("if there's a mutiny I'm with the captain", attack) == "always vote wheel"


def test_a_late_move_is_not_queued():
    assert read("attack") == "queue attack" and not read("attack", replace(IDLE, is_stale=True))


@pytest.mark.parametrize(
    ("text", "name"),
    cases(
        {
            "join": "Sure, I'll join|Yes! I'm in too 🎉|네 저도 참가할래요~",
            "start": "Great, let's start!|자 이제 시작합시다",
            "decline": "Sorry, I decline|죄송해요 불참할게요",
            None: "Sure, I'll join?|ok stop now|not sure I'll join|Great, leave then",
        }
    ),
)
def test_a_flourish_leaves_only_the_lobby_s_commands_sure(text, name):
    assert KNOWN.read(text) == (name and Command(name))


def test_whatever_is_offered_is_accepted_by_its_reader():
    rng = random.Random(12)
    words = " ".join([*PLAYING.values(), *ABSENCES.values()]).replace("|", " ").split()
    readers = {
        "queue": lambda text: parse_order(orders.read_queue(text, IDLE)),
        "always": lambda text: parse_order(orders.read_standing(text)),
        "cancel": orders.read_kind,
        "away": lambda text: values.read_absence(text, FRIDAY),
    }
    checked = set()
    for _ in range(600):
        text = " ".join(" ".join(words[(at := rng.randrange(len(words))) : at + 5]) for _ in "ab")
        for command in (each for reading in likely_commands(text, IDLE) for each in reading):
            if command.name in readers:
                assert readers[command.name](command.text), text
                checked.add(command.name)
    assert checked == set(readers)
