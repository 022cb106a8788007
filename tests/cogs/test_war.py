from random import Random

import pytest

from cardbot.storage.erasing import erase_user
from cardcore import WAR_ORDER, Card, play_game
from tests.reading import rounds_in

OUTCOMES = {1: "You WON!", -1: "You LOST.", 0: "The game was a TIE."}


def read_round(text, first_label, second_label):
    """Check a round's format and verdict, and return the first player's lead."""
    lines = text.splitlines()
    assert lines[0] == "A single round of War..."
    assert [line for line in lines if ":" in line] == lines[1:3]
    (one, first), (two, second) = (line.split(": ") for line in lines[1:3])
    assert (one, two) == (first_label, second_label) and first != second
    assert (Card.parse(first).name, Card.parse(second).name) == (first, second)
    lead = WAR_ORDER.compare(Card.parse(first), Card.parse(second))
    named = f"{one if lead > 0 else two} WON!"
    assert lines[3] == (named if lead and two != "Computer" else OUTCOMES[lead])
    return lead


async def test_rounds_are_won_lost_and_tied(chat):
    player = chat.guild.add_member(chat.env.create_user("carol"), nick="a: b: c")
    await chat.restart(card_pictures=False)
    leads = {
        read_round(await chat.text("!war", player), player.mention, "Computer") for _ in range(70)
    }
    assert leads == {1, 0, -1}


async def test_slash(chat):
    read_round((await chat.slash("war")).content, chat.alice.mention, "Computer")


async def test_rematch_replays_in_place_even_after_a_restart(chat):
    played = await chat.say("!war")
    await chat.restart()
    assert len(await chat.requests(chat.click(played, "Rematch"))) == 1
    again = chat.channel.last_message
    assert again.id == played.id and again.content != played.content
    read_round(again.content, chat.alice.mention, "Computer")
    assert chat.offered(again) == ["Rematch"]


async def test_somebody_elses_rematch_is_their_own_round(chat):
    played = await chat.say("!war")
    own = await chat.click(played, "Rematch", chat.bob)
    read_round(own.content, chat.bob.mention, "Computer")
    assert chat.fresh(played).content == played.content and not own.flags.ephemeral
    assert (await chat.click(own, "Rematch", chat.bob)).id == own.id


async def test_a_challenge_pings_only_the_friend_and_counts_for_both(chat):
    [request] = await chat.requests(chat.say(f"!war {chat.bob.mention}"))
    assert request.json["allowed_mentions"] == {"parse": [], "users": [chat.bob.id]}
    challenge = chat.channel.last_message
    assert chat.offered(challenge) == ["Accept", "Decline", "Withdraw"]
    for outsider in (chat.alice, chat.player("carol")):
        assert (await chat.click(challenge, "Accept", outsider)).flags.ephemeral
    await chat.say("pizza?")
    assert await chat.say("yes", chat.bob) is None

    await chat.restart()
    result = await chat.click(challenge, "Accept", chat.bob)
    assert result.id == challenge.id and chat.offered(result) == ["Rematch"]
    lead = read_round(result.content, chat.alice.mention, chat.bob.mention)
    lines = {1: "Won 1, lost 0, tied 0", -1: "Won 0, lost 1, tied 0", 0: "Won 0, lost 0, tied 1"}
    assert lines[lead] in await chat.text("!stats")
    assert lines[-lead] in await chat.text("!stats", chat.bob)


async def test_a_challenge_can_be_declined_or_left_to_expire(chat):
    await chat.restart(prompt_seconds=10)
    declined = await chat.slash("war", friend=chat.bob)
    assert "declined" in (await chat.click(declined, "Decline", chat.bob)).content
    ignored = await chat.say(f"!war vs {chat.bob.mention}!")
    await chat.env.advance_time(12)
    assert "expired" in chat.fresh(ignored).content
    assert chat.offered(declined) == chat.offered(ignored) == []
    assert "Won 0, lost 0, tied 0" in await chat.text("!stats")


async def test_challenging_the_bot_or_adding_a_pleasantry_plays_a_round(chat):
    for text in (f"!war <@{chat.bot_id}>", f"<@{chat.bot_id}> war", "!War!", "!war me please 😀"):
        read_round(await chat.text(text), chat.alice.mention, "Computer")


async def test_who_cannot_be_challenged(chat):
    other_bot = chat.guild.add_member(chat.env.create_user("other", bot=True))
    assert "yourself" in await chat.text(f"!war {chat.alice.mention}")
    assert "Other bots" in await chat.text(f"!war {other_bot.mention}")
    assert "one friend" in await chat.text(f"!war {chat.bob.mention} {other_bot.mention}")
    assert "`＠everyone`" in await chat.text("!war @everyone")
    assert "in a server" in await chat.text(
        f"!war {chat.bob.mention}", channel=await chat.place("dm")
    )


