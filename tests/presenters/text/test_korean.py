import re
from pathlib import Path

import games


def test_the_catalog_keeps_one_register():
    catalog = Path(games.__file__).parent / "locale/ko/LC_MESSAGES/django.po"
    lines = [line for line in catalog.read_text().splitlines() if line.startswith("msgstr")]
    assert any("주세요" in line for line in lines)
    assert [line for line in lines if re.search("당신|십시오", line)] == []
