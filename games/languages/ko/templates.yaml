# en/templates.yaml explains the sections. Spaces are removed from these and from replies alike.
# Bare imperatives such as 공격해 and 내주세요 are left out: they are what one tells another player.

rules:
  will: (게[요|용|여]|께[요|용]|래[요]|겁니다|거예요|거야)
  hada: (할<will>|합니다|합니당|하겠습니다|하겠음|하겠어요|한다|함|하기|해주세요|해줘|해요|하죠|하자|합시다|해볼<will>|해보겠습니다)
  is: (요|이요|용|입니다|이에요|예요|임|죠|이죠|이지)
  go: (갈<will>|갑니다|가겠습니다|간다|가기|가요|가자|가즈아|ㄱㄱ|고고)
  do: "[<hada>|<is>|<go>]"
  by: (으로|로)
  obj: "[을|를]"
  to: (에게|한테|께)
  with: (이랑|랑|하고|과|와)
  thing: (카드|슬롯|칸|거|것|걸|꺼)
  slot: ([슬롯|카드]{number:slot}[번][<thing>]|{ordinal:slot}[<thing>])
  slots: (<slot>[<with>|그리고]<slot>[두장])
  name: ({seat}[이][님|씨|언니|오빠|형|누나])
  who: (<name>|{number:seat}[번][자리]|[우리]{role}[님])
  see: ([몰래|살짝|한번|좀](볼<will>|봅니다|보겠습니다|보기|본다|봐볼<will>|보여주세요|보여줘|엿볼<will>|엿보기|엿보겠습니다|훔쳐볼<will>|확인<do>))
  flip: >-
    ([한번]((공개|오픈|개봉)<do>|(깔|열|뒤집을|까볼|열어볼|뒤집어볼|뽑을)<will>|(까|열|뒤집|까보|열어보)겠습니다|(까|열어|뒤집어)(주세요|줘)|(까|열|뒤집)기|깝니다|엽니다|뒤집습니다|깐다))
  ship: ({place}[호])
  boat: ([<ship>[의|쪽|행]](보트|나룻배|쪽배))
  ride: (탈<will>|탑니다|타겠습니다|타기|탄다|올라탈<will>|(이동|탑승|승선)<do>|올라갈<will>|돌아갈<will>|<go>)
  side: (화물칸|칸|쪽|창고)
  hold: ([우리[배]]{nation}[<side>][<side>])
  source: ([상대[의|배]]{nation:source}[<side>])
  chest: ([첫](보물상자|상자|보물)[하나|한개][을|를|은|는])
  put: ((넣을|실을|둘|놓을|담을)<will>|(넣|싣|두|놓)(겠습니다|기|습니다)|(넣어|실어|놔|놓아|둬)(주세요|줘|요)|둡니다|넣음|(적재|배치|보관)<do>)
  shift: (옮길<will>|옮깁니다|옮기겠습니다|옮기기|옮겨(주세요|줘)|옮김|옮긴다|이동<do>)
  part: ({part}|{nation:part})
  card: (<part>[<part>][<part>][있는|그려진][카드|국기|깃발|거|걸|것]|[카드]{number:card}[번][카드|거|걸]|{ordinal:card}[<thing>])
  two_cards: ((<card>{and}<card>|{number:card}[번]{number:card}[번])[둘다|같이|두장[다]]|{part}{times}[다])
  dealt: (<card>[{times}])
  hand: (<dealt>[{and}][<dealt>][{and}][<dealt>])
  play: (낼<will>|냅니다|내겠습니다|내기|낸다|냄|(투표|제출)<do>)
  choose: ([을|를|<by>][선택]<do>)
  and: ([하고|그리고|해서|일으키고|벌이고][그다음[에]])
  ballot: (<and>{part:ballot}<obj>[<play>|내고|투표하고])
  loot: (<and>(<chest>{nation:hold}[<side>][에|<by>][<put>]|{nation:hold}[<side>][에]<put>))
  give: (줄<will>|드릴<will>|줍니다|주겠습니다|드립니다|드리겠습니다|주기|주세요|넘길<will>|넘깁니다|(전달|선물)<do>)
  letter: (사략허가증|허가증)
  fountain: (젊음의샘|샘)
  use: (쓸<will>|씁니다|쓰겠습니다|쓰기|사용<do>)
  polite: "[합니다|할게요|하겠습니다|해주세요|요]"
  yes: >-
    (네|넵|넹|넴|예|옙|응|웅|ㅇㅇ|ㅇㅋ|오케이|오키|맞아[요]|맞습니다|맞음|맞네요|그래[요]|그렇습니다|좋아[요]|좋습니다|확인[합니다]|(그렇게|그대로)(해주세요|해줘|할게요)|진행[해주세요])
  am: "[입니다|이에요|예요|이예요|이야|야|임|이다|다|이요|요|이네[요]|이죠|이지|이거든[요]|맞아[요]|맞습니다|이고[요]|고[요]|이며|인데[요]|이라니까[요]|라니까[요]|이었어[요]|였어[요]]"
  topic: "[은|는|이|가|도]"
  a_slot: ({number:slot}번[카드|슬롯])
  team: ({nation}[인|사람|편|팀])
  asks: (어[요]|나[요]|니|냐|습니까|는데[요]|지[요]|죠|음|는지(알려|말해)(줘[요]|주세요|줄래[요]))
  is_it: "[[이]야|[이]에요|[이]예요|인가[요]|입니까|[이]니|[이]냐|[이]죠|[이]지|[이]세요|임|인데[요]|[이]요]"
  what_is: (뭐<is_it>|뭔가요|뭡니까|뭔데[요]|뭐였<asks>)
  there: ([슬롯]{number}[번][<with>][{number}[번]][카드|칸|슬롯]|카드|거기)

