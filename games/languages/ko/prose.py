"""Korean around a move."""

from games.languages.shape import Prose

PROSE = Prose(
    greeting="안녕",
    courtesy="안녕하세요|감사합니다|고맙습니다",
    pleasantry="잘 지내|안녕",
    sign_off="감사합니다|고맙습니다|수고하세요|.{1,12} (드림|올림)",
    postscript="추신",
    small_print="기밀|무단|법적|수신자",
    second_thoughts="취소|농담|^아니|잠깐",
    open_end="만약|절대|안",
    carries_on="하지 ?(마|말|않)|말고|할까",
    before_command="네|안녕하세요",
    after_command="합니다|할게요|하겠습니다|해 ?주세요|요",
)
