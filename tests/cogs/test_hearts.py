import re
from random import Random

from cardbot.demo.screen import controls_of
from cardbot.matches.presenters import Players
from cardbot.storage.matches import COMPUTER, Seat
from cardbot.wording import ENGLISH, lines
from cardcore import Card, Match
from cogs.hearts.presenter import HeartsPresenter
from tests.cardcore.hearts.rivals import ducker, shedder
from tests.dealing import table_of_two
from tests.reading import rounds_in


def cards_in(hand):
    return re.search("Your hand: (.*)", hand.content)[1].split()


async def pass_three(chat, hand, player):
    [menu] = controls_of(hand)
    assert (menu.min_values, menu.max_values, len(menu.options)) == (3, 3, 13)
    await player.select(hand, cards_in(hand)[:-4:-1], custom_id=menu.custom_id)
    return [Card.parse(code).name for code in cards_in(hand)[-3:]]


async def test_two_people_pass_at_once_and_are_told_what_came(chat):
    table = await table_of_two(chat, "!hearts to 100")
    assert "playing to 100" in table.content and "Computer 4: ready" in table.content
    assert f"{chat.alice.mention} and {chat.bob.mention} have yet to choose." in table.content
    alices, bobs = [await chat.click(table, "My hand", each) for each in (chat.alice, chat.bob)]
    sent = await pass_three(chat, alices, chat.alice)
    assert f"{chat.bob.mention} has yet to choose." in chat.fresh(table).content
    assert chat.fresh(bobs).edited_at is None  # which would close a menu that he has open
    await pass_three(chat, bobs, chat.bob)
    came = "You got **the {}, the {} and the {}** from {}.".format(*sent, chat.alice.mention)
    assert came in chat.fresh(bobs).content
    assert "You got" in chat.fresh(alices).content and "You got" not in chat.fresh(table).content


async def test_a_pass_cannot_be_typed(chat):
    await chat.say("!hearts")
    for typed in [
        "pass 2c 3c 4c",
        "!pass",
        "2c, 3c and 4c",
        "!pass QS,KS,AS",
        "!hearts pass qs,ks,as",
        "pass the qs, ks and ah",
        "!pass 2❤️ 3❤️ 4❤️",
        "pass the queen of diamonds, the seven of diamonds, and the eight of diamonds",
    ]:
        assert (await chat.text(typed)).startswith("A pass is secret"), typed
    assert (await chat.text("!hearts qs")).startswith("First pass three cards.")


async def test_a_reminder_stops_naming_whoever_has_passed(chat):
    table = await table_of_two(chat, "!hearts")
    await chat.wait(70)
    reminder = chat.channel.history()[-1]
    assert reminder.content.startswith(f"{chat.alice.mention} and {chat.bob.mention}, it's your")
    await pass_three(chat, await chat.click(table, "My hand"), chat.alice)
    assert chat.fresh(reminder).content.startswith(f"{chat.bob.mention}, it's your")


async def test_the_clock_passes_for_everybody_who_is_late(chat):
    table = await table_of_two(chat, "!hearts")
    [ping] = await chat.requests(chat.wait(70))
    assert ping.json["allowed_mentions"]["users"] == [chat.alice.id, chat.bob.id]
    await chat.wait(55)
    assert chat.fresh(table).content.count("has passed three cards. (Time ran out.)") == 2


async def test_a_hand_by_tapping_and_typing_ends_in_a_score_sheet_and_a_record(chat):
    await chat.restart(card_pictures=False)
    table = await chat.slash("hearts", to=1)
    hand = await chat.click(table, "My hand")
    await pass_three(chat, hand, chat.alice)
    for trick in range(13):
        hand = chat.fresh(hand)
        held, offered = cards_in(hand), [label.split()[1] for label in chat.offered(hand)]
        assert len(held) == 13 - trick and set(offered) <= set(held)
        assert trick == 0 or "took the last trick" in chat.fresh(table).content
        if trick == 1:
            not_held = next(code for code in ("2D", "3D", "4D", "5D", "6D") if code not in held)
            assert "can't be played" in await chat.text(f"!{not_held}")
            await chat.say(f"play {offered[0].lower()}")
        else:
            await chat.click(hand, chat.offered(hand)[0])
    assert "**Scores after hand 1**" in chat.fresh(table).content
    assert chat.offered(table) == ["Play again", "Verify"]
    assert rounds_in(await chat.text("!stats hearts")) == 1


def test_the_table_calls_out_the_queen_a_moon_and_broken_hearts():
    players, said = Players([Seat(7), COMPUTER, COMPUTER, COMPUTER]), set()
    for number in range(12):
        match = Match.start("hearts", 4, Random(number).randbytes(32))
        while match.to_move is not None:
            before, match = match, match.play(ducker(match.seen_by(match.to_move), None))
            view = match.seen_by(None)
            scene = HeartsPresenter().scene(view, players, len(before.moves), over=not match.movers)
            text = ENGLISH.word(lines(*scene.lines))
            if match.hands_finished > before.hands_finished:
                assert ("shot the moon" in text) == (sum(view.results[-1].points) == 78)
                said.add(view.results[-1].moon is not None)
            elif not view.choosing:
                assert ("Hearts are broken." in text) == view.hearts_broken
                takers = [it.winner for it in view.tricks if it.points >= 13]
                names = [ENGLISH.word(players.name(seat)) for seat in takers]
                assert all(f"{name} took the Queen of Spades!" in text for name in names)
    assert said == {True, False}


def test_a_hand_says_why_whenever_some_of_its_cards_are_not_offered():
    players, reasons = Players([Seat(7), COMPUTER, COMPUTER, COMPUTER]), set()
    for number in range(30):
        match = Match.start("hearts", 4, Random(number).randbytes(32), options={"to": 1})
        while match.to_move is not None:
            view = match.seen_by(match.to_move)
            status = ENGLISH.word(HeartsPresenter().status(view, players, ""))
            reason = re.search("goes first|must follow|can't be led|no points", status)
            if not view.choosing and view.playable != view.hand:
                reasons.add(reason[0])
            else:
                assert reason is None or reason[0] == "must follow"
            match = match.play(shedder(view, None))
    assert len(reasons) == 4
