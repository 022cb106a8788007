import pytest

from cardcore import parse_cards

COMMANDS = ("!compare AS 2H", "!deal 5", "!war", "!war full")


async def test_each_reply_has_one_picture_in_its_one_message(chat):
    for command in COMMANDS:
        requests = await chat.requests(chat.say(command))
        assert [request.method for request in requests].count("POST") == 1
        assert chat.picture(chat.channel.last_message).format == "PNG"


async def test_alt_text_names_the_cards(chat):
    compared = await chat.say("!compare KH 2D")
    assert (
        compared.attachments[0].description
        == "King of Hearts against 2 of Diamonds. 2 of Diamonds wins."
    )
    dealt = await chat.say("!deal 52")
    assert parse_cards(dealt.attachments[0].description) == parse_cards(
        dealt.content.splitlines()[1]
    )


async def test_a_redeal_replaces_the_picture_and_closing_keeps_it(chat):
    dealt = await chat.say("!deal 5")
    first = chat.picture(dealt).tobytes()
    again = await chat.press(dealt, "✅")
    second = chat.picture(dealt).tobytes()
    assert second != first
    assert parse_cards(again.attachments[0].description) == parse_cards(
        again.content.splitlines()[1]
    )
    await chat.press(dealt, "❌")
    assert chat.picture(dealt).tobytes() == second


@pytest.mark.parametrize("reason", ["setting", "permission"])
async def test_text_alone(chat, reason):
    dealt = await chat.say("!deal 5")
    await (chat.restart(card_pictures=False) if reason == "setting" else chat.deny("attach_files"))
    assert (await chat.press(dealt, "✅")).attachments == []
    assert (await chat.slash("war")).attachments == []
    for command in COMMANDS:
        assert (await chat.say(command)).attachments == []
