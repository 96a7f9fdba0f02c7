# en/words.yaml explains the sections. Spaces do not matter here.

things:
  number: {1: 일 번, 3: 삼 번, 4: 사 번, 5: 오 번}
  ordinal:
    1: 첫 번째, 첫째, 첫, 1번째, 맨 왼쪽, 제일 왼쪽, 맨 앞
    2: 두 번째, 둘째, 2번째
    3: 세 번째, 셋째, 3번째
    4: 네 번째, 넷째, 4번째
    5: 다섯 번째, 다섯째, 5번째
    last: 마지막, 맨 마지막, 맨 오른쪽, 제일 오른쪽, 맨 뒤
    middle: 가운데, 정가운데, 중간, 중앙
  seat: {me: "나, 저, 내, 제, 나 자신, 저 자신, 본인"}
  role:
    captain: 선장
    first-mate: 일등 항해사, 1등 항해사, 항해사
    cabin-boy: 캐빈 보이
    governor: 총독
  nation:
    british: 영국, 잉글랜드, 브리티시, 유니언 잭
    french: 프랑스, 불란서, 프렌치, 삼색기
    dutch: 네덜란드
  part:
    cannon: 대포, 캐논
    torch: 횃불, 횟불, 햇불, 토치
    water: 양동이, 물 양동이, 물통, 물
    skull: 해골
    wheel: 키, 타륜, 조타륜, 조타 키, 방향타
  place:
    roger: 졸리 로저, 로저, 졸리
    dutchman: 플라잉 더치맨, 더치맨, 플라잉
    tortuga: 토르투가, 토르투가 섬, 또르뚜가, 섬
  card:
    letter-of-marque: 사략 허가증, 허가증
    pistol: 피스톨, 권총
    black-spot: 흑점, 블랙 스팟
    albatross: 알바트로스, 앨버트로스
    spanish-armada: 스페인 무적 함대, 무적 함대, 아르마다
    atlantis: 아틀란티스
    el-dorado: 엘 도라도
    fountain-of-youth: 젊음의 샘, 샘
    black-powder: 화약
    cabin-fever: 선실 열병, 기내열, 열병
    crows-nest: 까마귀 둥지
    eight-bells: 여덟 개의 종, 8개의 종
    facade: 허상
    pirate-code: 해적 규약, 해적 암호
    scurvy: 괴혈병
    stormy-seas: 폭풍우 치는 바다, 폭풍우, 폭풍

values:
  and: {and: "이랑, 랑, 하고, 과, 와, 그리고"}
  times: {1: "한 장, 한 개, 1장, 하나", 2: "두 장, 두 개, 2장, 2개", 3: "세 장, 세 개, 3장, 3개"}
  risk: {safe: "안전, 괜찮", dangerous: "위험, 함정"}
  safety: {safest: 안전한, seen: 본, unseen: 안 본}
  switch: {on: "켜기, 켬, 받기", off: "끄기, 끔"}
  level:
    less: 줄이기, 적게, 덜, 줄여 줘, 줄여 주세요
    more: 늘리기, 많이, 더, 늘려 줘, 늘려 주세요
    needed: 최소, 필요할 때만
    daily: 매일
    everything: 전부, 모두
  order:
    all: 전부, 모두, 전체
    queue: 예약
    attack: 공격
    mutiny: 반란
    brawl: 난투
    stow: 싣기
    reveal: 공개
    fountain: 젊음의 샘
    atlantis: 아틀란티스

hints:
  number: {2: 이 번 카드}
  ordinal:
    1: 왼쪽, 맨 위, 처음 거, 앞, 낮은, 작은
    last: 오른쪽, 맨 끝, 맨 아래, 뒤, 높은, 큰
  nation: {british: "대영 제국", french: 바게트}
  role: {first-mate: "일항사", cabin-boy: 막내}
  place: {dutchman: 유령선}
  part: {cannon: 머포, torch: 불, water: "워터, 바가지", skull: 스컬, wheel: "바퀴, 핸들, 휠"}
  language: {en: "영어, 영문", ko: "한국어, 한글, 한국말, 우리말"}
  verb:
    look: 볼, 보기, 보여, 보겠, 봅니, 확인, 볼게, 볼래, 볼께, 엿보, 엿볼, 훔쳐보, 훔쳐볼
    reveal: 공개, 뒤집, 오픈, 깔게, 깔래, 까볼, 깝니, 까겠, 열게, 열어
    force: 강요, 강제
    move: 보트, 이동, 쪽배, 나룻배
    attack: 공격, 갤리온, 어택
    maroon: 유배, 추방
    mutiny: 반란, 쿠데타
    shift: 옮기, 옮길, 옮겨, 옮깁, 옮김
    brawl: 난투, 싸움

