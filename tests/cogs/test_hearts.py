import re
from dataclasses import replace
from random import Random

import pytest

from cardbot import pictures
from cardbot.demo.screen import controls_of
from cardbot.errors import RefusalError
from cardbot.matches.presenters import Players
from cardbot.storage.matches import COMPUTER, Seat
from cardbot.wording import ENGLISH, lines
from cardcore import DECK, Card, Match
from cardcore.parsing.phrases import ENGLISH_PHRASES
from cogs.hearts.presenter import HeartsPresenter
from tests.cardcore.hearts.rivals import ducker, shedder
from tests.dealing import NO_MOVES, table_of_two
from tests.effort import effort
from tests.reading import rounds_in

pytestmark = pytest.mark.no_pictures
HEARTS, PLAYERS = HeartsPresenter(), Players([Seat(7), COMPUTER, COMPUTER, COMPUTER])


def cards_in(hand):
    return re.search("Your hand: (.*)", hand.content)[1].split()


async def pass_three(chat, hand, player):
    menu, *_ = controls_of(hand)
    assert (menu.min_values, menu.max_values, len(menu.options)) == (3, 3, 13)
    await player.select(hand, cards_in(hand)[:-4:-1], custom_id=menu.custom_id)
    return [Card.parse(code).name for code in cards_in(hand)[-3:]]


async def test_two_people_pass_at_once_and_are_told_what_came(chat):
    table = await table_of_two(chat, "!hearts to 100")
    assert "playing to 100" in table.content and "🤖 Bit: ready" in table.content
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
    table = await chat.slash("hearts", to=1)
    hand = await chat.click(table, "My hand")
    await pass_three(chat, hand, chat.alice)
    for trick in range(13):
        hand = chat.fresh(hand)
        if chat.offered(hand)[0] == "Play again":  # the last trick plays itself
            break
        held = cards_in(hand)
        offered = [label.split()[1] for label in chat.offered(hand) if label not in NO_MOVES]
        assert len(held) == 13 - trick and set(offered) <= set(held)
        assert trick == 0 or "took the last trick" in chat.fresh(table).content
        if trick == 1:
            not_held = next(code for code in ("2D", "3D", "4D", "5D", "6D") if code not in held)
            assert "can't be played" in await chat.text(f"!{not_held}")
            await chat.say(f"play {offered[0].lower()}")
        else:
            await chat.click(hand, chat.offered(hand)[0])
    assert "**Scores after hand 1**" in chat.fresh(table).content
    assert chat.offered(table) == ["Play again", "Easier", "Verify", "Details"]
    assert rounds_in(await chat.text("!stats hearts")) == 1


def moments(seeds, **options):
    for number in seeds:
        match = Match.start("hearts", 4, Random(number).randbytes(32), options=options)
        while match.to_move is not None:
            match = match.play(ducker(match.seen_by(match.to_move), None))
            yield match


def said(*rows):
    return ENGLISH.word(lines(*rows))


def test_the_table_calls_out_the_queen_once_a_moon_and_broken_hearts():
    moons = set()
    for match in moments(effort([10], range(12))):  # seed 10 has a moon
        view, since, over = match.seen_by(None), len(match.moves) - 1, not match.movers
        glance = HEARTS.glance(view, PLAYERS, since, over=over)
        full = said(*HEARTS.in_full(view, PLAYERS, since, over=over))
        texts = full, said(*glance.results, *glance.news)
        if view.results and view.results[-1].last_trick.plays[-1].number == since:
            is_moon = sum(view.results[-1].points) == 78
            assert {"shot the moon" in text for text in texts} == {is_moon}
            assert len(glance.results) == 1
            moons.add(is_moon)
        elif view.tricks:
            assert ("Hearts are broken." in full) == view.hearts_broken
            just_taken = not view.trick and "QS" in [str(it.card) for it in view.tricks[-1].plays]
            call = f"{said(PLAYERS.name(view.tricks[-1].winner))} took the Queen of Spades!"
            assert {text.count("took the Queen") for text in texts} == {just_taken}
            assert (call in full) == just_taken
    assert moons == {True, False}


def test_the_picture_keeps_a_finished_trick_until_the_next_lead_and_dims_what_is_barred():
    for match in moments([0], to=1):
        if (view := match.seen_by(match.to_move)).choosing or not view.hand:
            continue
        layout = HEARTS.glance(view, PLAYERS, 0, over=False).layout
        piles = {seat: chair.piles[0] for seat, chair in enumerate(layout.chairs) if chair.piles}
        is_finished = bool(view.tricks and not view.trick)
        plays = view.tricks[-1].plays if is_finished else view.trick
        assert {seat: it.cards[0] for seat, it in piles.items()} == {p.seat: p.card for p in plays}
        assert [seat for seat, it in piles.items() if it.marked] == [view.seat] * is_finished
        assert (said(layout.caption) == "Last trick") == is_finished
        assert tuple(card for card in layout.hand if card not in layout.dimmed) == view.playable


def test_the_picture_of_the_pass_has_no_cards_but_the_viewers():
    view = Match.start("hearts", 4, bytes(32)).seen_by(None)
    alt_text = said(pictures.table(HEARTS.glance(view, PLAYERS, 0, over=False).layout).alt_text)
    assert "Pass three to the left" in alt_text and "face down" not in alt_text


def test_a_typed_card_is_refused_with_a_reason_that_no_hand_changes():
    def refusal(view, card):
        with pytest.raises(RefusalError) as refused:
            HEARTS.read_move(view, (), f"play {card}", ENGLISH_PHRASES)
        return str(refused.value)

    for match in [*moments([0], to=1)][3:16]:
        view = match.seen_by(match.to_move)
        for card in DECK[::3]:
            reason = refusal(view, card)
            assert reason == refusal(replace(view, hand=(card,), playable=()), card)
            if view.trick and (led := view.trick[0].card.suit) is not card.suit:
                assert f"Follow {led.label} if you can." in reason


def test_a_hand_says_why_whenever_some_of_its_cards_are_not_offered():
    reasons = set()
    for number in range(30):
        match = Match.start("hearts", 4, Random(number).randbytes(32), options={"to": 1})
        while match.to_move is not None:
            view = match.seen_by(match.to_move)
            status = ENGLISH.word(HEARTS.status(view, PLAYERS, ""))
            reason = re.search("goes first|must follow|can't be led|no points", status)
            if not view.choosing and view.playable != view.hand:
                reasons.add(reason[0])
            else:
                assert reason is None or reason[0] == "must follow"
            match = match.play(shedder(view, None))
    assert len(reasons) == 4
