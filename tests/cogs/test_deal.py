import pytest

from cardcore import parse_cards
from tests.rows import each_row

QUESTION = "Would you like to deal another hand? (y or n)"
HOW_MANY = "How many cards would you like?"
BAD_COUNT = "You must choose a number between 1 and 52."


def hand(message):
    return message.content.splitlines()[1].split()


@each_row("count", [1, 5, 52])
async def test_a_hand(chat, count):
    dealt = await chat.say(f"!deal {count}")
    title, codes, question = dealt.content.splitlines()
    cards = sorted(set(parse_cards(codes)))
    assert len(cards) == count and codes == " ".join(map(str, cards))
    assert (title, question) == (f"Hand for {chat.alice.mention}", QUESTION)
    assert chat.offered(dealt) == ["✅", "❌"]


async def test_counts_as_people_type_them(chat):
    for typed in ["!Deal 5", "! deal 5", "!DEAL  5 ", "!deal 5 cards", "!deal5", "!deal me five."]:
        assert len(hand(await chat.say(typed))) == 5, typed


async def test_asking_for_a_hand(chat):
    for typed in ["!deal a hand", "!deal me a new hand please", "!deal another hand"]:
        assert await chat.text(typed) == HOW_MANY, typed
    for typed in ["!deal a hand of 5", "!deal me a 5 card hand"]:
        dealt = await chat.say(typed)
        assert len(hand(dealt)) == 5 and dealt.content.endswith(QUESTION), typed
        assert len(dealt.content.splitlines()) == 3
    assert "`hand`" in await chat.text("!deal 1 hand")


@each_row("count", ["0", "-1", "53", "2.5", "lots"])
async def test_a_bad_count_keeps_it_waiting(chat, count):
    assert (await chat.text(f"!deal {count}")).startswith(BAD_COUNT)
    assert len(hand(await chat.say("3"))) == 3


@each_row("kind", ["channel", "thread", "dm"])
async def test_the_typed_conversation(chat, kind):
    here = await chat.place(kind)
    assert await chat.text("!deal", channel=here) == HOW_MANY
    first = await chat.say("5", channel=here)
    assert await chat.text("y", channel=here) == HOW_MANY
    assert (await chat.text("56", channel=here)).startswith(BAD_COUNT)
    second = await chat.say("7", channel=here)
    assert await chat.say("n", channel=here) is None
    assert (len(hand(first)), len(hand(second))) == (5, 7)
    for message in (first, second):
        assert chat.fresh(message).content == message.content.replace(QUESTION, "Closed.")
        assert chat.offered(message) == []


@each_row("kind", ["channel", "thread", "dm"])
async def test_the_tick_redeals_in_one_call_whether_put_on_or_taken_off(chat, kind):
    dealt = await chat.say("!deal 5", channel=await chat.place(kind))
    for number in (2, 3):
        before = chat.fresh(dealt)
        assert [r.method for r in await chat.requests(chat.press(dealt, "✅"))] == ["PATCH"]
        after = chat.fresh(dealt)
        assert after.content.startswith(f"Hand {number} for") and after.content.endswith(QUESTION)
        assert len(hand(after)) == 5 and hand(after) != hand(before)


async def test_a_typed_yes_deals_below_it(chat):
    first = await chat.say("!deal 4")
    second = await chat.say("Yes!")
    assert second.content.startswith("Hand 2") and len(hand(second)) == 4
    assert (chat.offered(first), chat.offered(second)) == ([], ["✅", "❌"])


async def test_the_tick_after_a_bare_deal_asks_again(chat):
    await chat.say("!deal")
    await chat.press(await chat.say("2"), "✅")
    assert chat.channel.last_message.content == HOW_MANY
    assert len(hand(await chat.say("3"))) == 3


async def test_the_cross_closes_for_good(chat):
    dealt = await chat.say("!deal 5")
    closed = await chat.press(dealt, "❌")
    assert hand(closed) == hand(dealt) and QUESTION not in closed.content
    assert chat.offered(dealt) == []
    assert await chat.requests(chat.press(dealt, "✅")) == []


async def test_slash_asks_with_buttons(chat):
    dealt = await chat.slash("deal", count=5)
    assert chat.offered(dealt) == ["Yes", "No"]
    refusal = await chat.click(dealt, "Yes", chat.bob)
    assert refusal.flags.ephemeral and chat.alice.mention in refusal.content
    assert len(await chat.requests(chat.click(dealt, "Yes"))) == 1
    closed = await chat.click(dealt, "No")
    assert closed.id == dealt.id and closed.content.startswith("Hand 2")
    assert QUESTION not in closed.content and chat.offered(dealt) == []


async def test_slash_with_a_bad_count(chat):
    assert (await chat.slash("deal", count=56)).content.startswith(BAD_COUNT)


@pytest.mark.parametrize("permission", ["add_reactions", "read_message_history"])
async def test_buttons_where_it_may_not_react(chat, permission):
    await chat.deny(permission)
    [request] = await chat.requests(chat.say("!deal 5"))
    assert ("message_reference" in request.json) == (permission == "add_reactions")
    assert (await chat.click(chat.channel.last_message, "Yes")).content.startswith("Hand 2")


async def test_buttons_when_reacting_is_refused_after_all(chat):
    chat.env.inject_error("PUT", "*/reactions/*", status=403, code=90001)
    assert chat.offered(await chat.say("!deal 5")) == ["Yes", "No"]


async def test_a_button_after_a_bare_deal_asks_again(chat):
    await chat.deny("add_reactions")
    await chat.say("!deal")
    dealt = await chat.say("2")
    await chat.click(dealt, "Yes")
    assert chat.channel.last_message.content == HOW_MANY and chat.offered(dealt) == []
    assert len(hand(await chat.say("3"))) == 3
