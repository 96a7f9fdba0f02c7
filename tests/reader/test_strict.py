"""What is done at once, and what never is."""

import re
from dataclasses import replace

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.examiner.situations import SITUATIONS
from engine.cards import VoteCard
from games.notices import help
from games.presenters.text import terms
from games.presenters.text.moves import label, short_label
from games.reader.plans import ALWAYS_DONE, Cause
from games.reader.reply import MAX_TYPED, read_reply
from games.replies.command_table import COMMANDS
from tests.support.live import ROOT
from tests.support.situations import NAMES, at_once, rows, situation

ASKING = [name for name in SITUATIONS if situation(name).kind]

SURE = """
captain: attack: ATTACK|Attack.|attack!|I attack|`attack`|*attack*|attack please|Hi, attack|- attack
captain: attack: 공격|공격합니다|공격할게요!|공격 ㅋㅋ|공격 ㄱㄱ|공격 가즈아|공격해 볼게요|attack ⚔️
captain: attack: Hi all! Attack. Thanks, Sarah|Let's attack the galleon|attack//attack
captain: attack: Hi all,////attack////Thanks,//Sarah|Here is my move://attack
captain: attack: 안녕하세요.//공격//감사합니다.
captain: attack: Sorry for the delay.////attack////Have a nice weekend.
captain: attack: attack////Best regards,//Sarah Chen//+44 1632 960000
captain: attack: attack////This mail is confidential. If received in error, notify the sender.
captain: look 1 3: look 1 and 3|look at 1, 3|look 3 1|ｌｏｏｋ １ ３|look 1&3|look 13|look1,3
captain: look 1 3: 1 3 보기
captain: look 1 3: look at cards one and three|1번, 3번 카드 보기|1과 3 볼게요|1번이랑 3번 볼게요
captain: look 4 5: look at the last two|4,5번 확인해볼께요|look at the fourth and the last
captain: reveal 4: 4번 깔게요|4번 카드 오픈!|4번 공개 할께요|4번 열어볼게요
captain: reveal 4: flip number 4 for me thanks
captain: reveal 5: flip the last one|Reveal 5, fingers crossed
captain: reveal 5: I'll turn over card five. Wish me luck
captain: force 4 1 3: Make Jiyoung flip 1 or 3|force Ji-young 1 3|force 4 3 1|지영에게 1 3 강요
captain: force 3 3 4: 톰한테 3번이나 4번 까라고 할게요|force Tom to reveal 3 or 4
captain: maroon 2: Maroon Min-su|Throw Minsoo overboard|maroon Kim Minsu|maroon my first mate
captain: maroon 2: 민수 유배|김민수를 유배합니다|민수님 유배|maroon 민수|2번 유배|kick minsu off pls
captain: maroon 3: maroon seat 3|maroon #3|maroon Tom (3)|Maroon Tom Becker.|maroon becker
captain: move roger-boat: I'll hop in the rowboat|보트 탈게요|move boat|move roger-boat
captain: attack then vote cannon then stow british: Attack, then vote cannon and then stow British.
captain: attack then vote cannon then stow british: attack with the cannon, chest to the British
captain: attack then vote cannon then stow british: attack, then cannon, then British
captain: attack then vote cannon then stow british: 공격, 대포, 영국
captain: attack then vote cannon then stow british: 대포로 공격하고 보물은 영국에
captain: attack then vote cannon then stow british: attack//cannon//British
captain: attack then vote cannon then stow british: 공격 그다음 대포 투표 그다음 영국 싣기
captain: reveal 1 then shoot 3: reveal 1 then shoot Tom
captain: mutiny: mutiny|I call a mutiny
mate: mutiny then vote skull: Mutiny and vote skull|반란 일으키고 해골 낼게요|반란, 해골
mate: mutiny then vote skull: Mutiny! I'll vote skull
governor: brawl then vote british: 영국 깃발로 난투|brawl, British
governor: move dutchman-boat: take the Dutchman's boat|더치맨 보트로 갈게요
cabin-boy: shift british: Shift the French chest to British|move a chest to the British side
cabin-boy: shift british: 프랑스에서 영국으로 옮길게요|shift to british from french
boat: move tortuga: row to the island|섬으로 갈게요|I'm going to Tortuga
attack: vote water: Water, obviously|Water 💦|last one|I'll go with water|물 낼께요|vote 3
attack: vote water: 3. Play water/French/skull|vote water-french-skull|양동이 투표|3번 투표
attack: vote torch: Aye aye captain, torch it is|the second one|횃불로 갈게요|두 번째 거요|2|2번
mutiny: vote cannon: skull|vote skull|vote British skull
special-vote: abstain: I'll sit this one out|기권할게요
special-vote: vote cannon torch: vote 3 1|1번 3번 둘 다 낼게요|play the cannon and the French torch
forced: reveal 4: the last one|4번으로 할게요|I'll take 4|ugh fine, 4
forced: reveal 2: the first one|2
stow: stow french: 당연히 프랑스죠 ㅋㅋ|French, of course|프랑스 쪽에 넣겠습니다
steal: steal french british: take from their French and put it in our British
steal: steal french british: 프랑스에서 영국으로 약탈
letter: keep: I'll save it for later|갖고 있을게요
letter: letter 1 roger: go to the Jolly Roger|졸리로저로 갈게요
fountain: fountain: use it|샘 쓸게요|use the Fountain of Youth
fountain: accept: keep the fountain|그냥 유배 갈게요
shoot: shoot 3: Tom, obviously|톰 쏠게요|I pick Tom|Shoot Tom. Sorry mate!|톰이요|maroon Tom|3
give: give 5: Hanna can have it|한나한테 줄게요|To Hanna
swap: swap 4: trade with Jiyoung|지영이랑 바꿀게요
inspect: inspect 3: look at Tom's hand|톰 손패 볼게요
inspect: inspect 1: myself|my own hand please|제 카드요
wreck: wreck roger-boat: Blow up the Jolly Roger’s boat|sink the roger boat|로저 보트 부술게요
deal: deal cannon cannon torch-british-skull: give 1 1 5|1번 두 장 5번 한 장
early: attack + fallback look 1 2: attack, otherwise look at 1 and 2
early: attack + fallback look 1 2: 공격, 안 되면 1번과 2번 카드 보기
early: fallback look 1 2: otherwise look 1 2|fallback look 1 2
early: drop: drop it|취소|never mind
idle: early off: stop asking me early|ask early off|미리 묻기 끄기
idle: help: HELP!|도움말|?
idle: stop: unsubscribe|중지
idle: timezone America/Los_Angeles: Time zone: America/Los_Angeles.|timezone LA please
idle: timezone America/Los_Angeles: 시간대 로스앤젤레스
idle: language ko: 언어 한국어|language Korean
idle: queue attack else look 1 2: queue attack else look 1 2|queue attack//else look at 1 and 2
idle: always vote cannon torch: always vote cannon torch|항상 대포 횃불 투표
idle: always reveal pistol unseen: always reveal pistol unseen
idle: jump 1: atlantis before me|아틀란티스 예약 나
invitation: join: Yes, join please|참가합니다|yes|Sure, I'll join|네 저도 참가할래요~|끼워주세요
invitation: join: Count me in! Never played though.|Hi Tom, thanks for the invite. I'm in!
lobby: start: Great, let's start!|자 이제 시작합시다
"""
NEVER = """
captain: : Tom, attack|attack, Tom!|Tom! Attack!|Hi Tom, attack|Attack, captain!|빨리 공격해
captain: : 민수야 2번 까
captain: : you should attack|attack later|공격 ㄴㄴ|don't attack|Attack? No.|attack?|attack 👎
captain: : ~attack~
captain: : look at the second one|look at the middle two|attack, just kidding
captain: : Attack, said no one ever|Attack. Bad idea|attack if Tom agrees
captain: : Attack////April fools|attack////Disregard the above|attack////Oops, wrong game
captain: : Attack. Lol no.
captain: : My options://attack//Still deciding.|I don't think I should//attack
captain: : attack//would be a mistake
captain: : attack//Thanks//Sarah//PS make that reveal 2|attack then we will see|a̶t̶t̶a̶c̶k̶
captain: : attack//stop it
captain: : attack//look 1 3|attack or mutiny|reveal 1 or 2|reveal 1, 2|look 1|look 1 2 3|maroon|2
captain: : Tortuga
captain: : maroon Zed|attack, skull|attack, cannon, water|attack the French|attack, not cannon
captain: : 공격하지 마|공격 안 해요|공격할까요|1번 2번 봄|밥 먹고 3번 깔게요|다음 유배
captain: : attack//cancel all
captain: : stop him!|I don't want to//leave|leave?|saying hi|call me later|call me 555 0100
captain: : 이름 뭐예요
cabin-boy: : shift the French chest|Go France|프랑스로 영국 상자 옮길게요
attack: : Just a second|횃불 내주세요|다들 횃불 내주세요|민수가 대포 낼게요|Torch, no water
attack: : torch, I mean water
attack: : French|vote 4|vote 0|Everyone play torch|횃불 두 장 낼게요
brawl: : English please|Go France|프랑스 만세|Play 2 cards
forced: : the second one|give me 2 minutes|2시에 답할게요|not 2
stow: : I'm French|저는 영국입니다|Not British
steal: : French, from British
shoot: : Thanks, Tom|Hi Hanna|Thanks,//Will|Sorry Tom|Tom, shoot|Tom! Nice one|Sarah|the second one
shoot: : Shoot Tom. Sorry, Hanna|don't shoot Tom|안 쏠게요|-- Will
idle: : attack|I'm in|Away until 11 January.////Sarah|Thanks//Sarah//Hours 9-17
invitation: : I'd love to join, honestly, but January's mental. Rain check?|yes but not yet
invitation: : Sure, I'll join?
"""


