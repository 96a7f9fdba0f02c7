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
