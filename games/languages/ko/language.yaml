name: 한국어
script:
  syllables: 가-힣
  full_name: '[가-힣]([가-힣]{2})'
  particles:
  - 이/가
  - 을/를
  - 은/는
  - 과/와
  - 으로/로
  - 이나/나
  - 이라는/라는
  pronoun_forms:
  - 나 [이/가] 내가
  - 나 의 내
  web_addresses:
  - 닷 ?(?:컴|넷)
  - \w\.한국(?![가-힣])
  - '[a-z0-9] ?(?:점|쩜|닷|골뱅이) ?[a-z]{2}'
  never_names: 다음, 담, 덤, 도움, 하네, 하니, 한애, 안, 못, 말, 마, 난, 넌, 너, 네, 예, 아, 야, 왜, 뭐, 다, 더, 또, 좀, 잘, 날, 걸, 건,
    전, 이, 가, 은, 는, 도, 만, 면, 지, 고, 게, 니, 노, 아니, 말고, 마라, 말아, 하나, 그, 제, 아냐, 어느, 안내, 안에, 언어, 밖, 위를, 타임,
    뭐야, 뭐예요, 뭐에요, 뭐죠, 뭔가요
  # People spell their own names in many ways, so each letter has every spelling in use.
  sounds:
    ᄀ: g k gh
    ᄁ: kk gg k
    ᄂ: n nn kn
    ᄃ: d t th dd
    ᄄ: tt dd
    ᄅ: r l rr ll
    ᄆ: m mm
    ᄇ: b p v bb
    ᄈ: pp bb
    ᄉ: s sh ss c th x
    ᄊ: ss s
    ᄋ: "-"
    ᄌ: j ch z g ge s
    ᄍ: jj
    ᄎ: ch tch
    ᄏ: k c ck ch q x
    ᄐ: t tt th
    ᄑ: p f ph pp ff
    ᄒ: h
    ᅡ: a ah ar o
    ᅢ: ae a e ai
    ᅣ: ya ia a
    ᅤ: yae
    ᅥ: eo u o ou uh er ur ir or a
    ᅦ: e a ae eh ay
    ᅧ: yeo you yu yo
    ᅨ: ye ie
    ᅩ: o oh oe or au aw
    ᅪ: wa ua
    ᅫ: wae
    ᅬ: oe oi we
    ᅭ: yo
    ᅮ: u oo woo ou ew
    ᅯ: wo wa
    ᅰ: we
    ᅱ: wi whi ui wee
    ᅲ: yu yoo you u ew iu
    ᅳ: eu u e
    ᅴ: ui ee i eui
    ᅵ: i ee y yi ie ey ea e
    ᆨ: k g c ck
    ᆩ: k
    ᆪ: k
    ᆫ: n nn ne hn
    ᆬ: n
    ᆭ: n
    ᆮ: t d
    ᆯ: l ll le
    ᆰ: k
    ᆱ: m
    ᆲ: l
    ᆳ: l
    ᆴ: l
    ᆵ: p
    ᆶ: l
    ᆷ: m mm me
    ᆸ: p b
    ᆹ: p
    ᆺ: t tt s
    ᆻ: t
    ᆼ: ng n
    ᆽ: t
    ᆾ: t
    ᆿ: k
    ᇀ: t
    ᇁ: p
    ᇂ: t
    # Letters that are silent together.
    그: g k gh
    끄: kk gg k
    느: n nn kn
    드: d t th dd
    뜨: tt dd
    르: r l rr ll
    므: m mm
    브: b p v bb
    쁘: pp bb
    스: s sh ss c th x
    쓰: ss s
    즈: j ch z g ge s
    쯔: jj
    츠: ch tch
    크: k c ck ch q x
    트: t tt th
    프: p f ph pp ff
    흐: h
    ᆯᄅ: l
  # Family names, and the second half of a long vowel, as in Kate.
  whole_sounds: {이: lee rhee -, 박: park, 임: lim, 유: ryu, 노: roh}
mail:
  wrote: 작성|씀
  original: 원본|원문|전달
  header_field: 보낸 ?(사람|날짜|이)|받는 ?(사람|이)|날짜|제목|참조
  device_signature: .{0,40}에서 (보냄|보낸 메일|보냈습니다)\.?|.{0,20}outlook (다운로드|받기).{0,80}
  device: 폰|갤럭시|아이패드|모바일|메일|휴대|기기|앱
  device_words: 에서|보냄|보낸|보냈습니다|나의|내|삼성|갤럭시|아이폰|아이패드|스마트폰|휴대폰|모바일|네이버|다음|메일|기기|앱|용|다운로드|받기
  everyday: '[가-힣]'
  banner_topic: 외부|메일|링크|첨부|발신|피싱|클릭
  first_person: \b(나는|내가|저는|제가|난|내|제)\b
  automatic_notice: ^(이|본) ?메일은 자동 ?(회신|응답|답장)|^자동 ?(회신|응답|답장) ?(메일)?입니다
  reacted: (메시지에|gmail을 통해) 반응(했습니다|함)[.:]?$
  absence: 부재|휴가|출장|복귀|자리를 비
  bounce_subject: (발송|전송|배달|메일 전송) ?(실패|불가|되지 않음|할 수 없음)
  away_subject: 자동 ?(회신|응답|답장)|부재 ?중
  no_such_address: 존재하지 않는 (사용자|주소|계정|메일)|주소를 찾을 수 없
  mailbox_full: (메일함|편지함|사서함|저장 ?공간).{0,12}(가득|꽉|초과|부족)
  sending_limit: (발송|전송|보내기) ?(한도|제한|가능 ?(횟수|건수))
  sent_folders: 보낸메일함, 보낸편지함
  draft_folders: 임시보관함, 임시 보관함
  junk_folders: 스팸메일함, 스팸편지함
  trash_folders: 휴지통, 지운편지함
