"""`!forgetme` finds an ID wherever a player has written it."""

from dataclasses import replace

from cardbot.storage import matches
from cardbot.storage.matches import Cut


async def forget(chat, player):
    await chat.click(await chat.say("!forgetme", player), "Yes", player)
    assert str(player.id) not in chat.dump()


async def test_a_name_in_a_round_goes_and_the_round_goes_on(chat):
    await chat.say(f'!deck initiative Ann, Orc, "wolf of {chat.bob.mention}", pet {chat.bob.id}')
    assert str(chat.bob.id) in chat.dump()
    await forget(chat, chat.bob)
    shown = await chat.text("!deck initiative")
    assert "round 2" in shown and "Ann" in shown and "Orc" in shown and "wolf" not in shown


async def test_a_list_its_copy_and_a_hand_of_it_lose_only_the_id(chat):
    await chat.say(f"!deck save for{chat.bob.id}: Sword, Kick {chat.bob.id}")
    await chat.say(f"!deck new for{chat.bob.id}")
    await chat.say("!deck deal 2")
    await forget(chat, chat.bob)
    assert "Kick unknown" in await chat.text("!deck list forunknown")
    played = await chat.text("!deck play all")
    assert "Kick unknown" in played and "Sword" in played


async def test_a_cut_cannot_hold_an_id(chat):
    lobby = await chat.say("!eights table")
    refusal = await chat.fill_in(lobby, "Cut", f"for {chat.bob.mention}")
    assert "can't mention anybody" in refusal.content and str(chat.bob.id) not in chat.dump()


async def test_a_match_that_an_earlier_release_cut_with_an_id_goes(chat):
    await chat.say("!eights table")
    with chat.engine.begin() as connection:
        [lobby] = matches.unfinished_of(connection, chat.alice.id)
        cut = replace(lobby, cuts=(Cut(chat.alice.id, chat.bob.mention),))
        matches.save(connection, lobby, replace(cut, revision=lobby.revision + 1))
    assert str(chat.bob.id) in chat.dump()
    await forget(chat, chat.bob)
