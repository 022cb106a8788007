"""The page that checks a shuffle, opened from the disk in headless Chromium."""

import base64
import hashlib
import json
import re
import shutil
from importlib.util import find_spec
from itertools import cycle
from random import Random
from urllib.parse import quote, urlencode

import pytest

from cardcore import DECK, GAMES, MAX_CUT, MAX_CUTS, MAX_RECEIPT, Match, newest_version, options_of
from cardcore.shuffling import Shuffler
from tests.process.test_preview import OFFLINE
from tests.process.verify_page import PAGE, VerifyPage

SEED = bytes(32)
SEALS = [
    "66687aadf862bd776c8fc18b8e9f8e20",
    "5efac1e111cd8a0fcef9dc1cb6a6cd9b",
    "c58dd22256ace017df9a4434d12650f6",
]
CUTS = [
    "banana",
    "é 7",
    "e\u0301",
    "колода",
    "洗牌",
    "حظ سعيد",
    "ताश",
    "🃏👩‍👧",
    "007",
    " a+b&c=%20# ",
]
CUTS += ['"seed": {`\\', "\ufeffx", "\t", "🂡" * MAX_CUT]
MATCHES, MISMATCH = "✓ The seal matches.", "✗ The seal does not match."


def receipt(**changes):
    usual = {"game": "blackjack", "version": 1, "seats": 3, "seed": SEED.hex()}
    return json.dumps(usual | {"cuts": ["banana", "é 7"], "moves": []} | changes)


def address(text):
    fields = json.loads(text)
    pairs = [(name, fields[name]) for name in ("game", "version", "seats", "seed")]
    return urlencode(pairs + [("cut", cut) for cut in fields["cuts"]])


def names(cards):
    return [card.name for card in cards]


@pytest.fixture(scope="module")
def tab(require):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    require(chromium and find_spec("playwright"), "chromium, and playwright")
    from playwright import sync_api

    sync_api.expect.set_options(timeout=60_000)
    with sync_api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=[*OFFLINE, "--disable-gpu"]
        )
        page = browser.new_page(viewport={"width": 360, "height": 700}, offline=True)
        yield VerifyPage(page, sync_api.expect)


@pytest.fixture
def checker(tab):
    """Every test also shows that the page asks for nothing but itself, and logs no error."""
    requests, errors = set(), []
    listeners = {
        "request": lambda request: requests.add(request.url.partition("#")[0]),
        "console": lambda message: errors.append(message.text),
        "pageerror": lambda error: errors.append(error.message),
    }
    for event, listener in listeners.items():
        tab.page.on(event, listener)
    tab.open()
    yield tab
    for event, listener in listeners.items():
        tab.page.remove_listener(event, listener)
    assert (requests, errors) == ({PAGE.as_uri()}, [])


@pytest.mark.parametrize("tag", ["style", "script"])
def test_the_policy_allows_only_the_page_itself(tag):
    source = PAGE.read_text(encoding="utf-8")
    digest = hashlib.sha256(re.search(f"<{tag}>(.*)</{tag}>", source, re.DOTALL)[1].encode())
    allowed = re.search(f'{tag}-src ([^;"]*)', source)[1]
    assert allowed == f"'sha256-{base64.b64encode(digest.digest()).decode()}'"
    assert "default-src 'none'" in source


def test_known_answers(checker):
    assert checker.open(address(receipt()))["seals"] == SEALS
    assert checker.paste(receipt(cuts=["banana"]))["deal"] == {
        "Player 1": ["2 of Spades", "Jack of Clubs"],
        "Player 2": ["6 of Spades", "10 of Spades"],
        "Player 3": ["10 of Diamonds", "7 of Diamonds"],
        "Dealer": ["7 of Hearts", "King of Diamonds"],
    }
    checker.page.get_by_text("Show the cards that came next").click()
    stock = checker.page.get_by_role("group", name="Top card first").get_by_role("img")
    checker.expect(stock.first).to_have_accessible_name("9 of Spades")
    checker.expect(stock.first).to_have_text("9 ♠\ufe0e")


def blackjack_deal(match):
    hands = {f"Player {hand.seat + 1}": hand.cards for hand in match.seen_by(None).hands}
    while match.to_move is not None:
        match = match.play("stand")
    return hands | {"Dealer": match.seen_by(None).dealer[:2]}


def eights_deal(match):
    hands = {f"Player {seat + 1}": match.seen_by(seat).hand for seat in range(match.seats)}
    cards = Shuffler.from_seed(
        bytes.fromhex(json.loads(match.stop().receipt())["seed"]), match.cuts
    )
    rest = cards.shuffle(0, DECK)[sum(map(len, hands.values())) :]
    return hands | {"Turned up": rest[: rest.index(match.seen_by(None).top) + 1]}


