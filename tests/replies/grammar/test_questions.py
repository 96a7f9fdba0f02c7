import pytest

from games import languages
from games.replies.command_table import COMMANDS, KNOWN
from games.replies.grammar.questions import FACTS, TERMS, read_question
from games.replies.grammar.reply import read_reply
from games.replies.grammar.situation import Situation

TURN = Situation("action", ("attack", "look 1 3"), names={1: "Ann", 2: "Tom", 3: "김민수"}, seat=1)
ASKED = {
    "first-mate": "what does first mate do again?|일등항해사는 뭐 하는 거예요?|whats a frist mate",
    "letter-of-marque": "사략허가증이 뭐예요?|사락허가증이 뭔가요|What's the letter of mark?",
    "albatross": "what does the albatros do|What does Tom's albatross do?"
    "|알바트로스 효과 알려주세요",
    "wheel": "키가 뭐예요?|what does the wheel mean?",
    "captain mutiny": "Can the captain vote in a mutiny?",
    "hold": "Say, which hold is better if I'm French?|어느 칸에 넣는 게 좋아요?",
    "attack": "should I attack?|how do you win an attack?",
    "turn": "지금 누구 차례예요?|whose turn is it|Is it my turn?|who are we waiting for?",
    "options": "what can I do?|뭐 하면 돼요?|I'm confused|What are my options?"
    "|이거 어떻게 하는거예요",
    "deadline": "when is my deadline?|How long do I have?|언제까지 답해야 해요?",
    "score": "what's the score?|지금 몇 대 몇이에요?|Who's winning?",
    "side": "which side am I on?|저 어느 편이에요?|Am I French?",
    "hand": "what are my cards?|제 카드 뭐예요?",
    "goal": "how do I win?|How do you win?|어떻게 해야 이겨요?",
    "players": "Who else is playing? Looking forward to it!|누가 참가해요?",
    "undo": "oops, undo that|oops no, undo that|방금 거 취소해 주세요|Can I change my vote?",
    "secrets": "can the others see which card I play?|다른 사람들도 알아요?",
    "playing": "How many days does a game take?|이거 앱 깔아야 돼?",
    "score turn": "What's the score? And whose turn is it?",
}
NOT_ASKED = (
    "Tom, are you British?|Are you the captain?|Who played the water?|민수야 피스톨이 뭐야?|attack?"
    "|에라 모르겠다 4번 오픈"
    "|Attack. What's the score?|I don't know what the pistol does but look 1 3"
    "|Can I look at 1 and 3?|How about a mutiny?|What a mutiny!|Tom, whose turn is it?"
    "|누가 물 냈어요?"
    "|I have a pistol|what is Tom doing on my ship?|How are you?|undo my queued move"
    "|What's for dinner?"
)


@pytest.mark.parametrize(
    ("line", "topic"),
    [(line, topic) for topic, lines in ASKED.items() for line in lines.split("|")],
)
def test_a_question_is_answered(line, topic):
    command = read_question(line, TURN)
    assert command and (command.name, command.text) == ("explain", topic)


@pytest.mark.parametrize("line", NOT_ASKED.split("|"))
def test_what_is_not_for_the_site(line):
    assert read_question(line, TURN) is None


@pytest.mark.parametrize("regret", ["oops, undo that", "I take that back", "되돌려 주세요"])
def test_a_move_that_is_regretted_in_the_same_reply_is_not_played(regret):
    assert read_reply("attack", TURN, KNOWN).choice
    assert read_reply(f"attack\n{regret}", TURN, KNOWN).choice is None


def test_some_questions_have_a_command_already():
    lines = ("what happened?", "who is the captain?", "규칙이 뭐예요?")
    assert [read_question(line, TURN).name for line in lines] == ["log", "status", "rules"]


@pytest.mark.parametrize("language", languages.ALL, ids=lambda each: each.code)
def test_every_topic_has_an_answer_that_changes_nothing(language):
    words = language.intents.questions
    assert words.terms and set(words.terms) <= set(TERMS)
    assert all(COMMANDS[topic].is_always_done for topic in set(words.topics) - {*FACTS, *TERMS})
