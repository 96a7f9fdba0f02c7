from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.replies.grammar.likely import MOST_LIKELY, likely_moves
from games.replies.grammar.lines import Found, plain_move, sure_move
from tests.replies.grammar import tables
from tests.replies.grammar.tables import QUESTIONS, rows, written

asked = cache(tables.asked)

SURE = """
action: mutiny: Mutiny!! Sorry Minsu 😈|Sorry, Minsu. Mutiny!|I'm calling a mutiny|반란 일으킬게요
action: mutiny: 선장님 죄송합니다 반란입니다|Time for a mutiny|Vote the captain off
action: mutiny then vote skull: Mutiny and vote skull
action: mutiny then vote skull: 반란 일으키고 해골 낼게요|Mutiny! I'll vote skull
action: attack: 공격 ㄱㄱ|공격 가즈아
action: attack: Hi all! Attack. Thanks, Ann|공격해 볼게요|Let's attack the galleon
action: brawl: 난투 갑니다|Brawl time!
action: look 2 4: I'll check cards 2 and 4
action: look 2 4: 2,4번 확인해볼께요
action: look 4 5: look at the last two
action: reveal 4: 4번 깔게요|4번 카드 오픈!|4번 공개 할께요|4번 뒤집을게요|4번 열어볼게요
action: reveal 5: flip the last one|Reveal 5, fingers crossed|I'll turn over card five. Wish me luck
action: force 5 1 3: Make Jiyoung flip 1 or 3|force Ji-young 1 3|force Park 1 3
action: force 3 3 4: 톰한테 3번이나 4번 까라고 할게요
action: shift british: Shift the French chest to British|move a chest to the British side
action: shift british: 프랑스에서 영국으로 옮길게요|shift to british from french
action: maroon 2: Maroon Min-su|Throw Minsoo overboard|maroon Kim Minsu
action: move roger-boat: I'll hop in the rowboat|보트 탈게요
action: letter 1 dutchman: 사략허가증 써서 더치맨으로 갈게요|use my letter to board the Dutchman
boat: move tortuga: row to the island|섬으로 갈게요|I'm going to Tortuga
attack: vote water: Water, obviously 💦|last one
attack: vote water: I'll go with water|물 낼께요|3. Play water/French/skull
attack: vote torch: Aye aye captain, torch it is|the second one|횃불로 갈게요|두 번째 거요
attack: abstain: I'll sit this one out|기권할게요
forced: reveal 4: the last one|4번으로 할게요|I'll take 4
forced: reveal 2: the first one
stow: stow french: 당연히 프랑스죠 ㅋㅋ|French, of course|프랑스 쪽에 넣겠습니다
stow: stow british: 영국 칸에 넣어주세요 ㅎㅎ|Put it in the British one|영국으로 갈게요
steal: steal french british: take from their French and put it in our British
steal: steal french british: 프랑스에서 영국으로 가져올게요
letter: keep: I'll save it for later|갖고 있을게요
letter: letter 1 roger: go to the Jolly Roger|졸리로저로 갈게요
fountain: fountain: use it|샘 쓸게요|Spend the Fountain and stay
fountain: accept: keep the fountain|그냥 유배 갈게요
shoot: shoot 3: Tom, obviously|톰 쏠게요|I pick Tom|Shoot Tom. Sorry mate!|톰이요
give: give 4: Hanna can have it|한나한테 줄게요|To Hanna
swap: swap 5: trade with Jiyoung|지영이랑 바꿀게요
inspect: inspect 3: look at Tom's hand|톰 손패 볼게요
wreck: wreck roger-boat: Blow up the Jolly Roger’s boat|sink the roger boat|로저 보트 부술게요
wreck: wreck dutchman-boat: sink the other ship's boat|상대 배 보트 날려버리자
action: maroon 2: maroon my first mate|민수 섬으로 보내버려
deal: deal cannon cannon water: give 1 1 3|대포 두 장 물 한 장
deal: deal torch torch torch: torch x3|2번 세 장 주세요
shoot: shoot 3: maroon Tom|톰 유배
action: reveal 4: flip number 4 for me thanks
action: shift french: move the gold from british to french
action: maroon 2: kick minsu off pls
brawl: vote cannon torch: 1번 2번 둘 다 낼게요
forced: reveal 4: ugh fine, 4|4 will do
"""
LIKELY = """
action: attack: 공격할게요! 다들 횃불 내주세요 🔥|Attack! We need that gold|Tom, I'll attack
action: look 2 4: look at 2 and 4 because nobody has seen them|아무도 안 봤으니까 2번이랑 4번 볼게요
action: force 5 1 3: Make Jiyoung flip 1 or 3, she's seen them
action: maroon 2: maroon Kim Minsu, I don't trust him
action: reveal 4: Hanna says 4 is safe so I'll open 4|기분 전환 겸 4번 깔게요
mutiny: vote torch: wheel, Tom's been fine so far
action: mutiny: mutany|mutinyyyy|반랑|maybe mutiny?
action: mutiny then vote skull: I call a mutiny//I'll vote skull of course
action: attack: atack|공걱할게요|I think I'll attack|Don't mutiny. Attack
action: reveal 1: reveal 1 i guess|reveal 2, no wait, 1
action: reveal 5: Revel 5
action: look 3 4: 3 and 4|can I look at 3 and 4?|loook at 3 & 4
action: maroon 6, maroon 7: maroon Bob
action: maroon 3: I don't trust Tom. Maroon him|maroon Tmo
action: attack, mutiny: attack or mutiny
attack: vote water: vote wter|I vote no|💦|반대
attack: vote torch: 🔥|vote 1//Actually no wait, vote 2|대포 말고 횃불|Hi!//Torch//Thanks,//Ann
attack: vote cannon, vote torch: I vote yes
mutiny: vote torch: I vote no|I'm with the captain
mutiny: vote cannon: 찬성
forced: reveal 4: Don't trust her. 4|4번 볼게요
forced: reveal 2, reveal 4: the second one
stow: stow french: Not British, French|French not British|frnech|🇫🇷|프랑수
fountain: accept: no|안 쓸게요
shoot: shoot 4: Hana I guess|Sorry Hanna, bang|sorry Hanna nothing personal|한나 잘가 ㅋㅋ
give: give 5: jiyoung deserves a present
inspect: inspect 2: 민수 패가 궁금하네
forced: reveal 4: not 2, the other one|4번이 덜 무섭네요
attack: vote water, vote cannon: cannon is tempting. water
"""
NO_MOVE = """
action: : Tom, attack|attack, Tom!|Tom! Attack!
action: : 민수야 2번 까|you should attack|attack later|공격 ㄴㄴ
action: : I'll attack next turn|if Tom agrees, attack|don't attack|Attack? No.|attack, just kidding
action: : what does a mutiny do?
action: : 지영아 2번 절대 열지 마!!|Good luck everyone! Minsu I'm watching you
action: : That attack was great|공격 안 할게요
action: : On my turn look at 4 and 5|Hey Tom, reveal 3|반란이 뭐예요?
attack: : 다들 횃불 내주세요|Everyone play torch|Tom, play your cannon|who played water?
action: : Tom should attack|mutiny is such an ugly word|I saw 1 and 2|공격할까 말까|다음 유배
action: : Go France|프랑스 화이팅
forced: : give me 2 minutes|2시에 답할게요
brawl: : Tom is so French
stow: : I'm French|저는 영국입니다|I think Tom is French|Not British
shoot: : Thanks, Tom|Good luck Tom, see you at the weekend|안 쏠게요|don't shoot Tom
"""
NEVER_SURE = """
brawl: : Play 2 cards|play two
steal: : French, from British
action: : Attack, said no one ever|Reveal 3, trust me
action: : Attack. Bad idea|Tom said: attack|Attack, captain!
action: : attack if Bob agrees|reveal 1, 2
action: : I'll attack, or maybe not|shift the French chest|Mutiny! How dare you
action: : I'll reveal 1. Then again, 2 looks good|Attack! Everyone vote torch|Hi Tom, attack
attack: : 횃불 두 장 낼게요|El Dorado and torch|내일 아침에 대포 낼게요|민수가 대포 낼게요
attack: : Just a second|횃불 내주세요|Cannon, that's what we lack
action: : Tom says so, attack|Attack. Thoughts|I'll attack, pending Tom's answer|밥 먹고 3번 깔게요
action: : Cabin boy, move to the boat|I'll attack. Give me a minute to think|1번 2번 봄
brawl: : Go France|프랑스 만세
action: : Take France|Open 3, it is safe|공격, 몰라|빨리 공격해
action: : Go France|See 1 and 2, both bad|프랑스로 영국 상자 옮길게요|담 유배
fountain: : Fountain, saving it for a rainy day
attack: : Water. Somebody is lying|Torch, no water|torch, I mean water
shoot: : Tom, shoot|the second one|Tom! Nice one|Sorry Tom|I'll shoot Tom. Hanna
shoot: : Shoot Tom. Sorry, Hanna
"""


