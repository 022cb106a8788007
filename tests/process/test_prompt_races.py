from tests.reading import rounds_in
from tests.wire.loopback import until
from tests.wire.payloads import ALICE, BOB

QUESTION = "Would you like to deal another hand?"


async def test_answers_that_come_before_the_bot_knows_the_message(discord, connect):
    await connect()
    discord.delay, discord.echo_nonces = 0.2, False

    dealt = await discord.ask(ALICE, "!deal 5")
    assert not discord.own_reactions(dealt.message)
    again = await discord.reply_to(discord.press(ALICE, dealt.message, "✅"))
    assert (again.message["id"], again.text[:6]) == (dealt.message["id"], "Hand 2")

    dealt = await discord.ask(BOB, "!deal 5", discord.channels[1])
    closed = await discord.reply_to(discord.press(BOB, dealt.message, "❌"))
    assert QUESTION not in closed.text
    await until(lambda: sum(call.kind == "unreact" for call in discord.calls) >= 2)
    assert not discord.own_reactions(dealt.message)

    await discord.ask(ALICE, "!deal")
    mark = len(discord.calls)
    for text in ("7", "!help"):
        await discord.say(ALICE, discord.channels[0], text)
    [hand] = await until(lambda: [call for call in discord.shown(mark) if "Hand" in call.text])
    assert len(hand.text.splitlines()[1].split()) == 7


async def test_a_question_is_open_while_its_request_sleeps_out_the_rate_limit(discord, connect):
    discord.limits.per_channel = True
    bot = await connect()
    for _ in range(4):
        await discord.ask(ALICE, "!help")
    dealt = await discord.ask(ALICE, "!deal 5")
    await discord.reply_to(discord.press(ALICE, dealt.message, "✅"))
    assert not discord.own_reactions(dealt.message)  # so that request has not yet returned
    await bot.kill()
    await connect()
    assert "Hand 3" in (await discord.reply_to(discord.press(ALICE, dealt.message, "✅"))).text


async def test_a_flurry_of_clicks_closes_once_and_for_good(discord, connect):
    await connect()
    dealt = await discord.ask(ALICE, "!deal 5")
    await until(lambda: len(discord.own_reactions(dealt.message)) == 2)
    discord.delay, mark = 0.05, len(discord.calls)
    for emoji in "✅❌❌✅":
        await discord.press(ALICE, dealt.message, emoji)
    await until(lambda: not discord.own_reactions(dealt.message))
    await discord.ask(BOB, "!help")
    edits = [call.text for call in discord.calls[mark:] if call.kind == "edit"]
    assert [(text[:6], QUESTION in text) for text in edits] == [("Hand 2", True), ("Hand 2", False)]


async def test_a_prompt_outlives_kill_9_and_commands_are_synced_once(discord, connect):
    bot = await connect()
    await bot.logged("Synced")
    dealt = await discord.ask(ALICE, "!deal 5")
    await discord.reply_to(discord.press(ALICE, dealt.message, "✅"))
    await bot.kill()
    await connect()
    assert (await discord.reply_to(discord.press(ALICE, dealt.message, "✅"))).text[:6] == "Hand 3"
    assert [call.kind for call in discord.calls].count("sync") == 1


async def test_a_user_install_never_touches_the_channel(discord, connect):
    channel = discord.add_foreign_channel()
    await connect(PROMPT_SECONDS="1")
    dealt = await discord.reply_to(discord.slash(ALICE, channel, "deal", count=5))
    assert dealt.text.endswith(QUESTION)  # with no "(y or n)", since it could not read that
    again = await discord.reply_to(discord.click(ALICE, dealt.message, "Yes"))
    assert again.text.startswith("Hand 2")
    closed = await until(lambda: [call for call in discord.calls if call.kind == "edit"])
    assert QUESTION not in closed[0].text and not closed[0].message["components"]
    assert not [call for call in discord.calls if call.path.startswith("channels")]


async def test_a_double_click_on_accept_plays_once(discord, connect):
    await connect()
    challenge = await discord.ask(ALICE, f"!war <@{BOB}>")
    discord.delay, mark = 0.1, len(discord.calls)
    await discord.click(BOB, challenge.message, "Accept")
    await discord.click(BOB, challenge.message, "Accept")
    await until(lambda: len(discord.calls) == mark + 2)
    assert sum("A single round" in call.text for call in discord.calls[mark:]) == 1
    assert rounds_in((await discord.ask(BOB, "!stats")).text) == 1


async def test_dms_and_user_installs_share_a_record(discord, connect):
    foreign = discord.add_foreign_channel()
    await connect()
    await discord.reply_to(discord.slash(ALICE, foreign, "war"))
    await discord.ask(ALICE, "!war", discord.dm(ALICE))
    assert rounds_in((await discord.reply_to(discord.slash(ALICE, foreign, "stats"))).text) == 2
    assert rounds_in((await discord.ask(ALICE, "!stats")).text) == 0


async def test_what_is_typed_while_a_command_waits_in_the_queue_keeps_its_order(discord, connect):
    await connect(CARD_PICTURES="off")
    await discord.ask(ALICE, "!war")
    discord.delay, mark = 0.1, len(discord.calls)
    for user, text in [
        (BOB, "!prefix"),
        (ALICE, "!forgetme"),
        (ALICE, "!prefix"),
        (BOB, "!deal"),
        (BOB, "5"),
    ]:
        await discord.say(user, discord.channels[0], text)
    await until(lambda: any("Hand for" in call.text for call in discord.shown(mark)))
    assert "press **Yes**" in (await discord.ask(ALICE, "yeah")).text
    assert rounds_in((await discord.ask(ALICE, "!stats")).text) == 1