terms:
  attack: 공격
  mutiny: 반란
  brawl: 난투
  flag: 깃발, 국기
  maroon: 유배
  shift: 옮기기
  force: 강요
  galleon: 갤리온
  dutch: 네덜란드
  loyalty: 정체
  abstain: 기권
  sudden-death: 서든 데스, 동점
  clock: 시계, 시간 초과, 답장 안 하면
vague terms:
  hold: 화물칸, 칸, 창고, 보물 상자, 상자, 실어, 싣는
  look: 보기
  reveal: 공개
  boat: 보트, 배, 이동
  tortuga: 토르투가, 섬
  vote: 투표
  event: 이벤트 카드
  map: 보물 지도, 지도
  order: 예약, 명령, 대안
  talk: 채팅, 말하기, 대화, 귓속말

lists:
  then: 그다음, 그 다음, 그다음에, 그 다음에, 그리고 나서, 그러고 나서
  else: 아니면, 안 되면, 안되면, 대안, 대안은, 대안으로
  on my turn: 제 차례 되면, 제 차례 오면, 제 차례에, 내 차례 되면, 내 차례 오면, 내 차례에, 다음 턴에
  unless: 말 걸면 취소
  flourishes: >-
    네, 넵, 넹, 예, 응, 오케이, ㅇㅋ, ㅇㅇ, 좋아, 좋아요, 그럼, 그러면, 자, 음, 흠, 아, 오, 오예, 에이, 에라,
    에라 모르겠다, 그냥, 일단, 이제, 당연히, 당연, 역시, 무조건, 바로, 이번엔, 이번에는, 이번 턴은, 저는, 전, 나는, 난,
    제가, 내가, ㄱㄱ, ㄱㄱㄱ, 고고, 가즈아, 가자, 부탁합니다, 부탁해요, 부탁드립니다, 부탁드려요, 부탁해
  courtesies: >-
    안녕하세요, 안녕하십니까, 안녕, 안녕하세요 여러분, 여러분 안녕하세요, 하이, 좋은 아침입니다, 잘 지내시죠,
    감사합니다, 감사해요, 감사, ㄱㅅ, 고맙습니다, 고마워요, 고마워, 수고하세요, 수고하십시오, 수고, 수고 많으십니다,
    좋은 하루 되세요, 좋은 하루 보내세요, 안녕히 계세요, 죄송합니다, 죄송해요, 미안, 미안해요, 늦어서 죄송해요,
    늦어서 죄송합니다, 늦어서 미안, 답장이 늦어서 죄송합니다, 답이 늦었습니다, 드림, 올림, 배상
  answer flourishes: 아, 앗, 부탁합니다, 부탁해요, 부탁드립니다, 부탁드려요
  corrections: 그게 아니라, 그거 말고
  contact labels: 전화, 휴대폰, 연락처, 팩스, 메일, 이메일
  asides: >-
    여러분, 다들, 모두, 얘들아, 참고로, 진짜, 진짜로, 정말, 정말로, 사실, 제발, 믿으세요, 믿어 주세요, 믿어 줘,
    야, 저기, 혹시, 근데, 그래서, 솔직히, 방금, 아까, 대체, 너, 너는, 넌, 니, 님, 님은, 그리고, 아니
  joiners: 그리고
  conditions: 만약, 아마
  jokes: 농담, 농담이에요, 농담이야, 뻥이야
  # What may be joined to a name, or to a word of one syllable.
  endings: >-
    이, 을, 를, 은, 는, 로, 으로, 에, 에게, 한테, 께, 랑, 이랑, 요, 도, 만, 가, 님, 씨, 아, 야, 의, 하고, 과, 와, 란,
    카드, 입, 임, 낼, 냅, 내, 쏠, 쏴, 거, 꺼, 오빠, 언니, 형, 누나, 유배, 말고

patterns:
  denial: "안|못|말고|말자|마|마세요|마라|대신|빼고|.*않.*|아니.*|.*말고|안[하할해내낼쓸써].*|ᄂᄂ+"
  break: ".*말고|대신|.*는데|.*니까|.*지만|.*면"
  laughter: '[\u110f\u1112\u116e\u1172]+'  # ㅋ, ㅎ, ㅜ and ㅠ, once folded.
  # Where one claim ends and the next begins, with no comma.
  joint: "(?<=[고며]) |(?<=[요다임]) (?=\\d)"
  condition: "[가-힣]면(?!\\w)|라고|(?<![절함])[대래]요?(?!\\w)"
  small print: >-
    (메일|메시지).{0,80}(기밀|비밀 ?정보|지정된 수신)|무단.{0,40}금[지합]|수신[자인]가? ?아닌 경우|잘못 (수신|전송|전달)[된하되].{0,40}(삭제|알려)|외부에서 (발송|수신)된|(링크|첨부 ?파일).{0,30}(열지|클릭하지|주의)
  personal: \b(나는|내가|저는|제가|난|내|제|위의?|위에)\b|투표|게임|차례|카드|무시
