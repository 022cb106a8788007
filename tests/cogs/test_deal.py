import pytest

from cardcore import parse_cards

QUESTION = "Would you like to deal another hand? (y or n)"
HOW_MANY = "How many cards would you like?"
BAD_COUNT = "You must choose a number between 1 and 52."


def hand(message):
    return message.content.splitlines()[1].split()


@pytest.mark.parametrize("count", [1, 5, 52])
async def test_a_hand(club, count):
    dealt = await club.say(f"!deal {count}")
    title, codes, question = dealt.content.splitlines()
    cards = sorted(set(parse_cards(codes)))
    assert len(cards) == count and codes == " ".join(map(str, cards))
    assert (title, question) == (f"Hand for {club.alice.mention}", QUESTION)
    assert club.offered(dealt) == ["✅", "❌"]


async def test_counts_as_people_type_them(club):
    for typed in ["!Deal 5", "! deal 5", "!DEAL  5 ", "!deal 5 cards", "!deal5", "!deal me five."]:
        assert len(hand(await club.say(typed))) == 5, typed


@pytest.mark.parametrize("count", ["0", "-1", "53", "2.5", "lots"])
async def test_a_bad_count_keeps_it_waiting(club, count):
    assert (await club.text(f"!deal {count}")).startswith(BAD_COUNT)
    assert len(hand(await club.say("3"))) == 3


@pytest.mark.parametrize("kind", ["channel", "thread", "dm"])
async def test_the_typed_conversation(club, kind):
    here = await club.place(kind)
    assert await club.text("!deal", channel=here) == HOW_MANY
    first = await club.say("5", channel=here)
    assert await club.text("y", channel=here) == HOW_MANY
    assert (await club.text("56", channel=here)).startswith(BAD_COUNT)
    second = await club.say("7", channel=here)
    assert await club.say("n", channel=here) is None
    assert (len(hand(first)), len(hand(second))) == (5, 7)
    for message in (first, second):
        assert club.fresh(message).content == message.content.removesuffix("\n" + QUESTION)
        assert club.offered(message) == []


@pytest.mark.parametrize("kind", ["channel", "thread", "dm"])
async def test_the_tick_redeals_in_one_call_whether_put_on_or_taken_off(club, kind):
    dealt = await club.say("!deal 5", channel=await club.place(kind))
    for number in (2, 3):
        before = club.fresh(dealt)
        assert [r.method for r in await club.requests(club.press(dealt, "✅"))] == ["PATCH"]
        after = club.fresh(dealt)
        assert after.content.startswith(f"Hand {number} for") and after.content.endswith(QUESTION)
        assert len(hand(after)) == 5 and hand(after) != hand(before)


async def test_a_typed_yes_deals_below_it(club):
    first = await club.say("!deal 4")
    second = await club.say("Yes!")
    assert second.content.startswith("Hand 2") and len(hand(second)) == 4
    assert (club.offered(first), club.offered(second)) == ([], ["✅", "❌"])


async def test_the_tick_after_a_bare_deal_asks_again(club):
    await club.say("!deal")
    await club.press(await club.say("2"), "✅")
    assert club.channel.last_message.content == HOW_MANY
    assert len(hand(await club.say("3"))) == 3


async def test_the_cross_closes_for_good(club):
    dealt = await club.say("!deal 5")
    closed = await club.press(dealt, "❌")
    assert hand(closed) == hand(dealt) and QUESTION not in closed.content
    assert club.offered(dealt) == []
    assert await club.requests(club.press(dealt, "✅")) == []


async def test_slash_asks_with_buttons(club):
    dealt = await club.slash("deal", count=5)
    assert club.offered(dealt) == ["Yes", "No"]
    refusal = await club.click(dealt, "Yes", club.bob)
    assert refusal.flags.ephemeral and club.alice.mention in refusal.content
    assert len(await club.requests(club.click(dealt, "Yes"))) == 1
    closed = await club.click(dealt, "No")
    assert closed.id == dealt.id and closed.content.startswith("Hand 2")
    assert QUESTION not in closed.content and club.offered(dealt) == []


async def test_slash_with_a_bad_count(club):
    assert (await club.slash("deal", count=56)).content.startswith(BAD_COUNT)


@pytest.mark.parametrize("permission", ["add_reactions", "read_message_history"])
async def test_buttons_where_it_may_not_react(club, permission):
    await club.deny(permission)
    [request] = await club.requests(club.say("!deal 5"))
    assert ("message_reference" in request.json) == (permission == "add_reactions")
    assert (await club.click(club.channel.last_message, "Yes")).content.startswith("Hand 2")


async def test_buttons_when_reacting_is_refused_after_all(club):
    club.env.inject_error("PUT", "*/reactions/*", status=403, code=90001)
    assert club.offered(await club.say("!deal 5")) == ["Yes", "No"]