moves:
  look: ["<slots><obj><see>", "보기<slots>"]
  look slot=1 slot=2: ["[맨](앞[의|에]|처음|왼쪽)두장<obj><see>"]
  look slot=4 slot=5: ["[맨](마지막|뒤[의|에]|오른쪽)두장<obj><see>"]
  reveal: ["<slot><obj><flip>", "공개<slot>"]
  force:
    - 강요<who>[<to>]<slots>
    - <who>[<to>]<slot>[이나|나|또는|<with>|아니면]<slot>[중[에[서]]][하나]<obj>([공개](강요|강제)[공개]<do>|(까라고|까게|고르게|고르라고|뒤집게|뒤집으라고|열게|열라고|공개하게|공개하라고)<hada>)
  move vessel=boat: ["<boat>[<by>|에|를]<ride>"]
  move vessel=ship: ["(<ship>|배)[<by>|에|를]<ride>"]
  letter passenger=me: ["<letter>[<by>|써서|쓰고|사용해서]<ship>[<by>|에]<ride>", "<ship><letter><use>"]
  letter: ["<letter>{seat:passenger}<ship>", "{seat:passenger}<obj><ship>에(태우기|태울<will>|태웁니다)"]
  attack:
    - "[[스페인]갤리온<obj>]공격[선언|개시]<do>"
    - 공격[선언]<do>(<ballot>[<loot>|{nation:hold}]|<loot>)
    - "{part:ballot}<by>공격(<do>|<do><loot>)"
    - "[공격]투표로보물상자얻기"
  mutiny:
    - "[{part:ballot}<by>][선상]반란<obj>(일으킬<will>|일으킵니다|일으키겠습니다|일으키기|[선언]<do>)"
    - 반란<obj><do><ballot>
    - "[반란]투표로선장몰아내기"
  brawl:
    - "[{nation:ballot}[깃발|국기]<by>]난투<obj>([시작|선언]<do>|벌일<will>|벌이겠습니다|벌입니다|벌이기)"
    - 난투<obj><do><and>{nation:ballot}[깃발|국기]<obj>[<play>]
    - "[난투]섬의보물상자걸고투표"
  maroon:
    - <who><obj>(유배|추방)(<do>|(보낼|시킬)<will>|보냅니다|시킵니다|보내겠습니다|시키겠습니다|보내기|보내주세요)
    - <name><obj>섬으로(보낼<will>|보냅니다|보내겠습니다)
    - 유배<who>
  shift: ["[<chest>][<source>에서]<hold><by>[<chest>]<shift>"]
  vote: ["(<card>|<two_cards>)[을|를|<by>|에]<play>", "투표(<card>|<two_cards>)", "엘도라도[로|써서|쓰고]<two_cards><obj><play>"]
  abstain: [기권<do>]
  stow: ["[<chest>]<hold>[에[다[가]]|<by>]<put>", "싣기<hold>"]
  steal: ["<source>에서[빼서|꺼내서|가져와서]<hold>[<by>|에][약탈<do>|가져올<will>|가져오기|<shift>|<put>|<is>]"]
  keep: ["[<letter><obj>](보관|킵)<do>"]
  fountain: ["<fountain><obj>[<use>|(쓰고|써서)(남기|남을<will>|남겠습니다)]"]
  accept: [수락<do>, "유배(되기|되고<fountain>은아끼기)"]
  shoot: ["<who><obj>(쏠<will>|쏩니다|쏘겠습니다|쏘기|쏴주세요|쏜다|(저격|사격)<do>)"]
  give: ["[지도<obj>]<who>[<to>][지도<obj>]<give>"]
  swap: ["<who><with>[정체<obj>]((바꿀|섞을)<will>|바꿉니다|섞습니다|(바꾸|섞)(겠습니다|기)|(바꿔|섞어)주세요|교환<do>)"]
  inspect: ["<who>[의](손패|패)<obj>(조사<do>|<see>)", "<who><obj>조사<do>"]
  wreck: ["(<boat>|<ship>)<obj>((파괴|폭파|격침)<do>|(부술|터뜨릴|터트릴|날릴)<will>|부숩니다|터뜨립니다|부수겠습니다|터뜨리겠습니다)"]
  deal: [나눠주기<hand>, "<hand><obj>(나눠주기|나눠줄<will>|분배<do>)"]
  atlantis: ["아틀란티스[<use>|로다른배에건너가기]"]

