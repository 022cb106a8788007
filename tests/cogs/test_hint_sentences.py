"""The words of hints. That their reasons are true is tested with the rules."""

from importlib import import_module

import pytest

from cardbot.wording import ENGLISH
from cardcore import GAMES
from tests.cardcore.test_hints import hinted


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_is_one_short_sentence_that_starts_with_its_move(game):
    sentence = import_module(f"cogs.{game}.hints").sentence
    starts = {"raise": ("Raise to", "Bet", "Go all-in"), "call": ("Call", "Just call")}
    for _, view, hint in hinted(game):
        words, verb = ENGLISH.word(sentence(hint, view)), hint.move.split()[0]
        assert words.startswith(starts.get(verb, verb.title())), words
        assert words.index(".") == len(words) - 1 < 160, words
        assert all(card.name in words for card in hint.cards), words
