import pytest

from games.notices import picture
from tests.support.live import ROOT

pytestmark = pytest.mark.draws
NAMES = "Jürgen Groß ÄÖÜ João Conceição 髙橋さくら 渡邊ケン 海賊船 宝箱 张伟 Иван 김민수"


def drawn(letter):
    return picture._draw(
        '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">'
        f'<text y="13" font-size="14" font-family="{picture._FONT}">{letter}</text></svg>'
    )


def test_the_font_has_names_and_the_letters_of_every_catalog():
    missing = drawn("\ue000")
    assert drawn("\ue001") == missing != drawn("A")
    catalogs = "".join(path.read_text() for path in (ROOT / "games/locale").rglob("*.po"))
    letters = {letter for letter in NAMES + catalogs if letter.isalpha()}
    assert [letter for letter in sorted(letters) if drawn(letter) == missing] == []
