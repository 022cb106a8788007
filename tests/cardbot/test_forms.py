"""A refused form is quoted, and can be reopened as it was filled in."""

from tests.dealing import arrange, table_of_two

AGAIN = "Edit and try again"


async def submit(chat, form, **answers):
    return (await chat.alice.submit_modal(form, answers)).response.message


def values_in(form):
    boxes = [label["component"] for label in form.modal["components"]]
    return {box["custom_id"]: box["value"] for box in boxes if box.get("value")}


async def test_rules_and_a_cut(chat):
    lobby = await chat.say("!holdem table")
    form = await chat.alice.click(lobby, label="Rules")
    for bad in ("lots", "@everyone"):
        refusal = await submit(chat, form, chips=bad, clock="5m")
        assert refusal.flags.ephemeral and f"`{bad.replace('@', '＠')}`" in refusal.content
        form = await chat.alice.click(refusal, label=AGAIN)
        assert values_in(form) == {"chips": bad, "clock": "5m"}
    assert (await submit(chat, form, chips="7000", clock="5m")).content == "Done."
    assert "7,000" in chat.fresh(lobby).content

    before = chat.fresh(lobby).content
    refusal = await chat.fill_in(chat.fresh(lobby), "Cut", "1" * 18)
    await chat.fill_in(refusal, AGAIN, "luck")
    assert chat.fresh(refusal).content == "Done." and chat.fresh(lobby).content != before


async def test_an_amount(chat):
    arrange(chat, lambda match: match.to_move == 0, "holdem", 2)
    table = await table_of_two(chat, "!holdem")
    hand = await chat.click(table, "My hand")
    [label] = [each for each in chat.offered(hand) if each.endswith("…")]
    refusal = await chat.fill_in(hand, label, "heaps")
    assert "You wrote `heaps`." in refusal.content
    await chat.fill_in(refusal, AGAIN, "100")
    assert "raises to 100" in chat.fresh(table).content


async def test_a_list_is_kept_until_forgetme_or_for_half_an_hour(chat):
    async def refused():
        form = await chat.alice.slash(chat.channel, "deck save")
        return await submit(chat, form, name="tarot", cards="Sword\nBow")

    form = await chat.alice.click(await refused(), label=AGAIN)
    assert values_in(form) == {"name": "tarot", "cards": "Sword\nBow"}
    assert "2 cards" in (await submit(chat, form, name="loot", cards="Sword\nBow")).content

    refusal = await refused()
    await chat.click(await chat.slash("forgetme"), "Yes")
    assert "no longer have" in (await chat.click(refusal, AGAIN)).content
    refusal = await refused()
    await chat.wait(1801)
    assert "no longer have" in (await chat.click(refusal, AGAIN)).content
