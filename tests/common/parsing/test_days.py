import time as clock
from datetime import date, time

import pytest

from games.common.parsing.days import Absence, absence_in, hours_in, read_absence, read_hours, spans
from games.common.parsing.text import fold

FRIDAY = date(2026, 12, 25)


def cases(table):
    return [(text, meaning) for meaning, texts in table.items() for text in texts.split("|")]


AFTER_THE_COMMAND = {
    "2027-01-31": "2027-01-31|until 31 Jan|Jan. 31st|the 31st of January, 2027|31.1.2027|1/31|31/1"
    "|2027. 1. 31.|1월 31일까지|2027년 1월 31일|until Sunday 31 January|31 Janury|31jan|31 Jan bot",
    "2027-01-31 ⏸": "2027-01-31 pause|31 Jan (pause)|until 31 Jan and stop my clock|31 Jan clock"
    "|1월 31일까지 시계 정지",
    "2026-12-26": "until tomorrow|til tmrw|내일까지|for a day|1 day",
    "2026-12-28": "Monday|until mon|next Monday|on Monday|for 3 days|in three days|a few more days"
    "|for the next 3 days|until next week|this week|the rest of the week|월요일까지|3일 동안"
    "|3일간|3일 후|사흘|주말까지|28th|28일|through Sunday|from now until Monday",
    "2026-12-27": "일욜까지",
    "2026-12-30": "weds|Wednesday next week|다음 주 수요일까지",
    "2027-01-01": "Friday|a week|일주일|until next month|end of the month|월말까지",
    "2027-01-04": "through next week|until the end of next week|다음 주까지|열흘|ten days",
    "2027-01-08": "a fortnight|a couple of weeks|2주|in 2 weeks",
    "2027-01-24": "a month|한 달",
    "2026-12-26/2026-12-27": "tomorrow|내일",
    "2026-12-26/2026-12-28": "this weekend|for the weekend",
    "2026-12-26/2026-12-31": "from tomorrow until Wednesday|내일부터 수요일까지|tomorrow - wed",
    "2026-12-28/2027-01-04": "next week|all next week|다음 주 내내",
    "2027-01-10/2027-01-16 ⏸": "Jan 10-15 pause|2027-01-10 to 2027-01-15 pause",
    "None": "|soon|until 10:30|3/4|31 Feb|Monday and attack|pause|from Monday|2027-13-45|0000-01-01"
    "|from 5 Jan 2027 to 2 Jan 2027|9999-12-30 for 9 days",
}


@pytest.mark.parametrize(("text", "meaning"), cases(AFTER_THE_COMMAND))
def test_what_follows_the_command(text, meaning):
    absence = read_absence(text, FRIDAY)
    assert str(absence) == meaning
    assert read_absence(meaning, FRIDAY) == absence


def test_a_stored_absence_whose_first_day_has_come_begins_at_once():
    stored = str(Absence(FRIDAY, date(2027, 1, 2), True))
    assert read_absence(stored, FRIDAY) == (None, date(2027, 1, 2), True)


IN_PROSE = {
    "2026-12-26/2026-12-31": "내일부터 수요일까지 출장|away tomorrow until Wednesday"
    "|I'm away tomorrow through Wednesday|Leaving tomorrow, back on Thursday"
    "|away for 5 days starting tomorrow|내일부터 5일간 여행|내일부터 4박 5일 여행가요",
    "2026-12-26/2026-12-27": "I'm away tomorrow|내일 하루 못 해요|내일은 못 해요",
    "2026-12-26/2026-12-28": "off camping this weekend|주말에 여행 가요|gone Saturday and Sunday",
    "2026-12-28/2027-01-04": "I'm away next week|다음 주에 휴가예요|Away from Dec 28 to Jan. 3rd!"
    "|away from the 28th to the 3rd|on holiday for a week from Monday",
    "2027-01-10/2027-01-16": "skiing Jan 10-15|away 10th to 15th of January|1월 10~15일 휴가"
    "|1월 10일(일)부터 15일까지 출장",
    "2026-12-27": "모레 복귀합니다|back the day after tomorrow",
    "2026-12-28": "back on Monday|I'll be away for 3 days|3일 동안 못 해요|월요일에 돌아올게요"
    "|I won't be able to play until next week|Ill since Tuesday, back in 3 days"
    "|Away until Monday, don't wait for me|Away until Monday, let the clock run"
    "|월요일부터 가능해요",
    "2026-12-28 ⏸": "Away until Monday, please pause my clock|일요일까지 여행이라 기다려 주세요",
    "2026-12-30": "no internet until Wednesday",
    "2026-12-31": "away through Wednesday|다음 주 수요일까지 자리 비웁니다",
    "2027-01-01": "일주일간 여행 갑니다|On vacation for a week",
    "2027-01-03": "I'm on holiday until Jan 3|Back on the 3rd of January|out of town till the 3rd",
    "2027-01-04": "1월 3일까지 휴가예요|3일까지 여행 가요|다음 주까지 출장이에요"
    "|away Dec 20 to Jan 3",
    "2027-01-08": "I'm off to Spain for a fortnight",
    "None": "I'm away for a while|away until 31 Feb|away from Monday",
}


@pytest.mark.parametrize(("text", "meaning"), cases(IN_PROSE))
def test_an_absence_in_prose(text, meaning):
    assert str(absence_in(text, FRIDAY)) == meaning


def test_where_prose_names_days():
    text = fold("Look at 1 and 2. Away Mon 4 Jan for two weeks, 내일부터")
    assert [text[start:end] for start, end in spans(text)] == ["mon 4 jan", "two weeks", "내일"]


@pytest.mark.parametrize(
    "text",
    [
        "look at 1 and 2",
        "the 2nd card",
        "look at the 2nd",
        "back on the 1st ship",
        "3번",
        "i may attack",
        "sat out",
        "2 may be a trap",
        "maroon 2",
        "2 decks",
        "the sun is up",
        "3 주세요",
        "2일단",
        "중요한 주제",
        "look 1/2",
    ],
)
def test_game_talk_names_no_day(text):
    assert spans(text) == []


@pytest.mark.parametrize(
    "text",
    ["7-22", "from 7 to 22", "7am – 10 PM", "07:00~22.00", "7시부터 22시까지", "오전 7시~밤 10시"],
)
def test_hours(text):
    assert read_hours(text) == (time(7), time(22))


def test_hours_at_the_edges():
    assert read_hours("9:30-24") == read_hours("9:30am to 12am") == (time(9, 30), time(0))
    assert not any(map(read_hours, ["7", "7-25", "7:60-22", "7-22 attack", ""]))


@pytest.mark.parametrize(
    ("text", "hours"),
    cases(
        {
            "07:00-23:00": "up at 7, bed by 11pm|I'm awake 7 to 11|7시에 일어나서 11시에 자요",
            "09:00-00:00": "I'm around from 9am to midnight|아침 9시부터 밤 12시까지 가능",
            "": "look at 1-2|away Jan 10-15|I get up at 7",
        }
    ),
)
def test_hours_in_prose(text, hours):
    assert hours_in(text) == hours


@pytest.mark.parametrize("piece", ["1", "monday ", "up at 7 ", "mon", " ", "1월 ", "until the "])
def test_a_long_text_is_read_in_time(piece):
    text, began = piece * (30_000 // len(piece)), clock.process_time()
    for read in (read_absence, absence_in):
        read(text, FRIDAY)
    hours_in(text)
    assert clock.process_time() - began < 3
