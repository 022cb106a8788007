"""`demo --browser`, played in headless Chromium."""

import re
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.wire.process import BOT, clean_environment

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Preview:
    def __init__(self, page, expect):
        self.page, self.expect = page, expect
        self.chat = page.get_by_role("log")

    def say(self, text):
        box = self.page.get_by_role("textbox", name="Message")
        box.fill(text)
        self.page.get_by_role("button", name="Send", exact=True).click()
        self.expect(box).to_be_empty()

    def shows(self, text):
        self.expect(self.chat).to_contain_text(text)

    def newest_picture(self):
        """Wait until it has loaded, and return its alt text."""
        picture = self.chat.get_by_role("article").last.locator("button img")
        self.expect(picture).not_to_have_js_property("naturalWidth", 0)
        return picture.get_attribute("alt")


@pytest.fixture
def preview(require, tmp_path):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    packages = find_spec("playwright") and find_spec("markdown_it")
    require(chromium and packages, "chromium, and the packages in requirements-ci.txt")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    command = [sys.executable, BOT, "demo", "--browser"]
    environment = clean_environment(BROWSER="true")  # so that it opens no browser of its own
    with (
        subprocess.Popen(
            command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
        ) as demo,
        sync_playwright() as playwright,
    ):
        try:
            page = playwright.chromium.launch(executable_path=chromium, args=OFFLINE).new_page()
            page.goto(re.search(r"http://127\S+", demo.stdout.readline())[0])
            page.get_by_text("Viewport updated").wait_for()  # input before this can be lost
            yield Preview(page, expect)
        finally:
            demo.terminate()
    assert demo.returncode == 0


def test_dealing_and_dealing_again(preview):
    preview.say("!deal 5")
    preview.shows("Hand for @alice")
    first = preview.newest_picture()
    assert first.count(" of ") == 5
    preview.chat.get_by_role("button", name="✅").click()
    preview.shows("Hand 2 for @alice")
    assert preview.newest_picture() != first
