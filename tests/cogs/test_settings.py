import pytest
from sqlalchemy import event

from cardbot.demo.room import create_server
from tests.dealing import arrange, everyone_moves, leave, table_of_two
from tests.reading import rounds_in

EVERYWHERE = "I play in every channel."


@pytest.fixture
async def games(chat, manager):
    channel = chat.guild.create_text_channel("games")
    await chat.env.settle()
    return channel


@pytest.fixture
def keep_to(chat, manager):
    async def keep_to(*channels):
        await chat.env.settle()
        links = " ".join(f"<#{each.id}>" for each in channels)
        return await chat.text(f"!settings channels {links}", manager)

    return keep_to


def pointer_to(channel):
    return f"In this server I play only in <#{channel.id}>."


async def test_the_bot_keeps_to_its_channels_until_that_is_undone(chat, manager, games, keep_to):
    assert f"The prefix is `!`.\n{EVERYWHERE}" in await chat.text("!settings")
    assert (await keep_to(games)).startswith(f"Done. I play only in <#{games.id}>,")
    await chat.restart()
    assert f"only in <#{games.id}>" in await chat.text("!settings")
    for typed in ("!war", "!help", "!deck draw", "!deal nonsense", "!bj", "!bj hit", "!quit"):
        assert await chat.requests(chat.say(typed)) == [], typed
    assert "Hand for" in await chat.text("!deal 5", channel=games)
    assert "Hand for" in await chat.text("!deal 5", channel=await chat.place("dm"))
    assert await chat.text("!settings channels all", manager) == f"Done. {EVERYWHERE}"
    assert rounds_in(await chat.text("!stats")) == 0
    await chat.restart()
    assert EVERYWHERE in await chat.text("!settings channels")


async def test_channels_are_added_and_removed(chat, manager, games):
    here, there = f"<#{chat.channel.id}>", f"<#{games.id}>"
    await chat.env.settle()
    for typed, reply in [
        (f"remove {there}", f"does not have {there}"),
        ("add here", f"only in {here},"),
        (f"add {there} to the list", f"only in {here} and {there},"),
        ("add", "Nothing has changed"),
        (f"show {there}", "Nothing has changed"),
        ("remove all", "Nothing has changed"),
        (f"remove {here}", f"only in {there},"),
        (f"remove {there}", "I would play everywhere"),
    ]:
        assert reply in await chat.text(f"!settings channels {typed}", manager), typed
    await chat.slash("settings channels", manager, channel=chat.channel, change="add")
    assert f"only in {there} and {here}," in await chat.text("!settings")


async def test_by_slash(chat, manager, games):
    third = chat.guild.create_text_channel("third")
    await chat.env.settle()
    done = await chat.slash("settings channels", manager, channel=games, channel3=third)
    assert f"<#{games.id}> and <#{third.id}>" in done.content
    assert "`/settings channels all:True`" in (await chat.slash("settings show")).content
    both = await chat.slash("settings channels", manager, channel=games, all=True)
    assert "not both" in both.content and await chat.say("!war") is None
    assert EVERYWHERE in (await chat.slash("settings channels", manager, all=True)).content
    assert await chat.say("!war")


async def test_a_slash_command_or_a_mention_gets_a_pointer(chat, games, keep_to):
    await keep_to(games)
    for name in ("war", "deck draw", "help"):
        reply = await chat.slash(name)
        assert reply.content == pointer_to(games) and reply.flags.ephemeral
    for typed in ("@bot war", "@bot", "@bot what now", "@bot bj hit", "hello @bot"):
        assert await chat.text(typed) == pointer_to(games), typed
    assert rounds_in(await chat.text("!stats", channel=games)) == 0


async def test_three_commands_and_their_questions_work_everywhere(chat, manager, games, keep_to):
    await keep_to(games)
    question = await chat.say("!forgetme")
    await chat.say("yes", reply_to=question)
    assert chat.fresh(question).content == "Done. I have deleted everything about you."
    assert "Delete it all?" in (await chat.slash("forgetme")).content
    for typed in ("!settings help", "!help settings", "!settings?"):
        assert (await chat.text(typed)).startswith("`!settings`")
    question = await chat.say("!prefix c!", manager)
    assert "now `c!`" in (await chat.click(question, "Yes", manager)).content
    assert "The prefix is `c!`." in await chat.text("c!settings")