def sure(question, text):
    found = sure_move(text, asked(question))
    return written(found) if isinstance(found, Found) else ""


def likely(question, text):
    return ", ".join(map(written, likely_moves(text, asked(question))))


def wrong(read, table, right=None):
    got = [(text, read(question, text), meant) for question, text, meant in rows(table)]
    return [each for each in got if each[1] != (each[2] if right is None else right)]


def test_everyday_words_are_sure():
    assert wrong(sure, SURE) == []


def test_what_is_sure_is_also_the_one_likely_move():
    assert wrong(likely, SURE) == []


def test_hedges_typos_and_corrections_are_likely():
    assert wrong(likely, LIKELY) == []


@pytest.mark.parametrize("table", [LIKELY, NO_MOVE, NEVER_SURE], ids=["likely", "none", "doubt"])
def test_nothing_else_is_sure(table):
    assert wrong(lambda q, text: "" if "\n" in text else sure(q, text), table, "") == []


def test_chat_denials_questions_and_advice_are_not_even_likely():
    assert wrong(likely, NO_MOVE) == []


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_label_and_option_line_is_its_move(question):
    situation = asked(question)
    assert {move for _, move in situation.labels} == set(situation.legal)
    for label, move in situation.labels:
        for line in (label, f"{move} — {label}"):
            assert sure_move(line, situation).choice.move == move, line
        assert not isinstance(sure_move(f"{label}?", situation), Found)


def test_the_remark_is_kept_as_typed_and_is_no_part_of_a_plain_move():
    line = "Mutiny!! Sorry Minsu 😈"
    assert sure_move(line, asked("action")).aside == "Sorry Minsu 😈"
    assert not isinstance(plain_move(line, asked("action")), Found)


_WORDS = sorted({word for _, text, _ in rows(SURE + LIKELY + NO_MOVE) for word in text.split()})


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.sampled_from(QUESTIONS), st.lists(st.sampled_from(_WORDS) | st.text(max_size=3)))
def test_only_a_few_legal_moves_are_ever_likely(question, words):
    found = likely_moves(" ".join(words), asked(question))
    assert len(found) <= MOST_LIKELY
    assert {each.choice.move for each in found} <= set(asked(question).legal)
