import pytest

from cardcore import parse_cards

COMMANDS = ("!compare AS 2H", "!deal 5", "!war", "!war full")


async def test_each_reply_has_one_picture_in_its_one_message(club):
    for command in COMMANDS:
        requests = await club.requests(club.say(command))
        assert [request.method for request in requests].count("POST") == 1
        assert club.picture(club.channel.last_message).format == "PNG"


async def test_alt_text_names_the_cards(club):
    compared = await club.say("!compare KH 2D")
    assert (
        compared.attachments[0].description
        == "King of Hearts against 2 of Diamonds. 2 of Diamonds wins."
    )
    dealt = await club.say("!deal 52")
    assert parse_cards(dealt.attachments[0].description) == parse_cards(
        dealt.content.splitlines()[1]
    )


async def test_a_redeal_replaces_the_picture_and_closing_keeps_it(club):
    dealt = await club.say("!deal 5")
    first = club.picture(dealt).tobytes()
    again = await club.press(dealt, "✅")
    second = club.picture(dealt).tobytes()
    assert second != first
    assert parse_cards(again.attachments[0].description) == parse_cards(
        again.content.splitlines()[1]
    )
    await club.press(dealt, "❌")
    assert club.picture(dealt).tobytes() == second


@pytest.mark.parametrize("reason", ["setting", "permission"])
async def test_text_alone(club, reason):
    dealt = await club.say("!deal 5")
    await (club.restart(card_pictures=False) if reason == "setting" else club.deny("attach_files"))
    assert (await club.press(dealt, "✅")).attachments == []
    assert (await club.slash("war")).attachments == []
    for command in COMMANDS:
        assert (await club.say(command)).attachments == []
