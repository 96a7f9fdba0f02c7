"""Names stay on their plates, whatever their letters."""

import pytest

from tests.support.browser import new_page

pytestmark = pytest.mark.live
NAMES = (
    "W" * 30,
    "Щ" * 30,
    "Maximiliana Montgomery-Hammond",
    "김수한무거북이와두루미삼천갑자",
    "ǄǄǄǄǄǄǄǄǄǄǄǄǄǄ",
)


def test_a_long_name_stays_on_its_plate(browser, live_server, table):
    for tenure, name in zip(table.game.tenures.current(), NAMES, strict=True):
        tenure.name = name
        tenure.save(update_fields=["name"])
    page = new_page(browser)
    page.goto(f"{live_server}/play/{table.token(1)}/")
    spare = page.eval_on_selector_all(
        ".plate ~ text",
        """all => all.map(it => it.parentNode.querySelector(".plate").getBoundingClientRect().right
            - it.getBoundingClientRect().right)""",
    )
    assert len(spare) > len(NAMES) and min(spare) >= 0