async def test_only_a_manager_changes_them(chat, games):
    assert "Manage Server permission" in await chat.text("!settings channels #games")
    assert "Server permission" in (await chat.slash("settings channels", channel=games)).content
    assert "Only a server" in await chat.text("!settings channels", channel=await chat.place("dm"))
    assert EVERYWHERE in await chat.text("!settings")


async def test_threads_follow_their_channel(chat, games, keep_to):
    thread = await chat.thread()
    assert f"name <#{chat.channel.id}> instead" in await keep_to(thread)
    await keep_to(chat.channel)
    assert await chat.say("!war", channel=thread)
    assert "round" in (await chat.alice.slash(thread, "war")).response.message.content
    await keep_to(games)
    assert await chat.say("!war", channel=thread) is None
    assert (await chat.alice.slash(thread, "war")).response.message.content == pointer_to(games)


async def test_a_forum_covers_its_posts_and_a_category_its_later_channels(chat, keep_to):
    forum, category = chat.guild.create_forum_channel("tables"), chat.guild.create_category("Fun")
    chat.guild.create_text_channel("first", category=category)
    assert (await keep_to(forum, category)).startswith("Done.")
    later = chat.guild.create_text_channel("later", category=category)
    chat.env.backend.create_thread(forum.id, "a post", chat.alice.id)
    await chat.env.settle()
    for place in (later, forum.threads[-1]):
        assert "Hand for" in await chat.text("!deal 5", channel=place)
    assert await chat.say("!deal 5") is None


async def test_channels_as_people_type_them(chat, manager, games):
    chat.guild.create_voice_channel("Games")
    await chat.env.settle()
    cards, link = f"<#{chat.channel.id}>", f"<#{games.id}>"
    for typed, meant in [
        ("channels #games", link),
        ("channel Games.", link),
        (f"channels {games.id}", link),
        (f"channels {link} #games please", link),
        ("channels only here", cards),
        ("channels: #cards, and #games", f"{cards} and {link}"),
        (f"channels {link}{cards}", f"{link} and {cards}"),
    ]:
        assert f"only in {meant}, threads" in await chat.text(f"!settings {typed}", manager), typed
    for typed in ("ALL", "all channels", "reset"):
        assert await chat.text(f"!settings channels {typed}", manager) == f"Done. {EVERYWHERE}"


async def test_a_bad_list_says_why_and_changes_nothing(chat, manager, games):
    foreign = create_server(chat.env, "Other").create_text_channel("theirs")
    hidden, mute, *_ = map(chat.guild.create_text_channel, ("hidden", "mute", "twin", "twin"))
    await chat.deny("view_channel", channel=hidden)
    await chat.deny("send_messages", channel=mute)
    for typed, why in [
        (f"#games <#{foreign.id}>", "not a channel of this server"),
        ("#games #theirs", "can't find a channel called `theirs`"),
        ("#games @everyone", "called `＠everyone`"),
        ("#twin", "Several channels are called `twin`"),
        ("#games #hidden #mute", f"may not post in <#{hidden.id}> and <#{mute.id}>"),
        ("all except #games", "not both"),
        (" ".join(f"#c{n}" for n in range(26)), "up to 25 channels"),
    ]:
        assert why in await chat.text(f"!settings channels {typed}", manager), typed
    assert "`!settings channels #cards`" in await chat.text("!settings #games", manager)
    assert EVERYWHERE in await chat.text("!settings")


async def test_deleting_the_channels_does_not_lock_the_server_out(chat, games, keep_to):
    other = chat.guild.create_text_channel("other")
    await keep_to(other, games)
    chat.env.backend.delete_channel(other.id)
    assert await chat.text("@bot war") == pointer_to(games)
    chat.env.backend.delete_channel(games.id)
    assert "Hand for" in await chat.text("!deal 5")
    await chat.restart()
    assert "every channel, because those chosen for me were deleted" in await chat.text("!settings")


