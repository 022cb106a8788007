import json

import pytest

from tests.dealing import arrange, everyone_moves, leave, status_of, table_of_two

pytestmark = pytest.mark.no_pictures

LOBBY = [
    "Start",
    "Join",
    "Leave",
    "Add computer",
    "Rules",
    "Cut",
    "How to play",
    "Open to all",
    "Free a seat…",
]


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
    assert table.id == lobby.id and match.seal in table.content and "🤖" in table.content


async def test_a_cut_is_mixed_in_and_never_echoed(chat):
    uncut = arrange(chat, everyone_moves)
    lobby, cut = await chat.say("!blackjack table"), "```@everyone **x**"
    assert f"Cut by {chat.alice.mention}" in (await chat.fill_in(lobby, "Cut", cut)).content
    await chat.restart()
    table = await chat.click(lobby, "Start")
    assert " ".join(map(str, uncut.seen_by(None).hands[0].cards)) not in table.content
    while "Stand" in chat.offered(table):
        await chat.click(table, "Stand")
    assert not any("everyone" in m.content for m in chat.channel.history(viewer=chat.bob))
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
    assert "🤖" not in chat.fresh(lobby).content
    assert "full" in (await chat.click_as_it_was(lobby, "Join", chat.bob)).content
    assert "already" in (await chat.click(lobby, "New table")).content
    another = await chat.click(lobby, "New table", chat.bob)
    assert another.id != lobby.id and f"{chat.bob.mention} presses **Start**" in another.content


async def test_the_command_takes_a_kept_seat_unless_it_asks_for_something_else(chat):
    carol, dave = chat.player("carol"), chat.player("dave")
    await chat.say("!eights @bob @carol @dave")
    assert "1 of 6" in await chat.text("!eights table", dave)
    assert "My hand" in chat.offered(await chat.say("!holdem", chat.bob))
    for player, command in ((chat.bob, "!eights"), (carol, "!eights @alice")):
        lobby = await chat.text(command, player)
        assert "4 of 6" in lobby and f"\n{player.mention}\n" in lobby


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


async def test_play_again_with_friends_opens_one_lobby_with_everyone_moved_round(chat):
    arrange(chat, lambda match: match.to_move == 0, "eights", 2)
    table = await table_of_two(chat, "!eights")
    assert chat.alice.mention in status_of(chat, table)
    await leave(chat)
    arrange(chat, lambda match: match.to_move == 0, "eights", 2)
    lobby = await chat.click(chat.fresh(table), "Play again")
    assert lobby.id != table.id and f"{chat.bob.mention}, you're invited" in lobby.content
    assert (await chat.click(table, "Play again", chat.bob)).flags.ephemeral
    assert chat.bob.mention in status_of(chat, lobby)
    own = await chat.click(table, "Play again", chat.player("carol"))
    assert "My hand" in chat.offered(own) and chat.bob.mention not in own.content


async def test_a_lobby_is_for_its_friends_until_it_is_opened_to_all(chat):
    lobby, carol = await chat.say("!eights @bob"), chat.player("carol")
    assert "Open to all" in (await chat.click(lobby, "Join", carol)).content
    assert (await chat.click(lobby, "Open to all", carol)).flags.ephemeral
    await chat.click(lobby, "Open to all")
    lobby = await chat.click(lobby, "Join", carol)
    assert carol.mention in lobby.content and "Open to all" not in chat.offered(lobby)
    assert f"{chat.bob.mention} has yet to join" in lobby.content


async def test_each_friend_is_pinged_once(chat):
    carol = chat.player("carol")
    for command in ("!eights @bob", "!eights @bob", "!eights @bob @carol", "!eights"):
        lobby = await chat.say(command)
    await chat.click(lobby, "Join", carol)
    bodies = [each.json for each in chat.env.http_requests if isinstance(each.json, dict)]
    mentions = [(body.get("data") or body).get("allowed_mentions", {}) for body in bodies]
    assert [user for each in mentions for user in each.get("users", [])] == [chat.bob.id, carol.id]


async def test_the_opener_frees_a_persons_seat_and_a_computers(chat):
    lobby = await chat.click(await chat.say("!eights table"), "Join", chat.bob)
    lobby = await chat.click(lobby, "Add computer")
    assert "only they" in (await chat.click(lobby, "Free a seat…", chat.bob)).content
    picker = await chat.click(lobby, "Free a seat…")
    assert picker.flags.ephemeral and chat.offered(picker) == ["Free seat 2", "Free seat 3"]
    await chat.click(picker, "Free seat 3")
    assert "🤖" not in chat.fresh(lobby).content
    await chat.click(chat.fresh(picker), "Free seat 2")
    assert chat.bob.mention not in chat.fresh(lobby).content and chat.offered(picker) == []
    told = chat.last(chat.bob).content
    assert told.startswith(f"{chat.bob.mention}, {chat.alice.mention} has freed your seat")
    assert told.endswith(lobby.jump_url)


async def test_anyone_seated_starts_once_the_opener_has_been_idle_for_two_minutes(chat):
    lobby = await chat.click(await chat.say("!eights table"), "Join", chat.bob)
    await chat.wait(115)
    assert "two minutes" in (await chat.click(lobby, "Start", chat.bob)).content
    await chat.env.advance_time(6)
    assert "My hand" in chat.offered(await chat.click(lobby, "Start", chat.bob))


async def test_a_blank_cut_is_refused_and_the_form_says_how_long_one_is_kept(chat):
    lobby = await chat.say("!blackjack table")
    form = await chat.alice.click(lobby, label="Cut")
    assert "7 days" in str(form.modal)
    refusal = (await chat.alice.submit_modal(form, {"text": "   "})).response.message
    assert "blank" in refusal.content and "Cut by" not in chat.fresh(lobby).content
