"""Korean that mail programs and servers write."""

from games.languages.shape import Mail

MAIL = Mail(
    wrote="작성|씀",
    original="원본|원문|전달",
    header_field="보낸 ?(사람|날짜|이)|받는 ?(사람|이)|날짜|제목|참조",
    device_signature=r".{0,40}에서 (보냄|보낸 메일|보냈습니다)\.?"
    r"|.{0,20}outlook (다운로드|받기).{0,80}",
    device="폰|갤럭시|아이패드|모바일|메일|휴대|기기|앱",
    device_words="에서|보냄|보낸|보냈습니다|나의|내|삼성|갤럭시|아이폰|아이패드|스마트폰|휴대폰|모바일"
    "|네이버|다음|메일|기기|앱|용|다운로드|받기",
    everyday="[가-힣]",
    banner_topic="외부|메일|링크|첨부|발신|피싱|클릭",
    first_person=r"\b(나는|내가|저는|제가|난|내|제)\b",
    automatic_notice="^(이|본) ?메일은 자동 ?(회신|응답|답장)"
    "|^자동 ?(회신|응답|답장) ?(메일)?입니다",
    reacted="(메시지에|gmail을 통해) 반응(했습니다|함)[.:]?$",
    absence="부재|휴가|출장|복귀|자리를 비",
    bounce_subject="(발송|전송|배달|메일 전송) ?(실패|불가|되지 않음|할 수 없음)",
    away_subject="자동 ?(회신|응답|답장)|부재 ?중",
    no_such_address="존재하지 않는 (사용자|주소|계정|메일)|주소를 찾을 수 없",
    mailbox_full="(메일함|편지함|사서함|저장 ?공간).{0,12}(가득|꽉|초과|부족)",
    sending_limit="(발송|전송|보내기) ?(한도|제한|가능 ?(횟수|건수))",
    sent_folders="보낸메일함, 보낸편지함",
    draft_folders="임시보관함, 임시 보관함",
    trash_folders="휴지통, 지운편지함",
    junk_folders="스팸메일함, 스팸편지함",
)
