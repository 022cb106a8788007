"""From a mention or `!help` to a game, by taps."""

import discord
from simcord.backend.models import Overwrite
from simcord.enums import ChannelType, OverwriteType

from cardbot.demo.screen import controls_of, label_of
from tests.dealing import NO_MOVES

TOPICS = ["Cards", "Games", "Records", "Settings"]


def menus_of(message):
    return [each for each in controls_of(message) if isinstance(each, discord.SelectMenu)]


async def test_every_command_is_explained_privately_within_two_taps(chat):
    front = await chat.say("!help")
    rows = front.content.splitlines()
    assert len(rows) <= 12 and chat.offered(front) == ["Play a game", *TOPICS]
    assert [row.split()[0] for row in rows[1:4]] == ["`!compare", "`!deal", "`!war`"]
    found = {}
    for topic in TOPICS:
        page = await chat.click(front, topic, chat.bob)
        assert page.flags.ephemeral
        found |= {it.value: (topic, page, menu) for menu in menus_of(page) for it in menu.options}
    assert found.keys() == {*map(str, chat.bot.walk_commands()), "friends", "rules", "fair"}
    for name, topic in [
        ("deck draw", "Cards"),
        ("hearts", "Games"),
        ("fair", "Games"),
        ("stats", "Records"),
        ("prefix", "Settings"),
    ]:
        under, page, menu = found[name]
        await chat.bob.select(chat.fresh(page), [name], custom_id=menu.custom_id)
        assert under == topic
        assert chat.fresh(page).content == (await chat.slash("help", command=name)).content


async def test_from_a_bare_mention_to_the_end_of_a_hand_of_hearts(chat):
    await chat.restart(card_pictures=False)
    await chat.click(await chat.click(await chat.say("@bot"), "Play a game"), "Hearts")
    hand = chat.last()
    assert hand.flags.ephemeral and "Pick three cards" in hand.content
    guide = await chat.click(hand, "How to play")
    assert guide.flags.ephemeral and "**trick**" in guide.content
    [menu] = menus_of(hand)
    await chat.alice.select(hand, [each.value for each in menu.options[:3]])
    for _ in range(13):
        if menus_of(hand := chat.fresh(hand)):
            break
        moves = [label for label in map(label_of, controls_of(hand)) if label not in NO_MOVES]
        await chat.click(hand, moves[0])
    assert "**Hearts, hand 2,**" in chat.fresh(hand).content


async def test_a_mention_that_names_a_game_gets_its_help(chat):
    for typed, game in [
        ("@bot how do I play hearts?", "hearts"),
        ("what is Texas hold’em, @bot?", "holdem"),
        ("@bot teach me crazy eights", "eights"),
        ("@bot help me play hearts", "hearts"),
        ("@bot explain war", "war"),
    ]:
        assert await chat.text(typed) == await chat.text(f"!help {game}"), typed
    for typed in ("@bot is the queen of hearts good?", "@bot I have a warm 7 of hearts"):
        assert chat.offered(await chat.say(typed)) == ["Play a game"], typed
    for typed in ("how do I play hearts?", "!play", "!play hearts"):
        assert await chat.say(typed) is None
    lobby = await chat.click(await chat.say("@bot what is poker"), "Open a table", chat.bob)
    assert lobby.content.startswith("**Hold'em table**") and chat.bob.mention in lobby.content
    guide = await chat.click(lobby, "How to play")
    assert guide.flags.ephemeral and chat.picture(guide).width == 640


async def test_games_starts_each_game_for_whoever_presses(chat):
    await chat.restart(card_pictures=False)
    games = await chat.say("!games")
    assert "A single round" in (await chat.click(games, "War", chat.bob)).content
    for title in ("Blackjack", "Crazy Eights", "Hold'em", "Hearts"):
        table = await chat.click(games, title, chat.bob)
        assert chat.bob.mention in table.content and "Details" in chat.offered(table)
        assert "Start" in chat.offered(await chat.click(games, f"{title} table"))
    assert "Hearts table" not in chat.offered(
        await chat.say("games", channel=await chat.place("dm"))
    )
    chat.bot.allowed_channels.set(chat.guild.id, [chat.guild.create_text_channel("cards").id])
    await chat.env.settle()
    assert "I play only in" in (await chat.click(games, "War")).content


async def test_a_lobby_is_listed_only_to_those_who_can_see_and_join_it(chat):
    backend, carol = chat.env.backend, chat.player("carol")
    other, staff = (chat.guild.create_text_channel(name) for name in ("other", "staff"))
    view = discord.Permissions(view_channel=True).value
    backend.set_overwrite(staff.id, Overwrite(carol.id, OverwriteType.MEMBER, deny=view))
    thread = await chat.thread()
    backend.create_thread(chat.channel.id, "hush", chat.alice.id, type=ChannelType.PRIVATE_THREAD)
    hush = chat.channel.threads[-1]
    backend.add_thread_member(hush.id, chat.bot_id)
    await chat.env.settle()
    lobbies = {
        "other": await chat.say("!hearts table", channel=other),
        "staff": await chat.say("!hearts table", channel=staff),
        "thread": await chat.say("!hearts table", channel=thread),
        "hush": await chat.say("!hearts table", channel=hush),
        "kept": await chat.say(f"!eights {chat.bob.mention}"),
        "started": await chat.say("!holdem"),
    }

    def listed(message):
        return {name for name, lobby in lobbies.items() if f"/{lobby.id}" in message.content}

    typed = await chat.say("!games", chat.bob)
    assert listed(typed) == {"other", "thread", "kept"}
    own = await chat.click(typed, "Find a table", chat.bob)
    assert own.flags.ephemeral and listed(own) == {"other", "thread", "kept", "staff"}
    assert listed(await chat.slash("games", carol)) == {"other", "thread"}
    assert "No table is open" in (await chat.slash("games")).content
    assert listed(await chat.say("!games", chat.bob, staff)) == {"other", "thread", "kept", "staff"}
