import gc
from collections import Counter
from itertools import pairwise

from cardbot.storage.prompts import Prompt


async def test_a_burst_then_one_notice_then_silence_then_a_refill(club):
    await club.restart(actions_per_minute=30, card_pictures=False)
    dealt = await club.say("!deal 5")
    for _ in range(19):
        await club.press(dealt, "✅")
    assert club.fresh(dealt).content.startswith("Hand 20")
    assert "a lot at once" in await club.text("!war")
    assert await club.requests(club.press(dealt, "✅")) == []
    assert await club.say("!war", club.bob) is not None

    await club.env.advance_time(2)
    assert "A single round" in await club.text("!war")
    assert await club.say("!war") is None


async def test_expired_prompts_go_at_once_but_are_tidied_at_a_pace(club):
    await club.restart(prompt_seconds=10, card_pictures=False)
    channels = [club.channel] * 3 + [club.guild.create_text_channel(f"c{n}") for n in range(12)]
    dealt = [await club.say("!deal 1", channel=channel) for channel in channels]
    await club.env.advance_time(8.5)
    edits = []
    for second in range(12):
        requests = await club.requests(club.env.advance_time(1))
        edits.append(
            [request.path.split("/")[2] for request in requests if request.method == "PATCH"]
        )
        if second == 3:
            assert "another-hand" not in club.dump()
    assert max(map(len, edits)) == 5
    for one, following in pairwise(edits):
        assert max(Counter(one + following).values(), default=0) <= 1
    assert not any(club.offered(message) for message in dealt)
    gc.collect()
    ids = {message.id for message in dealt}
    assert not [
        held for held in gc.get_objects() if type(held) is Prompt and held.message_id in ids
    ]
