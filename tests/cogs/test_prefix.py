from sqlalchemy import event


async def test_a_manager_sets_it_for_this_server_and_for_good(chat, manager):
    assert await chat.text("!prefix") == "The prefix here is `!`, as in `!deal 5`."
    question = await chat.say("!prefix “d”", manager)
    assert "now `d`" in (await chat.click(question, "Yes", manager)).content
    await chat.restart()
    assert await chat.say("!war") is None
    assert "`ddeal 5`" in await chat.text("d help")
    assert "Hand for" in await chat.text(f"<@{chat.bot_id}> deal 5")
    assert "Hand for" in await chat.text("!deal 5", channel=await chat.place("dm"))
    assert "now `!`" in (await chat.slash("prefix", manager, new="reset")).content


async def test_nobody_else_can_set_it_by_either_path(chat):
    assert "Manage Server" in await chat.text("!prefix ?")
    assert "Manage Server" in (await chat.slash("prefix", new="?")).content
    assert "Only a server" in await chat.text("!prefix ?", channel=await chat.place("dm"))
    assert "is `!`" in await chat.text("!prefix")


async def test_what_cannot_be_a_prefix(chat, manager):
    for text in ("@everyone", "a b", "`", "/", "https://a", "x" * 11, chat.bob.mention):
        assert "A prefix takes" in await chat.text(f"!prefix {text}", manager), text
    assert "is `!`" in await chat.text("!prefix?", manager)


async def test_looking_it_up_costs_no_query(chat, manager):
    await chat.say("!prefix ?", manager)
    queries = []
    event.listen(chat.engine, "before_cursor_execute", lambda *call: queries.append(call))
    await chat.say("hello")
    assert await chat.say("?compare AS 2H") is not None
    assert not queries
    await chat.say("?stats")
    assert queries


async def test_a_request_does_not_become_the_prefix(chat, manager):
    await chat.say("!prefix ?", manager)
    for word in ("show", "list", "Show?", "reset?"):
        assert "is `?`" in await chat.text(f"?prefix {word}")
    for word in ("clear", "none", "reset."):
        await chat.say(f"<@{chat.bot_id}> prefix ?", manager)
        assert "now `!`" in await chat.text(f"?prefix {word}", manager)


async def test_a_word_is_confirmed_first(chat, manager):
    question = await chat.say("!prefix cards", manager)
    assert "is `!`" in await chat.text("!prefix")
    assert "now `cards`" in (await chat.click(question, "Yes", manager)).content
    assert "Hand for" in await chat.text("cards deal 5")


async def test_a_verb_does_not_become_the_prefix(chat, manager):
    for word in ("set", "new", "c!"):
        assert chat.offered(await chat.say(f"!prefix {word}", manager)) == ["Yes", "No"]
    assert "now `?`" in await chat.text("!prefix set ?", manager)
    assert "now `$`" in await chat.text("?prefix change it to $", manager)
