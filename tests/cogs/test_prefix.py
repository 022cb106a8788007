import discord
import pytest
from sqlalchemy import event


@pytest.fixture
def manager(club):
    role = club.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
    return club.guild.add_member(club.env.create_user("mod"), roles=[role])


async def test_a_manager_sets_it_for_this_server_and_for_good(club, manager):
    assert await club.text("!prefix") == "The prefix here is `!`, as in `!deal 5`."
    assert "now `d`" in await club.text("!prefix “d”", manager)
    await club.restart()
    assert await club.say("!war") is None
    assert "`ddeal 5`" in await club.text("d help")
    assert "Hand for" in await club.text(f"<@{club.bot_id}> deal 5")
    assert "Hand for" in await club.text("!deal 5", channel=await club.place("dm"))
    assert "now `!`" in (await club.slash("prefix", manager, new="reset")).content


async def test_nobody_else_can_set_it_by_either_path(club):
    assert "Manage Server" in await club.text("!prefix ?")
    assert "Manage Server" in (await club.slash("prefix", new="?")).content
    assert "Only a server" in await club.text("!prefix ?", channel=await club.place("dm"))
    assert "is `!`" in await club.text("!prefix")


async def test_what_cannot_be_a_prefix(club, manager):
    for text in ("@everyone", "a b", "`", "/", "https://a", "x" * 11, club.bob.mention):
        assert "A prefix takes" in await club.text(f"!prefix {text}", manager), text
    assert "is `!`" in await club.text("!prefix?", manager)


async def test_looking_it_up_costs_no_query(club, manager):
    await club.say("!prefix ?", manager)
    queries = []
    event.listen(club.engine, "before_cursor_execute", lambda *call: queries.append(call))
    await club.say("hello")
    assert await club.say("?compare AS 2H") is not None
    assert not queries
    await club.say("?stats")
    assert queries
