# en/zones.yaml explains the keys.

places:
  Asia/Seoul: 한국, 부산, 인천, 대구, 대전, 광주, 울산, 수원, 제주, 제주도
  Asia/Tokyo: 동경, 오사카, 교토, 후쿠오카
  Asia/Shanghai: 베이징, 북경, 상해
  Asia/Ho_Chi_Minh: 하노이, 호치민, 호찌민, 다낭
  Asia/Makassar: 발리
  Asia/Kolkata: 델리, 뉴델리, 뭄바이
  Australia/Brisbane: 브리즈번
  Europe/Berlin: 뮌헨, 프랑크푸르트, 함부르크
  Europe/Madrid: 바르셀로나
  Europe/Rome: 밀라노
  Europe/Istanbul: 터키
  America/New_York: 보스턴, 뉴저지, 애틀랜타, 필라델피아, 플로리다, 미국 동부, 미 동부
  America/Chicago: 텍사스, 휴스턴, 댈러스, 미국 중부
  America/Los_Angeles: >-
    엘에이, 로스 앤젤레스, 로스엔젤레스, 샌프란시스코, 샌디에이고, 시애틀, 캘리포니아, 라스베이거스,
    미국 서부, 미 서부
  America/Vancouver: 밴쿠버
  Pacific/Honolulu: 하와이

unclear: 조지아

everyday: >-
  가자, 놈, 저지, 건지, 수단, 말리, 가나, 오만, 이란, 오랄, 치타, 나소, 리가, 로메, 주노, 주바, 딜리, 알제, 방기, 사크,
  기니, 통가, 피지, 바쿠, 다카, 반줄, 살타, 칸톤, 크리스마스, 웨이크, 미드웨이, 치와와, 스탠리, 도슨, 가봉, 부탄, 차드

doubtful: 파리, 인도, 대전, 대구, 동경, 상해, 대만, 발리, 소피아, 다윈, 피닉스, 영국, 프랑스, 스페인, 네덜란드
after_place: (?:에|에서) ?(?:있|살|삽|사는|와|왔|지내|거주)|(?:으로|로) ?(?:이사|왔)| ?(?:시간|기준|거주)

after_denial: (?:이|가|은|는)? ?(?:아니|아닌|아님|말고)

# What may be joined to the end of a place's name.
endings: 에서는?|에는?|이에요|예요|입니다|이라서?|라서|이고|인데요?|이야|이요|으로|로|시간[가-힣]{0,4}|기준[가-힣]{0,3}|[은는이가도야요임]

around: 시간대?|기준
