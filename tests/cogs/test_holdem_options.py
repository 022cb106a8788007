"""A hold'em table at the highest stakes."""

from random import Random

from cardbot.matches.presenters import Players
from cardbot.storage.matches import Seat
from cardbot.wording import ENGLISH, lines
from cardcore import Match
from cogs.holdem.presenter import HoldemPresenter
from tests.effort import effort


def test_millions_of_chips_fit_a_message_and_a_form():
    holdem, players = HoldemPresenter(), Players([Seat(10**18 + n) for n in range(8)])
    rng, options, labels = Random(0), {"chips": 1_000_000, "blind": 50_000}, []
    for _ in range(effort(1, 8)):
        match = Match.start("holdem", 8, rng.randbytes(32), options=options)
        while match.to_move is not None:
            view = match.seen_by(match.to_move)
            rows = holdem.in_full(view, players, 0, over=False)
            assert len(ENGLISH.word(lines(*rows))) < 1700
            labels += [
                ENGLISH.word(it.form[1])
                for it in holdem.choices(view, match.legal_moves_of(match.to_move), "")
                if it.form
            ]
            match = match.play(rng.choice(match.legal_moves_of(match.to_move)[:4]))
    assert any(label.count(",") == 4 for label in labels)
    assert max(map(len, labels)) <= 45  # Discord's limit
