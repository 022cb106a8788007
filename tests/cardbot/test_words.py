"""Every word round a command is understood, named, or a remark that harms nothing."""

import re
from random import Random

from tests import hostile
from tests.effort import effort
from tests.rows import each_row


async def test_a_harmless_command_takes_a_remark(chat):
    for typed, reply in [
        ("deal 5 # for initiative", "Hand for"),
        ("deal 5 # round 2, for @bob", "Hand for"),
        ("deal 5 :)", "Hand for"),
        ("deal 5 <3", "Hand for"),
        ("deal #5", "Hand for"),
        ("deal twenty one", "Hand for"),
        ("deck draw 3 # flop", "49 cards left"),
        ("deck draw # the turn", "48 cards left"),
        ("deck draw 1 for the river", "47 cards left"),
        ("war @bob good luck", "challenges"),
    ]:
        assert reply in await chat.text(f"!{typed}"), typed


async def test_what_is_no_remark_is_named_and_changes_nothing(chat):
    await chat.say("!deck deal 25")
    before = chat.dump()
    for typed, named in [
        ("deal 5 6", "`6` is a second"),
        ("deal 5 or maybe 6", "`6` is a second"),
        ("deal 5 six", "`six` is a second"),
        ("compare AS 2H and maybe KD wins", "two cards"),
        ("deck draw 3 face down", "`down`"),
        ("deck draw 3 and shuffle", "`shuffle`"),
        ("deck draw 3 each", "`each`"),
        ("deck draw one hundred", "`hundred` is a second"),
        ("deck draw 2 then three", "`three` is a second"),
        ("war full bob", "`bob`"),
        ("war @bob lets play a full game", "`full`"),
        ("deck new round", "`round`"),
        ("deck new no", "`no`"),
        ("deck draw lots", "`lots`"),
        ("deck shuffle all", "`all`"),
        ("deck shuffle and draw 3", "`draw`"),
        ("deck shuffle # not really", "`not`"),
        ("deck deal carol 5", "`carol`"),
        ("deck deal 1 2", "`2`"),
        ("deck new 2 3", "`3`"),
        ("deck new later", "`later`"),
        ("deck nonsense", "`nonsense`"),
        ("forgetme @bob", "`＠bob`"),
        ("forgetme not", "`not`"),
    ]:  # fmt: skip
        assert named in await chat.text(f"!{typed}"), typed
    assert chat.dump() == before


@each_row("typed", ["deal 5 @bob", "deal @bob", "deal 5 @x", "deck draw 2 for @bob"])
async def test_a_person_where_none_is_taken(chat, typed):
    text = await chat.text(f"!{typed}")
    assert "takes no player" in text and "`!deck deal" in text and "52" not in text


async def test_a_mention_is_echoed_as_a_readable_word(chat):
    role = chat.guild.create_role("knights", mentionable=True)
    assert "`＠knights`" in await chat.text(f"!war <@&{role.id}>")
    for typed in ("deck nonsense @bob", "help @bob", "compare @bob 2H", "deck play @bob"):
        assert "`＠bob`" in await chat.text(f"!{typed}"), typed


async def test_a_question_about_a_command_gets_its_help(chat):
    await chat.say("!deck draw")
    for typed in ("deck new?", "deck shuffle?", "deck new 2?", "forgetme?", "deal?", "deck draw ?"):
        topic = typed.strip("2? ")
        assert await chat.text(f"!{typed}") == await chat.text(f"!help {topic}"), typed
    assert "51 cards left" in await chat.text("!deck")
    assert "Hand for" in await chat.text("!deal 5?")


async def test_two_commands_in_one_message_do_neither(chat):
    for second in ("\n!deck draw 3", " !deck draw 3", "\n@bot deck draw 3"):
        for first in ("!deck shuffle", "!deck draw 1"):
            assert "one at a time" in await chat.text(first + second)
    assert "52 cards left" in await chat.text("!deck")


@each_row("wish", ["decks 2 jokers", "decks:2 jokers:True", "jokers:yes decks:2"])
async def test_named_arguments_in_any_order(chat, wish):
    assert "108 cards left" in await chat.text(f"!deck new {wish}")
    assert "104 cards left" in await chat.text("!deck new jokers:False decks:2")


async def test_when_plainly_addressed_it_answers(chat):
    dm = await chat.place("dm")
    assert "Try these" in await chat.text("help", channel=dm)
    for text, place in [("hello", dm), ("!play", dm), ("@bot hi", None), ("hi @bot!", None)]:
        reply = await chat.text(text, channel=place)
        assert "`!help`" in reply and "\n" not in reply
    assert (await chat.text("@bot dael 5")).startswith("Did you mean `!deal`?")
    assert "Hand for" in await chat.text("deal 5", channel=dm)
    assert "Hand 2" in await chat.text("y", channel=dm)
    for text in ("hey @bot deal 5", "deal 5 @bot"):
        assert "Hand for" in await chat.text(text)
    assert await chat.say("ask @bot about it") is None