vote:
  pick: ["{part}<loot>", "(<card>|<two_cards>)<choose>"]
forced:
  pick: ["(<slot>|{ordinal:option}[<thing>])<choose>"]
stow:
  pick: ["[<chest>]<hold>(<choose>|에[요])"]
letter:
  keep: ["(갖고|가지고|들고)(있을<will>|있겠습니다)", "나중에쓸<will>"]
  letter passenger=me: ["[지금[써서]]<ship>[<by>|에][<ride>|<is>]"]
fountain:
  fountain: [<use>, "[배에](남을<will>|남겠습니다)"]
  accept: ["유배(<go>|당할<will>|될<will>)"]
shoot, give, swap, inspect:
  pick: ["(<name>|{number:seat}번)<choose>"]
shoot:
  shoot: ["<who><obj>유배(<do>|(보낼|시킬)<will>|보냅니다)"]
give:
  give: ["<name><to>[<is>]"]
inspect:
  inspect: ["<name>[의](카드|거|꺼|손패|패)(<choose>|<obj><see>)"]
wreck:
  pick: ["(<boat>|<ship>[쪽])<choose>"]
deal:
  pick: ["<hand>(<choose>|<obj><give>)"]
ahead:
  drop: ["[그거|그건|선택[은|을]](취소[<hada>|요|해]|없던(걸|일)로[<hada>]|무를<will>)"]

commands:
  help: [(도움말|도움)<polite>]
  join: ["[저도|나도](참가|참여)[<hada>|요]"]
  decline: [(거절|불참)<polite>]
  start: ["[게임]시작[<hada>|요]"]
  status: [(상태|현황)<polite>]
  log: [(기록|로그)<polite>]
  talk: ["[전체]대화[기록|전체]<polite>"]
  gazette: [(신문|소식지)<polite>]
  orders: ["명령[목록]<polite>"]
  rules: [규칙<polite>]
  back: [복귀<polite>]
  wake: [깨우기<polite>]
  pause: [게임일시정지<polite>]
  unpause: [게임재개<polite>]
  leave: [(나가기|떠나기)<polite>]
  rematch: ["(재대결|한판더)(<polite>|<hada>|해요|하자)"]
  standings: ["[클럽](순위[표]|전적)<polite>"]
  club: [클럽<polite>]
  club-join: [클럽(가입|복귀)<polite>]
  club-leave: [클럽(탈퇴|나가기)<polite>]
  club-end-season: [시즌(종료|끝내기)<polite>]
  digest off: ["(신문|소식지)<obj>(끄기|꺼|그만[보내])(주세요|<polite>)"]
  digest on: [(신문|소식지)<obj>(켜기|켜)(주세요|<polite>)]
  one gazette: [신문(하나로|합치기)<polite>]
  separate gazettes: [신문(따로|나누기)<polite>]
  stop: ["([메일]중지|수신거부)<polite>"]
  resume: ["[메일]재개<polite>"]
  drop: [선택취소<polite>]
  early off: ["미리(묻지|물어보지)(마세요|마|말아주세요)"]
  post: ["[그래도|그거|그말[도]|아까그말[도]](올려|전해)(주세요|줘[요])"]
  cancel queue: [예약취소<polite>]

invited:
  join:
    - <yes>[<yes>]
    - "[저도|나도]((같이|함께)<hada>|할<will>|하겠습니다|(끼워|껴)(주세요|줘[요])|낄<will>|콜)"
    - (저도요|저요|나도|수락<do>)

openings:
  say: 말하기, 채팅
  whisper: 귓속말, 귓말
  away: 부재
  explain: 설명
  timezone: 시간대
  hours: 활동 시간
  language: 언어
  name: 이름, 별명
  receipts: 확인 메일, 접수 확인
  early: 미리 묻기
  digest: 요약, 일일 요약
  mail: 메일
  queue: 예약
  fallback: 대안
  always: 항상
  jump: 아틀란티스 예약
  cancel: 명령 취소, 철회
  club-invite: 클럽 초대
  club-sit-out: 클럽 휴식
  club-remove: 클럽 내보내기
  club-keeper: 클럽장
  club-every: 클럽 주기
  club-chat: 클럽 대화방

