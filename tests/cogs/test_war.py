from random import Random

from cardcore import WAR_ORDER, Card, play_game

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
    assert lines[3].startswith(OUTCOMES[lead])
    return lead


async def test_rounds_are_won_lost_and_tied(club):
    player = club.guild.add_member(club.env.create_user("carol"), nick="a: b: c")
    await club.restart(card_pictures=False)
    leads = {
        read_round(await club.text("!war", player), player.mention, "Computer") for _ in range(70)
    }
    assert leads == {1, 0, -1}


async def test_slash(club):
    read_round((await club.slash("war")).content, club.alice.mention, "Computer")


async def test_rematch_replays_in_place_even_after_a_restart(club):
    played = await club.say("!war")
    await club.restart()
    assert len(await club.requests(club.click(played, "Rematch"))) == 1
    again = club.channel.last_message
    assert again.id == played.id and again.content != played.content
    read_round(again.content, club.alice.mention, "Computer")
    assert club.offered(again) == ["Rematch"]


async def test_somebody_elses_rematch_is_their_own_round(club):
    played = await club.say("!war")
    own = await club.click(played, "Rematch", club.bob)
    read_round(own.content, club.bob.mention, "Computer")
    assert club.fresh(played).content == played.content and not own.flags.ephemeral
    assert (await club.click(own, "Rematch", club.bob)).id == own.id


async def test_a_challenge_pings_only_the_friend_and_counts_for_both(club):
    [request] = await club.requests(club.say(f"!war {club.bob.mention}"))
    assert request.json["allowed_mentions"] == {"parse": [], "users": [club.bob.id]}
    challenge = club.channel.last_message
    assert club.offered(challenge) == ["Accept", "Decline"]
    for outsider in (club.alice, club.player("carol")):
        assert (await club.click(challenge, "Accept", outsider)).flags.ephemeral
    assert await club.say("yes", club.bob) is None

    await club.restart()
    result = await club.click(challenge, "Accept", club.bob)
    assert result.id == challenge.id and club.offered(result) == []
    lead = read_round(result.content, club.alice.mention, club.bob.mention)
    lines = {1: "Won 1, lost 0, tied 0", -1: "Won 0, lost 1, tied 0", 0: "Won 0, lost 0, tied 1"}
    assert lines[lead] in await club.text("!stats")
    assert lines[-lead] in await club.text("!stats", club.bob)


async def test_a_challenge_can_be_declined_or_left_to_expire(club):
    declined = await club.slash("war", friend=club.bob)
    assert "declined" in (await club.click(declined, "Decline", club.bob)).content
    ignored = await club.say(f"!war vs {club.bob.mention}!")
    await club.env.advance_time(602)
    assert "expired" in club.fresh(ignored).content
    assert club.offered(declined) == club.offered(ignored) == []
    assert "Won 0, lost 0, tied 0" in await club.text("!stats")


async def test_challenging_the_bot_or_adding_a_pleasantry_plays_a_round(club):
    for text in (f"!war <@{club.bot_id}>", f"<@{club.bot_id}> war", "!War!", "!war me please 😀"):
        read_round(await club.text(text), club.alice.mention, "Computer")


async def test_who_cannot_be_challenged(club):
    other_bot = club.guild.add_member(club.env.create_user("other", bot=True))
    assert "yourself" in await club.text(f"!war {club.alice.mention}")
    assert "Other bots" in await club.text(f"!war {other_bot.mention}")
    assert "one friend" in await club.text(f"!war {club.bob.mention} {other_bot.mention}")
    assert "`＠everyone`" in await club.text("!war @everyone")
    assert "in a server" in await club.text(
        f"!war {club.bob.mention}", channel=await club.place("dm")
    )


async def test_a_full_game(club):
    club.bot.rng.seed(11)
    game = play_game(Random(11))
    result = await club.say("!war Full")
    _, figures, verdict = result.content.splitlines()
    assert (
        figures == f"{game.rounds:,} rounds, {game.wars} wars, and a biggest pot of "
        f"{game.biggest_pot} cards."
    )
    assert verdict.startswith(OUTCOMES[game.outcome.value])
    assert result.attachments[0].description.startswith(
        f"Chart of cards held over {game.rounds} rounds"
    )
    stats = await club.text("!stats")
    won = int(game.outcome.value > 0)
    assert "Won 0, lost 0, tied 0" in stats and f"Full games: {won} won, {1 - won} lost" in stats


async def test_a_full_game_against_a_friend(club):
    for challenge in (
        await club.say(f"!war {club.bob.mention} full"),
        await club.slash("war", friend=club.bob, full=True),
    ):
        result = await club.click(challenge, "Accept", club.bob)
        assert result.content.startswith("A full game") and " beats " in result.content
    assert "Full games: 0 won, 0 lost" not in await club.text("!stats", club.bob)
