"""House rules in the chat."""

import pytest

pytestmark = pytest.mark.no_pictures

SMALL = "**House rules:** 500 chips each · blinds from 5/10"


async def submit(chat, form, **answers):
    return (await chat.alice.submit_modal(form, answers)).response.message


async def test_the_lobby_and_the_table_say_what_differs(chat):
    lobby = await chat.say("!holdem table chips 500 blinds 5/10 clock 2m")
    assert f"{SMALL}\n" in lobby.content
    await chat.click(lobby, "Join", chat.bob)
    await chat.restart()
    table = await chat.click(chat.fresh(lobby), "Start")
    assert SMALL in table.content and "Blinds 5/10" in table.content and "495" in table.content
    assert SMALL in (await chat.click(table, "My hand")).content
    assert "House rules" not in await chat.text("!eights table actions no stacking")


async def test_by_slash(chat):
    lobby = await chat.slash("holdem", table=True, length="45m", clock="30 sec")
    assert "lasts 45 minutes · blinds double every 8 hands · 30 seconds a move" in lobby.content
    assert "aces are ordinary" in (await chat.slash("eights", actions=False)).content
    assert "30 seconds to 3 days" in (await chat.slash("blackjack", clock="soon")).content


async def test_alone_and_again(chat):
    table = await chat.say("!holdem 500 chips 5/10 clock 30s")
    assert f"{SMALL} · no clock when you play alone" in table.content
    await chat.click(await chat.say("!quit"), "Leave")
    await chat.click(chat.fresh(table), "Play again")
    assert SMALL in chat.last().content and "Blinds 5/10" in chat.last().content


async def test_a_bad_combination_opens_nothing(chat):
    refusal = await chat.say("!eights table stacking no actions")
    assert "stacking" in refusal.content.lower() and not chat.offered(refusal)
    assert "Start" not in chat.offered(await chat.say("!eights"))


async def test_rules_typed_in_a_lobby_change_it_for_the_opener_alone(chat):
    await chat.click(await chat.say("!holdem table blinds 1/2"), "Join", chat.bob)
    assert "100 chips each · blinds from 1/2" in await chat.text("!holdem chips 100")
    assert "only they" in await chat.text("!holdem chips 900", chat.bob)
    assert "100 chips each" in await chat.text("!holdem chips 100", chat.bob)


async def test_rules_typed_during_a_match_wait_for_the_player_to_leave(chat):
    await chat.say("!holdem")
    assert "big blinds" in await chat.text("!holdem chips 100")
    question = await chat.say("!holdem chips 500 blinds 5/10")
    await chat.restart()
    await chat.click(question, "Leave")
    assert SMALL in chat.last().content and chat.last().flags.ephemeral  # the new game's hand
    assert SMALL in await chat.text("!holdem chips 500")


async def test_the_form(chat):
    lobby = await chat.say("!holdem table 1h double every 3")
    await chat.click(lobby, "Join", chat.bob)
    assert "only they" in (await chat.click(chat.fresh(lobby), "Rules", chat.bob)).content
    bad, good, old, late = [await chat.alice.click(lobby, label="Rules") for _ in range(4)]
    assert [box["component"].get("value") for box in good.modal["components"]][::3] == ["1h", "3"]
    refusal = await submit(chat, bad, chips="@everyone")
    assert refusal.flags.ephemeral and "to 1,000,000" in refusal.content
    await submit(chat, good, length="", double_every=" ", chips="500 chips", blind="5 / 10")
    assert f"{SMALL}\n" in chat.fresh(lobby).content
    assert "changed meanwhile" in (await submit(chat, old, chips="900")).content
    await chat.click(chat.fresh(lobby), "Start")
    assert "already started" in (await submit(chat, late, chips="900")).content
    assert SMALL in chat.fresh(lobby).content


async def test_the_help(chat):
    text = await chat.text("!help rules")
    assert len(text) < 1100 and "`!eights no actions`" in text and "`!holdem table 45m`" in text
    for topic in ("house rules", "clock", "stacking"):
        assert await chat.text(f"!help {topic}") == text
    assert "`/holdem blinds:5/10`" in (await chat.slash("help", command="rules")).content
    assert "`!help rules`" in await chat.text("!help eights")
