"""Drives the page in headless Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from rummy_referee.formats.page_bundle import bundle

# The headless shell opens a tab for a tenth of the work.
_PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
# Any other name for loopback is not a secure context, so the page has no WebCrypto there.
_FLAGS = ["--disable-gpu", "--host-resolver-rules=MAP plain.test 127.0.0.1"]
_JOINED = bundle("main.js")

expect.set_options(timeout=20_000)


# Not for the session: Playwright keeps an event loop running, which other tests must not meet.
@pytest.fixture(scope="package")
def browser():
    chromium = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if chromium is None:
        if os.environ.get("CI"):
            pytest.fail("CI needs chromium on PATH")
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=_FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def page(browser, server):
    """A fresh tab. A script error, an alert or a breach of the security policy fails the test."""
    context = browser.new_context(base_url=server.http)
    # Fetching fifty modules is a third of a test's work, so at first they come joined, as in a
    # report. After a reload, behind a proxy or from a test's own server, they come as they are.
    context.route(
        f"{server.http}/page/scripts/main.js",
        lambda route: route.fulfill(body=_JOINED, content_type="text/javascript; charset=utf-8"),
        times=1,
    )
    tab = context.new_page()
    troubles = []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            troubles.append(message.text)

    tab.on("console", note)
    tab.on("pageerror", lambda error: troubles.append(str(error)))
    tab.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
    yield tab
    context.close()
    assert troubles == []
