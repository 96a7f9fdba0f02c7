# en/days.yaml explains the keys.

numbers:
  counts:
    1: 한, 일
    2: 두
    3: 세, 삼

blanks:
  count: (?P<count>\d{1,3}|(?<![가-힣]){counts})
  weekday: (?P<weekday>{wide_weekdays})
  adorned: '(?: ?{wide_weekdays}| ?\({abbreviated_weekdays}(?:요일)?\))?'
  days: '(?P<day>\d\d?)(?:일? ?[-–~] ?(?P<last>\d\d?))?일'
  next: (?:다음|담) ?주
  time: >-
    (?:(?:(?P<am>오전|아침|새벽|밤(?= ?(?:12|[1-4])(?!\d)))|(?P<pm>오후|저녁|밤|낮)) ?)?(?P<hour>\d\d?)(?:(?::|시 ?)(?P<minute>\d\d)분?|\s?시)?

forms:
  length 1:
    - '(?:\d박 ?)?{count} ?일(?= ?(?:간|동안|정도|만|못|쉬))'
    - \d박 ?{count}일
    - 하루
  day 1:
    - 내일|낼(?=부터|까지)
    - '{count} ?일 ?(?:뒤|후)'
  date:
    - '(?:(?P<year>\d{4})년 ?)?(?P<month>\d\d?)월 ?{days}{adorned}'
    - '{days}(?!단|등|까[요?]|듯|걸| ?[것거때]){adorned}'
  weekday:
    - '{weekday}'
  weekday?:
    - (?<![가-힣])(?P<weekday>{abbreviated_weekdays})(?:욜|(?=부터|까지))
  day 0:
    - 오늘
  day 2:
    - (?:내일 ?|낼 ?)?모레|이틀 ?(?:뒤|후)
  day 3:
    - 글피|사흘 ?(?:뒤|후)
  day 7:
    - '{count} ?주일? ?(?:뒤|후)'
  length 2:
    - 이틀
  length 3:
    - 사흘|며칠
  length 4:
    - 나흘
  length 5:
    - 닷새
  length 7:
    - '{count} ?주일?(?![세시십실고면라자지사먹인장의목변]|는|겠)'
  length 10:
    - 열흘
  length 15:
    - 보름(?!달)
  length 30:
    - '{count} ?(?:달(?![라려아])|개월)'
  week 0:
    - 이번 ?주
    - 이번 ?주 ?{weekday}
  week 1:
    - '{next}'
    - '{next} ?{weekday}'
  week 2:
    - 다다음 ?주
    - 다다음 ?주 ?{weekday}
  weekend 0:
    - (?:이번 ?(?:주 ?)?)?주말
  weekend 1:
    - '{next} ?주?말'
  month 0:
    - "월말|이번 ?달(?: ?말)?"
  month 1:
    - 다음 ?달

before_past: (?:지난|저번) ?(?:주 ?)?
after_back: >-
  (?:에는|에|엔|쯤|날|부터는?)? ?(?:(?:아침|오전|오후|저녁|밤)에? )?(?:다시|돌아|복귀|귀국|와요|올게|옵니다|가능)
after_until: ' ?전까지'
after_up_to: ' ?(?:(?:아침|오전|오후|저녁|밤) ?)?까지'
after_from: ' ?(?:(?:아침|오전|오후|저녁|밤) ?)?부터|에? ?(?:출발|떠나|출국)'
after_during: 에|엔| ?동안| ?내내

around: 지금부터|까지|부터|봇|동안|간|정도|내내|뒤|후|복귀|에

clock:
  time:
    - '(?=(?:\D\D? ?)?\d\d?(?::\d\d|\s?시)){wakes}'
  '10':
    - 아침|오전
  '15':
    - 오후
  '19':
    - 저녁|밤
around_start: (?<![가-힣])(?:에|부터|쯤|날)+

stop_clock: (?:시계|시간|타이머)[를은는]? ?(?:좀 )?(?:정지|멈춤|멈)|정지|기다려|봇 ?(?:말고|없이)
keep_clock: (?:멈추지|정지하지|정지 ?(?:말고|없이))|안 ?(?:기다려|멈춰)

hours:
  pairs:
    - '{wakes} ?(?:[-–~]|부터|에서) ?{sleeps}(?:까지)?'
    - '{wakes}(?:에|쯤)? ?(?:일어|기상)\D{1,12}?{sleeps}(?:에|쯤)? ?(?:자|잠|잡|취침)'