def holdem_deal(match):
    """The hand that has just been dealt, with the board that calling it down shows."""
    hands = {f"Player {seat + 1}": match.seen_by(seat).seats[seat].cards for seat in match.still_in}
    number = match.hands_finished
    while match.hands_finished == number:
        match = match.play("check" if "check" in match.legal_moves_of(match.to_move) else "call")
    return hands | {"Board": match.seen_by(None).results[number].board}


def hearts_deal(match):
    return {f"Player {seat + 1}": match.seen_by(seat).hand for seat in range(match.seats)}


DEALS = {
    "blackjack": blackjack_deal,
    "eights": eights_deal,
    "holdem": holdem_deal,
    "hearts": hearts_deal,
}
OPTIONS = {
    "hearts": [{}, {"to": 100}],
    "eights": [{}, {"stacking": True, "keep_drawing": True}, {"actions": False}],
    "holdem": [{}, {"chips": 500, "blind": 5}, {"double_every": 10}],
}


def test_it_agrees_with_cardcore_on_200_receipts(checker):
    rng = Random(21)
    tables = cycle((game, seats) for game in GAMES for seats in GAMES[game])
    for number in range(200):
        game, seats = next(tables)
        match = Match.start(
            game,
            seats,
            rng.randbytes(32),
            rng.sample(CUTS, rng.randrange(5)),
            version=rng.randint(1, newest_version(game)),
            options=rng.choice(OPTIONS[game]) if options_of(game) else {},
        )
        moved = (
            match.play(match.safe_moves_of(match.to_move)[0])
            if match.safe_moves_of(match.to_move)
            else match
        )
        text = moved.stop().receipt()
        shown = checker.follow(address(text)) if number % 2 else checker.paste(text)
        assert shown["seals"] == list(match.seals), text
        assert shown["deal"] == {who: names(it) for who, it in DEALS[game](match).items()}, text


def test_one_changed_character_is_a_mismatch(checker):
    checker.paste(receipt())
    checker.page.get_by_label("Paste the seal that you noted").fill(SEALS[-1])
    assert checker.read()["verdict"].startswith(MATCHES)
    for change in [
        {"seed": "1" + "0" * 63},
        {"seed": "0" * 63 + "1"},
        {"cuts": ["bananb", "é 7"]},
        {"cuts": ["banana", "e 7"]},
    ]:
        assert checker.paste(receipt(**change))["verdict"].startswith(MISMATCH), change


def test_a_seal_is_read_as_people_copy_it(checker):
    checker.paste(receipt())
    _, before, last = SEALS
    for text in [
        f"Seal {last}…",
        f" `{last.upper()}` ",
        f"-# Seal {last}, which covers 12 cuts",
        "Seal " + " ".join(re.findall("....", last)),
        f"Before: {before} After: {last}",
    ]:
        assert checker.note(text).startswith(MATCHES), text
    assert checker.note(f"{'a' * 32} {last}").startswith(MISMATCH)
    for text in [last[:-1], last + "0", "banana"]:
        assert checker.note(text).startswith("That is not a whole seal."), text


def test_a_verdict_has_the_cuts_and_what_it_covers_beside_it(checker):
    checker.paste(receipt())
    for seal, uncovered in zip(SEALS, [["banana", "é 7"], ["é 7"], []], strict=True):
        verdict = checker.note(seal)
        assert re.findall("“(.*?)”", verdict) == ["banana", "é 7"]
        assert re.findall(r"“([^”]*)” \(after this seal\)", verdict) == uncovered
        assert ("not the last one" in verdict) == bool(uncovered)
        assert "Is yours here?" in verdict and "not the seats, the moves or who won" in verdict
    checker.paste(receipt(cuts=[]))
    verdict = checker.note(SEALS[0])
    assert verdict.startswith(MATCHES) and "Nobody cut" in verdict and "not the seats" in verdict


def test_a_receipt_is_read_as_people_keep_it(checker):
    text = receipt().replace("\\u00e9", "é")
    checker.page.get_by_label("Or paste the receipt").fill(f"Here:\n```json\n{text}\n```\nThanks!")
    assert checker.read()["seals"] == SEALS
    marked = "\ufeff" + text
    for content in [text.encode(), *map(marked.encode, ["utf-8", "utf-16-le", "utf-16-be"])]:
        checker.open()
        assert checker.choose(content)["seals"] == SEALS
    fullest = receipt(cuts=["🂡" * MAX_CUT] * MAX_CUTS).ljust(MAX_RECEIPT)
    assert len(checker.choose(fullest.encode())["seals"]) == MAX_CUTS + 1