async def test_help_for_a_subcommand_by_its_own_name(chat):
    for name in ("draw", "discard"):
        assert await chat.text(f"!help {name}") == await chat.text(f"!help deck {name}")


async def test_hostile_arguments_get_one_short_inert_reply(chat):
    """How long they take is a row of the benchmark."""
    await chat.restart(card_pictures=False)
    rng, each = Random(1), effort(1, 4)
    for command in sorted(chat.bot.walk_commands(), key=str):
        for text in [
            *rng.sample(hostile.walls(), each),
            *(hostile.mixture(rng) for _ in range(each)),
        ]:
            reply = (await chat.say_at_length(f"!{command} {text}")).content
            assert len(reply) < 2000 and not reply.startswith("Sorry"), (command, text[:20])
            assert not re.search(r"@(?!\d|friend| opens)", reply), (command, text[:20])


async def test_over_500_words_are_refused_whatever_parts_them(chat):
    for command in ("highcard", "deck initiative", "tarot"):
        for parting in (" ", ","):
            reply = await chat.text(f"!{command} {parting.join('x' * 501)}")
            assert reply.startswith("That's too long for me to read."), (command, parting)


async def test_a_remark_does_not_change_what_was_asked_for(chat):
    for typed, reply in [
        ("war @bob whole game", "to a full game"),
        ("war full no", "A single round"),
        ("war good luck", "A single round"),
        ("war # bring it on", "A single round"),
    ]:
        text = await chat.text(f"!{typed}")
        assert reply in text and "didn't use" not in text, typed


async def test_a_command_names_the_words_that_it_did_not_use(chat):
    for typed, reply, unused in [
        ("stats @bob nice one", "**War record**", "nice one"),
        ("compare AS 2H which is as good", "Card 1 is greater", "which is as good"),
        ("deal 5 for luck", "Hand for", "luck"),
        ("war @bob full no mercy", "to a full game", "no mercy"),
        ("war @bob full:no mercy", "to a round", "mercy"),
        ("help fair dinkum", "rigged", "dinkum"),
        ("leaderboard holdem reset", "at Hold'em", "reset"),
        ("help deal slowly", "`!deal 5`", "slowly"),
    ]:
        text = await chat.text(f"!{typed}")
        assert reply in text and f"\nI didn't use `{unused}`." in text, typed


async def test_the_bots_own_names_for_things_are_understood(chat):
    for typed, plain in [
        ("stats crazy eights", "stats eights"),
        ("leaderboard Texas hold'em", "leaderboard holdem"),
        ("leaderboard for Hold’em please", "leaderboard holdem"),
        ("help crazy eights", "help eights"),
        ("help Texas hold'em", "help holdem"),
        ("help commands", "help"),
        ("help split", "help blackjack"),
        ("help records", "help stats"),
        ("help cut", "help fair"),
    ]:
        assert await chat.text(f"!{typed}") == await chat.text(f"!{plain}"), typed
    assert "Crazy Eights" in await chat.text("!crazy eights")


async def test_help_says_how_to_join_and_leave_a_table(chat):
    assert "help command:friends" in (await chat.click(await chat.say("!help"), "Games")).content
    for topic in ("friends", "lobby", "leave", "quit"):
        text = await chat.text(f"!help {topic}")
        assert "**Join**" in text and "**Leave**" in text, topic


async def test_help_gives_the_version(chat):
    assert (await chat.text("!help")).endswith("\n-# Cardbot 1.2.0")


async def test_a_word_that_belongs_elsewhere_is_pointed_there(chat):
    await chat.say("!deck save omens: Crow, Comet")
    for typed, pointer in [
        ("deal 5 to bob", "`bob`. To deal to somebody, use `!deck deal 5 @friend`."),
        ("deal 5 tarot", "For `tarot`, use `!tarot`."),
        ("deal 5 celtic cross", "use `!tarot`."),
        ("deal 5 with jokers", "For `jokers`, use `!deck new`."),
        ("deal 2 from Omens", "For `omens`, use `!deck new omens`."),
        ("deal 2 stacking", "For `stacking`, use `!eights`."),
        ("deal 2 poker", "For `poker`, use `!holdem`."),
    ]:
        text = await chat.text(f"!{typed}")
        assert text.startswith("Hand for") and pointer in text.splitlines()[-1], typed


async def test_a_refusal_says_what_the_command_takes(chat):
    before = chat.dump()
    war, periods = "`!war` plays one round, and `!war full`", "`!leaderboard last month`"
    for typed, takes in [
        *((f"war {words}", war) for words in ("best of 3", "3", "@bob best of 3", "@bob not full")),
        ("stats month", periods),
        ("leaderboard january", periods),
        ("leaderboard bridge", "blackjack"),
        ("deal tarot", "use `!tarot`"),
        ("deck draw 2.5", "can't use `2.5`"),
    ]:
        assert takes in await chat.text(f"!{typed}"), typed
    assert chat.dump() == before