async def test_a_full_game(chat):
    chat.bot.rng.seed(11)
    game = play_game(Random(11))
    result = await chat.say("!war Full")
    _, figures, verdict = result.content.splitlines()
    assert (
        figures == f"{game.rounds:,} rounds, {game.wars} wars, and a biggest pot of "
        f"{game.biggest_pot} cards."
    )
    assert verdict.startswith(OUTCOMES[game.outcome.value])
    assert result.attachments[0].description.startswith(
        f"Chart of cards held over {game.rounds} rounds"
    )
    stats = await chat.text("!stats")
    won = int(game.outcome.value > 0)
    assert "Won 0, lost 0, tied 0" in stats and f"Full games: {won} won, {1 - won} lost" in stats


async def test_a_full_game_against_a_friend(chat):
    for challenge in (
        await chat.say(f"!war {chat.bob.mention} full"),
        await chat.slash("war", friend=chat.bob, full=True),
    ):
        result = await chat.click(challenge, "Accept", chat.bob)
        assert result.content.startswith("A full game") and result.content.endswith("> WON!")
    assert "Full games: 0 won, 0 lost" not in await chat.text("!stats", chat.bob)


async def test_a_challenger_can_withdraw(chat):
    for label in ("Withdraw", "Decline"):
        challenge = await chat.say("!war @bob")
        assert "can withdraw" in (await chat.click(challenge, "Withdraw", chat.bob)).content
        assert "withdrew" in (await chat.click(challenge, label)).content
        assert chat.offered(challenge) == []


@pytest.mark.parametrize(("command", "noun"), [("!war", "Round"), ("!war full", "Game")])
async def test_a_rematch_shows_its_number_and_the_running_score(chat, command, noun):
    played = await chat.say(command)
    texts = [played.content] + [(await chat.click(played, "Rematch")).content for _ in range(3)]
    won, lost = (sum(word in text for text in texts) for word in ("WON", "LOST"))
    assert "So far" not in texts[0]
    assert f"\n{noun} 4. So far {chat.alice.mention} {won}, Computer {lost}" in texts[-1]


async def test_a_rematch_between_friends_needs_both(chat):
    first = await chat.click(await chat.say("!war @bob"), "Accept", chat.bob)
    assert "is between" in (await chat.click(first, "Rematch", chat.player("carol"))).content
    await chat.click(first, "Rematch", chat.bob)
    challenge = chat.channel.last_message
    assert challenge.content == f"{chat.bob.mention} challenges {chat.alice.mention} to a rematch."
    assert chat.offered(first) == []
    second = await chat.click(challenge, "Accept")
    bob, alice = (
        sum(f"{player.mention} WON!" in played.content for played in (first, second))
        for player in (chat.bob, chat.alice)
    )
    assert (
        f"Round 2. So far {chat.bob.mention} {bob}, {chat.alice.mention} {alice}" in second.content
    )
    assert "you" not in (first.content + second.content).lower()


async def test_friends_who_press_rematch_together_get_one_challenge(chat):
    played = await chat.click(await chat.say("!war @bob"), "Accept", chat.bob)
    await chat.click(played, "Rematch", chat.bob)
    challenge = chat.channel.last_message
    second = await chat.click_as_it_was(played, "Rematch")
    assert second.flags.ephemeral and "offered already" in second.content
    assert chat.offered(await chat.click(challenge, "Accept")) == ["Rematch"]


async def test_a_counted_challenge_is_closed_in_the_same_transaction(chat, monkeypatch):
    challenge = await chat.say("!war @bob")
    with monkeypatch.context() as killed:  # as if it died before it could save anything else
        killed.setattr("cardbot.storage.prompts.save", lambda *_: None)
        await chat.click(challenge, "Accept", chat.bob)
    assert "challenge" not in chat.dump() and rounds_in(await chat.text("!stats")) == 1


async def test_a_challenge_from_somebody_erased_meanwhile_leaves_no_record(chat):
    challenge = await chat.say("!war @bob")
    await chat.bot.store.write(erase_user, chat.alice.id)  # as another process would
    assert "has closed" in (await chat.click(challenge, "Accept", chat.bob)).content
    assert str(chat.alice.id) not in chat.dump()


async def test_a_rematch_pressed_twice_is_played_once(chat):
    played = await chat.say("!war")
    second = await chat.click(played, "Rematch")
    assert (await chat.click_as_it_was(played, "Rematch")).content == second.content
    assert "Round 3." in (await chat.click(chat.fresh(played), "Rematch")).content
    assert rounds_in(await chat.text("!stats")) == 3