def test_a_bad_receipt_is_refused_with_its_cause(checker):
    for text, cause in [
        ("hello", "not a receipt"),
        (receipt()[:-5], "cut short"),
        ("{}", 'no "game"'),
        (receipt().ljust(MAX_RECEIPT + 1), "at most 1,000,000 characters"),
        (receipt().replace("{", '{"s\\u0065ed": "", '), "same field twice"),
        (receipt(scores=[1]), "only these fields"),
        (receipt(game="constructor"), "no such game"),
        (receipt(version=9), "no such version"),
        (receipt(seats=7), "1 to 6 seats"),
        (receipt(seats="3"), "1 to 6 seats"),
        (receipt(seed="0" * 63), "64 hex digits"),
        (receipt(cuts=[1]), '"cuts" must be a list'),
        (receipt(moves=None), '"moves" must be a list'),
        (receipt(cuts=["a"] * (MAX_CUTS + 1)), f"at most {MAX_CUTS} cuts"),
        (receipt(cuts=["a" * (MAX_CUT + 1)]), f"at most {MAX_CUT} characters"),
        (receipt(cuts=["a\nb"]), "one line"),
        (receipt(cuts=["a\u2028"]), "one line"),
        (receipt(cuts=["\ud800"]), "broken character"),
    ]:
        checker.paste(receipt())
        shown = checker.paste(text)
        assert cause in shown["problem"]
        assert "deal" not in shown
    assert "not text" in checker.choose(b"\x89PNG")["problem"]
    assert "at most 1,000,000" in checker.choose(b" " * (4 * MAX_RECEIPT + 1))["problem"]
    for ending in ["&cut=%C3", "&seats=2", "&scores=1"]:
        assert "link is damaged" in checker.follow(address(receipt()) + ending)["problem"]
    assert "64 hex digits" in checker.follow(address(receipt(cuts=[]))[:-1])["problem"]


def test_a_cut_stays_text_and_fits_a_phone(checker):
    cuts = ["<b>bold</b> &amp;", "</bdi><img src=x>", "W" * MAX_CUT]
    shown = checker.paste(receipt(cuts=[*cuts, "\u202eab\x1b"]))
    assert shown["cuts"] == [*cuts, "\\u202eab\\u001b"]
    assert cuts[1] in checker.note(SEALS[0])
    assert checker.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_later_hand_after_a_player_is_knocked_out(checker):
    match = Match.start("holdem", 4, SEED, ["banana"])
    for move in ["raise 1000", "call", "fold", "fold"]:
        match = match.play(move)
    (out,) = set(range(4)) - set(match.still_in)
    page = checker.page
    checker.paste(match.stop().receipt())
    page.get_by_text("Show a later hand").click()
    page.get_by_role("checkbox", name=f"Player {out + 1}").uncheck()
    for number in (2, 3, 4):
        page.get_by_label("Hand number").fill(str(number))
        button = page.get_by_label("Who had the button")
        button.select_option(f"Player {out + 1}")
        checker.expect(page.locator("#later")).to_contain_text("a player who was still in")
        button.select_option(f"Player {match.seen_by(None).button + 1}")
        for title, cards in holdem_deal(match).items():
            checker.shows_cards(page.locator("#later"), title, names(cards))
        while match.hands_finished < number:
            match = match.play(match.safe_moves_of(match.to_move)[0])


def test_a_later_hand_of_hearts(checker):
    match, page = Match.start("hearts", 4, SEED, ["banana"]), checker.page
    while not match.hands_finished:
        match = match.play(match.legal_moves_of(match.to_move)[0])
    checker.paste(match.stop().receipt())
    page.get_by_text("Show a later hand").click()
    page.get_by_label("Hand number").fill("2")
    for title, cards in hearts_deal(match).items():
        checker.shows_cards(page.locator("#later"), title, names(cards))


def test_a_reshuffle_at_eights(checker):
    page = checker.page
    checker.paste(receipt(game="eights", cuts=["banana"]))
    page.get_by_text("Show a reshuffle").click()
    page.get_by_label("Which reshuffle").fill("2")
    page.get_by_label("How many cards").fill("52")
    checker.expect(page.locator("#later")).to_have_text("Type a whole number from 1 to 51.")
    page.get_by_label("How many cards").fill("12")
    order = Shuffler.from_seed(SEED, ["banana"]).shuffle(2, range(1, 13))
    checker.expect(page.locator("#later .notice")).to_have_text(", ".join(map(str, order)))


def test_it_says_when_the_browser_withholds_its_crypto(tab):
    """A data address is not a secure context, just as plain http is not."""
    tab.page.goto("data:text/html," + quote(PAGE.read_text(encoding="utf-8")))
    assert "Open this page with https" in tab.read()["problem"]
    assert "Open this page with https" in tab.paste(receipt())["problem"]