async def test_a_channel_closed_to_the_bot_later_is_explained(chat, games, keep_to):
    await keep_to(games)
    await chat.deny("send_messages", channel=games)
    assert "or use `!settings channels all`" in await chat.text("@bot war")
    assert f"But I may not post in <#{games.id}>." in await chat.text("!settings")


async def test_an_open_table_finishes_but_is_not_played_again(chat, games, keep_to):
    arrange(chat, everyone_moves, seats=3)
    lobby, carol = await chat.say("!bj @bob"), chat.player("carol")
    await keep_to(games)
    await chat.click(lobby, "Join", chat.bob)
    await chat.click(chat.fresh(lobby), "Open to all")
    await chat.click(chat.fresh(lobby), "Join", carol)
    await chat.click(chat.fresh(lobby), "Start")
    await chat.say("!bj stand")
    await chat.say("stand", chat.bob)
    await chat.click(chat.fresh(lobby), "Stand", carol)
    assert (await chat.click(chat.fresh(lobby), "Verify")).attachments
    for player in (chat.alice, chat.player("dave")):
        refusal = await chat.click(chat.fresh(lobby), "Play again", player)
        assert refusal.content == pointer_to(games) and refusal.flags.ephemeral


async def test_a_player_can_still_quit(chat, games, keep_to):
    await table_of_two(chat, "!eights")
    await keep_to(games)
    assert (await leave(chat)).content == "You have left the game."


async def test_tables_and_the_command_work_for_whoever_has_a_table_there(chat, games, keep_to):
    await chat.say("!eights")
    await chat.say("!holdem @bob")
    await keep_to(games)
    assert "Crazy Eights: https" in await chat.text("!tables")
    assert "My hand" in chat.offered(await chat.say("!eights"))
    assert "Hold'em: https" in (await chat.slash("tables list", chat.bob)).content
    assert "yet to join" not in await chat.text("!holdem", chat.bob)
    assert await chat.text("!eights @bob") == pointer_to(games)
    assert await chat.say("!eights", chat.bob) is None
    assert await chat.say("!tables", chat.player("carol")) is None


async def test_no_old_button_starts_anything(chat, games, keep_to):
    challenge = await chat.say("!war @bob")
    offers = [
        (await chat.click(challenge, "Accept", chat.bob), "Rematch"),
        (await chat.say("!war"), "Rematch"),
        (await chat.say("!deck initiative Ann Bob"), "Next round"),
        (await chat.slash("deal", count=5), "Yes"),
    ]
    dealt = await chat.say("!deal 5")
    await keep_to(games)
    for message, label in offers:
        before = len(chat.channel.history(viewer=chat.alice))
        await chat.alice.click(message, label=label)
        [refusal] = chat.channel.history(viewer=chat.alice)[before:]
        assert refusal.content == pointer_to(games) and refusal.flags.ephemeral, label
    assert (await chat.press(dealt, "✅")).content.endswith("Closed.")
    assert chat.last(chat.bob).content == pointer_to(games)
    assert rounds_in(await chat.text("!stats", channel=games)) == 2


async def test_silence_costs_no_query_and_draws_no_flood_warning(chat, games, keep_to):
    await keep_to(games)
    await chat.restart(actions_per_minute=1)
    queries = []
    event.listen(chat.engine, "before_cursor_execute", lambda *call: queries.append(call))
    for typed in ["hello", *["!war"] * 30]:
        assert await chat.say(typed) is None
    assert not queries
    assert rounds_in(await chat.text("!stats", channel=games)) == 0 and queries


async def test_a_name_that_is_not_found_may_be_of_a_hidden_channel(chat, manager):
    assert "hidden" not in await chat.text("!settings channels staff", manager)
    await chat.deny("view_channel", channel=chat.guild.create_text_channel("___hidden___"))
    refusal = await chat.text("!settings channels staff", manager)
    assert "`staff`" in refusal and "may be hidden from me" in refusal and "View Channel" in refusal