always:
  vote: ["<part>[아니면|안되면|그다음][<part>][아니면|안되면|그다음][<part>]<obj><play>", "투표<part>[<part>][<part>]"]
  stow: ["<hold>[에]<put>"]
  fountain: ["<fountain><obj>[<use>]"]
  accept: [수락<do>]
  reveal: ["({safety}|{card})[카드][아니면][{safety}|{card}][카드][아니면][{safety}|{card}][카드]공개<do>"]
ballots:
  vote: ["<part>[아니면|안되면|<with>][<part>][아니면|안되면|<with>][<part>](<obj><play>|<choose>)"]
jump:
  jump: ["(<name>|{number:seat}[번])[차례][전[에]]"]
whisper:
  whisper: ["(<name>[<to>[만]|아|야]|{number:seat}[번][<to>])"]

answers:
  "yes": ["<yes>[<yes>][<yes>][요|해주세요|해줘]"]
  "no": ["(아니[요|오|야|에요]|아뇨|아닙니다|아냐|ㄴㄴ|노|틀려요|틀렸어요|하지마[세요]|됐어요)"]
  letter: ["[<yes>]{letter}[번]<choose>"]
  number: ["{number}번<choose>"]
  post: ["[<yes>][그말[도]|말도](올려|전해)(주세요|줘[요])"]

claims:
  i-am: ["(저|나|전|난|제가|내가)[는|도][진짜|정말]<team><am>"]
  vote:
    - <part>[을|를|에|<by>]((내|투표해|찍어)(주세요|줘[요]|요|라)|내세요|냅시다|내자|투표하세요|투표합시다|투표하자)
  slot:
    - <a_slot>[[<with>]<a_slot>]<topic>[둘다][진짜|정말|완전]({card}[카드]<am>|{risk}([해[요]|합니다|함|하다|하네[요]|하고[요]|아[요]|습니다|음]|<am>))
  slot risk=dangerous:
    - <a_slot><topic>[절대]((열지|까지|뒤집지|공개하지|건드리지)(마|마세요|마요|말아요|말고)|피하세요|피해[요])
  seat: [<name><topic><team><am>]
  saw nothing:
    - "[놓인카드중에][제가|내가]본(것|카드)<topic>없(어[요]|습니다|음)"
    - "[아직]아무(것|카드)도(안|못)봤(어[요]|습니다|음)"
  trust: ["<name>[을|를|은|는]믿(어[요]|습니다|음|으세요|는다|고)"]
  suspect:
    - <name><topic>(수상[해[요]|합니다|함|하다|하네[요]|하고]|의심(스러워[요]|스럽습니다|됩니다|돼[요]))
    - <name>[을|를|은|는](믿지마[세요]|못믿(어[요]|겠어[요]))

questions:
  saw:
    - "[<there>[에서|에|에는|엔]<topic>](뭐|뭘|머|무엇|(무슨|어떤)카드)[을|를|이|가](봤|보았|보셨|확인했|있[었]|나왔)<asks>"
    - (<there>|본(거|게|카드))<topic><what_is>
    - 본(거|것|카드)[좀](알려|말해)(줘[요]|주세요|봐[요])
  side:
    - (어느|무슨|누구|어디)[나라|쪽](편|팀|나라|쪽|진영|소속|사람)<is_it>
    - (어느|무슨|누구)(편|팀)인지(알려|말해)(줘[요]|주세요|봐[요])
    - (국적|소속|정체|진영|편)<topic>(어디<is_it>|<what_is>)
  trust:
    - (누구[를]|누굴)[제일|가장](믿어[요]|믿니|믿냐|믿나요|믿으세요|믿습니까|믿어야(해[요]|돼[요]|할까[요])|(의심|신뢰)(해[요]|하니|하나요|하세요|합니까))
    - 누가[제일|가장](수상(해[요]|하니|한가요)|의심스러워[요]|의심돼[요]|믿을만해[요])
    - <name><obj>(믿어[요]|믿니|믿나요|의심해[요])
questions with a mark:
  trust: ["(나|날|저|절)<obj>(믿어[요]|믿니|믿나요|의심해[요])"]
  saw: ["<there><topic>(안전|위험)(해[요]|한가[요]|합니까|하니)", "본(거|카드)있<asks>"]
  side: ["(<team>|(우리|내|제|같은)(편|팀))(맞아[요]|맞지|맞죠|<is_it>)[<team><is_it>]"]
