"""Cuts that reseal, and what Verify gives."""

from urllib.parse import parse_qs, urlsplit

import pytest

from cardbot.demo.screen import controls_of
from cardbot.matches.showing.receipts import PAGE
from cardcore import Match, verify
from tests.dealing import arrange, offering

pytestmark = pytest.mark.no_pictures

URL = "https://example.org/cards/verify.html"


def files_of(chat, message):
    cdn = chat.env.backend.cdn
    return {a.filename.rpartition(".")[2]: cdn.get(a.url).decode() for a in message.attachments}


async def cut_and_play(chat, *cuts):
    """Return the finished table, and the match as it was before any cut."""
    uncut = arrange(chat, lambda match: True, seats=2)
    table = await chat.say("!blackjack @bob")
    await chat.click(table, "Join", chat.bob)
    for number, cut in enumerate(cuts):
        await chat.fill_in(chat.fresh(table), "Cut", cut, (chat.bob, chat.alice)[number % 2])
    await chat.click(table, "Start")
    for player in (chat.alice, chat.bob):
        if offering(chat, "Stand"):
            await chat.click(chat.fresh(table), "Stand", player)
    return chat.fresh(table), uncut


async def test_a_cut_reseals_and_its_maker_is_told_both_seals_for_good(chat):
    seed = arrange(chat, lambda match: True, seats=2)._seed
    seals = Match.start("blackjack", 2, seed, ["banana", "@everyone é"]).seals
    lobby = await chat.say("!blackjack @bob")
    await chat.click(lobby, "Join", chat.bob)
    await chat.fill_in(chat.fresh(lobby), "Cut", "banana", chat.bob)
    note = chat.last(chat.bob)
    assert note.flags.ephemeral
    assert f"Seal before: {seals[0]}\nSeal after: {seals[1]}" in note.content
    assert f"Seal {seals[1]}, which covers 1 cut" in chat.fresh(lobby).content
    await chat.fill_in(chat.fresh(lobby), "Cut", "@everyone é")
    assert f"Seal before: {seals[1]}\nSeal after: {seals[2]}" in chat.last().content
    assert "@everyone" not in chat.last().content
    assert f"Seal {seals[2]}, which covers 2 cuts" in (await chat.click(lobby, "Start")).content
    assert chat.fresh(note).edited_at is None


async def test_verify_lists_the_chain_and_attaches_receipt_transcript_and_page(chat):
    table, _ = await cut_and_play(chat, "banana")
    answer = await chat.click(table, "Verify")
    files = files_of(chat, answer)
    first, last = verify(files["json"]).seals
    assert answer.flags.ephemeral and not controls_of(answer)
    assert f"Seal {first}\n{chat.bob.mention} cut with `banana`.\nSeal {last}" in answer.content
    assert "you are **Player 1**" in answer.content
    assert "you are **Player 2**" in (await chat.click(table, "Verify", chat.bob)).content
    onlooker = chat.player("carol")
    assert "you are" not in (await chat.click(table, "Verify", onlooker)).content
    assert files["html"] == PAGE.read_text(encoding="utf-8")
    assert files["txt"].startswith("Seat 1: alice\nSeat 2: bob\n") and "eat 0" not in files["txt"]
    assert not {"alice", "bob", str(chat.bob.id)} & set(files["json"].replace('"', " ").split())


async def test_with_a_published_page_the_link_opens_it_filled_in(chat):
    await chat.restart(verify_url=URL)
    table, uncut = await cut_and_play(chat, "a&b=c #1", "é 7")
    answer = await chat.click(table, "Verify")
    [link] = controls_of(answer)
    assert link.label == "Check the shuffle" and link.url.startswith(f"{URL}#")
    assert parse_qs(urlsplit(link.url).fragment) == {
        "game": ["blackjack"],
        "version": ["1"],
        "seats": ["2"],
        "seed": [uncut._seed.hex()],
        "cut": ["a&b=c #1", "é 7"],
    }
    assert set(files_of(chat, answer)) == {"json", "txt"}


async def test_cuts_too_long_for_a_link_are_pasted_and_the_message_still_fits(chat):
    await chat.restart(verify_url=URL)
    table, _ = await cut_and_play(chat, *["ש" * 100] * 7)
    answer = await chat.click(table, "Verify")
    assert [link.url for link in controls_of(answer)] == [URL]
    assert "paste" in answer.content and "2 more cuts" in answer.content
