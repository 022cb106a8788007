"""A hold'em table at the highest stakes."""

from random import Random

from cardbot.matches.presenters import Players
from cardbot.storage.matches import Seat
from cardcore import Match
from cogs.holdem.presenter import HoldemPresenter


def test_millions_of_chips_fit_a_message_and_a_form():
    holdem, players = HoldemPresenter(), Players([Seat(10**18 + n) for n in range(8)])
    rng, options, labels = Random(0), {"chips": 1_000_000, "blind": 50_000}, []
    for _ in range(8):
        match = Match.start("holdem", 8, rng.randbytes(32), options=options)
        while match.to_move is not None:
            view = match.seen_by(match.to_move)
            assert len("\n".join(holdem.scene(view, players, 0, over=False).lines)) < 1700
            labels += [
                it.form_label or ""
                for it in holdem.choices(view, match.legal_moves_of(match.to_move), "")
            ]
            match = match.play(rng.choice(match.legal_moves_of(match.to_move)[:4]))
    assert any(label.count(",") == 4 for label in labels)
    assert max(map(len, labels)) <= 45  # Discord's limit
