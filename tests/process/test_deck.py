import pytest

from tests.wire.loopback import until
from tests.wire.payloads import ALICE


async def test_sixty_draws_at_once(discord, connect):
    await connect()
    mark = len(discord.calls)
    for player in range(60):
        await discord.say(ALICE + 100 + player, discord.channels[0], "!deck draw")
    await until(lambda: len(discord.shown(mark)) == 60)
    texts = [call.text for call in discord.shown(mark)]
    assert len({text.splitlines()[1] for text in texts if " draws\n" in text}) == 52
    assert sum("Not enough for that: 0 cards left" in text for text in texts) == 8


@pytest.mark.quick
async def test_the_table_is_the_same_after_kill_9(discord, connect):
    bot = await connect()
    dealt = await discord.ask(ALICE, "!deck deal 5")
    await discord.ask(ALICE, "!deck draw 3")

    async def look():
        hand = await discord.reply_to(discord.click(ALICE, dealt.message, "My hand"))
        return hand.text, (await discord.ask(ALICE, "!deck")).text

    before = await look()
    await bot.kill()
    await connect()
    assert await look() == before and "44 cards left" in before[1]


async def test_a_lone_players_typed_yes_is_taken(discord, connect):
    await connect()
    await discord.ask(ALICE, "!deck save loot: Sword, Bow")
    await discord.ask(ALICE, "!deck delete loot")
    assert "I deleted" in (await discord.ask(ALICE, "yes")).text
