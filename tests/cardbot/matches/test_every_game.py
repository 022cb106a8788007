"""What holds in Discord for every game."""

import re
from random import Random

import pytest

import cardcore
from cardbot.demo.screen import controls_of
from cardcore import GAMES, Match
from tests.dealing import NO_MOVES, pick_any, table_of_two
from tests.reading import rounds_in

every_game = pytest.mark.parametrize("game", GAMES)


def as_seen(chat, message):
    """All that there is to a message, apart from the seal and the match's ID."""
    message = chat.fresh(message)
    controls = [(c.label, re.sub(r":\d{6,}:", ":", c.custom_id)) for c in controls_of(message)]
    pictures = [
        (a.filename, a.description, chat.picture(message).tobytes()) for a in message.attachments
    ]
    return re.sub("Seal .*", "", message.content), controls, pictures


@every_game
async def test_deals_that_differ_only_in_hidden_cards_look_the_same(chat, monkeypatch, game):
    seats = next((count for count in GAMES[game] if count > 1), 1)
    seeds = (bytes([n]) * 32 for n in range(256))
    seed = next(seed for seed in seeds if Match.start(game, seats, seed).to_move == 0)
    first = Match.start(game, seats, seed)
    shuffle, seen, deals = cardcore.shuffling.Shuffler.shuffle, [], []

    def disguised(shuffler, number, items):
        """Swap hidden cards about, wherever an onlooker cannot tell."""
        cards = list(shuffle(shuffler, number, items))
        for place in swapped:
            cards[place], cards[-1 - place] = cards[-1 - place], cards[place]
        return tuple(cards)

    monkeypatch.setattr(cardcore.shuffling.Shuffler, "shuffle", disguised)
    hidden = []
    for place in range(16):
        swapped = [*hidden, place]
        if Match.start(game, seats, seed).seen_by(None) == first.seen_by(None):
            hidden.append(place)
    assert hidden[0] < 2 * seats + 2  # so cards that have been dealt are among them

    monkeypatch.setattr(chat.bot.rng, "randbytes", lambda _: seed)
    for swapped in ([], hidden):  # noqa: B007 (`disguised` reads it)
        chat.channel = chat.guild.create_text_channel("cards")
        await chat.env.settle()
        if seats == 1:
            table = await chat.say(f"!{game}")
        else:
            table = await table_of_two(chat, f"!{game}", computers=seats - 2)
        seen.append(as_seen(chat, table))
        deals.append(Match.start(game, seats, seed)._state)
    assert seen[0] == seen[1] and deals[0] != deals[1]


@every_game
async def test_it_plays_to_the_end_in_a_dm_and_across_a_restart(chat, game):
    await chat.restart(card_pictures=False)
    dm, rng, presses = await chat.place("dm"), Random(1), 0
    table = await chat.say(game, channel=dm)
    while "Verify" not in (offered := chat.offered(table)):
        moves = [label for label in offered if label not in NO_MOVES and "…" not in label]
        if moves:
            label = next((m for m in moves if m.startswith("All-in")), None) or rng.choice(moves)
            await chat.alice.user.click(chat.fresh(table), label=label)
        else:
            await pick_any(chat, table, chat.alice.user, rng)
        if (presses := presses + 1) == 1:
            await chat.restart(card_pictures=False)
    assert [message.id for message in dm.history() if message.author.bot] == [table.id]
    assert rounds_in(await chat.text(f"stats {game}", channel=dm)) == 1
