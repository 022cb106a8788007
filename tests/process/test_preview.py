"""`demo --browser`, played in headless Chromium."""

import re
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec

import pytest

from tests.wire.process import BOT, clean_environment

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

# A demo whose clock is nearly always being moved.
SLOW_CLOCK = f"""
import asyncio, runpy, sys
sys.path[0] = {str(BOT.parent)!r}
import simcord
from cardbot.demo import browser

advance = simcord.Env._advance_to
async def slowly(*arguments):
    await asyncio.sleep(1)
    await advance(*arguments)
simcord.Env._advance_to, browser._QUIET_SECONDS = slowly, 0.01
runpy.run_path({str(BOT)!r}, run_name="__main__")
"""


class Preview:
    def __init__(self, page, api):
        self.page, self.expect, self.timed_out = page, api.expect, api.TimeoutError
        self.chat = page.get_by_role("log")

    def settle(self):
        """Input can be lost while the page is busy."""
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def say(self, text):
        self.settle()
        box = self.page.get_by_role("textbox", name="Message")
        box.fill(text)
        self.page.get_by_role("button", name="Send", exact=True).click()
        self.expect(box).to_be_empty()

    def shows(self, text):
        self.expect(self.chat).to_contain_text(text)
        self.settle()

    def become(self, player):
        self.page.get_by_role("combobox", name="Viewing as").select_option(label=player)
        self.settle()

    def open_hand(self):
        self.chat.get_by_role("button", name="My hand").last.click()
        hand = self.chat.get_by_role("article").last
        self.expect(hand).to_contain_text("Your hand")
        self.settle()
        return hand

    def pick(self, menu, count):
        """Open the private hand, and tap its first cards in a menu."""
        hand = self.open_hand()
        trigger, picked = (
            hand.get_by_role("combobox", name=menu),
            hand.get_by_role("option", selected=True),
        )
        # The page may redraw the menu as pictures load, which closes it or drops a tap.
        for _ in range(30):
            if picked.count() == count:
                break
            opened = trigger.get_attribute("aria-expanded") == "true"
            with suppress(self.timed_out):
                (hand.get_by_role("option", selected=False).first if opened else trigger).click(
                    timeout=2000
                )
            self.page.wait_for_timeout(100)
            self.settle()
        hand.get_by_role("button", name="Apply").click()

    def newest_picture(self):
        """Wait until it has loaded, and return its alt text."""
        picture = self.chat.get_by_role("article").last.locator("button img")
        self.expect(picture).not_to_have_js_property("naturalWidth", 0)
        return picture.get_attribute("alt")


@pytest.fixture
def script():
    return [BOT]


@pytest.fixture
def preview(require, tmp_path, script):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    packages = find_spec("playwright") and find_spec("markdown_it")
    require(chromium and packages, "chromium, and the packages in requirements-ci.txt")
    from playwright import sync_api

    sync_api.expect.set_options(timeout=60_000)
    command = [sys.executable, *script, "demo", "--browser"]
    environment = clean_environment(BROWSER="true")  # so that it opens no browser of its own
    with (
        subprocess.Popen(
            command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
        ) as demo,
        sync_api.sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(
                executable_path=chromium, args=[*OFFLINE, "--disable-gpu"]
            )
            # Tall enough never to scroll, which would close an open menu.
            page = browser.new_page(
                viewport={"width": 520, "height": 2600}, reduced_motion="reduce"
            )
            page.goto(re.search(r"http://127\S+", demo.stdout.readline())[0])
            page.get_by_text("Viewport updated").wait_for()
            yield Preview(page, sync_api)
        finally:
            demo.terminate()
    assert demo.returncode == 0


def test_playing_in_the_browser(preview):
    """One test, since starting Chromium is much of what it costs."""
    deal_and_deal_again(preview)
    play_five_card_draw(preview)
    check_a_shuffle(preview)


@pytest.mark.parametrize("script", [["-c", SLOW_CLOCK]], ids=["slow clock"])
def test_a_tap_waits_while_the_demos_clock_is_moved(preview):
    deal_and_deal_again(preview)


def deal_and_deal_again(preview):
    preview.say("!deal 5")
    preview.shows("Hand for @alice")
    first = preview.newest_picture()
    assert first.count(" of ") == 5
    preview.chat.get_by_role("button", name="✅").click()
    preview.shows("Hand 2 for @alice")
    assert preview.newest_picture() != first


def play_five_card_draw(preview):
    """The example in docs/deck.md."""
    preview.say("!deck deal 5 me @bob")
    preview.shows("42 cards left")
    for player, swapped, left in [("alice", 2, 40), ("bob", 3, 37)]:
        preview.become(player)
        preview.pick("Discard face down", swapped)
        preview.shows(f"@{player} discards {swapped} cards face down")
        preview.say(f"!deck deal {swapped}")
        preview.shows(f"{left} cards left")
    shown = []
    for player in ("alice", "bob"):
        preview.become(player)
        preview.open_hand().get_by_role("button", name="Play all").click()
        preview.shows(f"@{player} plays")
        shown += preview.newest_picture().split(", ")
    assert len(set(shown)) == 10
    preview.say("!deck shuffle")
    preview.shows("52 cards left")


def check_a_shuffle(preview):
    """From the end of a match to its deal, in two taps."""
    preview.say("!blackjack")
    preview.shows("Seal ")
    table = preview.chat.get_by_role("article").last
    seal = re.search(r"Seal (\w{32})", table.inner_text())[1]
    if (stand := table.get_by_role("button", name="Stand")).count():
        stand.click()
    preview.shows("Play again")
    table.get_by_role("button", name="Verify").click()
    preview.shows("Check the shuffle")
    with preview.page.context.expect_page() as opened:
        preview.chat.get_by_role("link", name="Check the shuffle").click()
    preview.expect(opened.value.get_by_role("main")).to_contain_text(seal)
