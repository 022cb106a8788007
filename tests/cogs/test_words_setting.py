"""`!settings words`, which is a person's own."""

import asyncio

from sqlalchemy import event

from cardbot.chat.personal import Personal, PersonalSettings
from cardbot.storage import personal
from tests.dealing import arrange, table_of_two

ON, OFF = "Words are **on**", "Words are **off**"


async def test_anybody_sets_it_anywhere_and_it_lasts_until_they_are_forgotten(chat):
    dm = await chat.place("dm")
    assert OFF in await chat.text("!settings")
    assert ON in await chat.text("!settings words on", channel=dm)
    assert "`maybe`" in await chat.text("!settings words maybe")
    await chat.restart()
    assert ON in await chat.text("!settings", channel=dm)
    assert ON in await chat.text("!settings words")
    assert OFF in await chat.text("!settings", chat.bob)
    answer = await chat.slash("settings words", turn="off")
    assert OFF in answer.content and "`/settings words turn:on`" in answer.content
    assert answer.flags.ephemeral and str(chat.alice.id) not in chat.dump()
    assert ON in await chat.text("!settings words yes")
    await chat.click(await chat.say("!forgetme"), "Yes")
    assert OFF in await chat.text("!settings")
    assert "settings" not in await chat.text("!war bring it on")


async def test_what_they_alone_see_is_in_words_with_no_picture(chat):
    await chat.say("!settings words on")
    dealt = arrange(chat, lambda match: match.to_move == 0, "eights", 2)
    table = await table_of_two(chat, "!eights")
    for label in ("My hand", "Details"):
        view = await chat.click(table, label)
        assert not view.attachments
        assert all(card.name in view.content for card in dealt.seen_by(0).hand), label
    assert chat.fresh(table).attachments
    assert (await chat.click(table, "My hand", chat.bob)).attachments

    dealt = arrange(chat, lambda match: match.to_move == 0)
    in_dm = await chat.say("!blackjack", channel=await chat.place("dm"))
    assert not in_dm.attachments
    assert all(card.name in in_dm.content for card in dealt.seen_by(0).hands[0].cards)

    await chat.say("!deck deal 5")
    hand = await chat.slash("deck hand")
    assert not hand.attachments and hand.content.count(" of ") == 5


async def test_another_processs_change_is_seen_in_a_minute_and_no_command_asks(chat):
    with chat.engine.begin() as connection:
        personal.set_words(connection, chat.alice.id, True)
    await chat.wait(61)
    queries = []
    event.listen(chat.engine, "before_cursor_execute", lambda *call: queries.append(call))
    assert ON in await chat.text("!settings")
    assert not queries


async def test_a_slow_reading_does_not_undo_a_change():
    async def read(mark):
        await asyncio.sleep(0)
        settings.set(1, Personal(words=True))
        return "before the change", {}

    settings = PersonalSettings(read)
    await settings.refresh()
    assert settings.of(1).words
