import json

from tests.dealing import arrange, everyone_moves, table_of_two

LOBBY = ["Join", "Leave", "Add computer", "Cut", "Start"]


async def test_naming_friends_invites_them_and_only_the_opener_starts(chat):
    match = arrange(chat, everyone_moves, seats=3)
    [request] = await chat.requests(chat.say("!blackjack @bob"))
    lobby = chat.last()
    assert request.json["allowed_mentions"]["users"] == [chat.bob.id]
    assert chat.offered(lobby) == LOBBY and match.seal in lobby.content
    assert "Press **Join** first" in (await chat.click(lobby, "Cut", chat.bob)).content
    await chat.click(lobby, "Join", chat.bob)
    for label, refusal in [("Join", "already"), ("Start", "only they"), ("Add computer", "only")]:
        answer = await chat.click(lobby, label, chat.bob)
        assert answer.flags.ephemeral and refusal in answer.content
    await chat.click(chat.fresh(lobby), "Add computer")
    table = await chat.click(lobby, "Start")
    assert table.id == lobby.id and match.seal in table.content and "Computer:" in table.content


async def test_a_cut_is_mixed_in_and_never_echoed(chat):
    uncut = arrange(chat, everyone_moves)
    lobby, cut = await chat.say("!blackjack table"), "```@everyone **x**"
    assert f"Cut by {chat.alice.mention}" in (await chat.fill_in(lobby, "Cut", cut)).content
    await chat.restart()
    table = await chat.click(lobby, "Start")
    assert str(uncut.seen_by(None).hands[0].cards[0]) not in table.content.splitlines()[2]
    while "Stand" in chat.offered(table):
        await chat.click(table, "Stand")
    assert not any("everyone" in m.content for m in chat.channel.history(viewer=chat.alice))
    await chat.deny("attach_files")
    _, receipt, _ = (await chat.click(table, "Verify")).content.split("```")
    assert json.loads(receipt.removeprefix("json"))["cuts"] == [cut]


async def test_a_full_table_gives_a_computers_seat_to_a_person(chat):
    lobby = await chat.say("!blackjack table")
    for _ in range(5):
        await chat.click(chat.fresh(lobby), "Add computer")
    assert "full" in (await chat.click(lobby, "Add computer")).content
    for number in range(5):
        await chat.click(lobby, "Join", chat.player(f"friend{number}"))
    assert "Computer" not in chat.fresh(lobby).content
    assert "full" in (await chat.click(lobby, "Join", chat.bob)).content


async def test_leaving_hands_the_table_on_and_the_last_one_out_closes_it(chat):
    lobby = await chat.say("!blackjack table")
    await chat.click(lobby, "Join", chat.bob)
    assert f"{chat.bob.mention} presses **Start**" in (await chat.click(lobby, "Leave")).content
    assert "closed" in (await chat.click(lobby, "Leave", chat.bob)).content
    assert chat.offered(lobby) == [] and "blackjack" not in chat.dump()


async def test_a_lobby_that_is_left_alone_closes_and_counts_for_nobody(chat):
    await chat.restart(prompt_seconds=20)
    lobby = await chat.say("!blackjack table")
    await chat.env.advance_time(22)
    assert "closed" in chat.fresh(lobby).content and "blackjack" not in chat.dump()


async def test_who_cannot_be_invited(chat):
    other = chat.guild.add_member(chat.env.create_user("other", bot=True))
    assert "Other bots" in await chat.text(f"!blackjack {other.mention}")
    crowd = " ".join(chat.player(f"friend{number}").mention for number in range(6))
    assert "up to 5 friends" in await chat.text(f"!blackjack {crowd}")
    dm = await chat.place("dm")
    assert "in a server" in await chat.text(f"!blackjack {chat.bob.mention}", channel=dm)


async def test_play_again_with_friends_opens_one_lobby_for_them_all(chat):
    arrange(chat, everyone_moves, seats=3)
    table = await table_of_two(chat, computers=1)
    for player in (chat.alice, chat.bob):
        await chat.click(table, "Stand", player)
    lobby = await chat.click(table, "Play again", chat.bob)
    assert f"{chat.alice.mention}, you're invited" in lobby.content and "Computer" in lobby.content
    assert (await chat.click(table, "Play again")).flags.ephemeral
    assert "3 of 6 seats" in chat.fresh(lobby).content
    own = await chat.click(table, "Play again", chat.player("carol"))
    assert own.content.startswith("**Blackjack**\n") and chat.bob.mention not in own.content
