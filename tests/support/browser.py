"""Chromium from this machine, driven by Playwright."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.needs import need

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1200, "height": 860}


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
    need(path, "Chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        try:
            yield browser
        finally:
            browser.close()


def new_page(browser, viewport=PHONE, **options):
    """`page.problems` gathers script errors, and whatever the content security policy blocks."""
    page = browser.new_context(viewport=viewport, **options).new_page()
    page.set_default_timeout(60_000)
    page.problems = []
    page.on("pageerror", lambda error: page.problems.append(str(error)))
    page.on("console", lambda line: line.type == "error" and page.problems.append(line.text))
    return page


_MARK = """() => {
  document.body.dataset.pressed = "";
  const done = () => delete document.body.dataset.pressed;
  addEventListener("refreshed", done, { capture: true, once: true });
}"""


@contextmanager
def answered(page):
    """Waits for the answer to a form, be it a new page or this one changed in place."""
    page.evaluate(_MARK)
    yield
    page.wait_for_selector("body:not([data-pressed], [aria-busy])", state="attached")
    page.wait_for_load_state()


def press(page, selector):
    with answered(page):
        page.click(selector)


def tap(page, pick):
    """On the board, where a finger would: the middle of a ship is somebody's pawn."""
    shape = page.locator(f'#board > .board [data-pick="{pick}"]').first
    if pick.startswith("place:") and not pick.endswith("boat"):
        shape = shape.locator("> text")
    shape.click()


def answer(page, rng, scripts=True):
    """Any answer to the open question. Turning cards up keeps a game short."""
    if page.locator("#builder").count():
        verbs = [each.get_attribute("value") for each in page.locator(".tile input").all()]
        verb = "reveal" if rng.random() < 0.6 else rng.choice(verbs)
        page.check(f".tile [value={verb}]")
        for part in page.locator(f".for-{verb}").all():
            needs = int(part.get_attribute("data-needs"))
            for choice in rng.sample(part.locator("input").all(), needs):
                if not scripts:
                    choice.check()
                elif not choice.is_checked():
                    tap(page, choice.get_attribute("data-pick"))
        if not scripts:
            page.click(".review")
        button = ".proposal .primary"
    else:
        if choices := page.locator(".answer input").all():
            rng.choice(choices).check()
        button = "#answer button:visible"
    press(page, button)
    assert not page.locator(".notice.error").count()