def acted(name, text):
    return read_reply(text, situation(name)).sure.without(*ALWAYS_DONE)


def test_everyday_words_are_sure():
    got = [(text, at_once(name, text), meant) for name, text, meant in rows(SURE)]
    assert [each for each in got if each[1] != each[2]] == []


def test_nothing_else_is():
    assert acted("captain", "attack")
    assert [(name, text) for name, text, _ in rows(NEVER) if acted(name, text)] == []


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", ASKING)
def test_every_label_is_its_move(name, language):
    asked = situation(name)
    for move in asked.legal[:: 1 + len(asked.legal) // 25]:
        with translation.override(language):
            labels = {label(move, NAMES), label(move, NAMES, 1), short_label(move, NAMES, 1)}
        for line in (str(move), *labels, *(f"{move} — {each}" for each in labels)):
            choice = read_reply(line, asked).sure.choice
            assert choice and choice.move == str(move), line
        assert not read_reply(f"{labels.pop()}?", asked).sure.choice


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_card_is_read_by_its_name_of_today_and_by_its_older_one(language):
    vote = situation("attack")
    legal = tuple(vote.legal[0]._replace(cards=(card,)) for card in VoteCard)
    vote = replace(vote, legal=legal, cards=tuple(VoteCard))
    for card in VoteCard:
        with translation.override(language):
            names = terms.vote_card_name(card), "/".join(map(terms.part_name, card.split("-")))
        assert {read_reply(each, vote).sure.choice.move for each in names} == {f"vote {card}"}


def test_of_several_fitting_cards_the_first_is_played_and_noted():
    choice = read_reply("vote French", situation("attack")).sure.choice
    assert choice == ("vote torch-french-wheel", True)


@pytest.mark.parametrize("guide", ["players.md", "players.ko.md"])
def test_each_command_and_order_of_the_guide_is_done_at_once(guide):
    lines = (ROOT / "docs" / guide).read_text().splitlines()
    cells = [line.split("|")[1] for line in lines if line.startswith("| `")]
    typed = [each for cell in cells for each in re.findall("`(.*?)`", cell)]
    typed = [each.replace("Ann", "Tom") for each in typed if "?" not in each]
    assert len(typed) > 45
    places = ("captain", "idle", "attack", "stow")
    unsure = [each for each in typed if not any(at_once(name, each) for name in places)]
    shown_as_read_back = "\n".join(
        line for line in lines if re.search("`yes`|`네`|reading|보기가", line)
    )
    assert [each for each in unsure if f"`{each}`" not in shown_as_read_back] == []


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("command", COMMANDS.values(), ids=list(COMMANDS))
def test_each_line_of_help_is_read_as_its_command(command, language):
    with translation.override(language):
        sections = [help.commands(seated=True), help.commands(seated=False), help.orders()]
        sections.append(help.club_commands())
        examples = [str(line.example) for line in command.help]
    assert set(examples) <= {option.reply for each in sections for option in each.options}
    for line in examples:
        assert at_once("idle", line, has_whispers=True, has_club=True).startswith(command.name), (
            line
        )


def test_a_mail_that_asks_for_a_vote_ahead_takes_a_bare_card():
    both = ("attack", "mutiny")
    assert at_once("idle", "Cannon, else torch", votes=both) == "always vote cannon torch"
    assert (
        at_once("idle", "cannon and wheel", votes=both) == "always vote cannon + always vote wheel"
    )
    assert at_once("idle", "British", votes=both) == at_once("idle", "cannon") == ""


def test_stop_is_done_whatever_else_is_in_doubt():
    assert at_once("captain", "stop\n\nmaybe attack") == "stop"


def test_a_very_long_text_is_refused():
    assert (
        read_reply("attack\n" + "x" * MAX_TYPED, situation("captain")).doubt.cause is Cause.TOO_LONG
    )


quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)
any_move = st.sampled_from(
    [(name, str(move)) for name in ASKING for move in situation(name).legal[:30]]
)
odd_names = st.sampled_from(["3", "look 1", "attack", "Roger", "two", "yes"]) | st.text(max_size=9)


@quick
@given(
    any_move,
    st.sampled_from([str, str.upper, str.title]),
    st.lists(odd_names, min_size=5, max_size=5),
)
def test_the_notation_is_read_whatever_the_others_are_called(case, change_case, others):
    name, move = case
    asked = replace(situation(name), names=dict(enumerate(["Ann", *others], 1)))
    assert read_reply(f"{change_case(move)}.", asked).sure.choice.move == move


@quick
@given(
    any_move,
    st.sampled_from(["don't {}", "{}?", "not {}", "{} 안 해요", "if he does, {}", "{}\nzzz"]),
)
def test_no_move_with_a_word_that_we_do_not_know_is_played(case, frame):
    assert not acted(case[0], frame.format(case[1]))


@quick
@given(st.sampled_from(list(SITUATIONS)), st.text())
def test_any_text_gives_a_plan_or_a_cause(name, text):
    assert any(read_reply(text, situation(name)))
