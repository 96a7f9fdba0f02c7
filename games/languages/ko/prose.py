"""Korean around a move."""

from games.languages.shape import Prose

PROSE = Prose(
    greeting="안녕|늦어서|답장? ?이? ?늦",
    everyone="여러분|다들|모두|얘들아|님들",
    courtesy="안녕하세요|감사합니다|고맙습니다",
    pleasantry="잘 지내|안녕",
    sign_off="감사합니다|고맙습니다|수고하세요|.{1,12} (드림|올림)",
    postscript="추신",
    small_print="기밀|무단|법적|수신자",
    second_thoughts="되돌[리려릴]|무르[기고]|무를|취소|농담|^아니|잠깐",
    open_end="만약|절대|안",
    carries_on="하지 ?(마|말|않)|말고|할까",
    job_title="주식회사|\\(주\\)|팀장|과장|부장|차장|연구원|연락처|휴대폰|내선",
    lead_in="만약|절대|(이렇게|이거|다음과 같이|아래처럼).{0,12}|[가-힣]면",
    advice="선장님|항해사님|총독님|(^| )(너는|넌|네가|니가|너도) |차례(에|때|엔)",
    about_after="(님|씨|이)?(은|는|가|을|를|의|도)( |$)|이 ",
    private="귓속말|귓말|비밀(로|인데|이야|이에요|입니다)|몰래 (말|전|알려)"
    "|(한테|에게|께)만|우리끼리"
    "|비공개|말하지 ?(마|말)|개인 ?메시지",
    before_command="네|안녕하세요",
    after_command="합니다|할게요|하겠습니다|해 ?주세요|요",
)
